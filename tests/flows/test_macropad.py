"""The game on an Adafruit MacroPad: glowing keys, a knob, an SPI screen and an amplifier."""

import itertools
import random

import pytest

from firmware.ui.canvas import Canvas
from firmware.ui.font import CAPS
from firmware.ui.lights import DIGIT_COLORS
from host_sim.bench import Bench
from host_sim.parts.oled import DARK
from host_sim.parts.pixels import color_name
from tests.spies import queue, skip, watch

KEYS = "123456789*0#"
CHALLENGE = "K4123#"  # its secret is 5616


@pytest.fixture
def pad():
    return Bench(seed=1, board="macropad")


def lit(pad):
    """The color of each key that is not dark."""
    names = zip(KEYS, pad.lights.split(), strict=True)
    return {key: name for key, name in names if name != "off"}


def left_column(pad):
    return " ".join(pad.lights.split()[::3])


@pytest.mark.parametrize(
    ("keys", "glowing"),
    [
        (CHALLENGE, "123456*"),
        (CHALLENGE + "1122", "*#"),
        ("K53*4123#", "1234*"),
        ("K57*4123#05", "12346789*"),  # bulls: no digit twice
        (CHALLENGE + "K03", "123456*#"),
        (CHALLENGE + "1122#K04", "*#"),
        (CHALLENGE + "5616#1", "*0#"),
        (CHALLENGE + "1122#5616#0", "12*0#"),  # the review's summary
        ("K", KEYS),
        ("K7", "1234567*#"),
        ("K4", "123456789*0"),
        ("K2", "1234*0"),  # how many blacks
        ("K211#00#00#12", "123456*"),
        ("K3255", "123456*"),
        ("K32551", "*#"),
        ("K9" + "#" * 6, "123456*"),
        ("K87", "123456*"),
        ("K82#" + KEYS, "123*"),
    ],
)
def test_the_keys_that_do_something_glow_and_the_others_do_nothing(pad, keys, glowing):
    def state():
        return pad.screen.splitlines()[:7], bytes(pad.kit.flash.data)

    pad.press(keys, 20, 20)
    pad.wait(500)
    assert "".join(lit(pad)) == glowing
    before = state()
    pad.press("".join(key for key in KEYS if key not in glowing), 20, 20)
    assert state() == before


@pytest.mark.parametrize(
    ("blacks", "whites"), [("1", "1230"), ("2", "120"), ("3", "0"), ("4", "0")]
)
def test_only_the_whites_that_can_go_with_those_blacks_glow(pad, blacks, whites):
    pad.press("K2" + blacks)
    assert "".join(filter(str.isdigit, lit(pad))) == whites


def test_the_first_screen_shows_the_layout(pad):
    ends = [line.split()[-3:] for line in pad.screen.splitlines()[2:6]]
    assert "".join(map("".join, ends)) == KEYS
    assert "".join(lit(pad)) == KEYS  # any digit starts a game


@pytest.mark.parametrize(
    "keys",
    [
        "*4123#6615#",
        "*4123#1234#3456#5616#",
        "*4123#1122#*05#",
        "*58*4123#1166#",
        "*59*4123#6615#",
        "*50**#1122#3345#",
        "*212#",
        "*58*21021#",
        "*32551##1255#",
        "*9######5523#",
        "*871364#",
    ],
)
def test_each_mode_gives_the_score_and_the_save_that_a_3x4_keypad_does(pad, keys):
    pico = Bench(seed=1, settings="MASTERMIND_COLUMNS = 10,11,12")
    for device in (pad, pico):
        for key in keys:
            device.press(key, gap=400 if key == "#" else 20)
    assert pico.lights != "off off off off"
    assert (left_column(pad), set(lit(pad)) - set("147*")) == (pico.lights, set())
    assert pad.kit.flash.data == pico.kit.flash.data


@pytest.mark.parametrize("rules", ["", "K56**"])
def test_no_run_of_keys_and_turns_crashes_it_or_cuts_a_line_short(pad, rules):
    dice = random.Random(1)
    pad.press(rules + "#")
    guesses = ["".join(dice.choices("123456", k=5)) + "#" for _ in range(12)]
    for key in "".join(guesses) + "".join(dice.choices(KEYS + "##KAB", k=100)):
        if key in "AB":
            pad.turn(1 if key == "B" else -1, gap=40)
        else:
            pad.press(key, 20, 20)
        assert "»" not in pad.screen


