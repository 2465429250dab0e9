"""Other parts and other wiring: `settings.toml`, and the self-test that says what to put in it."""

import functools
import re

import pytest

from firmware.setup.boards import configure
from host_sim.bench import Bench
from host_sim.parts import Keypad, Kit, Oled, Piezo, Pixels
from host_sim.parts.pixels import color_name
from tests.saves.opening import opened
from tests.spies import skip

ROWS, COLUMNS, KEYS = (6, 7, 8, 9), (10, 11, 12, 13), "123A456B789C*0#D"
PINS = ROWS + COLUMNS


def swapped(one, other):
    pins = list(PINS)
    pins[one], pins[other] = pins[other], pins[one]
    return pins


def in_play(device):
    device.press("D4123#6615#")
    return device.kit.oled.frame(), device.lights, list(device.kit.piezo.heard)


@functools.cache
def standard_play():
    return in_play(Bench())


def self_test(kit, screen="1", dead="", device=None):
    """Runs it from power-on, answering as a builder would. Gives the report."""
    device = device or Bench(kit)
    live = next(key for key in KEYS if works(kit, key) and key not in dead)
    device.hold(live)
    device.powercut()
    device.release(live)
    device.wait(200)
    assert "Self-test" in kit.usb.take()
    device.press(live)

    def answer(key, patience=30_100):
        if works(kit, key) and key not in dead:
            device.press(key)
        else:
            skip(device, patience)

    for key in KEYS:
        answer(key, patience=5100)
    answer(screen)
    for _ in range(3):
        device.wait(1100)
        names = set(map(color_name, kit.pixels.colors))
        looks = {"red": "1", "green": "2", "blue": "3", "off": "5"}
        answer(looks.get(names.pop(), "4") if len(names) == 1 else "4")
    kit.piezo.heard.clear()
    device.wait(1100)
    answer("1" if kit.piezo.heard else "2")
    assert "»" not in device.screen
    return kit.usb.text.partition("Self-test results:")[2]


def works(kit, key):
    fix, keypad = opened(kit.flash).fix, kit.keypad
    config = configure().fixed(fix) if fix else configure()
    row, column = divmod(KEYS.index(key), 4)
    pins = {keypad.rows[row], *keypad.columns[column : column + 1]}
    return bool(pins & set(config.rows) and pins & set(config.columns))


def fix(report):
    return "\n".join(re.findall(r"MASTERMIND_\w+ = \S+", report)).encode()


def test_a_good_build_passes():
    assert self_test(Kit()).split("\n")[1:5] == [
        f"{part}: OK." for part in ("Keys", "Screen", "Lights", "Piezo")
    ]


@pytest.mark.parametrize(
    "pins",
    [PINS[::-1], COLUMNS + ROWS, *(swapped(*pair) for pair in ((0, 3), (5, 6), (0, 4), (2, 7)))],
    ids=str,
)
def test_the_self_test_fixes_a_miswired_keypad(pins):
    """test_self_test.py traces every other pair of swapped wires."""
    report = self_test(Kit(keypad=Keypad(pins[:4], pins[4:])))
    config = configure(fix(report))
    assert config.rows + config.columns == tuple(pins)


@pytest.mark.parametrize(
    ("part", "screen"),
    [
        (lambda: {"keypad": Keypad(PINS[:3:-1], PINS[3::-1])}, "1"),
        (lambda: {"oled": Oled("SH1106")}, "2"),
        (lambda: {"oled": Oled(upside_down=True)}, "3"),
        (lambda: {"pixels": Pixels("RGB")}, "1"),
        (lambda: {"pixels": Pixels("RBG")}, "1"),
        (lambda: {"pixels": Pixels("GRBW")}, "1"),
    ],
    ids=["reversed plug", "SH1106", "upside down", "RGB", "RBG", "GRBW"],
)
def test_the_setting_that_the_self_test_names_makes_it_play_like_any_other(part, screen):
    standard = standard_play()
    assert in_play(Bench(Kit(**part()))) != standard
    settings = fix(self_test(Kit(**part()), screen))
    assert in_play(Bench(Kit(**part()), settings=settings)) == standard


