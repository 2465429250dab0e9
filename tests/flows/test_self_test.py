"""The self-test's own pace, and its reading of a keypad. test_parts.py runs it on whole builds."""

import itertools
import random
import re

import pytest

from firmware.setup.boards import configure
from firmware.setup.config import Fix
from firmware.setup.diagnosis import Diagnosis
from firmware.setup.key_tracing import trace
from host_sim.bench import Bench
from host_sim.parts import Keypad, Kit, Knob
from tests.flows.test_parts import COLUMNS, KEYS, PINS, ROWS, swapped
from tests.spies import skip


def taken_for(wiring):
    """What each key gives, when the keypad's lines are on those pins."""
    keys = dict(zip(map(frozenset, itertools.product(ROWS, COLUMNS)), KEYS, strict=True))
    joined = map(frozenset, itertools.product(wiring[:4], wiring[4:]))
    return {key: keys.get(pins, "") for key, pins in zip(KEYS, joined, strict=True)}


def test_any_two_swapped_wires_are_traced_however_the_rest_are_shuffled():
    dice = random.Random(1)
    for one, other in itertools.combinations(range(8), 2):
        assert trace(PINS, taken_for(swapped(one, other))) == swapped(one, other)
        wiring = dice.sample(ROWS, 4) + dice.sample(COLUMNS, 4)
        wiring[one], wiring[other] = wiring[other], wiring[one]
        assert trace(PINS, taken_for(wiring)) == wiring


def test_a_3x4_keypad_is_asked_for_its_own_keys_and_a_light_marks_the_column():
    device = Bench(settings=b'MASTERMIND_COLUMNS = "10,11,12"')
    device.press("*82#")
    for at, key in enumerate("123456789*0#"):
        assert f"key {at + 1}/12 Press {key}" in " ".join(device.screen.split())
        assert device.lights.count("green") == at % 3 + 1
        device.press(key)
    assert "how is the frame?" in device.screen


@pytest.mark.parametrize(
    ("keys", "seconds", "following"),
    [("D82", 15, "Start"), ("D82#", 5, "key 2/16"), ("D82#" + KEYS, 30, "Lights, 1 of 3")],
)
def test_with_no_answer_it_moves_on_by_itself(device, keys, seconds, following):
    device.press(keys)
    device.wait(1000 * seconds - 500)
    assert following not in device.screen
    device.wait(1000)
    assert following in device.screen


def test_the_lights_come_on_one_by_one_and_the_piezo_beeps_even_if_muted(device):
    device.press("D71DD82#" + KEYS + "1")
    for lit in (1, 2, 3, 4, 4):
        assert device.lights.count("red") == lit
        device.wait(260)
    device.kit.piezo.heard.clear()
    device.press("12")
    assert not device.kit.piezo.heard
    device.press("3")
    device.wait(2400)
    low, high, *again = device.kit.piezo.heard
    assert low < high
    assert again == [low, high] * 2


def test_a_dead_key_is_named_once(device):
    device.press("D82#123A")
    device.wait(5100)
    device.press("56B789C*0#D" + "11231")
    assert "Keys: no sign of 4. " in device.kit.usb.text


def findings(part, *answers, settings="", kept=None):
    """What the report says of one part, and the fix that is offered."""
    config = configure(settings.encode())
    diagnosis = Diagnosis(config.fixed(kept) if kept else config, kept)
    getattr(diagnosis, part)(*answers)
    return " ".join(diagnosis.report), diagnosis.fix


def fix(key_pins=(), narrow=False, pixel_order="", oled="", rotation=None):
    return Fix(key_pins, narrow, pixel_order, oled, rotation)


def without(dead, seen=None):
    return {key: "" if key in dead else taken for key, taken in (seen or taken_for(PINS)).items()}


def test_each_dead_wire_is_named_with_its_pin():
    lines = ["123A", "456B", "789C", "*0#D", "147*", "2580", "369#"]
    for at, (keys, pin) in enumerate(zip(lines, range(6, 13), strict=True)):
        name = f"row {at + 1}" if at < 4 else f"column {at - 3}"
        said = f"Keys: {name} is dead. Check the wire on GP{pin}."
        assert findings("keypad", without(keys)) == (said, None)


