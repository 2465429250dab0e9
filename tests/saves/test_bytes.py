"""The save, byte for byte as docs/saves.md gives it: what is written, and what is still read."""

import pytest

from firmware.engine.rules import Rules, preset
from firmware.setup.config import Fix
from firmware.state.journal.reading import open_journal
from firmware.state.journal.records import (
    Ask,
    Correct,
    GiveUp,
    Hinted,
    Race,
    Row,
    TakeBack,
    TimedRow,
)
from firmware.state.modes.against_device import Challenge, SharedGame, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from host_sim.bench import Bench
from host_sim.parts import Kit
from host_sim.parts.flash import Flash
from tests.saves.images import header, image, old_row, old_start, old_totals, record
from tests.saves.opening import opened, saved, state
from tests.saves.test_journal import guess

CLASSIC, SUPER, BULLS, UNIQUE = (4, 6, 12, 1), (5, 8, 12, 1), (4, 10, 12, 2), (4, 6, 8, 0)
STARTER, HARD, DODGE = (4, 6, 8, 0x11), (4, 6, 12, 0x21), (4, 6, 12, 0x31)


HEADER, HAS_WON = header(4) * 2, record(27, "B", 0)
CHECKPOINT = record(33, "B", 0)


def chosen(rules=CLASSIC):
    return record(26, "4B", *rules)


def choice(number, value):
    return record(25, "Bi", number, value)


def settings(rules=CLASSIC, sound=1, brightness=2, coach=0, pulse=0, idle=0, rounds=0):
    """As format 2 wrote them."""
    return record(11, "10B", *rules, sound, brightness, coach, pulse, idle, rounds)


def start(serial, mode, table=255, rules=CLASSIC, number=0, secret=-1):
    return record(12, "7BIi", serial, mode, table, *rules, number, secret)


def match(serial, secret, maker=0, points=(0, 0), rounds=0, games=0, rules=CLASSIC):
    fields = serial, 2, 255, *rules, 0, secret, maker, *points, rounds, games
    return record(13, "7BIiBHHBH", *fields)


def written(flash):
    return bytes(flash.data).rstrip(b"\xff")


def with_free(free, *records):
    """A flash with those records at its end, and so many blank bytes after them."""
    return Flash(image(HEADER, b"".join(records).rjust(4096 - 26 - free, b"\0")))


@pytest.mark.parametrize(
    "steps",
    [
        [
            (lambda s: s.start(Solo, 123), start(0, 0, 0, CLASSIC, 123, 5616)),
            (lambda s: s.mark(6, 8), record(20, "BHH", 0, 6, 8)),
            (lambda s: guess(s, 5616), record(3, "BHBB", 0, 5616, 4, 0)),
            (lambda s: s.move(Race, 4), record(21, "BB", 0, 4)),
            (lambda s: s.reset_statistics(), record(8, "B", 0)),
            (lambda s: s.choose_rules(preset("unique")), chosen(UNIQUE)),
            (lambda s: s.step_setting("idle"), choice(5, 300)),
            (lambda s: s.step_setting("colors"), choice(7, 1)),
            (
                lambda s: s.keep_fix(Fix((), True, "RGB", "SSD1306", 180)),
                record(30, "B16sB4sBB", 0, b"", 1, b"RGB", 1, 2),
            ),
        ],
        [
            (
                lambda s: s.start(SharedGame, 999_999, preset("super"), 12345),
                start(0, 4, 6, SUPER, 999_999, 12345),
            ),
            (lambda s: guess(s, 65535), record(3, "BHBB", 0, 65535, 1, 1)),
            (lambda s: guess(s, 65536), record(14, "BIBB", 0, 65536, 0, 2)),
            (lambda s: s.take_help(), record(4, "B", 0)),
            (lambda s: s.take_help(), b""),
            (lambda s: s.move(Hinted, 0b100), record(36, "BH", 0, 0b100)),
            (lambda s: s.move(TimedRow, 65534, 1, 1, 7), record(34, "BHBBH", 0, 65534, 1, 1, 7)),
            (lambda s: s.move(TimedRow, 88888, 0, 0, 9), record(35, "BIBBH", 0, 88888, 0, 0, 9)),
            (lambda s: s.move(GiveUp), record(19, "B", 0)),
            (lambda s: s.start(Reverse, rules=preset("bulls")), start(1, 3, rules=BULLS)),
            (lambda s: s.move(Ask, 123), record(16, "BI", 1, 123)),
            (lambda s: s.move(Row, 123, 0, 0), record(3, "BHBB", 1, 123, 0, 0)),
            (lambda s: s.move(Correct, 4567), record(15, "BI", 1, 4567)),
            (lambda s: s.move(TakeBack), record(5, "B", 1)),
        ],
        [
            (lambda s: s.start(Duel), match(0, -1)),
            (lambda s: s.go_on(*s.game.with_secret(2551, 5)), match(1, 2551, rounds=5)),
            (lambda s: s.take_help(), record(22, "B", 1)),
            (lambda s: guess(s, 2551), record(3, "BHBB", 1, 2551, 4, 0)),
            (lambda s: s.go_on(*s.game.swapped()), match(2, -1, 1, (3, 0), 5, 1)),
            (lambda s: s.start(PuzzleGame, 7), start(3, 5, number=7)),
        ],
        [
            (lambda s: s.start(Solo, 123, preset("starter")), start(0, 0, 7, STARTER, 123, 5616)),
            (lambda s: guess(s, 6615), record(3, "BHBB", 0, 6615, 0b0110, 0b1001)),
            (lambda s: s.start(Solo, 123, preset("hard")), start(1, 0, 8, HARD, 123, 5616)),
            (lambda s: s.start(Solo, 123, preset("dodge")), start(2, 0, 9, DODGE, 123)),
        ],
    ],
    ids=["solo", "shared and reverse", "match and puzzle", "variants"],
)
def test_each_change_appends_its_documented_record(steps):
    flash = Flash()
    session, wanted = opened(flash), HEADER
    for change, appended in steps:
        change(session)
        wanted += appended
        assert written(flash) == wanted
        assert saved(flash) == state(session)


