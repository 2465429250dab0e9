"""Where each part is in the picture of the handheld.

The order is that of the case in hardware/, but the screen is enlarged to be played on. Lengths are
written as they are at the usual scale.
"""

from dataclasses import dataclass

from firmware.setup.wiring import KEYS
from host_sim.parts import Kit
from host_sim.parts.oled import HEIGHT, WIDTH
from host_sim.views.drawing import Box, Point

OFF, ON = "off", "on"  # the buttons beside the screen
USUAL_SCALE = 3
SIZE = (594, 678)
MIDDLE = SIZE[0] // 2
CAPTIONS = {"A": "UP", "B": "DOWN", "C": "HINT", "D": "MENU", "*": "DELETE", "#": "ENTER"}

_SCREEN_AT = (105, 48)
_BUTTON_SIZE, _BUTTONS_TOP, _BUTTONS_APART = (45, 33), 117, 459
_KEY_SIZE, _KEY_PITCH, _KEYPAD_TOP = (93, 45), (114, 69), 378
_LIGHTS_Y, _LIGHTS_SPAN = 339, 504
HALO = 30  # how far a light's glow reaches from its center; eight lights leave room for no more


def keypad_keys(columns: int) -> str:
    """Row by row."""
    return "".join(key for at, key in enumerate(KEYS) if at % 4 < columns)


@dataclass(frozen=True)
class Layout:
    """`scale` is the picture's pixels to one of the OLED's."""

    scale: int
    lights: int
    columns: int

    @classmethod
    def of(cls, kit: Kit, scale: int = USUAL_SCALE) -> "Layout":
        return cls(scale, len(kit.pixels.colors), kit.keypad.width)

    def px(self, length: int) -> int:
        return length * self.scale // USUAL_SCALE

    def point(self, x: int, y: int) -> Point:
        return self.px(x), self.px(y)

    def box(self, left: int, top: int, right: int, bottom: int) -> Box:
        return *self.point(left, top), *self.point(right, bottom)

    def letter_size(self, usual: int) -> int:
        """A pixel of the font must be a whole number of the picture's, or it would blur."""
        return max(1, round(usual * self.scale / USUAL_SCALE))

    @property
    def size(self) -> Point:
        return self.point(*SIZE)

    @property
    def screen_box(self) -> Box:
        left, top = self.point(*_SCREEN_AT)
        return left, top, left + WIDTH * self.scale, top + HEIGHT * self.scale

    @property
    def lights_box(self) -> Box:
        return self.box(0, _LIGHTS_Y - HALO, SIZE[0], _LIGHTS_Y + HALO)

    @property
    def light_centers(self) -> list[Point]:
        """Four stand over the columns of keys, and more move closer together."""
        pitch = min(_KEY_PITCH[0], _LIGHTS_SPAN // self.lights)
        return [self.point(x, _LIGHTS_Y) for x in _spread(self.lights, pitch)]

    @property
    def keys(self) -> dict[str, Box]:
        """All that can be pressed: the keypad's keys, OFF and ON."""
        boxes = {}
        across = _spread(self.columns, _KEY_PITCH[0])
        for at, key in enumerate(keypad_keys(self.columns)):
            row, column = divmod(at, self.columns)
            boxes[key] = self._cap(across[column], _KEYPAD_TOP + row * _KEY_PITCH[1], _KEY_SIZE)
        for button, x in zip((OFF, ON), _spread(2, _BUTTONS_APART), strict=True):
            boxes[button] = self._cap(x, _BUTTONS_TOP, _BUTTON_SIZE)
        return boxes

    def key_at(self, x: float, y: float) -> str | None:
        for key, (left, top, right, bottom) in self.keys.items():
            if left <= x < right and top <= y < bottom:
                return key
        return None

    def _cap(self, middle: int, top: int, size: Point) -> Box:
        (left, top), (width, height) = self.point(middle - size[0] // 2, top), self.point(*size)
        return left, top, left + width, top + height


def _spread(count: int, pitch: int) -> list[int]:
    """The middles of so many things in a row, which is centered on the case."""
    return [MIDDLE + (2 * at - count + 1) * pitch // 2 for at in range(count)]
