"""Where each part is in the picture of the handheld.

The order is that of the case in hardware/, but the screen is enlarged to be played on. Lengths are
written as they are at the usual scale.
"""

from dataclasses import dataclass

from firmware.setup.wiring import KEYS
from firmware.ui.key_lights import key_layout, keys_by_light
from host_sim.parts import Kit
from host_sim.parts.knob import PUSH
from host_sim.parts.oled import HEIGHT, WIDTH
from host_sim.parts.pixels import Color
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
HALO = 30  # how far a light's glow reaches from its center, where it has room
_KNOB_AT, _KNOB_SIZE = (525, 264), (48, 48)

_PAD_SCREEN_AT = (45, 48)
_PAD_KEY_SIZE, _PAD_KEY_PITCH, _PAD_KEYS_TOP = (162, 99), (168, 99), 261  # each with its glow
_PAD_KNOB_AT, _PAD_KNOB_SIZE = (507, 93), (102, 102)


def keypad_keys(kit: Kit) -> str:
    """Row by row. Blank caps are what the settings make them, and a membrane's are printed."""
    if kit.pixels.under_keys:
        return key_layout(kit.keypad.pins)
    return "".join(key for at, key in enumerate(KEYS) if at % 4 < kit.keypad.width)


def key_colors(kit: Kit) -> dict[str, Color]:
    """Where the lights lie under the keys, the color of each key."""
    return dict(zip(keys_by_light(kit.keypad.pins), kit.pixels.colors, strict=True))


@dataclass(frozen=True)
class Layout:
    """`scale` is the picture's pixels to one of the OLED's."""

    scale: int
    lights: int
    caps: str  # the keypad's keys, row by row
    has_knob: bool = False

    @classmethod
    def of(cls, kit: Kit, scale: int = USUAL_SCALE) -> "Layout":
        kind = PadLayout if kit.pixels.under_keys else cls
        return kind(scale, len(kit.pixels.colors), keypad_keys(kit), kit.knob is not None)

    @property
    def columns(self) -> int:
        return len(self.caps) // 4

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
        return self._screen_at(_SCREEN_AT)

    @property
    def lights_box(self) -> Box:
        return self.box(0, _LIGHTS_Y - HALO, SIZE[0], _LIGHTS_Y + HALO)

    @property
    def light_centers(self) -> list[Point]:
        """Four stand over the columns of keys, and more move closer together."""
        pitch = min(_KEY_PITCH[0], _LIGHTS_SPAN // self.lights)
        return [self.point(x, _LIGHTS_Y) for x in _spread(self.lights, pitch)]

    @property
    def halo(self) -> int:
        """More than eight lights are drawn smaller."""
        return min(HALO, _LIGHTS_SPAN // self.lights // 2)

    @property
    def keys(self) -> dict[str, Box]:
        """All that can be pressed: the keypad's keys, OFF, ON and any knob."""
        boxes = self._keypad(_KEYPAD_TOP, _KEY_PITCH, _KEY_SIZE)
        if self.has_knob:
            boxes[PUSH] = self._cap(*_KNOB_AT, _KNOB_SIZE)
        for button, x in zip((OFF, ON), _spread(2, _BUTTONS_APART), strict=True):
            boxes[button] = self._cap(x, _BUTTONS_TOP, _BUTTON_SIZE)
        return boxes

    def key_at(self, x: float, y: float) -> str | None:
        for key, (left, top, right, bottom) in self.keys.items():
            if left <= x < right and top <= y < bottom:
                return key
        return None

    def _screen_at(self, corner: Point) -> Box:
        left, top = self.point(*corner)
        return left, top, left + WIDTH * self.scale, top + HEIGHT * self.scale

    def _keypad(self, top: int, pitch: Point, size: Point) -> dict[str, Box]:
        boxes, across = {}, _spread(self.columns, pitch[0])
        for at, key in enumerate(self.caps):
            row, column = divmod(at, self.columns)
            boxes[key] = self._cap(across[column], top + row * pitch[1], size)
        return boxes

    def _cap(self, middle: int, top: int, size: Point) -> Box:
        (left, top), (width, height) = self.point(middle - size[0] // 2, top), self.point(*size)
        return left, top, left + width, top + height


@dataclass(frozen=True)
class PadLayout(Layout):
    """A MacroPad: the screen and the knob, over twelve keys that have the lights under them."""

    @property
    def screen_box(self) -> Box:
        return self._screen_at(_PAD_SCREEN_AT)

    @property
    def keys(self) -> dict[str, Box]:
        keypad = self._keypad(_PAD_KEYS_TOP, _PAD_KEY_PITCH, _PAD_KEY_SIZE)
        return keypad | {PUSH: self._cap(*_PAD_KNOB_AT, _PAD_KNOB_SIZE)}


def _spread(count: int, pitch: int) -> list[int]:
    """The middles of so many things in a row, which is centered on the case."""
    return [MIDDLE + (2 * at - count + 1) * pitch // 2 for at in range(count)]
