"""The session on a flash with the chip's semantics: cuts and compaction."""

import contextlib
import functools
import random
from itertools import pairwise

import pytest

from firmware.engine.rules import Rules, preset
from firmware.setup.config import Fix
from firmware.state.journal.reading import open_journal
from firmware.state.journal.records import Ask, Correct, GiveUp, Race, Row, Start, TakeBack
from firmware.state.modes.against_device import Challenge, SharedGame, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.session import NoRoom, Session
from host_sim.parts.flash import Flash, PowerCut
from tests.reference import all_codes
from tests.saves.opening import opened, saved, state, tearing, with_room


def guess(session, code):
    game = session.game
    session.move(Row, code, *game.rules.pack(game.rules.score(game.secret, code)))


def play(session, guesses, number=123, mode=Solo):
    session.start(mode, number)
    wrong = [code for code in all_codes()[:13] if code != session.game.secret]
    for code in [*wrong[: guesses - 1], session.game.secret]:
        guess(session, code)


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
            assert saved(flash) == after
            assert not (step and flash.erases)  # a first record that is torn is no save yet


@pytest.mark.parametrize("step", range(len(EVERY_KIND_OF_APPEND)))
def test_writes_torn_in_any_bit_order_time_after_time(step):
    change, image = EVERY_KIND_OF_APPEND[step], bytes(before_step(step).data)
    before, (after, writes) = saved(Flash(image)), written_by(change, image)
    dice = random.Random(step)
    for unwritten in (0.002, 0.02, 0.5, 0.98):
        flash = Flash(image)
        for _ in range(3):  # the power fails again at each attempt
            flash.tear(dice.randrange(len(writes)), tearing(dice, unwritten))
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


def test_tidies_are_as_rare_as_documented():
    flash, tidied_at = Flash(), []
    session = opened(flash)
    for number in range(200):
        play(session, 6, number)
        session.move(Race, 4)
        if session.journal.is_short:
            session.compact()
            tidied_at.append(number)
    assert {b - a for a, b in pairwise(tidied_at)} == {22}
    assert saved(flash) == state(session)
    assert session.statistics[0][1:5] == (200, 0, 200, 200)


def test_a_checkpoint_changes_nothing_but_how_much_is_read():
    flash, dice = Flash(), random.Random(2)
    session, marker = opened(flash), bytes([0x80 + 33])
    for number in range(14):
        session.choose_rules(dice.choice([preset("classic"), preset("unique")]))
        play(session, dice.randint(1, 3), number, dice.choice([Solo, Challenge]))
        if number == 9:
            session.reset_statistics()
        assert saved(Flash(flash.data.replace(marker, b"\0"))) == saved(flash) == state(session)
    assert flash.data.count(marker) > 1
    assert sum(isinstance(one, Start) for one in open_journal(flash)[1]) < 7


@pytest.mark.parametrize("step", range(1, len(EVERY_KIND_OF_APPEND)))
def test_compaction_keeps_everything(step):
    flash = before_step(step)
    session = opened(flash)
    before = state(session)
    session.compact()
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
    session.compact()
    game = opened(flash).game
    assert (game.assisted, game.points, game.help_taken() is None) == (True, (4, 0), False)
    session.start(Challenge, 123)
    session.take_help()
    session.compact()
    assert opened(flash).game.assisted


def test_a_change_that_does_not_fit_is_refused_and_changes_nothing():
    for free, rows in ((13, 2), (12, 1)):
        session = Session(*open_journal(flash := Flash(with_room(free))))
        with contextlib.suppress(NoRoom):
            guess(session, 3345)
        assert (len(session.game.rows), saved(flash), flash.erases) == (rows, state(session), 0)
