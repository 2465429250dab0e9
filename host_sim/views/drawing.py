"""Rounded shapes, and lettering in the handheld's own font."""

import functools

from PIL import Image, ImageDraw

from firmware.ui.canvas import Canvas
from host_sim.parts.pixels import Color

Point = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, right, bottom

BACKDROP, SHADOW, GLASS = (236, 239, 243), (208, 214, 222), (10, 12, 17)

_FINE = 4  # Pillow draws jagged edges, so shapes are drawn this much larger and then shrunk


def slab(image: Image.Image, box: Box, radius: int, color: Color) -> None:
    """A rectangle with round corners."""
    width, height = box[2] - box[0], box[3] - box[1]
    radius = min(radius, width // 2, height // 2)
    mask = Image.new("L", (width, height), 255)
    disc = Image.new("L", (2 * radius * _FINE,) * 2)
    if radius:
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), fill=255)
        disc = disc.reduce(_FINE)
        for x, left in ((0, 0), (radius, width - radius)):
            for y, top in ((0, 0), (radius, height - radius)):
                mask.paste(disc.crop((x, y, x + radius, y + radius)), (left, top))
    image.paste(color, box, mask)


def letter(
    image: Image.Image,
    text: str | bytes,
    center: Point,
    color: Color,
    size: int,
    bold: bool = False,
) -> None:
    """Each pixel of the font is a square of `size`. A capital's middle falls on `center`."""
    columns = _font().columns(text)
    if bold and isinstance(text, str):
        # the strokes grow into the gaps between letters, so those are widened first
        columns = b"\0\0".join(_font().columns(one) for one in text)
    mask = enlarged(bitmap(columns), size)
    growth = size // 2 * bold
    left, top = center[0] - (mask.width + growth) // 2, center[1] - mask.height // 2
    for x in {left, left + growth}:
        image.paste(color, (x, top), mask)


def bitmap(columns: bytes) -> Image.Image:
    """Eight rows, from a byte for each column with the top pixel in its lowest bit."""
    return Image.frombytes("1", (8, len(columns)), columns).transpose(Image.Transpose.ROTATE_90)


def enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def mix(color: Color, other: Color, part: float) -> Color:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(color, other, strict=True))
    return red, green, blue


@functools.cache
def _font() -> Canvas:
    return Canvas()
