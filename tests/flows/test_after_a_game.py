"""What a player learns of a game: on the next one's screen, in the review and in the records."""

import pytest

from firmware.engine.game_number import game_number
from firmware.engine.rules import preset
from host_sim.bench import Bench
from tests.saves.opening import opened

CHALLENGE = "D4123#"  # whose secret is 5616
LOSS = "".join(f"{first}{second}11#" for first in "12" for second in "123456")


@pytest.mark.parametrize(("end", "how"), [(LOSS, "lost"), ("5616#", "won"), ("D04#", "gave up")])
def test_a_skipped_result_is_told_in_the_next_game(device, end, how):
    device.press(CHALLENGE + end + "##")
    assert all(words in device.screen for words in ("Try 1/", "you " + how, "5616", "D 0 9"))
    device.press("D09")
    assert "Last game" in device.screen and "No." in device.screen


def test_a_result_that_was_seen_is_not_told_again(device):
    device.press(CHALLENGE + LOSS)
    device.wait(1000)
    device.press("#")
    assert "Try 1/" in device.screen and "5616" not in device.screen


@pytest.mark.parametrize(
    ("keys", "words"), [("D35616##" + LOSS, "It was 5616"), ("D9D04#", "It was ")]
)
def test_a_match_and_a_puzzle_tell_a_skipped_result_too(device, keys, words):
    device.press(keys + "#")
    device.wait(2000)
    assert words in device.screen and "See D 0 9" in device.screen


@pytest.mark.parametrize("name", ["classic", "unique", "starter", "bulls"])
def test_a_game_from_a_number_says_so(device, name):
    device.press(f"D4{game_number(preset(name), 987654)}#")
    assert "Challenge" in device.screen.split("\n")[0] and "Try 1/" in device.screen


def review(device, keys=""):
    device.press("C" + keys)
    device.wait(2000)
    return device.screen


def test_hints_are_no_skill_even_after_a_power_cut_and_a_tidy(device):
    device.press(CHALLENGE)
    while "win" not in device.screen:
        device.press("C")
        device.wait(500)
        device.press("#")
    opened(device.kit.flash).compact()
    device.powercut()
    device.press("D09")
    summary = review(device)
    assert "Assisted" in summary and "excellent" not in summary.lower()
    device.press("1")
    assert "A hint" in device.screen


def test_a_hint_that_is_typed_in_after_a_power_cut_is_still_a_hint(device):
    device.press(CHALLENGE + "C")
    assert "1123" in device.screen
    device.powercut()
    device.press("1123#1111#5616#")
    summary = review(device)
    assert "with 1 hint" in summary and "of 1." in summary and "was excellent" not in summary


@pytest.mark.parametrize("keys", ["C****1111#", "1123#C****"])
def test_a_guess_of_the_players_own_is_graded_in_an_assisted_game(device, keys):
    device.press(CHALLENGE + keys + "5616#")
    assert "assisted" in review(device) and "Your play was" in device.screen
    device.press("1")
    assert "A hint" not in device.screen


def test_a_game_that_was_given_up_is_neither_lost_nor_excellent(device):
    device.press(CHALLENGE + "1123#D04#")
    summary = review(device).lower()
    assert "gave up" in summary and "lost" not in summary and "excellent" not in summary


def test_every_page_of_the_records_has_its_number(device):
    device.press("D6")
    for number in range(1, 15):
        assert f"Records {number}/14" in device.screen
        device.press("#")
    device.press("A")
    assert "do not count" in device.screen


@pytest.mark.parametrize(("page", "name"), [("1", "classic"), ("2", "unique"), ("0", "starter")])
def test_a_histogram_ends_at_its_rules_tries(device, page, name):
    device.press("D6" + page)
    baseline = "".join(str(column >> 7) for column in device.kit.oled.frame()[5 * 128 : 6 * 128])
    assert baseline.count("1" * 7) == preset(name).tries


@pytest.mark.parametrize("keys", ["*4123#5616##", "*35616##5616##", "*9*04##"])
def test_a_3x4_keypad_is_told_its_own_keys_to_a_skipped_result(keys):
    device = Bench(settings='MASTERMIND_COLUMNS = "10 11 12"')
    device.press(keys)
    device.wait(2000)
    assert "* 0 9" in device.screen
    device.press("*09")
    assert "Last game" in device.screen
