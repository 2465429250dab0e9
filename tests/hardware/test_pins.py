"""The firmware, the circuit, the board and the docs' wiring table all use the same pins."""

import re

import pytest

from firmware.setup import wiring
from hardware import HARDWARE
from hardware.breadboard import layout
from hardware.circuit import netlist, pico
from hardware.pcb import reader


def firmware_pins(*, board=True):
    pins = {"SDA": wiring.SDA, "SCL": wiring.SCL, "DIN": wiring.PIXELS, "Piezo": wiring.PIEZO}
    pins |= {f"row {n}": gp for n, gp in enumerate(wiring.ROWS, start=1)}
    pins |= {f"column {n}": gp for n, gp in enumerate(wiring.COLUMNS, start=1)}
    pins |= {"Power-off": wiring.POWER_OFF} if board else {}
    return {use: f"GP{gp}" for use, gp in pins.items()}


def traced_pins(nets):
    """Follows the connections from each part back to the Pico, paying no heed to nets' names."""
    through = {("R1", 2): ("R1", 1), ("R2", 2): ("R2", 1), ("R7", 2): ("R7", 1)}
    modules = any(("KP1", 1) in net for net in nets)
    through |= {("U2", 8): ("U2", 9)} if modules else {("U2", 4): ("U2", 2)}

    def trace(start):
        (net,) = (net for net in nets if start in net)
        if onward := net & through.keys():
            return trace(through[min(onward)])
        return " ".join(pico.NAMES[pin] for ref, pin in net if ref == "U1")

    starts = {"SDA": ("DS1", 4), "SCL": ("DS1", 3), "Piezo": ("BZ1", 1)}
    starts["DIN"] = ("LED1", 2 if modules else 4)
    starts |= {} if modules else {"Power-off": ("Q3", 1)}
    for n in range(1, 5):
        starts[f"row {n}"] = ("KP1", n) if modules else (f"SW{4 * n}", 1)
        starts[f"column {n}"] = ("KP1", 4 + n) if modules else (f"SW{n}", 2)
    return {use: trace(start) for use, start in starts.items()}


def documented_pins(guide):
    rows = re.findall(r"^\| (.+) \| (GP\d+) \| (\d+) \|$", guide, re.MULTILINE)
    return {
        next(use for use in firmware_pins() if use in goes_to): (name, int(number))
        for goes_to, name, number in rows
    }


def with_numbers(pins):
    return {use: (name, pico.number(name)) for use, name in pins.items()}


@pytest.fixture
def guide():
    return (HARDWARE / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("build", ["breadboard", "breadboard-battery", "pcb"])
def test_the_circuit_uses_the_firmwares_pins(build):
    assert traced_pins(netlist.nets(netlist.load(build))) == firmware_pins(board=build == "pcb")


def test_the_board_uses_the_firmwares_pins(board):
    assert traced_pins(board.nets()) == firmware_pins()


def pull_downs(circuit, nets, gp):
    """The values of the resistors that lie between this pin and ground."""
    on_pin, on_ground = (
        {ref for net in nets if ("U1", pin) in net for ref, _ in net}
        for pin in (pico.number(f"GP{gp}"), pico.GROUNDS[0])
    )
    return [circuit[ref].value for ref in on_pin & on_ground if netlist.letters(ref) == "R"]


@pytest.mark.parametrize("build", ["breadboard", "breadboard-battery"])
def test_the_breadboard_holds_the_pixels_data_low_until_the_firmware_starts(build):
    as_wired = layout.nets(layout.steps(build))
    assert pull_downs(netlist.load(build), as_wired, wiring.PIXELS) == ["10 kΩ"]


def test_the_board_holds_the_pixels_data_low_until_the_firmware_starts(board, circuit):
    assert pull_downs(circuit, board.nets(), wiring.PIXELS) == ["10 kΩ"]


def test_the_board_joins_exactly_what_the_circuit_joins(board, circuit):
    on_board = {ref: part for ref, part in circuit.items() if part.footprint}
    assert netlist.differences(on_board, board.nets()) == []


def test_the_wiring_table_gives_the_firmwares_pins(guide):
    assert documented_pins(guide) == with_numbers(firmware_pins())


@pytest.mark.parametrize(
    ("name", "moved"),
    [
        ("SDA", 2),
        ("PIXELS", 17),
        ("PIEZO", 19),
        ("ROWS", (9, 8, 7, 6)),
        ("COLUMNS", (0, 1, 2, 3)),
        ("POWER_OFF", 21),
    ],
)
def test_a_pin_moved_in_the_firmware_alone_is_noticed(name, moved, board, guide, monkeypatch):
    monkeypatch.setattr(wiring, name, moved)
    assert traced_pins(netlist.nets(netlist.load("pcb"))) != firmware_pins()
    assert traced_pins(board.nets()) != firmware_pins()
    assert documented_pins(guide) != with_numbers(firmware_pins())


def test_a_wrong_physical_pin_in_the_table_is_noticed(guide):
    spoiled = guide.replace("| GP16 | 21 |", "| GP16 | 16 |")
    assert documented_pins(spoiled) != with_numbers(firmware_pins())


def test_a_pad_on_the_wrong_net_is_noticed(circuit):
    text = reader.FILE.read_text(encoding="utf-8")
    spoiled = re.sub(r'(\(pad "7"[^\n]*\s*\(net \d+ )"/SCL"', r'\1"/SDA"', text)
    faults = netlist.differences(circuit, reader.read(spoiled).nets())
    assert "should not be one net: DS1.4 U1.6 U1.7" in faults
