"""The power budget, and the limits that each part must stay within.

Voltages are in volts and currents in milliamperes. README.md in this folder gives each figure's
source, and says which are only allowances.
"""

from math import inf, sqrt
from typing import NamedTuple

from firmware.setup import wiring
from hardware.circuit.netlist import Circuit

CHANNEL = 20  # one color of one pixel, fully on
CHANNELS = 3 * wiring.LIGHTS
DARK_PIXEL = 1
SHIFTER = 2
PICO_PEAK, PICO_TYPICAL = 45, 25
OLED_PEAK, OLED_TYPICAL = 30, 10

LOGIC = 3.3
USB = 4.6, 5.25  # at the Pico, after a cable that drops 0.15 V
BATTERY = 3 * 1.0, 3 * 1.65  # from empty to a fresh alkaline
BATTERY_OHMS = 3 * 0.3
BATTERY_AVERAGE = 3 * 1.2
CAPACITY = 800  # mAh
DIODE_DROP = 0.45
FUSE_OHMS = 0.45
FUSE_HOLDS = 0.8 * 750  # in a warm case
MONITOR_ERROR = 0.03  # of the Pico's reading of VSYS
LOWEST_VSYS = wiring.EMPTY_MV / 1000 * (1 - MONITOR_ERROR)
STEP_UP = 4.8, 5.3  # the guides have the builder measure it
STEP_UP_GIVES, USB_GIVES = 500, 500
STEP_UP_EFFICIENCY, PICO_EFFICIENCY = 0.75, 0.8
BASE_COLD = 0.63  # from Q2's base to its emitter at 0 °C, when it is about to let go
LEAST_DIODE_DROP = 0.2


class Limit(NamedTuple):
    what: str
    unit: str
    expected: tuple[float, float]
    allowed: tuple[float, float]

    @property
    def holds(self) -> bool:
        return self.allowed[0] <= self.expected[0] and self.expected[1] <= self.allowed[1]


def lights(level: int, channels: int = CHANNELS) -> float:
    """The current at 5 V with this many colors lit, each at this level out of 255."""
    return channels * CHANNEL * level / 255 + wiring.LIGHTS * DARK_PIXEL + SHIFTER


def piezo(circuit: Circuit) -> float:
    """The peak at each edge, when the piezo looks like a short."""
    return LOGIC / amount(circuit["R2"].value) * 1000


def logic_peak(circuit: Circuit) -> float:
    return PICO_PEAK + OLED_PEAK + piezo(circuit)


def from_vsys(volts: float, at_5v: float, at_3v3: float) -> float:
    """The current into the two converters that make 5 V and 3.3 V."""
    return (at_5v * STEP_UP[1] / STEP_UP_EFFICIENCY + at_3v3 * LOGIC / PICO_EFFICIENCY) / volts


def battery_current(at_5v: float, at_3v3: float) -> float:
    """From half-used batteries. The fuse's drop lowers VSYS, which raises the current in turn."""
    volts = BATTERY_AVERAGE - DIODE_DROP
    watts = from_vsys(1, at_5v, at_3v3) / 1000
    return 1000 * (volts - sqrt(volts**2 - 4 * FUSE_OHMS * watts)) / (2 * FUSE_OHMS)


def lets_go_at(circuit: Circuit) -> float:
    """The highest VSYS at which the board may cut its own power, whatever the firmware does."""
    upper, lower = (amount(circuit[ref].value) for ref in ("R5", "R6"))
    return BASE_COLD * (upper + lower) / lower - LEAST_DIODE_DROP


def amount(value: str) -> float:
    """In ohms or farads."""
    number, unit = value.split()
    return float(number) * {"": 1, "k": 1e3, "M": 1e6, "µ": 1e-6, "n": 1e-9}[unit[:-1]]


def budget(circuit: Circuit, level: int = wiring.LEVELS[-1]) -> list[Limit]:
    """The peak current of each load, and of all of them from each supply at its weakest."""
    at_5v, at_3v3 = lights(level), logic_peak(circuit)
    usb = USB[0] - DIODE_DROP
    peaks = [
        (f"Four white lights at {level}/255 and the level shifter, at 5 V", at_5v, STEP_UP_GIVES),
        ("The Pico, the screen and the piezo, at 3.3 V", at_3v3, inf),
        ("Everything from USB, with no step-up", at_5v + from_vsys(usb, 0, at_3v3), USB_GIVES),
        ("Everything from USB, through the step-up", from_vsys(usb, at_5v, at_3v3), USB_GIVES),
        ("Everything from weak batteries", from_vsys(LOWEST_VSYS, at_5v, at_3v3), FUSE_HOLDS),
    ]
    return [Limit(what, "mA", (0, peak), (0, most)) for what, peak, most in peaks]


def limits(circuit: Circuit) -> list[Limit]:
    """The worst case of each, over USB, the batteries from full to empty, and both at once."""
    rail = min(USB[0], STEP_UP[0]), max(USB[1], STEP_UP[1])
    empty = (
        wiring.EMPTY_MV / 1000 * (1 - MONITOR_ERROR),
        wiring.EMPTY_MV / 1000 * (1 + MONITOR_ERROR),
    )
    vsys = empty[0], max(BATTERY[1], USB[1])
    data = 100 * (rail[0] - 0.1) / rail[0]
    resistor = amount(circuit["R1"].value)
    return [
        Limit("Pico's VSYS", "V", vsys, (1.8, 5.5)),
        Limit("Step-up's input", "V", vsys, (2.0, 5.5)),
        Limit("VSYS when the firmware switches off", "V", empty, (lets_go_at(circuit), BATTERY[0])),
        Limit("NeoPixels' supply", "V", rail, (3.5, 5.3)),
        Limit("Level shifter's supply", "V", rail, (4.5, 5.5)),
        Limit("Logic high at the level shifter", "V", (2.62, LOGIC), (2.0, 5.5)),
        Limit("Logic high at the first NeoPixel", "% of its supply", (data, 100), (70, 100)),
        Limit("Resistor in the data line", "Ω", (resistor * 0.95, resistor * 1.05), (300, 500)),
        Limit("Current from the piezo's pin", "mA", (0, piezo(circuit)), (0, 4)),
    ]


def exceeded(circuit: Circuit, level: int = wiring.LEVELS[-1]) -> list[Limit]:
    return [limit for limit in budget(circuit, level) + limits(circuit) if not limit.holds]