def test_a_score_stands_alone_on_the_left_column_until_the_next_key(pad):
    score = {"1": "red", "4": "red", "7": "white", "*": "white"}
    pad.press(CHALLENGE + "6615#")
    skip(pad, 20_000)
    assert lit(pad) == score
    pad.powercut()
    assert lit(pad) == score
    pad.press("1")
    assert "1___" in pad.screen  # that key counts too
    assert [lit(pad)[digit] for digit in "123456"] == [color_name(c) for c in DIGIT_COLORS[1:7]]
    pad.press("K*")
    assert lit(pad)["2"] == color_name(DIGIT_COLORS[2])


def test_whites_pulse_on_the_left_column(pad):
    pad.press("K74*4123#6615#")
    seen = set()
    for _ in range(12):
        pad.wait(100)
        seen.add(tuple(pad.kit.pixels.colors))
        assert left_column(pad) == "red red white white"
    assert len(seen) > 3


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


@pytest.mark.parametrize("keys", ["K58", "K5525"], ids=["a preset", "custom rules"])
def test_after_rules_are_chosen_the_bottom_line_names_a_key_that_leaves(pad, keys):
    pad.press(keys)
    assert pad.screen.splitlines()[7].split() == ["Chosen.", "*", "Back"]
    pad.press("*")
    assert pad.screen.startswith("Menu")


def test_a_match_says_where_its_length_is_set(pad):
    pad.press("K3")
    assert "Rounds: no limit (Settings)" in pad.screen


def test_no_click_of_a_fast_turn_is_lost(pad):
    pad.press("K")
    pad.turn(8, gap=0)
    pad.wait(100)
    assert "▸9" in pad.screen


@pytest.mark.parametrize("keys", ["12K0", "K7K", "1122#K03", "K5K3K7", "KK1"])
def test_keys_and_pushes_that_had_to_wait_keep_their_order(pad, keys):
    unhurried = Bench(seed=1, board="macropad")
    unhurried.press(CHALLENGE + keys)
    pad.press(CHALLENGE)
    queue(pad, keys)
    pad.wait(500)
    assert pad.screen == unhurried.screen


def test_they_keep_it_when_the_ticks_wrap_between_them(pad):
    pad.press(CHALLENGE)
    now = pad.modules["firmware.drivers.ticks"].now
    skip(pad, 2**29 - now() - 1000)
    pad.clock.advance(2**29 - now() - 70)
    queue(pad, "12K0")
    pad.wait(500)
    assert now() < 1000 and "This game" in pad.screen
    pad.press("**")
    assert "1 12__" in pad.screen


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


def test_the_amplifier_is_on_for_a_whole_tune_and_gets_narrow_pulses(pad):
    pad.press(CHALLENGE + "6615")
    switched = watch(pad, pad.kit.piezo, "amplify")
    pad.press("#")
    pad.wait(1000)
    assert list(pad.kit.piezo.heard)[-4:] == [1760, 1760, 1175, 1175]
    assert [on for on, _ in itertools.groupby(on for _, on in switched)] == [True, False]
    assert 0 < pad.kit.piezo.duty < 0.15


def test_a_piezo_gets_a_square_wave(device):
    device.press("#")
    assert device.kit.piezo.duty == 0.5


def test_the_screen_is_set_up_as_circuitpython_does(pad):
    assert pad.kit.oled.levels == {0x30: 3, 0xD9: 0x1F, 0xDB: 0x20}


@pytest.mark.parametrize("wake", [lambda pad: pad.turn(1), lambda pad: pad.press("K")])
def test_it_sleeps_and_the_knob_only_wakes_it(pad, wake):
    pad.press(CHALLENGE + "1122#3")
    before = pad.kit.oled.frame(), pad.lights
    skip(pad, 100_000)
    assert (pad.kit.oled.frame(), lit(pad)) == (DARK, {})
    wake(pad)
    assert (pad.kit.oled.frame(), pad.lights) == before


def test_a_fix_from_the_self_test_is_kept_and_every_part_works_after_it(pad):
    pad.press("K82#" + KEYS + "3" + "123" + "1")  # it is upside down
    pad.turn(1)
    pad.press("K")
    assert "upside down" in pad.screen
    pad.kit.oled.upside_down = True
    pad.press("K#")
    assert "The fix is kept" in pad.screen
    pad.press("K")
    pad.turn(1)
    assert "▸2" in pad.screen and len(lit(pad)) == 12
