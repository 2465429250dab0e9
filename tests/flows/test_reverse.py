import re

import pytest

from firmware.engine.rules import Rules
from firmware.state.journal.records import Row
from firmware.state.modes.reverse import Reverse
from tests.reference import lights, score
from tests.saves.opening import opened


def asked(device):
    device.wait(500)
    return re.search(r"(\d{3,5}) ◂", device.screen)[1]


def score_honestly(device, secret):
    guesses = []
    while "Got it" not in device.screen:
        guesses.append(asked(device))
        device.press("{}{}#".format(*score(secret, guesses[-1])))
    return guesses


@pytest.mark.parametrize(
    ("keys", "options", "secret"),
    [("", (), 3632), ("D54D", ("--preset", "expert"), 9781), ("D55115D", ("--pegs", 3), 616)],
)
def test_it_plays_as_the_laptop_does(device, mastermind, keys, options, secret):
    device.press(keys + "D2")
    expected = re.findall(r"\. (\d+)", mastermind("solve", secret, *options).out)
    assert score_honestly(device, secret) == expected


def test_the_lights_follow_the_score_as_it_is_keyed(device):
    device.press("D21")
    assert device.lights == lights(1, 0)
    device.press("2")
    assert device.lights == lights(1, 2)
    device.press("#")
    assert device.lights == lights(1, 2)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [("31#", "3 ● leaves no ○"), ("23#", "only 4 pegs"), ("1#", "●, then ○")],
)
def test_an_impossible_score_is_refused(device, keys, reason):
    device.press("D2" + keys)
    assert reason in device.screen
    assert "My try 1/12" in device.screen


def test_a_score_can_be_taken_back_even_after_a_power_cut(device):
    device.press("D211#")
    second = asked(device)
    device.press("02#")
    device.powercut()
    device.press("*")
    assert asked(device) == second
    assert device.lights == lights(1, 1)


def test_a_slip_is_named_and_corrected_and_the_game_goes_on(device):
    device.press("D211#00#00#")
    device.powercut()
    assert "No code fits" in device.screen
    device.press("1234#")
    assert "Row 1: 1123 is ●○○·" in device.screen
    assert "You gave it ●○··" in device.screen
    assert "Row 3" in device.screen
    device.press("#")
    device.powercut()
    assert "1123 ●○○·" in device.screen
    assert score_honestly(device, 1234)[-1] == "1234"


def test_when_no_code_fits_the_last_score_can_be_taken_back_instead(device):
    device.press("D211#00#00#*")
    assert "My try 3/12" in device.screen


def test_it_can_run_out_of_tries(device):
    device.press("D5535DD210#")
    assert "Out of tries" in device.screen
    device.press("C")
    device.press("#")
    assert "Row 1/1" in device.screen


def test_a_guess_that_took_a_search_is_back_at_once(device):
    session = opened(device.kit.flash)
    session.start(Reverse)
    session.move(Row, 1111, 1, 0)  # a row that is not the book's
    device.powercut()
    guess = asked(device)
    device.powercut()
    assert opened(device.kit.flash).game.asked == int(guess)
    assert f"{guess} ◂" in device.screen


def test_a_slip_on_the_last_try_survives_a_power_cut(device):
    device.press("D553335DD200#00#00#")
    device.powercut()
    assert "No code fits" in device.screen


def test_taking_a_score_back_leaves_nothing_of_it_on_the_board(device):
    device.press("D211#")
    before = device.screen
    device.press("02#")
    assert "My try 3/12" in device.screen
    device.press("*")
    assert device.screen == before


def test_the_free_rows_lose_their_numbers_at_the_end_and_regain_them_by_undo(device):
    device.press("D211#")
    before = device.screen
    device.press("4#")
    assert [line.strip() for line in device.screen.splitlines()[3:7]] == [""] * 4
    device.press("*")
    assert device.screen == before


@pytest.mark.parametrize(("scores", "shown"), [("4", "My try 1/12"), ("00#00", "No code fits")])
def test_hash_at_the_end_waits_for_the_scores_to_be_checked(device, scores, shown):
    session = opened(device.kit.flash)
    session.start(Reverse, rules=Rules(4, 4, 2))
    device.powercut()
    device.press(scores + "#D", gap=500)
    device.hold("*#")  # back from the menu, it checks all the scores again
    device.wait(3000)
    assert shown in device.screen


def test_when_no_code_fits_it_names_the_digits(device):
    device.press("D211#00#00#")
    assert "No code fits Digits 1-6" in " ".join(device.screen.split())
