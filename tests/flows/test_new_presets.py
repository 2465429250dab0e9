"""Starter, hard and dodge on the handheld. Challenge 123 has the secret 5616."""

import re

import pytest

from tests.flows.test_play import play
from tests.flows.test_variants import text
from tests.reference import all_codes, fitting, marks, score

STARTER, HARD, DODGE = "D58D", "D59D", "D50D"


def think(device, keys):
    device.press(keys)
    device.wait(1500)


def test_starter_puts_each_mark_and_each_light_at_its_digit(device):
    device.press(STARTER + "D4123#")
    assert "Each digit gets its own mark" in device.screen
    play(device, 1166)
    first, _, third = device.screen.splitlines()[1:4]
    assert (first.split(), third.split()) == (["1", "1166", "○·○●", "1166"], ["3", "○·○●"])
    assert device.lights == "white off white red"
    assert "Marks are in order" in device.screen and "no order" not in device.screen
    device.press("5")
    assert re.search(r"Row 1 was\n.* 1 1 6 6\n.* ○ · ○ ●\n", re.sub(" +", " ", device.screen))
    device.powercut()
    assert device.lights == "white off white red"


def test_starter_keeps_the_marks_under_their_digits_to_the_last_try(device):
    device.press(STARTER + "D4123#")
    play(device, 1111, 2222, 3333, 4444, 5555, 6666, 1166)
    assert re.search(r"Row 7 was\n.* 1 1 6 6\n.* ○ · ○ ●\n", re.sub(" +", " ", device.screen))


def test_a_child_can_play_starter_by_color(device):
    device.press("D77D" + STARTER + "D4123#6615")
    assert device.lights == "cyan cyan blue orange"
    device.press("#")
    assert device.lights == "white red red white"


def test_starters_lesson_says_that_the_marks_are_in_order(device):
    device.press(STARTER + "C1364#1356#5134#")
    assert "Earns ○ · · ● ○··● Here the marks are in order" in text(device)
    assert device.lights == "white off off red"


def test_starters_help_follows_the_marks_and_not_only_their_counts(device):
    device.press(STARTER + "D4123#6615#")
    left = [str(code) for code in all_codes() if marks(code, 6615) == "○●●○"]
    think(device, "D02")
    assert re.findall(r"\d{4}", device.screen) == left == ["5616"]
    think(device, "DD01")
    assert "1 6615 ○●●○" in device.screen
    think(device, "*C#C1")
    assert "6615 ○●●○" in device.screen and "It left 1 of 1296 codes." in device.screen
    assert device.lights == "white red red white"


@pytest.mark.parametrize("secret", [5616, 1111, 4321])
def test_the_device_guesses_under_starter_from_a_key_for_each_mark(device, secret):
    device.press(STARTER + "D2")
    for _ in range(4):
        if guess := re.search(r"(\d{4}) ◂", device.screen):
            think(device, marks(secret, guess[1]).translate(str.maketrans("●○·", "120")) + "#")
    assert "Got it" in device.screen and f"{secret} ●●●●" in device.screen


@pytest.mark.parametrize(
    ("keys", "reason"),
    [("3", "Use 1 ●"), ("10#", "Give each digit a mark"), ("1112#", "3 ● leaves no ○")],
)
def test_bad_marks_get_their_reason_and_cost_no_try(device, keys, reason):
    device.press(STARTER + "D2" + keys)
    assert reason in text(device) and "My try 1/8" in device.screen


def test_a_mark_in_the_wrong_place_is_found_and_corrected(device):
    think(device, STARTER + "D21110#0000#")
    think(device, "5234#")
    assert "Row 1: 1234 is ·●●● You gave it ●●●·" in text(device)


@pytest.mark.parametrize("start", ["D4123#", "D35616##"], ids=["alone", "two players"])
def test_hard_refuses_a_guess_with_the_row_that_it_breaks_at_no_cost(device, start):
    device.press(HARD + start + "1122#3314#")
    save = bytes(device.kit.flash.data)
    device.press("3415#")
    assert "Does not fit row 2" in device.screen and " 3/12" in device.screen
    assert device.kit.flash.data == save
    device.press("****5616#")
    assert re.match("You win in 3!|Found in 3", device.screen)


def test_hards_hints_are_never_refused(device):
    device.press(HARD + "D4123#1111#")
    for _ in range(6):
        if "/12" in device.screen:
            think(device, "C#")
    assert "Assisted win" in device.screen


def test_dodge_says_so_and_a_power_cut_resumes_it(device):
    device.press(DODGE + "#")
    assert "I will dodge" in device.screen
    play(device, 1122, 3345)
    device.powercut()
    play(device, 6636)
    assert re.findall("[●○·]{4}", device.screen) == ["····", "●○··", "●···"]


def test_dodge_is_beaten_by_the_last_code_and_names_the_fewest_guesses(device):
    device.press(DODGE + "#")
    for _ in range(5):
        think(device, "C#")
    assert text(device).startswith("Assisted win: 5 Perfect is 5")
    think(device, "C")
    assert "Luck had no part" in device.screen
    think(device, "0")
    assert re.search(r"\n5 \d{4} ●●●●", device.screen)


def test_a_lost_dodge_shows_a_code_that_fits_all_the_rows(device):
    device.press(DODGE + "#1122#3345#D04#")
    shown = int(re.match(r"It could be (\d{4})", device.screen)[1])
    assert (score(shown, 1122), score(shown, 3345)) == ((0, 0), (1, 1))


def test_the_codes_left_under_dodge_are_those_that_it_can_still_choose(device):
    think(device, DODGE + "#1122#3345#D02")
    assert f"{len(fitting(all_codes(), [(1122, 0, 0), (3345, 1, 1)]))} codes left" in device.screen