NARROW = "MASTERMIND_COLUMNS = 10,11,12"
SET = 'Keys: the {}. In settings.toml, set MASTERMIND_ROWS = "{}"'
REORDERED = "wires are in another order"
NO_LETTERS = (
    'Keys: no A to D, so a 3x4 keypad. Set MASTERMIND_COLUMNS = "{}" '
    "If it has them, column 4 is dead. Check the wire on GP13."
)


@pytest.mark.parametrize(
    ("seen", "options", "said", "offered"),
    [
        (
            without(KEYS),
            {},
            "Keys: none works. Check the wires, MASTERMIND_ROWS and MASTERMIND_COLUMNS.",
            None,
        ),
        (without("1D"), {}, "Keys: no sign of 1 D. Check the switch and its joints.", None),
        (
            without("123A5"),
            {},
            "Keys: row 1 is dead. Check the wire on GP6. "
            "Keys: no sign of 5. Check the switch and its joints.",
            None,
        ),
        (without("ABCD"), {}, NO_LETTERS.format("10,11,12"), fix(narrow=True)),
        (without("ABCD"), {"settings": NARROW + ",13"}, NO_LETTERS.format("10,11,12"), None),
        (without("ABCD"), {"settings": NARROW}, "Keys: OK.", None),
        (
            without(""),
            {"kept": fix(narrow=True)},
            "Keys: A to D work, so it is no 3x4 keypad.",
            fix(),
        ),
        (
            taken_for(PINS[::-1]),
            {},
            SET.format("plug is reversed", "13,12,11,10") + ' MASTERMIND_COLUMNS = "9,8,7,6"',
            fix(PINS[::-1]),
        ),
        (
            taken_for(swapped(0, 1)),
            {"settings": "MASTERMIND_ROWS = 6,7,8,9"},
            SET.format(REORDERED, "7,6,8,9") + ' MASTERMIND_COLUMNS = "10,11,12,13"',
            None,
        ),
        (
            without("ABCD", taken_for(swapped(4, 5))),
            {},
            SET.format(REORDERED, "6,7,8,9") + " " + NO_LETTERS.format("11,10,12"),
            fix(tuple(swapped(4, 5)), narrow=True),
        ),
        (
            without("ABCD", taken_for(swapped(4, 5))),
            {"kept": fix(narrow=True)},
            SET.format(REORDERED, "6,7,8,9") + ' MASTERMIND_COLUMNS = "11,10,12"',
            fix(tuple(swapped(4, 5)), narrow=True),
        ),
    ],
    ids=lambda value: value[6:26] if isinstance(value, str) else "",
)
def test_what_is_said_of_the_keys(seen, options, said, offered):
    assert findings("keypad", seen, **options) == (said, offered)


def test_a_dead_wire_beside_two_swapped_ones_keeps_its_own_pin():
    for one, other in [*itertools.combinations(range(4), 2), *itertools.combinations((4, 5, 6), 2)]:
        for line, keys in ((3, "*0#D"), (0, "123A"), (7, "ABCD")):
            if line not in (one, other):
                wiring = swapped(one, other)
                assert trace(PINS, without(keys, taken_for(wiring))) == wiring
    assert trace(PINS[::-1], without("123A456B")) == list(PINS[::-1])


@pytest.mark.parametrize(
    ("part", "answers", "settings", "said", "offered"),
    [
        ("screen", (True, ""), "", "not answered.", None),
        ("screen", (False, "1"), "", "GND, SDA on GP4 and SCL on GP5, or MASTERMIND_SDA", None),
        ("screen", (True, "2"), "", 'Set MASTERMIND_OLED = "SH1106"', fix(oled="SH1106")),
        ("screen", (True, "2"), "MASTERMIND_OLED = SH1106", "likely an SSD1306.", None),
        ("screen", (True, "3"), "MASTERMIND_ROTATION = 180", "ROTATION = 0", None),
        ("lights", (["1", "", "3"],), "", "Lights: not answered.", None),
        ("lights", (["1", "2", "4"],), "MASTERMIND_PIXEL_ORDER = RGBW", "likely 3 colors", None),
        ("lights", (["2", "3", "1"],), "", '= "BGR"', fix(pixel_order="BGR")),
        ("lights", (["2", "1", "3"],), "MASTERMIND_PIXEL_ORDER = GRBW", '= "RGBW"', None),
        ("piezo", ("",), "", "Piezo: not answered.", None),
    ],
)
def test_what_is_said_of_the_other_parts(part, answers, settings, said, offered):
    report, kept = findings(part, *answers, settings=settings)
    assert (said in report, kept) == (True, offered)


