"""Where each part sits, in millimeters from the board's top left corner, seen from the front."""

from typing import NamedTuple

Point = tuple[float, float]

WIDTH, HEIGHT = 76.0, 100.0
CORNER_RADIUS = 5.5
THICKNESS = 1.6

KEY_XS = PIXEL_XS = (14, 30, 46, 62)
KEY_YS = (55, 67.5, 80, 92.5)
PIXEL_Y = 39.89  # between the Pico's two rows of pins
BUTTON_Y = 13.65  # level with the middle of the OLED's picture


class X(NamedTuple):
    """A step of a track or a wire: sideways until x has this value."""

    to: float


class Y(NamedTuple):
    """A step up or down."""

    to: float


class Place(NamedTuple):
    x: float  # of the middle of the part's pads
    y: float
    turn: int = 0  # degrees counterclockwise
    behind: bool = False


# All that is taller than the OLED is behind, so that the lid can lie close over the screen. No
# joint is hidden under a module, and the room behind the keys is left to the batteries.
PARTS = {
    "U1": Place(50.37, PIXEL_Y, 90, behind=True),
    "U3": Place(54.2, 22.5, 270, behind=True),
    "JP1": Place(19.5, 4.3, 180, behind=True),
    "JP2": Place(61.6, 27.2, 270, behind=True),
    "J1": Place(56, 4, 180, behind=True),
    "BZ1": Place(7, PIXEL_Y, 270, behind=True),
    "DS1": Place(WIDTH / 2, 3),
    # Right of the screen: ON, and the way from the batteries to VSYS.
    "SW17": Place(KEY_XS[-1], BUTTON_Y),
    "F1": Place(63.5, 4),
    "R3": Place(72.2, 10.5),
    "C7": Place(72.2, 13),
    "Q1": Place(72.2, 17.6, 270),
    "D1": Place(71.96, 24.9, 90),
    "C8": Place(62, 19.8),
    "R4": Place(62, 22.4),
    # Left of it: OFF, and what holds the power on.
    "SW18": Place(KEY_XS[0], BUTTON_Y),
    "Q2": Place(4.8, 12, 90),
    "R6": Place(4.85, 18.6),
    "R5": Place(4.85, 21.6, 180),
    "Q3": Place(12.25, 21.2, 180),
    "R8": Place(17.9, 19.6, 180),
    "R7": Place(17.9, 22.15, 180),
    "U2": Place(14, 29.5, 180),
    "R9": Place(21.2, 29.2),
    "R1": Place(7.4, 28.55, 180),
    "C5": Place(10.1, 31.5, 270),
    "R2": Place(22, 33.2, 180),
    "C6": Place(73, 44.66, 90),
    # Turned so that data enters on the left.
    **{f"LED{n}": Place(x, PIXEL_Y, 180) for n, x in enumerate(PIXEL_XS, start=1)},
    **{f"C{n}": Place(x + 8, 44.66, 90) for n, x in enumerate(PIXEL_XS, start=1)},
    **{
        f"SW{4 * row + column + 1}": Place(x, y)
        for row, y in enumerate(KEY_YS)
        for column, x in enumerate(KEY_XS)
    },
}

HOLES = ((4, 4), (WIDTH - 4, 4), (4, HEIGHT - 4), (WIDTH - 4, HEIGHT - 4))
