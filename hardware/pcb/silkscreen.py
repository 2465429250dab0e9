"""The lettering: all that a builder needs to put each part in the right way.

A label is part of its footprint, so it moves along in KiCad. It lies beside the part and never
under a module, so it can still be read on the finished board.
"""

from typing import NamedTuple

import pcbnew

from hardware.pcb import placement, project
from hardware.pcb.kicad import on_sheet, size

STROKE = 0.15  # the thinnest that cheap boards print


class Note(NamedTuple):
    words: str
    across: float  # from the middle of the part's pads, seen from the front
    down: float
    height: float = 1
    turn: int = 0
    opposite: bool = False  # on the side of the board that the part is not on


_LEFT, _RIGHT = (-3.4, 0), (3.4, 0)
_REFERENCES = {
    **{f"SW{n}": (0, 4.9) for n in range(1, 17)},
    **{f"LED{n}": (0, 4.2) for n in range(1, 5)},
    **{f"C{n}": (0, -2.9) for n in range(1, 7)},
    **dict.fromkeys(("R1", "R3", "R4", "C7", "C8", "Q1"), _LEFT),
    **dict.fromkeys(("R7", "R8"), _RIGHT),
    **dict.fromkeys(("R5", "R6"), (-3.2, 0)),
    "SW17": (-7.3, 0.9),
    "SW18": (7.3, 0.9),
    "C5": (-2.2, 0),
    "R2": (0, 1.8),
    "R9": (-0.3, -1.8),
    "Q2": (2.9, -1),
    "Q3": (-0.6, 2.7),
    "D1": (-3.4, 0),
    "F1": (0, 3),
    "U2": (3.8, -1),
    "DS1": (-15.9, 21.9),
    "U1": (-27.2, 8.6),
    "U3": (-17, -1),
    "JP1": (-4.9, 0),
    "JP2": (6.4, -1.5),
    "J1": (0, 4.6),
    "BZ1": (0, -7.8),
}

_NOTES = {
    "DS1": [Note("SCL", 1.27, 3, 1, 90, opposite=True), Note("SDA", 3.81, 3, 1, 90, opposite=True)],
    "U1": [Note("Pico, chips up", -34.6, 8.6)],
    "D1": [Note("band", -4.3, 3.6)],
    "U3": [Note("Vin", 4.4, -3.81), Note("GND", 4.6, -1.27), Note("5V, chips up", -21, 1)],
    "JP1": [Note("= GND VCC", 7.8, -0.9), Note("|| VCC GND", 7.8, 1.1)],
    "JP2": [Note("BAT", -2.3, -2.5), Note("USB", 2.5, -2.5)],
    "J1": [Note("+ red", 7, 0, 1.2), Note("-", -5.2, 0, 1.2)],
}


def letter(board: pcbnew.BOARD) -> None:
    for part in board.GetFootprints():
        ref = part.GetReference()
        _thicken(part)
        if ref not in placement.PARTS:
            part.Reference().SetVisible(False)
            continue
        _on_part(part, part.Reference(), Note(ref, *_REFERENCES[ref]))
        if ref in ("SW17", "SW18"):
            _on_part(part, part.Value(), Note(part.GetValue(), _REFERENCES[ref][0], -0.9, 1.3))
        elif ref.startswith("SW"):
            _on_part(part, part.Value(), Note(part.GetValue(), -5.9, 0, 2.6))
        for note in _NOTES.get(ref, ()):
            text = pcbnew.FP_TEXT(part)
            part.Add(text)
            _on_part(part, text, note)

    name = f"MASTERMIND rev {project.REVISION}"
    for layer, note in (
        (pcbnew.F_SilkS, Note(name, 71.2, 73.75, 2, 90)),
        (pcbnew.B_SilkS, Note(name, placement.WIDTH / 2, 73.75, 2.6)),
    ):
        text = pcbnew.PCB_TEXT(board)
        _set(text, layer, note)
        board.Add(text)


def _thicken(part: pcbnew.FOOTPRINT) -> None:
    for mark in part.GraphicalItems():
        if isinstance(mark, pcbnew.FP_SHAPE) and mark.GetLayer() in (
            pcbnew.F_SilkS,
            pcbnew.B_SilkS,
        ):
            mark.SetWidth(pcbnew.FromMM(STROKE))


def _on_part(part: pcbnew.FOOTPRINT, text: pcbnew.FP_TEXT, note: Note) -> None:
    place = placement.PARTS[part.GetReference()]
    moved = note._replace(
        across=place.x + note.across, down=place.y + note.down, turn=note.turn - place.turn
    )
    _set(text, pcbnew.B_SilkS if place.behind != note.opposite else pcbnew.F_SilkS, moved)


def _set(text: pcbnew.EDA_TEXT, layer: int, note: Note) -> None:
    text.SetText(note.words)
    text.SetLayer(layer)
    text.SetMirrored(layer == pcbnew.B_SilkS)
    text.SetPosition(on_sheet(note.across, note.down))
    text.SetTextAngle(note.turn * 10)
    text.SetTextSize(size(0.9 * note.height, note.height))
    text.SetTextThickness(pcbnew.FromMM(STROKE * note.height + 0.001))
