"""Where each symbol and wire lies on the sheet, in steps of 2.54 mm from its top left corner.

A wire is written like a track in ../tracks.py. A pin that no wire reaches gets its net's name.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hardware.pcb.placement import Point, X, Y


class Spot(NamedTuple):
    x: float
    y: float
    turn: int = 0  # degrees counterclockwise
    mirrored: bool = False  # left for right, after the turn
    caption: Point | None = None  # from the symbol, if its default place is taken


_KEY_XS, _ROW_YS = (48, 56, 64, 72), (39, 44, 49, 54)

SYMBOLS = {
    "BT1": Spot(11, 16, caption=(-3.4, 0)),
    "J1": Spot(18, 14, caption=(3, 0.5)),
    "F1": Spot(23, 12, 90),
    "R3": Spot(29, 15.5),
    "C7": Spot(35, 15.5),
    "Q1": Spot(44, 13, 90, True, (0, -3.4)),
    "C8": Spot(23, 20, 90),
    "R4": Spot(23, 25, 90),
    "SW17": Spot(14, 25, caption=(0, -2.4)),
    "Q2": Spot(45, 24, 0, True, (-4.2, 0)),
    "R5": Spot(52, 16.5),
    "R6": Spot(52, 27.5),
    "SW18": Spot(59, 27.5, 90, caption=(2, 0)),
    "Q3": Spot(69, 27, 0, True, (1.6, -3)),
    "R7": Spot(76, 27, 270),
    "R8": Spot(85, 29.5),
    "D1": Spot(60, 12, 180),
    "U3": Spot(78, 12.5),
    "JP2": Spot(100, 13, caption=(4.4, 0)),
    "U1": Spot(22, 48.5),
    "JP1": Spot(93, 41, caption=(0.5, -2.2)),
    "DS1": Spot(109, 46.5),
    "R2": Spot(94, 54, 90),
    "BZ1": Spot(104, 55, caption=(3.4, 0)),
    "U2": Spot(17, 69),
    "R9": Spot(6.5, 72),
    "R1": Spot(27.5, 69, 90),
    **{f"LED{n + 1}": Spot(36 + 9 * n, 69, caption=(2.8, -3.4)) for n in range(4)},
    **{f"C{n + 1}": Spot(78 + 6 * n, 61) for n in range(6)},
    **{
        f"SW{4 * row + column + 1}": Spot(x, y + 3.5, caption=(0, -2.1))
        for row, y in enumerate(_ROW_YS)
        for column, x in enumerate(_KEY_XS)
    },
}
FLAGS = [(94 + 5 * n, 27) for n in range(4)]

# Each is a point, a height in millimeters, and the words.
NOTES = (
    ((6, 7), 2, "Batteries (optional)"),
    ((6, 36), 2, "Pico"),
    ((41, 36), 2, "Keys"),
    ((84, 36), 2, "Screen"),
    ((84, 50), 2, "Sound (optional)"),
    ((6, 63), 2, "Lights"),
    ((11, 31), 1.27, "ON starts Q1. Q2 keeps it on, until OFF or Q3 lets go."),
    ((90, 18), 1.27, "One cap: 1-2 with U3 fitted, 2-3 without."),
    ((84, 45), 1.27, "Caps on 1-2 and 3-4. If the OLED's"),
    ((84, 46), 1.27, "pin 1 is VCC: on 1-3 and 2-4."),
    ((14, 77), 1.27, "C1 to C4 sit beside the pixels, C5 beside U2, and C6 at the end of the row."),
)


def wires() -> Iterator[list[str | X | Y]]:
    yield ["BT1.1", Y(12), "F1.1"]
    yield ["J1.1", X(15), Y(12)]
    yield ["F1.2", "Q1.2"]
    for ref in "R3", "C7":
        yield [f"{ref}.1", Y(12)]
        yield [f"{ref}.2", Y(20)]
    yield ["C8.2", X(44)]
    yield ["Q1.1", "Q2.3"]
    yield ["R4.2", X(27), Y(20)]
    yield ["SW17.2", "R4.1"]
    yield ["C8.1", X(20.5), Y(25)]
    yield ["Q1.3", "D1.2"]
    yield ["R5.1", Y(12)]
    yield ["R5.2", Y(24), "R6.1"]
    yield ["Q2.1", X(68), "Q3.3"]
    yield ["SW18.2", Y(24)]
    yield ["Q3.1", "R7.2"]
    yield ["R7.1", X(85), "R8.1"]
    yield ["D1.1", "U3.1"]
    yield ["U3.3", "JP2.1"]

    yield ["R2.2", "BZ1.1"]
    yield ["U2.2", X(6.5), "R9.1"]
    yield ["U2.4", "R1.1"]
    yield ["R1.2", "LED1.4"]
    for n in range(1, 4):
        yield [f"LED{n}.2", f"LED{n + 1}.4"]

    for row, y in enumerate(_ROW_YS):
        yield [f"SW{4 * row + 4}.1", Y(y), X(41)]
        for column in range(1, 4):
            yield [f"SW{4 * row + column}.1", Y(y)]
    for column, x in enumerate(_KEY_XS, start=1):
        yield [f"SW{column}.2", X(x + 3), Y(59.5), X(x)]
        for row in range(1, 4):
            yield [f"SW{4 * row + column}.2", X(x + 3)]
