"""A chain of NeoPixels."""

from firmware.setup import wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    Color = tuple[int, int, int]
else:
    Color = tuple  # MicroPython cannot subscript a type

# Each name's hue, as shares of the strongest of red, green and blue. Amber passes for yellow.
_HUES = (
    ("red", (1, 0, 0)),
    ("orange", (1, 0.35, 0)),
    ("yellow", (1, 0.55, 0)),
    ("yellow", (1, 1, 0)),
    ("lime", (0.5, 1, 0)),
    ("green", (0, 1, 0)),
    ("mint", (0, 1, 0.35)),
    ("cyan", (0, 1, 1)),
    ("azure", (0, 0.4, 1)),
    ("blue", (0, 0, 1)),
    ("purple", (0.5, 0, 1)),
    ("magenta", (1, 0, 1)),
    ("pink", (1, 0.2, 0.5)),
    ("white", (1, 1, 1)),
)


class Pixels:
    """`order` is how these pixels really take their bytes, such as GRB or GRBW.

    With `under_keys`, each lies under a key, in reading order.
    """

    def __init__(
        self,
        order: str = "GRB",
        pin: int | None = wiring.PIXELS,
        count: int = wiring.LIGHTS,
        under_keys: bool = False,
    ) -> None:
        self.order, self.pin, self.count = order, pin, count
        self.under_keys = under_keys
        self.reset()

    def reset(self) -> None:
        self.colors: list[Color] = [(0, 0, 0)] * self.count

    def receive(self, data: bytes) -> None:
        """Each pixel takes its bytes and passes the rest on. One left short stays as it was."""
        size = len(self.order)
        for light in range(min(self.count, len(data) // size)):
            levels = {name: data[light * size + at] for at, name in enumerate(self.order)}
            red, green, blue = (min(255, levels[name] + levels.get("W", 0)) for name in "RGB")
            self.colors[light] = red, green, blue

    def names(self) -> str:
        return " ".join(map(color_name, self.colors))


def color_name(color: Color) -> str:
    """What a player would call it."""
    if not any(color):
        return "off"
    red, green, blue = (level / max(color) for level in color)
    gaps = [(abs(red - r) + abs(green - g) + abs(blue - b), name) for name, (r, g, b) in _HUES]
    return min(gaps)[1]
