"""What makes the schematic and the board one KiCad project: its files, and the names they share."""

import json
import uuid

from hardware import HARDWARE
from hardware.circuit import netlist
from hardware.circuit.symbols import LIBRARY

FILE = HARDWARE / "pcb" / "mastermind.kicad_pro"
TITLE = "Mastermind handheld"
REVISION = "3"

# The schematic draws these as power symbols, and the other nets with labels.
SUPPLIES = "GND", "3V3", "5V", "VBUS", "VSYS"

# Coarse rules, for the cheapest boards, and three checks that KiCad skips unless asked.
_SETTINGS = {
    "meta": {"filename": FILE.name, "version": 1},
    "board": {
        "design_settings": {
            "meta": {"version": 2},
            "rules": {
                "min_clearance": 0.2,
                "min_copper_edge_clearance": 0.4,
                "min_hole_clearance": 0.25,
                "min_hole_to_hole": 0.5,
                "min_silk_clearance": 0.0,
                "min_through_hole_diameter": 0.4,
                "min_track_width": 0.3,
                "min_via_annular_width": 0.15,
                "min_via_diameter": 0.8,
            },
            "rule_severities": dict.fromkeys(
                ("missing_courtyard", "npth_inside_courtyard", "pth_inside_courtyard"), "error"
            ),
        }
    },
    "net_settings": {
        "meta": {"version": 2},
        "classes": [{"name": "Default", "clearance": 0.25, "track_width": 0.3}],
    },
}


def write() -> None:
    FILE.write_text(json.dumps(_SETTINGS, indent=2) + "\n", encoding="utf-8")
    for kind, ending in ("fp", "pretty"), ("sym", "kicad_sym"):
        uri = f"${{KIPRJMOD}}/{LIBRARY}.{ending}"
        entry = f'(lib (name "{LIBRARY}")(type "KiCad")(uri "{uri}")(options "")(descr ""))'
        table = f"({kind}_lib_table\n  {entry}\n)\n"
        FILE.with_name(f"{kind}-lib-table").write_text(table, encoding="utf-8")


def identifier(name: str) -> str:
    """The same for the same name. A footprint finds its symbol by the one for their reference."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"{TITLE} {name}"))


def fields(part: netlist.Part) -> dict[str, str]:
    named = {
        "MPN": part.maker_part,
        "LCSC": part.lcsc,
        "Search": part.search,
        "For": part.needed_for,
    }
    return {name: words for name, words in named.items() if words}


def net_name(ref: str, pin: int, part: netlist.Part) -> str:
    """As KiCad names a pin's net, so that updating the board from the schematic renames none."""
    if pin not in part.nets:
        return f"unconnected-({ref}-Pad{pin})"
    return part.nets[pin] if part.nets[pin] in SUPPLIES else f"/{part.nets[pin]}"
