"""Each released format opens whole, and none is harmed by firmware that does not know it."""

import pytest

from firmware.engine.rules import Rules, preset
from firmware.setup.config import Fix
from firmware.state.journal.records import Ladder, PuzzleNote
from firmware.state.modes.against_device import Challenge, SharedGame, Solo
from firmware.state.modes.reverse import Reverse
from host_sim.bench import Bench
from host_sim.parts import Kit
from host_sim.parts.flash import Flash, PowerCut
from tests.saves import images
from tests.saves.opening import choices, opened, saved, state
from tests.saves.test_journal import guess, play


def test_the_sample_of_format_1_opens_whole():
    session = opened(Flash(images.FORMAT_1.read_bytes()))
    assert choices(session)[:8] == (Rules(3, 8, 10, False), 0, 4, 0, 1, 90, 0, 0)
    game = session.game
    assert (type(game), game.rules, game.number, game.secret) == (Challenge, Rules(), 123, 5616)
    assert (game.rows, game.assisted) == ([(1122, 0, 1), (3345, 0, 1)], True)
    classic = session.statistics[0]
    assert (classic.games, classic.assisted, classic.streak, classic.best_streak) == (41, 0, 0, 40)
    assert classic.by_tries == (0, 0, 10, 10, 10, 10, 0, 0, 0, 0, 0, 0)
    assert (classic.better, classic.level, classic.worse) == (0, 0, 0)


def test_the_sample_of_format_2_opens_whole():
    session = opened(Flash(images.FORMAT_2.read_bytes()))
    assert choices(session)[:8] == (preset("bulls"), 0, 3, 1, 1, 900, 4, 0)
    assert session.fix == Fix((13, 12, 11, 10, 9, 8, 7, 6), True, "RGBW", "SH1106", 180)
    assert session.ladder == Ladder(3, 1, 1)
    game = session.game
    assert (game.rules, game.secret, game.rows) == (preset("super"), 87654, [(88771, 1, 1)])
    assert (game.maker, game.points, game.round, game.match.rounds) == (2, (3, 2), 1, 4)
    assert (game.absent, game.present) == (0b110, 0b1000)
    classic, challenges = session.statistics[0], session.statistics[6]
    assert classic[1:] == (31, 0, 0, 30, (0, 0, 10, 10, 10) + (0,) * 7, 10, 10, 11, 0)
    assert (challenges.games, challenges.assisted) == (1, 1)


def test_the_sample_of_format_3_opens_whole():
    session = opened(Flash(images.FORMAT_3.read_bytes()))
    assert choices(session)[:8] == (preset("dodge"), 0, 3, 0, 1, 300, 2, 1)
    assert session.settings.chosen[99] == -7
    assert session.fix == Fix((13, 12, 11, 10, 9, 8, 7, 6), False, "RGB", "SH1106", 0)
    assert (session.ladder, session.has_won) == (Ladder(2, 1, 0), True)
    assert session.puzzle_notes == [PuzzleNote(7, 0b1100000, 0b10, 1)]
    game, last = session.game, session.last_game
    assert (type(game), game.rules, game.secret) == (SharedGame, preset("starter"), 5616)
    assert (game.rows, game.marks) == ([(1166, 1, 2), (6615, 2, 2)], ["○·○●", "○●●○"])
    assert (type(last), last.rows, last.slips) == (Reverse, [(1123, 0, 0), (4455, 4, 0)], [2])
    totals = [session.statistics[table] for table in (0, 7, 8, 9)]
    assert [(one.games, one.streak, one.better) for one in totals] == [(1, 1, 1)] * 3 + [(1, 0, 0)]


def test_the_sample_of_format_4_opens_whole():
    """It is that of format 3, played on, and then stopped in a restart."""
    old, session = (opened(Flash(path.read_bytes())) for path in images.SAMPLES[2:])
    assert (choices(session), session.fix, session.ladder) == (choices(old), old.fix, old.ladder)
    assert (session.resume(), session.game.draft) == ("game.notes", "56")
    game, last = session.game, session.last_game
    assert (game.rows, game.absent, game.seconds, game.hinted) == ([(1122, 0, 1)], 0b100, 42, 0b10)
    assert (last.rows, last.seconds, session.statistics[4].seconds) == ([(87654, 5, 0)], 102, 102)


