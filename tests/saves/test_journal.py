"""The session on a flash with the chip's semantics: cuts, and when it erases."""

import functools
import random
from itertools import pairwise

import pytest

from firmware.engine.rules import Rules, preset
from firmware.setup.config import Fix
from firmware.state.modes.against_device import Challenge, SharedGame, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.records import Ask, Correct, GiveUp, Race, Row, TakeBack
from host_sim.parts.flash import Flash, PowerCut
from tests.reference import all_codes
from tests.saves.opening import opened, saved, state


def guess(session, code):
    game = session.game
    session.move(Row, code, *game.rules.score(game.secret, code))


def play(session, guesses, number=123, mode=Solo):
    session.start(mode, number)
    wrong = [code for code in all_codes()[:13] if code != session.game.secret]
    for code in [*wrong[: guesses - 1], session.game.secret]:
        guess(session, code)


def fill_until(session, free):
    """With changes of settings, which a finished game leaves room for."""
    play(session, 2)
    while session.journal.free > free + 20:
        session.step_setting("sound")


EVERY_KIND_OF_APPEND = (
    lambda session: session.start(Challenge, 123),
    lambda session: guess(session, 1122),
    lambda session: session.mark(0b110, 0b1000),
    lambda session: session.take_help(),
    lambda session: guess(session, 5616),
    lambda session: session.reset_statistics(),
    lambda session: session.start(Reverse),
    lambda session: session.move(Row, 1123, 1, 1),
    lambda session: session.move(Row, 1415, 0, 0),
    lambda session: session.move(TakeBack),
    lambda session: session.move(Correct, 1234),
    lambda session: session.move(Ask, 1342),
    lambda session: session.start(Duel),
    lambda session: session.go_on(*session.game.with_secret(2551, 3)),
    lambda session: session.take_help(),
    lambda session: guess(session, 2551),
    lambda session: session.go_on(*session.game.swapped()),
    lambda session: session.keep_fix(Fix((13, 12, 11, 10, 9, 8, 7, 6), True, "RGBW", "SH1106", 0)),
    lambda session: session.choose_rules(preset("super")),
    lambda session: session.start(Challenge, 999999),
    lambda session: guess(session, 87654),
    lambda session: session.move(GiveUp),
    lambda session: session.start(PuzzleGame, 1, Rules(tries=1), 1234),
    lambda session: session.move(Row, 1234, 4, 0),
    lambda session: session.start(Challenge, 5, preset("bulls")),
    lambda session: guess(session, 123),
    lambda session: session.start(PuzzleGame, 9, Rules(tries=1), 1234),
    lambda session: session.mark(0b10, 0b100),
    lambda session: session.take_help(),
    lambda session: session.step_setting("colors"),
    lambda session: session.start(SharedGame, 123, preset("starter")),
    lambda session: guess(session, 6615),
    lambda session: session.start(SharedGame, 0, preset("dodge")),
    lambda session: session.move(Row, 1122, 0, 0),
    lambda session: session.move(GiveUp),
    lambda session: session.start(Challenge, 6),
)


def before_step(step):
    return Flash(_image_before(step))


@functools.cache
def _image_before(step):
    flash = Flash(_image_before(step - 1)) if step else Flash()
    if step:
        EVERY_KIND_OF_APPEND[step - 1](opened(flash))
    return bytes(flash.data)


def written_by(change, image):
    """The state after it, and the length of each write that it makes."""
    flash, ends = Flash(image), [len(image.rstrip(b"\xff"))]
    flash.on_write = lambda data: ends.append(len(data.rstrip(b"\xff")))
    session = opened(flash)
    change(session)
    assert state(session) == saved(flash)
    return state(session), [b - a for a, b in pairwise(ends)]


@pytest.mark.parametrize("step", range(len(EVERY_KIND_OF_APPEND)))
def test_a_cut_at_any_byte_leaves_the_state_before_or_after(step):
    change, image = EVERY_KIND_OF_APPEND[step], bytes(before_step(step).data)
    before, (after, writes) = saved(Flash(image)), written_by(change, image)
    assert before != after
    for count in range(sum(writes)):
        for torn in ((0xFF, 0, 0x0F)[count % 3], 1 << count % 8):
            flash = Flash(image)
            flash.cut_power_after(count, torn)
            with pytest.raises(PowerCut):
                change(opened(flash))
            session = opened(flash)
            assert state(session) in (before, after)
            if state(session) == before:  # and the torn bytes spoil nothing that follows them
                change(session)
            assert (saved(flash), flash.erases) == (after, 0)


@pytest.mark.parametrize("step", range(len(EVERY_KIND_OF_APPEND)))
def test_writes_torn_in_any_bit_order_time_after_time(step):
    change, image = EVERY_KIND_OF_APPEND[step], bytes(before_step(step).data)
    before, (after, writes) = saved(Flash(image)), written_by(change, image)
    dice = random.Random(step)
    for unwritten in (0.002, 0.02, 0.5, 0.98):
        flash = Flash(image)
        for _ in range(3):  # the power fails again at each attempt
            flash.tear(
                dice.randrange(len(writes)),
                lambda share=unwritten: sum((dice.random() < share) << bit for bit in range(8)),
            )
            try:
                session = opened(flash)
                if state(session) == before:
                    change(session)
            except PowerCut:
                pass
            assert saved(flash) in (before, after)


def test_the_race_counts_once_and_only_for_a_win():
    flash = Flash()
    session = opened(flash)
    for tries, computer in ((3, 4), (4, 4), (4, 4), (6, 5)):
        play(session, tries)
        session.move(Race, computer)
        with pytest.raises(ValueError, match="over"):
            session.move(Race, computer)
    session.start(Solo, 123)
    with pytest.raises(ValueError, match="no such move"):
        session.move(Race, 4)
    classic = opened(flash).statistics[0]
    assert (classic.better, classic.level, classic.worse) == (1, 2, 1)


