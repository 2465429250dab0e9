"""Five pegs, Bulls and Cows, custom rules, and the numbers that carry them."""

import re

import pytest

from firmware.state.journal.reading import open_journal
from firmware.state.session import Session
from firmware.ui.lights import Lights
from host_sim.bench import Bench
from tests.flows.test_reverse import score_honestly
from tests.reference import score


def text(device):
    return " ".join(device.screen.split())


def pegs(secret, guess):
    black, white = score(secret, guess)
    return ("●" * black + "○" * white).ljust(len(secret), "·")


def test_all_twelve_rows_of_five_pegs_are_on_the_screen_and_survive_a_cut(device):
    guesses = [f"{first}{first % 8 + 1}87{last}" for first in range(1, 7) for last in (3, 6)]
    device.press("D56DD387654#" + "".join(f"{guess}#" for guess in guesses))
    device.powercut()
    device.press("A")
    for guess in guesses:
        assert f"{guess} {pegs('87654', guess)}" in device.screen


def test_on_four_lights_every_score_of_five_pegs_looks_different(device):
    device.press("D56DD2")
    seen = {}
    for black in range(6):
        for white in range(6 - black - (black == 4)):
            device.press(f"{black}{white}")
            seen[black, white] = device.lights
            device.press("**")
    assert len(set(seen.values())) == len(seen)
    assert (seen[3, 2], seen[5, 0]) == ("red red red cyan", "red red red green")


def test_bulls_keeps_a_leading_0_and_refuses_repeats(device):
    device.press("D57DD30123#00")
    assert "No repeats: 0 is there" in device.screen
    device.press("132#")
    device.powercut()
    assert "1 0132 ●●○○" in device.screen
    device.press("A")
    assert "2 0132 #" in device.screen
    device.press("D04#")
    assert "It was 0123" in device.screen


def test_a_secret_of_all_zeros_is_a_secret(device):
    device.press("D551122225DD3000#")
    device.powercut()
    device.press("001#000#")
    assert "Found in 2" in device.screen


@pytest.mark.parametrize(
    ("keys", "name", "secret"), [("D56D", "super", "81827"), ("D57D", "bulls", "0914")]
)
def test_the_device_guesses_as_the_laptop_does(device, mastermind, keys, name, secret):
    device.press(keys + "D2")
    expected = re.findall(r"\. (\d+)", mastermind("solve", secret, "--preset", name).out)
    assert score_honestly(device, secret) == expected


@pytest.mark.parametrize(("keys", "page"), [("D56D", "super"), ("D57D", "bulls")])
def test_hints_win_and_count_under_their_own_preset(device, keys, page):
    device.press(keys + "#")
    while "win" not in device.screen:
        device.press("C#")
        device.wait(1000)
    device.press("D6")
    assert f"{page} Games 1 Streak 0 Wins 1" in text(device)
    device.press("1")
    assert "classic Games 0" in text(device)


def test_custom_rules_lead_straight_to_the_game(device):
    device.press("D551122226")
    assert " 1/12 Digits 0-9 1 ___ ◂" in text(device)
    device.press("105#D556")
    assert "Leave this game?" in device.screen


def test_too_many_codes_are_refused(device):
    device.press("D55122226")
    assert "5 pegs take up to 8 digits" in device.screen


@pytest.mark.parametrize("rules", ["D56D", "D57D", "D551435D"])
def test_a_games_number_brings_its_rules_to_a_friend_and_leaves_theirs_alone(device, rules):
    device.press(rules + "#D04#")
    secret, number = (re.search(rf"{label}(\d+)", device.screen)[1] for label in ("was ", "No."))
    friend = Bench(seed=5)
    friend.press(f"D4{number}#D53D{secret}#")
    assert "You win in 1!" in friend.screen
    friend.press("#")
    assert "Digits 1-4" in friend.screen


def test_as_many_digits_as_pegs_is_enough_for_no_repeats(device):
    device.press("D53" + "546")
    assert " 1/12 1-4, no repeats" in text(device)


def test_a_text_game_has_hints_at_the_largest_size(mastermind):
    out = mastermind("board", "--preset", "super", typed="\nhint\n").out
    assert re.search(r"\b[1-8]{5}\b", out.replace("32768", ""))  # a guess, not the count


def test_a_score_typed_on_the_serial_port_keeps_its_spaces(device):
    device.press("D86")
    device.send("1 black 2 white\r")
    assert "? 1 black 2 white\n" in device.kit.usb.text.replace("\r", "")


@pytest.mark.parametrize(("name", "forbidden"), [("unique", False), ("bulls", True)])
def test_a_text_games_help_says_whether_a_guess_may_repeat(mastermind, name, forbidden):
    out = mastermind("board", "--preset", name, typed="\nhelp\n").out
    assert ("A guess may not repeat" in out) == forbidden


@pytest.mark.parametrize("count", [4, 5, 8])
def test_there_is_one_color_for_each_light(count):
    """The board refuses a list of another length, where the laptop's driver takes what fits."""
    lights = Lights(Session(*open_journal(None)), count)
    for black, white in ((0, 0), (1, 1), (2, 3), (5, 0)):
        lights.show(("●" * black + "○" * white).ljust(5, "·"))
        assert len(lights.colors()) == count