def test_the_serial_counts_games_modulo_256():
    flash = Flash(image(header(2), start(254, 3)))
    for serial in (255, 0, 1):
        opened(flash).start(Reverse)
        assert written(flash).endswith(start(serial, 3))


def test_compaction_leaves_the_fewest_records_and_nothing_else():
    solo = start(9, 0, 1, UNIQUE, 5, 1234), record(3, "BHBB", 9, 1243, 2, 2)
    totals = record(37, "B20H", 1, 1, 0, 1, 1, 0, 1, *[0] * 10, 1, 0, 0, 0)
    flash = with_free(1000, *solo)
    session = opened(flash)
    session.mark(4, 0)
    guess(session, 1234)
    session.move(Race, 3)
    session.compact()
    game = solo[0], record(20, "BHH", 9, 4, 0), solo[1], record(3, "BHBB", 9, 1234, 4, 0)
    wanted = (
        HEADER,
        *game,
        record(21, "BB", 9, 3),
        chosen(),
        totals,
        HAS_WON,
        CHECKPOINT,
    )
    assert (flash.erases, bytes(flash.data)) == (1, image(*wanted))


@pytest.mark.parametrize("ladder", [(1, 0, 1), (1, 1, 0), (2, 0, 0)])
def test_compaction_keeps_any_progress_in_the_puzzles(ladder):
    flash = with_free(100, record(23, "HHB", *ladder))
    opened(flash).compact()
    summary = chosen() + HAS_WON * ladder[1] + record(23, "HHB", *ladder)
    assert written(flash) == HEADER + summary + CHECKPOINT


@pytest.mark.parametrize(
    ("end", "last_row", "due"),
    [(311, 4, False), (312, 4, True), (312, 2, False), (1997, 4, True), (1998, 4, False)],
)
def test_a_checkpoint_follows_340_bytes_and_a_finished_game_up_to_half(end, last_row, due):
    flash = with_free(4096 - end, start(0, 3) + old_row(0, 1123, last_row, 0))
    before = written(flash)
    opened(flash).start(Reverse)
    assert written(flash) == before + start(1, 3) + (chosen() + CHECKPOINT) * due


def test_a_restart_is_noted_and_then_ended():
    flash = Flash(image(HEADER, start(0, 0, 0, secret=1234)))
    before = written(flash)
    flash.data[:] = image(before, record(31, "26s6s", b"game.notes", b"12"))
    session, paused = opened(flash), written(flash)
    assert (session.resume(), session.game.secret, session.game.draft) == ("game.notes", 1234, "12")
    assert opened(flash).game.secret is None
    session.pause("game.notes")
    assert written(flash) == paused + record(32, "B", 0) + paused.removeprefix(before)


