"""The tables in the guides that are worked out from the circuit."""

from collections import defaultdict
from collections.abc import Iterable
from math import floor, isfinite

from firmware.setup import wiring
from hardware.breadboard import layout
from hardware.circuit import netlist, parts, pico, power, simulation

_GOES_TO = {
    "SDA": "OLED SDA",
    "SCL": "OLED SCL",
    "3V3": "OLED VCC",
    **{f"ROW{n}": f"Keypad row {n}" for n in range(1, 5)},
    **{f"COL{n}": f"Keypad column {n}" for n in range(1, 5)},
    "PIXELS": "NeoPixels' DIN, through the level shifter and 470 Ω; also 10 kΩ to ground",
    "PIEZO": "Piezo, through 1 kΩ",
    "POWER_OFF": "Power-off circuit, on the circuit board with batteries",
    "5V": "5 V for the NeoPixels and the level shifter",
    "GND": "Ground of every part",
}
_PIN_NAMES = {
    "DS1": ("OLED", "GND", "VCC", "SCL", "SDA"),
    "KP1": ("keypad", *(f"pin {n}" for n in range(1, 9))),
    "LED1": ("NeoPixels'", "5V", "DIN", "GND"),
    "BT1": ("holder's", "red lead", "black lead"),
}


def all_tables() -> dict[str, str]:
    """By the name in the comment that marks each one's place."""
    circuit = netlist.load("pcb")
    return {
        "wiring": _wiring(netlist.load("breadboard"), circuit),
        "budget": _budget(circuit),
        "limits": _limits(circuit),
        "running time": _running_time(),
        "trials": _trials(),
        "prices": _prices(),
        "surface parts": _surface_parts(circuit),
        **{f"{name} wires": _wires(step) for name, step in layout.STEPS.items() if step.wires},
    }


def _wiring(*builds: netlist.Circuit) -> str:
    rows = []
    for net, goes_to in _GOES_TO.items():
        nets = next(build["U1"].nets for build in builds if net in build["U1"].nets.values())
        pins = [pin for pin, name in nets.items() if name == net]
        rows.append((goes_to, pico.NAMES[pins[0]], ", ".join(map(str, pins))))
    return _table(("Goes to", "Pico's name", "Physical pin"), rows)


def _wires(step: layout.Step) -> str:
    def place(name: str) -> str:
        if pin := layout.module_pin(name):
            names = _PIN_NAMES[pin[0]]
            return f"{names[0]} {names[pin[1]]}"
        column, _ = layout.column_and_row(name)
        if column.islower():
            return name
        return f"{'left' if column[0] == 'L' else 'right'} `{column[1]}` rail"

    rows = [(place(w.start), place(w.end), w.color, w.carries) for w in step.wires]
    return _table(("From", "To", "Color", "Carries"), rows)


def _budget(circuit: netlist.Circuit) -> str:
    def peak(ends: tuple[float, float]) -> str:
        return f"{ends[1]:.0f} mA" if isfinite(ends[1]) else ""

    rows = [(load.what, peak(load.expected), peak(load.allowed)) for load in power.budget(circuit)]
    return _table(("Load", "Peak current", "Allowed"), rows)


def _limits(circuit: netlist.Circuit) -> str:
    def span(ends: tuple[float, float], unit: str) -> str:
        low, high = (f"{end:.0f}" if end > 10 else f"{end:.3g}" for end in ends)
        return f"{low} to {high} {unit}" if ends[0] else f"up to {high} {unit}"

    rows = [
        (limit.what, span(limit.expected, limit.unit), span(limit.allowed, limit.unit))
        for limit in power.limits(circuit)
    ]
    return _table(("What", "In this circuit", "Allowed"), rows)


def _running_time() -> str:
    awake = power.PICO_TYPICAL + power.OLED_TYPICAL
    two_reds_and_a_white = 5
    uses = [
        (f"Playing at brightness {n}", power.lights(level, two_reds_and_a_white), awake)
        for n, level in enumerate(wiring.LEVELS, start=1)
    ]
    uses += [
        ("Four white lights at the highest brightness", power.lights(wiring.LEVELS[-1]), awake),
        ("Left on, with the screen and lights dark", power.lights(0), power.PICO_TYPICAL),
    ]
    rows = []
    for use, at_5v, at_3v3 in uses:
        current = power.battery_current(at_5v, at_3v3)
        rows.append((use, f"{current:.0f} mA", f"{power.CAPACITY / current:.0f} h"))
    return _table(("Use", "Battery current", "Lasts about"), rows)


def _trials() -> str:
    def amperes(current: float) -> str:
        size = abs(current)
        if size < 1e-6:
            return "under 1 µA"
        return f"{size * 1e3:.0f} mA" if size >= 1e-3 else f"{size * 1e6:.0f} µA"

    rows = []
    for trial, corners in simulation.load()[1].items():
        volts = min(one.vsys for one in corners)
        told = trial.command or trial.off
        if volts > simulation.RUNNING:
            result = f"runs, on {floor(10 * volts) / 10} V or more"
        elif told:
            result = (
                f"off within {1000 * (max(one.stopped or 0 for one in corners) - told[0]):.0f} ms"
            )
        else:
            result = "goes off" if corners[0].stopped else "stays off"
        rows.append(
            (
                trial.what,
                result,
                *(amperes(one.current) if trial.batteries else "none" for one in corners),
            )
        )
    return _table(("Trial", "The Pico", "Battery current, cold", "Battery current, hot"), rows)


def _prices() -> str:
    lists = parts.for_breadboard(), parts.for_pcb()
    names = {"the game": "The game", "battery": "Battery power", "case": "Case"}

    def dollars(rows: list[parts.Row], *needs: str) -> str:
        price = parts.cost(rows, needs)
        return f"${price:.0f}" if price else "included" if "lights" in needs else "none"

    rows = [
        (names.get(need, need.capitalize()), *(dollars(rows, need) for rows in lists))
        for need in parts.NEEDS
    ]
    rows.append(("Everything", *(dollars(rows, *parts.NEEDS) for rows in lists)))
    return _table(("Estimate", "Breadboard", "Circuit board"), rows)


def _surface_parts(circuit: netlist.Circuit) -> str:
    alike = defaultdict(list)
    for ref in netlist.in_order(ref for ref, part in circuit.items() if part.lcsc):
        alike[circuit[ref].needed_for, circuit[ref].value].append(ref)
    rows = [
        (need.capitalize(), "; ".join(fitted))
        for need in parts.NEEDS
        if (fitted := [f"{' '.join(r)}: {value}" for (n, value), r in alike.items() if n == need])
    ]
    return _table(("For", "Fit"), rows)


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)