@pytest.mark.parametrize(
    ("kit", "dead", "finding"),
    [
        (Kit, "789C", "row 3 is dead. Check the wire on GP8"),
        (Kit, "ABCD", "column 4 is dead. Check the wire on GP13"),
        (Kit, "9", "no sign of 9"),
        (lambda: Kit(oled=Oled(plugged=False)), "", "Screen: not found"),
        (lambda: Kit(pixels=Pixels(pin=15)), "", "GP16 goes to DIN"),
        (lambda: Kit(piezo=Piezo(pin=15)), "", "check GP18"),
    ],
)
def test_the_self_test_names_a_loose_wire(kit, dead, finding):
    assert finding in self_test(kit(), dead=dead)


def test_the_self_test_leaves_the_game_as_it_was(game):
    game.press("1122#")
    before = game.screen, game.lights
    game.press("D82#111")
    assert (game.screen, game.lights) == before


def test_every_setting_at_once():
    kit = Kit(
        Keypad((0, 1, 2, 3), (22, 21, 20, 19)),
        Oled("SH1106", upside_down=True, address=0x3D, sda=26, scl=27),
        Pixels("RGBW", 5),
        Piezo(28),
    )
    settings = """\ufeff# My build
        CIRCUITPY_PYSTACK_SIZE = 2048
        MASTERMIND_SDA = 26
        mastermind_scl="27"
        Mastermind_Rows = "0, 1, 2, 3"  # top to bottom
        MASTERMIND_COLUMNS = [22, 21, 20, 19]
        MASTERMIND_PIXELS = 'gp5'
        MASTERMIND_PIEZO = GP28
        MASTERMIND_PIXEL_ORDER = “rgbw”
        MASTERMIND_OLED = sh1106
        # MASTERMIND_OLED = "SSD1306"
        MASTERMIND_ROTATION = "180"
    """.replace("\n", "\r\n")
    assert in_play(Bench(kit, settings=settings.encode())) == standard_play()


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("MASTERMIND_OLED = 'SSD1327'", "SSD1315 or SH1106"),
        ("MASTERMIND_ROTATION = 90", "0 or 180"),
        ("MASTERMIND_PIXELS = 25", "GP0-22"),
        ("MASTERMIND_PIXELS = 6", "GP6 is the keypad's by default: set MASTERMIND_ROWS"),
        ("MASTERMIND_PIEZO =", "a pin"),
        ("MASTERMIND_ROWS = '6,7,8'", "4 pins"),
        ("MASTERMIND_ROWS = '6,7,8,8'", "GP8 is used twice"),
        ("MASTERMIND_SDA = 2", "no I2C pair"),
        ("MASTERMIND_PIXEL_ORDER = 'GRR'", "such as GRB"),
        ("MASTERMIND_OLED SH1106", "NAME = value"),
        ("MASTERMIND_PIEZO = 1\t7", "a pin"),
        ("MASTERMIND_ROTATE = 180", "no such setting"),
    ],
)
def test_a_bad_value_is_named_and_the_default_used(line, named):
    device = Bench(settings=line.encode())
    for said in (" ".join(device.screen.split()), device.kit.usb.text):
        assert line.split()[0] in said
        assert named in said
    device.press("#")
    assert in_play(device)[:2] == standard_play()[:2]


def test_one_bad_pin_costs_no_good_setting():
    config = configure(
        b"MASTERMIND_ROWS=13 12 11 10\nMASTERMIND_COLUMNS=9 8 7 6\nMASTERMIND_PIEZO=9"
    )
    assert (config.rows + config.columns, config.piezo) == (PINS[::-1], 18)
    assert config.problems == [
        "MASTERMIND_PIEZO: GP9 is also in MASTERMIND_COLUMNS. Using the default."
    ]
