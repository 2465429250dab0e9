"""Writes the breadboard's drawings, the lists and the guides' tables, from the circuit and board.

It needs only the standard library, so the tests can tell when a committed file is out of date.
"""

import re
import sys
from pathlib import Path

from hardware import HARDWARE, tables
from hardware.breadboard import layout, picture, schematic
from hardware.circuit import netlist, parts, power
from hardware.pcb import assembly, reader

_TITLES = {
    "breadboard-first": "Mastermind on a breadboard: the first stage",
    "breadboard": "Mastermind on a breadboard, with lights and sound",
    "breadboard-battery": "Mastermind on a breadboard, with batteries",
}
_WITH_SCHEMATIC = "breadboard", "breadboard-battery"
_GUIDES = "README.md", "breadboard/README.md", "circuit/README.md", "pcb/README.md"


def faults() -> list[str]:
    """Where a drawing departs from the circuit, or the circuit from a part's limits."""
    found = [f"out of limits: {x}" for x in power.exceeded(netlist.load("pcb"))]
    for build, title in _TITLES.items():
        circuit = netlist.load(build)
        drawings = {"wiring picture": layout.nets(layout.steps(build))}
        if build in _WITH_SCHEMATIC:
            drawings["schematic"] = schematic.draw(circuit, title).nets()
        for name, nets in drawings.items():
            found += [f"{build} {name}: {fault}" for fault in netlist.differences(circuit, nets)]
    return found


def render() -> dict[Path, str]:
    board = reader.read()
    files = {
        "breadboard/parts.csv": parts.as_csv(parts.for_breadboard()),
        "pcb/parts.csv": parts.as_csv(parts.for_pcb()),
        "pcb/assembly-bom.csv": assembly.bom(board, netlist.load("pcb")),
        "pcb/assembly-positions.csv": assembly.positions(board),
    }
    for build, title in _TITLES.items():
        circuit, variant = netlist.load(build), build.removeprefix("breadboard")
        files[f"breadboard/wiring{variant}.svg"] = picture.draw(circuit, layout.steps(build), title)
        if build in _WITH_SCHEMATIC:
            files[f"breadboard/schematic{variant}.svg"] = schematic.draw(circuit, title).finish()

    fresh = tables.all_tables()
    for guide in _GUIDES:
        files[guide] = re.sub(
            r"(<!-- table: (.+) -->\n)(\|.*\n)*",
            lambda found: found[1] + fresh[found[2]],
            (HARDWARE / guide).read_text(encoding="utf-8"),
        )
    return {HARDWARE / name: text for name, text in files.items()}


def main() -> None:
    if found := faults():
        sys.exit("\n".join(found))
    for path, text in render().items():
        path.write_text(text, encoding="utf-8", newline="\n")
    print("documents: every drawing matches the circuit, and every part is within its limits")


if __name__ == "__main__":
    main()