@pytest.mark.parametrize("sample", images.SAMPLES[:3])
def test_the_game_writes_nothing_as_it_starts(sample):
    kit = Kit(flash=Flash(sample.read_bytes()))
    kit.spare = None  # or boot.py would tidy a long one
    assert Bench(kit).kit.flash.data == sample.read_bytes()


def test_a_challenge_that_format_1_began_counts_where_it_did_and_the_next_apart():
    session = opened(Flash(images.FORMAT_1.read_bytes()))
    guess(session, 5616)
    session.choose_rules(Rules())
    play(session, 2, mode=Challenge)
    assert (session.statistics[0].games, session.statistics[6].games) == (42, 1)


def test_a_match_of_format_1_goes_on_with_no_end_and_its_hints_unpriced():
    start, hint = (
        images.old_start(7, mode=2, secret=2551, match=(1, 13, 4)),
        images.record(4, "B", 7),
    )
    device = Bench(Kit(flash=Flash(images.image(images.header(1), start, hint))))
    device.press("D76D1122#2551#")
    assert "P1: 13 P2: 6" in device.screen
    device.press("#1234##1234#")
    assert "P1: 14 P2: 6" in device.screen
    assert "Swap" in device.screen


@pytest.mark.parametrize("games", [0, 20, 60])
def test_moving_to_format_4_is_safe_against_a_cut_at_every_byte(games):
    in_play = images.old_start(99), images.old_row(99, 1122, 0, 1)
    image = images.image(images.header(1), images.old_totals(), *images.old_games(games), *in_play)
    flash = Flash(image)
    before = saved(flash)
    assert before[2][0].games == 200 + games
    guess(opened(flash), 3345)
    after = saved(flash)
    assert (images.released_version(flash.data), flash.erases) == (4, 0)

    for count in range(len(flash.data.rstrip(b"\xff")) - len(image.rstrip(b"\xff"))):
        flash = Flash(image)
        flash.cut_power_after(count, torn=1 << count % 8)
        with pytest.raises(PowerCut):
            guess(opened(flash), 3345)
        assert saved(flash) in (before, after)


def test_older_firmware_sees_any_save_that_has_been_written_to_as_newer():
    flash = Flash(images.FORMAT_1.read_bytes())
    session = opened(flash)
    for number in range(40):
        session.start(Solo, number)
        guess(session, 123)
        assert images.released_version(flash.data) == 4
        for _ in range(4):
            session.step_setting("sound")
    assert flash.erases


def flipped(image, first, last):
    for at in range(first, last):
        for bit in range(8):
            yield image[:at] + bytes([image[at] ^ 1 << bit]) + image[at + 1 :]


def test_no_flipped_bit_in_a_header_lets_older_firmware_take_the_save_for_its_own():
    old = images.FORMAT_2.read_bytes()
    flash, end = Flash(old), len(old.rstrip(b"\xff"))
    opened(flash).step_setting("sound")
    versions = {images.released_version(one) for one in flipped(bytes(flash.data), end, end + 26)}
    assert versions == {4}


@pytest.mark.parametrize("before", [b"", images.header(3) + images.old_totals()])
@pytest.mark.parametrize("version", [5, 255])
def test_no_flipped_bit_in_a_newer_header_takes_away_its_protection(before, version):
    image = images.image(before, images.header(version), b"whatever comes next")
    for damaged in flipped(image, len(before), len(before) + 13):
        flash = Flash(damaged)
        session = opened(flash)
        session.start(Solo, 1)
        assert (session.journal.is_newer, flash.data) == (True, damaged)


def test_a_newer_format_is_left_untouched():
    flash = Flash(images.newer_image())
    session = opened(flash)
    assert state(session) == saved(Flash())
    for _ in range(60):
        play(session, 6)
    assert (session.journal.is_newer, session.statistics[0].games) == (True, 60)
    assert flash.data == images.newer_image()
