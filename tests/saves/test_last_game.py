"""The last finished game, and whether the player has ever won."""

import random

import pytest

from firmware.engine.rules import Rules, preset
from firmware.state.journal.records import Correct, GiveUp, Race, Row, TakeBack
from firmware.state.modes.against_device import Challenge, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.reverse import Reverse
from host_sim.bench import Bench
from host_sim.parts import Kit
from host_sim.parts.flash import Flash
from tests.saves import images
from tests.saves.opening import opened, saved, state
from tests.saves.test_journal import guess, play


def test_it_outlasts_any_number_of_games_that_are_left_and_their_tidies():
    flash = Flash()
    session = opened(flash)
    assert session.last_game is None
    play(session, 12, 77)
    session.move(Race, 4)
    rows = session.game.rows
    for number in range(120):
        session.start(Solo, number)
        guess(session, 1111)
        if number % 7 == 0:
            session = opened(flash)
        for last in (session.last_game, opened(flash).last_game):
            assert (last.number, last.rows, last.computer) == (77, rows, 4)
    assert flash.erases
    assert session.statistics[0].games == 120


@pytest.mark.parametrize("seed", range(3))
def test_in_any_mix_of_games_resets_and_cuts_it_is_the_last_that_ended(seed):
    dice, flash, ended = random.Random(seed), Flash(), None
    session = opened(flash)
    for number in range(90):
        session.start(dice.choice([Solo, Challenge]), number)
        guess(session, 1111)
        if dice.random() < 0.3:
            session.move(GiveUp)
            ended = number
        if dice.random() < 0.1:
            session.reset_statistics()
        assert saved(flash) == state(session)
        assert (session.last_game and session.last_game.number) == ended
        if dice.random() < 0.3:
            session = opened(flash)
    assert flash.erases


def test_a_game_whose_end_is_taken_back_gives_way_to_the_one_before():
    flash = Flash()
    session = opened(flash)
    play(session, 2, 77)
    session.start(Reverse)
    session.move(Row, 1123, 4, 0)
    assert session.last_game is session.game
    session.compact()
    session.move(TakeBack)
    assert session.last_game.number == opened(flash).last_game.number == 77


def test_the_game_that_ended_a_match_keeps_the_points():
    flash = Flash()
    session = opened(flash)
    session.start(Duel)
    session.go_on(*session.game.with_secret(2551, 1))
    guess(session, 2551)
    session.go_on(*session.game.swapped())
    session.go_on(*session.game.with_secret(1234, 1))
    session.take_help()
    guess(session, 1234)
    session.start(Duel)
    session.compact()
    last = opened(flash).last_game
    assert (last.ends_match, last.points) == (True, (1, 3))


def test_the_rows_that_were_corrected_are_kept_for_as_long_as_they_stand():
    flash = Flash()
    session = opened(flash)
    session.start(Reverse)
    for row in ((1122, 0, 0), (3344, 0, 2), (5566, 0, 0), (1234, 0, 0)):
        session.move(Row, *row)
    session.move(Correct, 4563)
    assert session.game.slips == [3, 4]
    session.move(TakeBack)
    session.move(Row, 4563, 4, 0)
    session.start(Reverse)
    assert opened(flash).last_game.slips == [3]
    session.compact()
    assert opened(flash).last_game.slips == [3]


def test_a_win_names_the_rows_that_it_shows_to_be_wrong_though_none_was_corrected():
    session = opened(Flash())
    session.start(Reverse)
    for row in ((1122, 0, 0), (3344, 0, 0), (4563, 4, 0)):
        session.move(Row, *row)
    assert session.last_game.slips == [2]


def test_a_lost_game_of_dodge_names_its_secret_when_asked_and_not_at_power_on():
    flash = Flash()
    session = opened(flash)
    session.start(Solo, 5, preset("dodge"))
    session.move(Row, 1122, 0, 0)
    assert session.game.secret is None
    session.move(GiveUp)
    assert session.game.secret == 3333
    assert opened(flash).last_game.secret == 3333
    device = Bench(Kit(flash=flash))
    assert "Mastermind" in device.screen
    device.press("D0")
    assert "firmware.engine.search.candidates" not in device.modules
    device.press("9")
    assert "3333" in device.screen


def format_2(*earlier):
    """A save whose checkpoint names a game in progress, which has those records before it."""
    before = images.header(2) + b"".join(earlier)
    return Flash(images.image(before, images.old_start(9), images.record(10, "H", len(before))))


_CUSTOM_WIN = images.old_start(1, rules=(4, 7, 12, 1)) + images.old_row(1, 5616, 4, 0)
_LOSS = images.old_start(2, rules=(4, 6, 1, 1)) + images.old_row(2, 1111, 1, 0)
_ASSISTED_WIN = images.record(17, "B19H", 0, 5, 1, *[0] * 17)
_DEVICE_WINS = images.old_start(3, mode=3, secret=0) + images.old_row(3, 1123, 4, 0)


def test_an_older_save_has_its_last_game_too():
    flash = format_2(_CUSTOM_WIN, _LOSS)
    session = opened(flash)
    for _ in range(20):
        assert opened(flash).last_game.rows == [(1111, 1, 0)]
        session.start(Challenge, 1)


@pytest.mark.parametrize(
    ("flash", "has_won"),
    [
        (Flash(), False),
        (format_2(_LOSS, _DEVICE_WINS), False),
        (format_2(_CUSTOM_WIN, _LOSS * 60), True),
        (Flash(images.image(images.header(1), images.old_totals())), True),
        (Flash(images.image(images.header(2), images.record(17, "B19H", 0, 5, *[0] * 18))), False),
        (
            Flash(images.image(images.header(2), _ASSISTED_WIN)),
            True,
        ),
        (Flash(images.image(images.header(2), images.record(23, "HHB", 2, 1, 0))), True),
    ],
    ids=["new", "no win", "an early custom win", "totals", "losses", "assisted", "a puzzle"],
)
def test_an_older_save_tells_whether_the_player_has_won(flash, has_won):
    session = opened(flash)
    assert session.has_won == has_won
    session.reset_statistics()
    session.start(Solo, 1, Rules())
    session.move(GiveUp)
    session.compact()
    assert opened(flash).has_won == has_won
