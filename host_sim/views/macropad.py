"""A picture of the Adafruit MacroPad, whose keys glow. Its knob serves other builds too."""

import functools
import math

from PIL import Image

from host_sim.parts.pixels import Color
from host_sim.views.drawing import BACKDROP, GLASS, SHADOW, Box, letter, mix, slab
from host_sim.views.layout import PadLayout
from host_sim.views.light import appearance, power_of

_BOARD, _EDGE, _PRINT = (28, 30, 36), (62, 66, 76), (150, 156, 168)
_DARK_CAP, _WHITE = (66, 70, 80), (255, 255, 255)
_CLICKS_A_TURN = 20
_CAP_SIZE, _GLOW_RINGS = (114, 81), 4


def render(layout: PadLayout, colors: dict[str, Color], down: set[str]) -> Image.Image:
    """All but the knob and what the screen shows. The keys in `down` are pressed."""
    picture, boxes = _board(layout).copy(), layout.keys
    for key, color in colors.items():
        picture.paste(_key(layout, key, color, key in down), boxes[key])
    return picture


def draw_knob(picture: Image.Image, box: Box, clicks: int, pushed: bool) -> None:
    """Seen from above, with a dot that shows how far it has been turned."""
    radius = (box[2] - box[0]) // 2
    x, y = box[0] + radius, box[1] + radius

    def disc(x: int, y: int, radius: int, color: Color) -> None:
        slab(picture, (x - radius, y - radius, x + radius, y + radius), radius, color)

    disc(x, y, radius, (12, 13, 16))
    disc(x, y, radius * (78 if pushed else 88) // 100, _EDGE if pushed else (92, 97, 110))
    angle, reach = math.tau * clicks / _CLICKS_A_TURN, radius * 0.58
    dot = x + round(reach * math.sin(angle)), y - round(reach * math.cos(angle))
    disc(*dot, max(1, radius // 9), _WHITE)


@functools.lru_cache(maxsize=4)
def _board(layout: PadLayout) -> Image.Image:
    board = Image.new("RGB", layout.size, BACKDROP)
    for box, radius, color in (
        ((6, 12, 588, 678), 39, SHADOW),
        ((9, 6, 585, 672), 36, _EDGE),
        ((12, 9, 582, 666), 33, _BOARD),
        ((36, 39, 438, 249), 9, _EDGE),
        ((39, 42, 435, 246), 6, GLASS),
    ):
        slab(board, layout.box(*box), layout.px(radius), color)
    return board


@functools.lru_cache(maxsize=256)
def _key(layout: PadLayout, key: str, color: Color, pressed: bool) -> Image.Image:
    """The cap is blank, as on the board. Its name stands beside it, for the laptop's keyboard."""

    def around_cap(by: int, fill: Color, lift: int = 0) -> None:
        box = left - by, top - by - lift, width - left + by, height - top + by - lift
        slab(tile, box, px(14) + by, fill)

    box, px = layout.keys[key], layout.px
    width, height = box[2] - box[0], box[3] - box[1]
    left, top = (width - px(_CAP_SIZE[0])) // 2, (height - px(_CAP_SIZE[1])) // 2
    tile = Image.new("RGB", (width, height), _BOARD)
    cap = appearance(color) if any(color) else _DARK_CAP
    for ring in range(_GLOW_RINGS):
        strength = power_of(color) * (ring + 1) ** 2 / 30
        around_cap(px(2 * (_GLOW_RINGS - ring)), mix(_BOARD, cap, strength))
    around_cap(0, mix(cap, _BOARD, 0.3))
    around_cap(-px(9), mix(cap, _BOARD, 0.15) if pressed else cap, lift=0 if pressed else px(3))
    letter(tile, key, (px(8), height // 2), _PRINT, layout.letter_size(2))
    return tile
