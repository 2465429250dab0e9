"""The parts lists: what is in the circuit, what else a builder needs, and what it may cost."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hardware.breadboard import layout
from hardware.circuit import netlist

NEEDS = "the game", "lights", "sound", "battery", "case"


class Row(NamedTuple):
    needed_for: str
    quantity: int
    description: str
    search: str
    price: float  # of the whole row, in US dollars
    references: str = ""
    maker_part: str = ""


_CABLE = Row(
    "the game",
    1,
    "Micro-USB cable that carries data, with a plug at most 11.5 x 8.5 mm",
    "micro USB data cable 1m",
    3,
)
_BATTERIES = Row("battery", 3, "AAA battery, alkaline or NiMH", "AAA alkaline batteries", 2)


def for_breadboard() -> list[Row]:
    wires = [wire for step in layout.STEPS.values() for wire in step.wires]
    to_oled = sum(wire.start.startswith("DS1") for wire in wires)
    others = sum(not wire.start.startswith(("DS1", "BT1")) for wire in wires)
    extras = [
        (1, "Solderless breadboard, with unbroken side rails", "830 point breadboard", 4),
        (others, "Jumper wire, pin to pin, for every stage", "jumper wires male to male 20cm", 3),
        (to_oled, "Jumper wire, pin to socket", "jumper wires male to female 20cm", 2),
    ]
    rows = [Row("the game", *extra) for extra in extras]
    return _with_circuit("breadboard-battery", [*rows, _CABLE, _BATTERIES])


def for_pcb() -> list[Row]:
    extras = [
        (
            "the game",
            1,
            "The circuit board, from gerbers.zip; sold in packs of five",
            "2 layer PCB prototype",
            5,
        ),
        ("the game", 3, "Jumper cap, at most 6.3 mm tall", "2.54mm jumper cap shunt open", 0.3),
        (
            "the game",
            1,
            "Foam tape, at most 1.1 mm thick, 15 cm, for the OLED and the holder",
            "double sided foam tape 1mm",
            2,
        ),
        ("case", 4, "Screw, M3 x 16 mm, countersunk", "M3x16 countersunk screw DIN 965", 0.8),
        ("case", 1, "Screw, M3 x 8 mm, for the door", "M3x8 countersunk screw DIN 965", 0.2),
        ("case", 1, "Nut, M3, for the door", "M3 hex nut DIN 934", 0.1),
        ("case", 1, "Filament, about 100 g in all", "PLA filament 1.75mm", 2.5),
    ]
    return _with_circuit("pcb", [*(Row(*extra) for extra in extras), _CABLE, _BATTERIES])


def _with_circuit(build: str, extras: list[Row]) -> list[Row]:
    alike: dict[tuple[str, str, str, float, str], list[str]] = defaultdict(list)
    for ref, part in netlist.load(build).items():
        alike[part.needed_for, part.description, part.search, part.price, part.maker_part] += [ref]
    rows = [
        Row(
            need, len(refs), what, search, each * len(refs), " ".join(netlist.in_order(refs)), maker
        )
        for (need, what, search, each, maker), refs in alike.items()
    ]
    return sorted(rows + extras, key=lambda row: NEEDS.index(row.needed_for))


def cost(rows: list[Row], needs: Iterable[str] = NEEDS) -> float:
    return sum(row.price for row in rows if row.needed_for in needs)


def as_csv(rows: list[Row]) -> str:
    header = "Needed for", "Quantity", "References", "Description", "Part number", "Search for"
    lines = [
        (r.needed_for, r.quantity, r.references, r.description, r.maker_part, r.search, r.price)
        for r in rows
    ]
    lines.append(("Total", 0, "", "An estimate, without shipping or tax", "", "", cost(rows)))
    return to_csv(
        (*header, "Estimated price of the row (USD)"),
        ((need, count or "", *words, f"{price:.2f}") for need, count, *words, price in lines),
    )


def to_csv(header: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(rows)
    return text.getvalue()