@pytest.mark.parametrize(
    ("last", "first_too_far"),
    [
        (
            start(0, 1, 6, number=999_999, secret=1234),
            start(0, 1, 6, number=1_000_000, secret=1234),
        ),
        (start(0, 5, number=65535), start(0, 5, number=65536)),
        (start(0, 5, number=1), start(0, 5, number=0)),
        (start(0, 5, number=1), start(0, 6, number=1)),
        (start(0, 3, rules=(3, 2, 1, 1)), start(0, 3, rules=(2, 2, 1, 1))),
        (start(0, 3, rules=SUPER), start(0, 3, rules=(6, 2, 1, 1))),
        (match(0, -1, maker=1, rounds=5), match(0, -1, maker=2)),
        (old_start(0, mode=3, secret=0), old_start(0, mode=4)),
        (old_totals(table=3), old_totals(table=4)),
        (choice(2, 4), choice(2, 5)),
        (chosen(DODGE), chosen((4, 6, 12, 0x41))),
        (record(23, "HHB", 1, 1, 0), record(23, "HHB", 0, 1, 0)),
        (record(18, "8sB4sBB", b"", 0, b"", 2, 2), record(18, "8sB4sBB", b"", 0, b"", 0, 3)),
        *[
            (settings(**{name: last}), settings(**{name: last + 1}))
            for name, last in {"brightness": 4, "coach": 1, "pulse": 1, "rounds": 5}.items()
        ],
        (settings(sound=0), settings(sound=2)),
    ],
    ids=lambda one: one[:12].hex(),
)
def test_a_field_is_read_up_to_its_last_value_and_no_further(last, first_too_far):
    nothing = saved(Flash())
    assert saved(Flash(image(header(2), last))) != nothing
    assert saved(Flash(image(header(2), first_too_far))) == nothing


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (record(1, "8B", *UNIQUE, 0, 4, 1, 1), settings(UNIQUE, 0, 4, 1, 1)),
        (old_start(3, 1, 1234, UNIQUE), start(3, 1, 1, UNIQUE, 123, 1234)),
        (old_start(3, 1, 123, (3, 6, 5, 1)), start(3, 1, 255, (3, 6, 5, 1), 123, 123)),
        (
            old_start(3, 2, match=(1, 13, 4)),
            record(13, "7BIiBHHBH", 3, 2, 255, *CLASSIC, 123, 5616, 1, 13, 4, 0, 0),
        ),
        (old_start(3, 3, 0), start(3, 3, number=123)),
    ],
    ids=lambda one: one[:12].hex(),
)
def test_a_record_of_format_1_means_what_its_successor_does(old, new):
    assert saved(Flash(image(header(1), old))) == saved(Flash(image(header(2), new)))


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (match(0, -1), record(4, "B", 0)),
        (match(0, 1234) + record(22, "B", 0), record(22, "B", 0)),
        (match(0, 1234) + record(19, "B", 0), record(22, "B", 0)),
        (start(0, 3) + record(16, "BI", 0, 1234), record(4, "B", 0)),
        (start(0, 1, 6, secret=1234), record(21, "BB", 0, 4)),
        (start(0, 0, 0, secret=1234) + old_row(0, 1234, 4, 0), record(21, "BB", 0, 0)),
    ],
    ids=lambda one: one[-9:].hex(),
)
def test_a_move_that_its_game_cannot_have_is_stepped_over(game, move):
    assert saved(Flash(image(header(2), game, move))) == saved(Flash(image(header(2), game)))


def test_with_no_game_a_move_is_refused():
    with pytest.raises(ValueError, match="no game"):
        opened(Flash()).move(GiveUp)


def test_a_digit_is_never_both_absent_and_present():
    flash = Flash(image(header(2), start(0, 1, secret=1234), record(20, "BHH", 0, 6, 12)))
    game = opened(flash).game
    assert (game.absent, game.present) == (6, 8)


def test_a_new_sector_has_all_its_bytes_free_but_the_headers():
    assert open_journal(Flash())[0].free == open_journal(None)[0].free == 4096 - 26
    assert open_journal(Flash(image(record(0, "4sB", b"ELSE", 4))))[0].free == 4096 - 3 * 13


@pytest.mark.parametrize(
    ("wins", "average"), [((0, 0, 1, 19), "4.0"), ((0, 0, 2, 37), "3.9"), ((0, 7, 1), "2.1")]
)
def test_the_average_is_rounded_to_the_nearest_tenth(wins, average):
    totals = record(17, "B19H", 0, 50, 0, 0, 0, *wins, *[0] * (15 - len(wins)))
    device = Bench(Kit(flash=Flash(image(header(2), totals))))
    device.press("D6")
    assert f"Average {average}" in device.screen


def test_a_challenge_comes_back_before_its_first_guess_and_a_dealt_game_does_not():
    for mode, back in ((Challenge, True), (Solo, False)):
        flash = Flash()
        opened(flash).start(mode, 123, Rules())
        assert isinstance(opened(flash).game, mode) == back


def test_the_coach_marks_a_game_once_and_only_if_it_is_on():
    flash = Flash(image(HEADER, start(0, 1, secret=1234)))
    session, before = opened(flash), written(flash)
    session.hear_coach()
    session.step_setting("coach")
    session.hear_coach()
    session.hear_coach()
    assert written(flash) == before + choice(3, 1) + record(4, "B", 0)


def test_compaction_keeps_the_charge_in_a_game_that_was_given_up():
    moves = old_row(0, 1122, 1, 1), record(22, "B", 0), record(19, "B", 0)
    flash = with_free(5, match(0, 1234), *moves)
    opened(flash).reset_statistics()
    assert (flash.erases, opened(flash).game.points) == (1, (2 + 13, 0))


def test_a_game_with_no_number_is_saved_with_0(device):
    device.press("D24##")
    wanted = HEADER, start(0, 3), old_row(0, 1123, 4, 0), start(1, 3)
    assert written(device.kit.flash) == b"".join(wanted)


def test_a_flipped_bit_in_the_first_record_after_a_header_is_mended_too():
    good = image(header(3), choice(1, 0))
    for at in range(13):
        flash = Flash(good)
        flash.data[at] ^= 2
        assert [type(one).__name__ for one in open_journal(flash)[1]] == ["Header", "Choice"]
