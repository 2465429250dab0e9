"""A 3x4 keypad or a MacroPad reaches every feature, and no screen names a key that it lacks."""

import pytest

from firmware.ui.actions import Keymap
from firmware.ui.canvas import Canvas
from host_sim.bench import Bench
from host_sim.parts.oled import WIDTH

CHALLENGE = "*4123#"
CAPS = [Canvas().columns(Keymap(False).label(f"[{one}]")) for one in ("up", "down", "hint", "menu")]
BUILDS = {"3x4": {"settings": "MASTERMIND_COLUMNS = 10,11,12"}, "macropad": {"board": "macropad"}}


def check_reached(device, keys, shown):
    for key in keys:
        device.press(key)
        frame = device.kit.oled.frame()
        pages = [frame[at : at + WIDTH] for at in range(0, len(frame), WIDTH)]
        assert not any(cap.strip(b"\0") in page for cap in CAPS for page in pages)
    device.wait(1000)
    assert shown in " ".join(device.screen.split())


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", "* Menu"),
        ("*", "0 This game"),
        (CHALLENGE + "12*", "1 1___"),
        (CHALLENGE + "1", "* Del"),
        (CHALLENGE + "1**", "New game"),
        (CHALLENGE + "*05", "1 1123 #"),
        (CHALLENGE + "1122#3345#*06", "3 3345 #"),
        (CHALLENGE + "1122#3345#6155#*01", "That follows"),
        (CHALLENGE + "5616#", "0 Review"),
        (CHALLENGE + "5616#0#", "Row 1/1"),
        (CHALLENGE + "5616#*670", "Reset the records?"),
        ("*211#*07", "My try 1/12"),
        ("*211#1*", "My try 2/12"),
        ("*24#0", "Review"),
        ("*3", "Rounds: no limit"),
        ("*76*3", "Rounds: 1"),
        ("*32551##2551#", "* Menu"),
        ("*81##", "With no digit typed: menu"),
        ("*9" + "#" * 8 + "*01", "That follows"),
    ],
)
def test_each_feature_is_reached(build, keys, shown):
    check_reached(Bench(**BUILDS[build]), keys, shown)


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("*5", "# More"),
        ("*5#", "7 Bulls"),
        ("*55##", "8 Repeats in guesses"),
        (CHALLENGE + "1122#3345#*06#", "3 1122 #"),
        (CHALLENGE + "1122#3345#*06#*3#", " 4/12"),
    ],
)
def test_with_no_knob_enter_stands_in_for_up_and_down(keys, shown):
    check_reached(Bench(**BUILDS["3x4"]), keys, shown)
