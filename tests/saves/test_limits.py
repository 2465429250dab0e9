"""Counts at the most that their fields hold, and the longest save."""

from firmware.engine.rules import Rules, preset
from firmware.setup.config import Fix
from firmware.state.journal.records import GiveUp, Hinted, Match, TimedRow
from firmware.state.modes.against_device import Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.preferences import SETTINGS
from host_sim.parts.flash import Flash
from tests.saves import images
from tests.saves.opening import opened
from tests.saves.test_journal import guess


def test_the_records_stop_at_the_most_that_can_be_saved():
    flash = Flash(images.image(images.header(1), images.old_totals(games=65535)))
    session = opened(flash)
    session.start(Solo, 123)
    guess(session, 5616)
    session.compact()
    tally = opened(flash).statistics[0]
    assert (tally.games, tally.streak, tally.best_streak) == (65535,) * 3


def test_the_ladder_begins_again_after_the_last_puzzle():
    last = images.record(23, "HHB", 65535, 65535, 0)
    session = opened(Flash(images.image(images.header(2), last)))
    session.start(PuzzleGame, 65535, Rules(tries=1), 1234)
    guess(session, 1234)
    assert session.ladder == (1, 65535, False)


def test_an_endless_matchs_points_stop_at_four_digits():
    session = opened(Flash())
    session.start(Duel)
    session.go_on(1234, Match(0, (9998, 5), 0, 9999))
    session.move(GiveUp)
    assert session.game.swapped() == (None, Match(1, (9999, 5), 0, 9999))


def test_no_tidied_save_is_short_of_room():
    settings = [images.record(25, "Bi", number, 0) for number in range(100, 140)]
    tables = [images.record(17, "B19H", number, 3, *[0] * 18) for number in range(100, 130)]
    notes = [images.record(28, "3HB", number, 2, 0, 0) for number in range(1, 10)]
    ladder = images.record(23, "HHB", 5, 1, 0)
    session = opened(Flash(images.image(images.header(3), *settings, *tables, *notes, ladder)))
    session.keep_fix(Fix((), True, "RGBW", "SH1106", 0))
    for name in [row.name for row in SETTINGS]:
        session.step_setting(name)
    for _ in range(2):  # the last game and the current one, each as long as they come
        session.start(Duel, rules=preset("super"))
        session.go_on(*session.game.with_secret(12345, 0))
        session.mark(2, 4)
        for _ in range(12):
            session.take_help()
            session.move(Hinted, 0xFFF)
            session.move(TimedRow, 88888, 0, 0, 100)
    session.pause("menus.settings")
    session.compact()
    assert not session.journal.is_short, session.journal.free
