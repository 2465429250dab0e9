"""A pin for each key, an SPI screen, a knob and twelve lights, each on a Pico of one's own."""

import pytest

from host_sim.bench import Bench
from host_sim.circuitpython.loader import Loader
from tests.spies import skip

PINS = "MASTERMIND_KEYS = 0,1,2,3,6,7,8,9,10,11,12,13,14,15,17,19\n"
SPI = "MASTERMIND_OLED_SPI = 2,3,4,5,17\n"
KNOB = "MASTERMIND_KNOB = 20,21,26\n"
GAME = "D4123#1122#6615#56"
OPTIONAL = ("drivers.spi_oled", "drivers.knob", "ui.key_lights")


def seen(device):
    device.press(GAME)
    return device.kit.oled.frame(), device.lights.split()[:4]


@pytest.mark.parametrize(
    "settings",
    [
        PINS,
        SPI,
        SPI + "MASTERMIND_OLED = SH1106\nMASTERMIND_ROTATION = 180",
        KNOB,
        "MASTERMIND_LIGHTS = 12",
    ],
    ids=["pins", "SSD1306", "SH1106", "knob", "lights"],
)
def test_it_plays_as_the_standard_build_does(settings):
    assert seen(Bench(settings=settings)) == seen(Bench())


def test_a_knob_works_beside_a_4x4_keypad():
    device = Bench(settings=KNOB)
    device.press("KB")
    device.turn(2)
    assert "▸4" in device.screen


def test_an_spi_screen_that_is_put_back_shows_the_game_again():
    device = Bench(settings=SPI)
    before = seen(device)
    device.kit.oled.plug(False)
    device.kit.oled.plug(True)
    device.wait(3000)
    assert device.kit.oled.frame() == before[0]


@pytest.mark.parametrize(("board", "loaded"), [("pico", ()), ("macropad", OPTIONAL)])
def test_a_build_loads_only_the_drivers_that_it_uses(board, loaded, monkeypatch):
    names, execute = [], Loader._execute
    monkeypatch.setattr(
        Loader,
        "_execute",
        lambda self, module, *rest: names.append(module.__name__) or execute(self, module, *rest),
    )
    Bench(board=board).press("#1122#")
    assert tuple(name for name in OPTIONAL if "firmware." + name in names) == loaded


def test_on_batteries_it_dozes_until_a_key_that_has_a_pin_of_its_own():
    device = Bench(settings=PINS + KNOB)
    device.kit.supply.millivolts, device.kit.usb.connected = 3600, False
    device.powercut()
    before = seen(device)
    skip(device, 100_000)
    device.wait(2000)
    assert device.kit.supply.dozed_ms and not device.kit.oled.lit
    device.press("9")
    assert device.kit.oled.frame() == before[0]


@pytest.mark.parametrize("board", ["pico", "macropad"])
@pytest.mark.parametrize("none", ['"none"', "None", '"NONE"'])
def test_a_build_with_no_lights_and_no_piezo_plays_and_frees_their_pins(board, none):
    device = Bench(settings=f"MASTERMIND_PIXELS = {none}\nMASTERMIND_PIEZO = {none}", board=board)
    device.press("#1122#")
    config = device.config
    assert (config.problems, config.pixels, config.piezo, config.amplifier) == (
        [],
        None,
        None,
        None,
    )
    assert ("2 ____" in device.screen, list(device.kit.piezo.heard)) == (True, [])
    assert set(device.lights.split()) == {"off"}


@pytest.mark.parametrize(
    ("lacks", "answers", "has"), [("PIXELS", "1", "Piezo"), ("PIEZO", "123", "Lights")]
)
def test_the_self_test_asks_nothing_about_a_part_that_is_none(lacks, answers, has):
    device = Bench(settings=f'MASTERMIND_{lacks} = "none"')
    device.press("D82#123A456B789C*0#D1" + answers)
    report = device.kit.usb.text.partition("results:")[2].split()
    assert report == ["Keys:", "OK.", "Screen:", "OK.", has + ":", "OK."]
