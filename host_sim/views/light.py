"""How a NeoPixel looks on a monitor."""

from PIL import Image

from firmware.setup import wiring
from host_sim.parts.pixels import Color

UNLIT = (36, 52, 72)


def appearance(color: Color) -> Color:
    """How a NeoPixel looks. At an eighth of its power it is bright, where a monitor is dim."""
    peak = max(color)
    if not peak:
        return UNLIT
    brightness = min(1, 0.94 * (peak / 32) ** 0.4)
    red, green, blue = (round(40 + 215 * brightness * level / peak) for level in color)
    return red, green, blue


def power_of(color: Color) -> float:
    """From 0 to 1, at the highest brightness setting."""
    return float(min(1.0, max(color) / max(wiring.LEVELS)) ** 0.5)


def glow(radius: int, strength: float) -> Image.Image:
    """A mask that fades to nothing at `radius`, in few enough steps to spare a GIF's palette."""
    distance = Image.radial_gradient("L").resize((2 * radius, 2 * radius))
    fade = [min(1, strength * max(0, 1 - level / 181) ** 2) for level in range(256)]  # 181: edge
    return distance.point([round(part * 16) * 14 for part in fade])
