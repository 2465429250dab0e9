"""Other RP2040 and RP2350 boards, with the pin names that circuitpython-stubs gives them."""

import re
from pathlib import Path

import pytest

from firmware.setup.boards import configure
from host_sim.bench import Bench
from host_sim.parts import Board, Kit, Oled
from tests.flows.test_parts import in_play, standard_play

STUBS = Path(__file__).parents[2] / ".venv" / "stubs" / "board_definitions"
pytestmark = pytest.mark.skipif(not STUBS.is_dir(), reason="needs `make .venv/stubs`")

FEATHER = """
MASTERMIND_ROWS = "D5, D6, D9, D10"
MASTERMIND_COLUMNS = ["board.D11", "board.D12", "board.D13", "board.A0"]
MASTERMIND_SDA = "board.SDA"
MASTERMIND_SCL = "SCL"
MASTERMIND_PIXELS = "A1"
MASTERMIND_PIEZO = "GPIO28"
"""
QT_PY = """
MASTERMIND_ROWS = "A0 A1 A2 A3"
MASTERMIND_COLUMNS = "TX RX SCK MISO"
MASTERMIND_SDA = "SDA1"
MASTERMIND_SCL = "SCL1"
MASTERMIND_PIXELS = "MOSI"
MASTERMIND_PIEZO = "SDA"
"""


def board(board_id):
    stub = (STUBS / board_id / "__init__.pyi").read_text(encoding="utf-8")
    pins = re.findall(r"^(\w+): microcontroller.Pin  # GPIO(\d+)$", stub, re.MULTILINE)
    return Board(board_id, {name: int(number) for name, number in pins}, " alarm," in stub)


def built_on(board_id, settings=""):
    some = board(board_id)
    kit = Kit.built_as(configure(settings.encode(), some.names, board_id))
    kit.board = some
    return Bench(kit, settings=settings.encode())


@pytest.mark.parametrize(
    ("board_id", "settings"),
    [
        ("raspberry_pi_pico_w", ""),
        ("raspberry_pi_pico2", ""),
        ("raspberry_pi_pico2_w", ""),
        ("waveshare_rp2040_zero", ""),
        ("adafruit_feather_rp2040", FEATHER),
        ("adafruit_feather_rp2350", FEATHER),
        ("adafruit_qtpy_rp2040", QT_PY),
    ],
    ids=lambda value: value[:24].strip(),
)
def test_it_plays_as_on_a_pico(board_id, settings):
    assert in_play(built_on(board_id, settings)) == standard_play()


def test_where_the_usual_pins_are_missing_it_says_which_settings_to_write():
    device = built_on("adafruit_qtpy_rp2040")
    for said in (" ".join(device.screen.split()), device.kit.usb.text):
        assert "lacks the usual pins" in said
        assert "MASTERMIND_ROWS, MASTERMIND_COLUMNS, MASTERMIND_PIXELS." in said


def test_with_no_usual_i2c_pins_the_boards_own_are_used():
    feather = board("adafruit_feather_rp2040")
    oled = Oled(sda=feather.names["SDA"], scl=feather.names["SCL"])
    device = Bench(Kit(oled=oled, board=feather))
    assert "Mastermind" in device.screen


def test_a_pin_that_the_board_does_not_bring_out_is_named():
    device = built_on("adafruit_qtpy_rp2040", QT_PY.replace('"MOSI"', "16"))
    assert "MASTERMIND_PIXELS: needs a pin of GP3-6 or" in device.kit.usb.text


def test_every_rp2_board_has_a_wiring_or_is_told_what_it_lacks():
    ids = [
        stub.parent.name
        for stub in STUBS.glob("*/__init__.pyi")
        if "port: raspberrypi" in stub.read_text(encoding="utf-8")
    ]
    assert len(ids) > 100
    for names in (board(one).names for one in ids):
        config = configure(b"", names, "other")
        pins = [config.sda, config.scl, config.pixels, *config.rows, *config.columns]
        assert set(pins) - {None} <= set(names.values())
        assert (len(set(pins) - {None}) == 11) != bool(config.problems)


@pytest.mark.parametrize("written", ["GP28", "GPIO28", "28"])
def test_a_pin_goes_by_its_number_on_a_board_that_has_another_name_for_it(written):
    settings = FEATHER.replace("GPIO28", written).encode()
    config = configure(settings, board("adafruit_feather_rp2040").names)
    assert (config.piezo, config.problems) == (28, [])
