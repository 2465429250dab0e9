"""Which hole everything goes in, step by step, and what the breadboard then connects.

A hole is named by its column and row, such as "j5". The rails are "L-", "L+", "R+" and "R-", so
"R-3" is the hole of the right-hand minus rail in row 3. The pin of a module that lies beside the
breadboard is named like "DS1.4".
"""

import re
from collections.abc import Hashable
from typing import NamedTuple

from hardware.circuit import netlist, pico

ROWS = 63


class Wire(NamedTuple):
    start: str
    end: str
    color: str
    carries: str


class Step(NamedTuple):
    parts: dict[str, list[str]]  # the holes of each part's pins, from pin 1
    wires: list[Wire]
    covers: frozenset[str] = frozenset()  # holes that a module hides


# The Pico's pins 1 to 20 land in the rows with the same numbers.
_PICO = [f"c{row}" for row in range(1, 21)] + [f"h{row}" for row in range(20, 0, -1)]
_SHIFTER = [f"e{row}" for row in range(27, 34)] + [f"f{row}" for row in range(33, 26, -1)]
_LIGHTS_FROM_USB = Wire("j1", "R+4", "red", "5 V from USB")

STEPS = {
    "pico": Step({"U1": _PICO}, []),
    "screen": Step(
        {},
        [
            Wire("DS1.1", "a3", "black", "ground"),
            Wire("DS1.2", "j5", "orange", "3.3 V"),
            Wire("DS1.3", "a7", "yellow", "clock"),
            Wire("DS1.4", "a6", "blue", "data"),
        ],
    ),
    "keypad": Step(
        {},
        [
            Wire("KP1.1", "a9", "brown", "keys 1 2 3 A"),
            Wire("KP1.2", "a10", "red", "keys 4 5 6 B"),
            Wire("KP1.3", "a11", "orange", "keys 7 8 9 C"),
            Wire("KP1.4", "a12", "yellow", "keys * 0 # D"),
            Wire("KP1.5", "a14", "green", "keys 1 4 7 *"),
            Wire("KP1.6", "a15", "blue", "keys 2 5 8 0"),
            Wire("KP1.7", "a16", "purple", "keys 3 6 9 #"),
            Wire("KP1.8", "a17", "gray", "keys A B C D"),
        ],
    ),
    "shifter": Step(
        {"U2": _SHIFTER, "C5": ["R+25", "R-25"], "R9": ["g32", "g28"]},
        [
            _LIGHTS_FROM_USB,
            Wire("j13", "R-13", "black", "ground"),
            Wire("a18", "L-18", "black", "ground"),
            Wire("j27", "R+27", "red", "5 V"),
            *(Wire(f"a{row}", f"L-{row}", "black", "ground") for row in (27, 28, 30, 31, 33)),
            *(Wire(f"j{row}", f"R-{row}", "black", "ground") for row in (28, 29, 31)),
            Wire("i20", "i32", "green", "data at 3.3 V"),
        ],
    ),
    "lights": Step(
        {"R1": ["h33", "h37"], "C6": ["R+41", "R-41"]},
        [
            Wire("LED1.1", "R+35", "red", "5 V"),
            Wire("LED1.2", "j37", "green", "data at 5 V"),
            Wire("LED1.3", "R-39", "black", "ground"),
        ],
    ),
    "sound": Step(
        {"R2": ["i43", "i47"], "BZ1": ["f47", "f49"]},
        [Wire("j17", "j43", "purple", "the tone"), Wire("j49", "R-49", "black", "ground")],
    ),
    "battery": Step(
        {"U3": ["e57", "e58", "e59", "e60"], "F1": ["c51", "c53"], "D1": ["b57", "b53"]},
        [
            Wire("BT1.1", "a51", "red", "3 to 5 V"),
            Wire("BT1.2", "L-55", "black", "ground"),
            Wire("a58", "L-58", "black", "ground"),
            Wire("c57", "j2", "white", "power"),
        ],
        covers=frozenset(f"{column}{row}" for column in "dfghi" for row in range(56, 62)),
    ),
    # A step of its own, because the builder measures the 5 V first.
    "step-up": Step({}, [Wire("c59", "R+61", "red", "5 V from the step-up")]),
}

# The last step of each build.
BUILDS = {"breadboard-first": "keypad", "breadboard": "sound", "breadboard-battery": "step-up"}


def steps(build: str) -> dict[str, Step]:
    """The battery's step-up takes the place of the wire that brings the lights 5 V from USB."""
    names = list(STEPS)[: list(STEPS).index(BUILDS[build]) + 1]
    gone = _LIGHTS_FROM_USB if "battery" in names else None
    return {
        name: STEPS[name]._replace(wires=[wire for wire in STEPS[name].wires if wire != gone])
        for name in names
    }


def module_pin(place: str) -> netlist.Terminal | None:
    ref, dot, number = place.partition(".")
    return (ref, int(number)) if dot else None


def column_and_row(hole: str) -> tuple[str, int]:
    found = re.fullmatch(r"([a-j]|[LR][+-])(\d+)", hole)
    if not found or not has_hole(found[1], int(found[2])):
        raise ValueError(f"a breadboard has no hole {hole}")
    return found[1], int(found[2])


def has_hole(column: str, row: int) -> bool:
    """The rails' holes come in groups of five."""
    return 1 <= row <= ROWS if column.islower() else 3 <= row <= 61 and row % 6 != 2


def nets(build: dict[str, Step]) -> netlist.Nets:
    """What a builder who follows the steps will have connected."""
    links: list[tuple[Hashable, Hashable]] = [(("U1", pin), "inside") for pin in pico.GROUNDS]
    pins, holes = [], []
    for step in build.values():
        for ref, places in step.parts.items():
            for number, hole in enumerate(places, start=1):
                links.append(((ref, number), _conductor(hole)))
                pins.append((ref, number))
            holes += places
        for wire in step.wires:
            links.append((_conductor(wire.start), _conductor(wire.end)))
            pins += filter(None, [module_pin(wire.start)])
            holes += wire.start, wire.end
    if crowded := {hole for hole in holes if holes.count(hole) > 1}:
        raise ValueError(f"two things go into {', '.join(sorted(crowded))}")
    if hidden := {hole for step in build.values() for hole in step.covers if hole in holes}:
        raise ValueError(f"a module covers {', '.join(sorted(hidden))}")
    return netlist.joined(pins, links)


def _conductor(place: str) -> Hashable:
    """A rail is one strip of metal, and so is each half of a row."""
    if pin := module_pin(place):
        return pin
    column, row = column_and_row(place)
    return (row, column <= "e") if column.islower() else column