def test_erases_are_as_rare_as_documented_and_never_inside_a_game():
    flash = Flash()
    session, erased_at = opened(flash), []
    for number in range(200):
        before = flash.erases
        session.start(Solo, number)
        erased_at += [number] * (flash.erases - before)
        before = flash.erases
        for code in [code for code in all_codes()[:7] if code != session.game.secret][:5]:
            guess(session, code)
        guess(session, session.game.secret)
        session.move(Race, 4)
        assert flash.erases == before
    assert {b - a for a, b in pairwise(erased_at)} == {22}
    assert saved(flash) == state(session)
    assert session.statistics[0][1:5] == (200, 0, 200, 200)


def test_a_checkpoint_changes_nothing_but_how_much_is_read():
    flash, dice = Flash(), random.Random(2)
    session = opened(flash)
    for number in range(22):
        session.choose_rules(dice.choice([preset("classic"), preset("unique")]))
        play(session, dice.randint(1, 5), number, dice.choice([Solo, Challenge]))
        if number == 9:
            session.reset_statistics()
    marker = bytes([0x80 + 24])
    assert flash.data.count(marker) > 3
    assert session.journal.backlog < 700
    assert saved(Flash(flash.data.replace(marker, b"\0"))) == saved(flash) == state(session)


@pytest.mark.parametrize("step", range(1, len(EVERY_KIND_OF_APPEND)))
def test_compaction_keeps_everything(step):
    flash = before_step(step)
    session = opened(flash)
    before = state(session)
    session._compact()
    assert (flash.erases, saved(flash)) == (1, before)
    EVERY_KIND_OF_APPEND[step](session)
    assert saved(flash) == state(session) == saved(before_step(step + 1))


def test_compaction_keeps_the_assisted_mark_and_each_hints_price():
    flash = Flash()
    session = opened(flash)
    session.start(Duel)
    session.go_on(*session.game.with_secret(2551, 0))
    for code in (1111, 2222, 3333):
        if code != 2222:
            session.take_help()
            session.take_help()
        guess(session, code)
    session._compact()
    game = opened(flash).game
    assert (game.assisted, game.points, game.help_taken() is None) == (True, (4, 0), False)
    session.start(Challenge, 123)
    session.take_help()
    session._compact()
    assert opened(flash).game.assisted


def test_endless_settings_changes_cannot_force_an_erase_into_a_game():
    flash = Flash()
    session = opened(flash)
    session.start(Solo, 123, preset("super"))
    guess(session, 88881)
    for _ in range(501):
        session.step_setting("sound")
    session.take_help()
    for code in range(11):
        guess(session, 88810 + 10 * (code // 8) + code % 8 + 1)
        assert session.game.over or len(opened(Flash(flash.data)).game.rows) == code + 2
    assert flash.erases == 0
    session.start(Solo, 1)
    assert saved(flash) == state(session)


@pytest.mark.parametrize("free", range(1290, 1400, 21))
def test_twelve_scores_can_be_taken_back_with_no_erase(free):
    """At the most that it can cost: wide rows, a search for each guess, and settings changed."""
    flash = Flash()
    session = opened(flash)
    fill_until(session, free)
    session.start(Reverse, rules=preset("super"))
    erases = flash.erases
    for _ in range(100):
        session.step_setting("sound")
    for _ in range(12):
        session.move(Ask, 88887)
        session.move(Row, 88887, 1, 0)
        session.move(Ask, 88886)
        session.move(TakeBack)
    for _ in range(12):
        session.move(Ask, 88887)
        session.move(Row, 88887, 1, 0)
    assert (flash.erases, len(opened(flash).game.rows)) == (erases, 12)


def test_a_game_that_outgrows_the_whole_journal_is_still_saved():
    flash = Flash()
    session = opened(flash)
    session.start(Reverse)
    for _ in range(250):
        session.move(Row, 1123, 1, 1)
        session.move(TakeBack)
    session.move(Row, 1123, 1, 1)
    assert (flash.erases, opened(flash).game.rows) == (1, [(1123, 1, 1)])


def test_no_erase_is_begun_on_low_batteries_and_nothing_is_lost_once_they_are_good():
    flash, supply = Flash(), {"good": False}
    session = opened(flash, may_erase=lambda: supply["good"])
    for number in range(45):
        play(session, 6, number)
    assert (flash.erases, session.stalled) == (0, True)
    assert 25 < opened(Flash(flash.data)).statistics[0].games < 45
    supply["good"] = True
    session.start(Challenge, 1)
    assert (session.stalled, saved(flash)) == (False, state(session))
    assert session.statistics[0].games == 45


@pytest.mark.parametrize("games", [28, 45], ids=["only a setting waits", "the journal is full"])
def test_what_low_batteries_put_off_is_saved_with_no_further_move(games):
    flash, supply = Flash(), {"good": False}
    session = opened(flash, may_erase=lambda: supply["good"])
    for number in range(games):
        play(session, 6, number)
    session.start(Challenge, 1)
    while saved(flash) == state(session):
        session.step_setting("brightness")
    session.catch_up()
    assert (flash.erases, session.stalled) == (0, games == 45)
    supply["good"] = True
    session.catch_up()
    session.catch_up()
    assert (flash.erases, session.stalled, saved(flash)) == (1, False, state(session))


def test_on_good_batteries_catching_up_brings_no_erase_into_a_game():
    flash = Flash()
    session = opened(flash)
    session.start(Challenge, 1)
    for _ in range(400):
        session.step_setting("sound")
        session.catch_up()
    assert flash.erases == 0
