"""The game on an Adafruit MacroPad: glowing keys, a knob, an SPI screen and an amplifier."""

import pytest

from firmware.ui.canvas import Canvas
from firmware.ui.font import CAPS
from firmware.ui.lights import DIGIT_COLORS
from host_sim.bench import Bench
from host_sim.parts.oled import DARK
from host_sim.parts.pixels import color_name

KEYS = "123456789*0#"
CHALLENGE = "K4123#"  # its secret is 5616


@pytest.fixture
def pad():
    return Bench(seed=1, board="macropad")


def lit(pad):
    """The color of each key that is not dark."""
    names = zip(KEYS, pad.lights.split(), strict=True)
    return {key: name for key, name in names if name != "off"}


def test_a_score_stands_alone_on_the_left_column_until_the_next_key(pad):
    score = {"1": "red", "4": "red", "7": "white", "*": "white"}
    pad.press(CHALLENGE + "6615#")
    pad.wait(20_000)
    assert lit(pad) == score
    pad.powercut()
    assert lit(pad) == score
    pad.press("1")
    assert "1___" in pad.screen  # that key counts too
    assert [lit(pad)[digit] for digit in "123456"] == [color_name(c) for c in DIGIT_COLORS[1:7]]
    pad.press("K*")
    assert lit(pad)["2"] == color_name(DIGIT_COLORS[2])


def test_no_peg_leaves_all_the_keys_dark(pad):
    pad.press(CHALLENGE + "2233#")
    assert lit(pad) == {}


def test_the_key_0_stands_for_a_fifth_light(pad):
    pad.press("K56*4123#")
    secret = Bench(seed=1)
    secret.press("D56DD4123#D04#")
    code = next(word for word in secret.screen.split() if len(word) == 5 and word.isdigit())
    pad.press(code + "#")
    assert lit(pad) == dict.fromkeys("147*0", "red")


def test_a_win_is_celebrated_on_all_twelve_within_what_usb_gives(pad):
    pad.press("K722*4123#1122#3345#6155#1234#5616#")  # at the brightest
    most_lit = most_ma = 0
    for _ in range(40):
        pad.wait(100)
        most_lit = max(most_lit, len(lit(pad)))
        most_ma = max(most_ma, sum(map(sum, pad.kit.pixels.colors)) * 20 / 255)
    assert most_lit == 12
    assert max(map(max, pad.kit.pixels.colors)) * 12 * 60 / 255 == 240  # were all twelve white
    assert most_ma < 240


def test_the_knob_moves_through_a_menu_and_chooses(pad):
    pad.press("K")
    pad.turn(7)
    pad.turn(-1)
    assert "▸7 Settings" in pad.screen
    pad.press("K")
    assert "Brightness" in pad.screen
    pad.turn(1)
    pad.press("#")
    assert "4/5" in pad.screen


def test_the_knob_turns_pages_and_a_push_opens_the_menu(pad):
    pad.press("K81")
    pad.turn(2)
    assert "3/" in pad.screen.splitlines()[0]
    pad.turn(-1)
    assert "2/" in pad.screen.splitlines()[0]
    pad.press("K")
    assert "New game" in pad.screen


def test_the_knob_recalls_guesses_and_pages_the_review(pad):
    pad.press(CHALLENGE + "1122#3345#")
    pad.turn(-2)
    assert "3 1122" in pad.screen
    pad.turn(2)
    pad.press("5616#0")
    pad.wait(3000)
    pad.turn(2)
    assert "Row 2" in pad.screen.splitlines()[0]


def test_no_click_of_a_fast_turn_is_lost(pad):
    pad.press("K")
    pad.turn(8, gap=0)
    pad.wait(100)
    assert "▸9" in pad.screen


def test_three_keys_at_once_all_count(pad):
    pad.press(CHALLENGE)
    pad.hold("1245")
    pad.wait(100)
    assert "1245" in pad.screen


def test_the_bottom_line_shows_where_a_key_is(pad):
    pad.press(CHALLENGE + "5616#")
    line = pad.kit.oled.frame()[-128:]
    for key in "*0#":
        assert Canvas().columns(CAPS[key + "at"]) in line
        assert Canvas().columns(CAPS[key]) not in line


def test_the_amplifier_is_on_only_while_a_tone_plays(pad):
    pad.press(CHALLENGE + "6615")
    pad.hold("#")
    states = set()
    for _ in range(200):
        pad.wait(5)
        states.add((pad.kit.piezo.amplified, bool(pad.kit.piezo.hertz)))
    assert states == {(True, True), (False, False)}
    assert not pad.kit.piezo.amplified


@pytest.mark.parametrize("wake", [lambda pad: pad.turn(1), lambda pad: pad.press("K")])
def test_it_sleeps_and_the_knob_only_wakes_it(pad, wake):
    pad.press(CHALLENGE + "1122#3")
    before = pad.kit.oled.frame(), pad.lights
    pad.wait(100_000)
    assert (pad.kit.oled.frame(), lit(pad)) == (DARK, {})
    wake(pad)
    assert (pad.kit.oled.frame(), pad.lights) == before