def test_with_no_answer_for_a_minute_the_fix_is_not_kept(device):
    device.press("D82#" + KEYS + "31231D")
    skip(device, 59_000)
    assert "Keep the fix" in device.screen
    device.wait(1000)
    assert "Mastermind" in device.screen


def test_at_power_on_no_key_leaves_it_but_waiting_does(device):
    device.hold("5")
    device.powercut()
    assert "Wait to leave" in device.screen
    device.press("*")
    assert "key 1/16" in device.screen


def test_rows_and_columns_that_have_changed_places_are_traced_on_any_pins():
    for pins in ((0, 1, 2, 3, 4, 5, 6, 7), (7, 6, 5, 4, 0, 1, 2, 3), (5, 0, 7, 2, 1, 6, 3, 4)):
        for one, other in itertools.product(range(4), range(4, 8)):
            for wiring in (swapped(one, other), swapped(one, other)[::-1]):
                wanted = [pins[PINS.index(pin)] for pin in wiring]
                assert trace(pins, taken_for(wiring)) == wanted


TWELVE = "123456789*0#"
ON_PINS = (0, 1, 2, 3, *range(6, 14))
OWN_BUILD = f"MASTERMIND_KEYS = {ON_PINS}\nMASTERMIND_KNOB = 20 21 22\nMASTERMIND_LIGHTS = 12"


def test_a_macropad_lights_the_key_that_it_wants_and_passes():
    device = Bench(board="macropad")
    device.press("*82#")
    for at, key in enumerate(TWELVE):
        device.turn(1)
        assert f"key {at + 1}/12 Press {key}" in " ".join(device.screen.split())
        assert [any(color) for color in device.kit.pixels.colors] == [n == at for n in range(12)]
        device.press(key)
    device.press("1")
    device.wait(3000)
    assert {color[0] > 0 == color[1] for color in device.kit.pixels.colors} == {True}
    device.press("1231")
    device.turn(3)
    assert "push it" in device.screen
    device.press("K")
    parts = ("Keys", "Screen", "Lights", "Piezo", "Knob")
    assert device.kit.usb.text.endswith("".join(f"{part}: OK.\n" for part in parts))


def test_a_build_with_its_pins_in_another_order_is_told_the_settings_that_mend_it():
    kit = Kit.built_as(configure(OWN_BUILD.encode()))
    kit.keypad, kit.knob = Keypad((), (), ON_PINS[::-1]), Knob((21, 20, 22))
    device = Bench(kit, settings=OWN_BUILD)
    device.hold("5")
    device.powercut()
    device.release("5")
    device.press("1" + TWELVE + "11231")
    device.turn(1)
    device.press("K")
    device.settings = "\n".join(re.findall(r"MASTERMIND_.*", kit.usb.text)).encode()
    device.powercut()
    assert (device.config.keys, device.config.knob) == (ON_PINS[::-1], (21, 20, 22))
    device.press("#1234")
    assert "1234" in device.screen


@pytest.mark.parametrize(
    ("part", "answers", "said"),
    [
        ("keypad", (dict.fromkeys(TWELVE, ""),), "Check their wire to GND, and MASTERMIND_KEYS."),
        ("keypad", (without("5#", {key: key for key in TWELVE}),), "of 5 (GP6), # (GP13). Check"),
        (
            "keypad",
            ({key: key for key in TWELVE} | {"1": "2", "2": "", "3": ""},),
            '"1, 0, 2, 3, 6, 7, 8, 9, 10, 11, 12, 13" Keys: no sign of 2 (GP0), 3 (GP2).',
        ),
        ("knob", ("", "K"), "no sign of a turn. Check GP20, GP21 and"),
        ("knob", ("B", ""), "no sign of a push. Check its switch's wires, to GP22 and"),
        ("screen", (True, ""), "MASTERMIND_OLED_SPI: clock, data"),
    ],
)
def test_what_is_said_of_a_build_of_ones_own(part, answers, said):
    settings = OWN_BUILD + "\nMASTERMIND_OLED_SPI = 14 15 4 5 17"
    report, kept = findings(part, *answers, settings=settings)
    assert (said in report, "OK" in report, kept) == (True, False, None)
