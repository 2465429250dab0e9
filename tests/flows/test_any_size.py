"""A variant under custom rules, on the handheld and in the commands."""

import re

import pytest

from firmware.engine.game_number import game_number
from firmware.engine.rules import Rules
from firmware.ui.lights import OFF, RED, WHITE, Lights
from host_sim.bench import Bench
from host_sim.links.pasting import read_paste

THREE_OF_FOUR = "D55" + "11" + "2222222"


def test_starter_with_one_more_try_is_still_starter_after_a_power_cut(device):
    device.press("D58" + "536" + "1122#")
    device.powercut()
    assert "2/9" in device.screen
    assert "starter" in device.screen


@pytest.mark.parametrize("keys", [THREE_OF_FOUR + "7", "D5517", "D55177", "D552487"])
def test_hints_win_and_a_friend_gets_the_same_game(device, keys):
    device.press(keys + "6")
    while "win" not in device.screen:
        device.press("C#")
        device.wait(1000)
    number = re.search(r"No\.(\d{12})", device.screen)[1]
    friend = Bench(seed=5)
    friend.press(f"D4{number}#")
    while "win" not in friend.screen:
        friend.press("C#")
        friend.wait(1000)
    rows = [re.findall(r"\d{3,5} [●○·]+", one.screen) for one in (device, friend)]
    assert rows[0] == rows[1] != []


def test_a_small_dodge_does_not_claim_to_know_perfect_play(device):
    device.press(THREE_OF_FOUR + "7776" + "123#D04#")
    device.wait(1000)
    assert "Perfect" not in device.screen
    assert "I'd win in" in device.screen


def test_a_short_number_under_dodge_keeps_the_size(device):
    device.press(THREE_OF_FOUR + "7775D" + "D4123#")
    assert "1-4" in device.screen


def test_the_handheld_says_why_it_refuses_a_large_dodge(device, mastermind):
    device.press("D5527776")
    assert "Too big to dodge" in device.screen
    assert "Too big to dodge" in mastermind("run", "--variant", "dodge", "--colors", 7).err


@pytest.mark.parametrize("variant", ["7", "77", "777"])
def test_a_variant_without_repeats_has_room_to_say_both(device, variant):
    device.press("D554" + variant + "6")
    assert "no repeats" in device.screen
    assert "»" not in device.screen


def test_the_lesson_keeps_its_size_under_a_small_starter(device):
    device.press(THREE_OF_FOUR + "75D" + "D87" + "1364#")
    assert "The 4 is right" in device.screen


def test_a_fifth_mark_does_not_take_the_fourth_digits_light():
    lights = Lights(None, 4)
    assert lights.colors_of("○·○·●") == [WHITE, OFF, WHITE, OFF]
    assert lights.colors_of("···●○") == [OFF, OFF, OFF, RED]


@pytest.mark.parametrize(
    ("arguments", "codes"),
    [
        ("--preset unique --colors 7 --variant starter 1234=XO..", 12),
        ("--preset starter --colors 4 1234=XX..", 4),
        ("--preset starter --pegs 6 --colors 3 111222=XXX...", 8),
    ],
)
def test_hint_takes_a_variant_at_any_size(mastermind, arguments, codes):
    assert f"\n{codes} codes left" in mastermind("hint", *arguments.split()).out


def test_a_text_game_gives_the_fewest_guesses_only_where_they_are_known(mastermind):
    for pegs, is_known in ((4, True), (3, False)):
        options = ("--variant", "dodge", "--tries", 1, "--pegs", pegs)
        assert (
            "fewest" in mastermind("classic", *options, typed="1" * pegs + "\n").out
        ) == is_known


def test_a_number_of_twelve_digits_can_be_pasted():
    number, today = game_number(Rules(3, 4, variant="starter"), 123), "2026-12-01"
    for text in (f"Try No.{number}!", f"{number[:6]} {number[6:]}", "#challenge=" + number):
        assert read_paste(text, today) == (number, "")
    assert read_paste(f"D4{number}#", today) == ("", f"D4{number}#")
    with pytest.raises(ValueError, match="mistyped"):
        read_paste(str(int(number) + 1) + "\n", today)
