"""Counts at the most that their fields hold, the room that a game keeps, and how much is read."""

from firmware.engine.rules import Rules
from firmware.state.modes.against_device import Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.reading import open_journal
from firmware.state.records import GiveUp, Match, Row, Start, TakeBack
from host_sim.parts.flash import Flash
from tests.saves import images
from tests.saves.opening import opened
from tests.saves.test_journal import guess


def test_the_records_stop_at_the_most_that_can_be_saved():
    flash = Flash(images.image(images.header(1), images.old_totals(games=65535)))
    session = opened(flash)
    session.start(Solo, 123)
    guess(session, 5616)
    session._compact()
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


def test_each_row_gives_back_the_room_that_was_kept_for_it():
    session = opened(Flash())
    session.start(Solo, 123)
    before, free = session.game.reserve, session.journal.free
    guess(session, 1122)
    assert before - session.game.reserve >= free - session.journal.free > 0


def test_room_is_kept_for_each_of_twelve_take_backs_and_no_more():
    session = opened(Flash())
    session.start(Reverse)
    reserves = [session.game.reserve]
    for _ in range(13):
        session.move(Row, 1123, 1, 1)
        session.move(TakeBack)
        reserves.append(session.game.reserve)
    assert reserves[:13] == sorted(set(reserves), reverse=True)
    assert reserves[13] == reserves[12]


def test_power_on_reads_only_from_the_game_of_the_last_checkpoint():
    flash = Flash()
    session = opened(flash)
    for _ in range(30):
        session.start(Solo, 123)
        guess(session, 5616)
    starts = [record for record in open_journal(flash)[1] if isinstance(record, Start)]
    assert flash.erases == 0
    assert 0 < len(starts) < 15
