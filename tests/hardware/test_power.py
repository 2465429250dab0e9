"""Every part stays within its limits, and neither supply can feed the other."""

import pytest

from firmware.setup import wiring
from hardware.circuit import netlist, pico, power


def broken(circuit, level=wiring.LEVELS[-1]):
    return [limit.what for limit in power.exceeded(circuit, level)]


def test_every_limit_holds_at_the_firmwares_highest_brightness(circuit):
    assert broken(circuit) == []


def test_full_brightness_would_overload_the_fuse(circuit):
    assert "Everything from weak batteries" in broken(circuit, level=255)


def test_the_firmware_must_switch_off_before_the_board_does_so_unasked(circuit, monkeypatch):
    monkeypatch.setattr(wiring, "EMPTY_MV", 2300)
    assert "VSYS when the firmware switches off" in broken(circuit)


def test_the_thresholds_suit_the_batteries_and_every_boards_step_up():
    low, empty = wiring.LOW_MV / 1000, wiring.EMPTY_MV / 1000
    assert empty * (1 - power.MONITOR_ERROR) >= 2.5  # what the step-up of the square board needs
    assert empty < low
    assert low * (1 + power.MONITOR_ERROR) < power.BATTERY_AVERAGE - power.DIODE_DROP


def test_four_batteries_would_be_too_many_for_the_pico(circuit, monkeypatch):
    monkeypatch.setattr(power, "BATTERY", (4.0, 6.6))
    assert "Pico's VSYS" in broken(circuit)


def test_a_smaller_resistor_would_overload_the_piezos_pin(circuit):
    circuit["R2"] = circuit["R2"]._replace(value="100 Ω")
    assert broken(circuit) == ["Current from the piezo's pin"]


VBUS, VSYS = ("U1", pico.number("VBUS")), ("U1", pico.number("VSYS"))
BATTERY, PIXELS = ("BT1", 1), ("LED1", 1)
ONE_WAY = [(VBUS, VSYS), (("D1", 2), ("D1", 1)), (("U3", 1), ("U3", 3))]
SWITCH, FUSE = (("Q1", 2), ("Q1", 3)), (("F1", 1), ("F1", 2))
CAP_ON_BAT, CAP_ON_USB = (("JP2", 1), ("JP2", 2)), (("JP2", 2), ("JP2", 3))


def fed_by(source, circuit, *closed):
    """Every pin that current can reach, through wires, closed contacts, diodes and the step-up."""
    conductors = [*netlist.nets(circuit), *closed]
    ways = ONE_WAY + [(a, b) for pins in conductors for a in pins for b in pins]
    reached = {source}
    while more := {end for start, end in ways if start in reached} - reached:
        reached |= more
    return reached


@pytest.mark.parametrize(
    ("build", "cap"), [("breadboard-battery", ()), ("pcb", CAP_ON_BAT), ("pcb", CAP_ON_USB)]
)
def test_usb_and_the_batteries_never_feed_each_other(build, cap):
    circuit = netlist.load(build)
    from_usb, from_batteries = (
        fed_by(source, circuit, SWITCH, FUSE, cap) for source in (VBUS, BATTERY)
    )
    assert {VSYS, PIXELS} <= from_usb
    assert BATTERY not in from_usb
    assert VSYS in from_batteries
    assert VBUS not in from_batteries


def test_the_batteries_feed_nothing_but_through_the_transistor(circuit):
    assert PIXELS in fed_by(BATTERY, circuit, SWITCH, FUSE, CAP_ON_BAT)
    assert VSYS not in fed_by(BATTERY, circuit, FUSE, CAP_ON_BAT)


@pytest.mark.parametrize("build", ["breadboard-battery", "pcb"])
def test_the_fuse_comes_before_every_other_part(build):
    assert fed_by(BATTERY, netlist.load(build), SWITCH) - {("J1", 1)} == {BATTERY, ("F1", 1)}


def test_a_backward_diode_would_let_usb_charge_the_batteries(circuit):
    nets = circuit["D1"].nets
    nets[1], nets[2] = nets[2], nets[1]
    assert BATTERY in fed_by(VBUS, circuit, SWITCH, FUSE)


@pytest.mark.parametrize(
    ("caps", "ground_pin", "supply_pin"), [([(1, 2), (3, 4)], 1, 2), ([(1, 3), (2, 4)], 2, 1)]
)
def test_the_oleds_jumpers_serve_both_pin_orders(circuit, caps, ground_pin, supply_pin):
    closed = [[("JP1", pin) for pin in cap] for cap in caps]
    powered = fed_by(("U1", pico.number("3V3")), circuit, *closed)
    grounded = fed_by(("U1", pico.GROUNDS[0]), circuit, *closed)
    assert ("DS1", supply_pin) in powered - grounded
    assert ("DS1", ground_pin) in grounded - powered
