"""A picture of the handheld in its case, lettered in its own font. Flat colors suit a GIF."""

import functools

from PIL import Image, ImageChops, ImageOps

from host_sim import font
from host_sim.parts import Kit
from host_sim.parts.knob import PUSH
from host_sim.parts.oled import HEIGHT, PAGES, WIDTH
from host_sim.parts.pixels import Color
from host_sim.readback.key_tints import key_tints
from host_sim.views import macropad
from host_sim.views.drawing import BACKDROP, GLASS, SHADOW, bitmap, enlarged, letter, mix, slab
from host_sim.views.layout import (
    CAPTIONS,
    HALO,
    MIDDLE,
    OFF,
    ON,
    USUAL_SCALE,
    Layout,
    PadLayout,
    key_colors,
)
from host_sim.views.light import UNLIT, appearance, glow, power_of

# The case's own three colors: its body, its keys and lettering, and the keys' legends.
CASE, PAPER, INK = (58, 116, 170), (240, 242, 244), (24, 34, 48)
CASE_LIGHT, CASE_DARK = (96, 150, 200), (34, 74, 114)
PHOSPHOR = (214, 240, 255)
NOTICE = (255, 196, 72)  # a color that the OLED lacks, for words that are the simulator's

# The font's star for text is a blot when enlarged. This one is cut out of its picture of the key.
_STAR = bytes(~column & 0b1111100 for column in font.glyphs()["[*]"][2:-2])


def render(
    kit: Kit, scale: int = USUAL_SCALE, notice: tuple[str, ...] = (), held: str = ""
) -> Image.Image:
    """The handheld as it looks at this moment.

    A `notice` is written over the screen. `held` is down, as well as the keys that are closed.
    """
    layout = Layout.of(kit, scale)
    down = kit.keypad.closed | {held}
    if isinstance(layout, PadLayout):
        picture = macropad.render(layout, key_colors(kit), down)
    else:
        picture = _case(layout).copy()
        picture.paste(render_lights(kit, layout), layout.lights_box)
        tints = key_tints(kit.flash)
        for key, box in layout.keys.items():
            if key != PUSH:
                picture.paste(_key(layout, key, key in down, tints.get(key)), box)
    if kit.knob:
        pushed = held == PUSH or kit.knob.pushed
        macropad.draw_knob(picture, layout.keys[PUSH], kit.knob.clicks, pushed)
    screen = _notice(notice, scale) if notice else _screen(kit.oled.frame(), scale)
    picture.paste(screen, layout.screen_box)
    return picture


def render_lights(kit: Kit, layout: Layout) -> Image.Image:
    """The strip of the picture that is `layout.lights_box`."""
    strip, halo = _case(layout).crop(layout.lights_box), layout.px(layout.halo)
    for (x, _), color in zip(layout.light_centers, kit.pixels.colors, strict=True):
        strip.paste(_light(layout, color), (x - halo, layout.px(HALO) - halo))
    return strip


def render_screen(frame: bytes, scale: int) -> Image.Image:
    """The OLED alone, with each of its pixels a square of `scale`."""
    lit = Image.new("1", (WIDTH, HEIGHT))
    for page in range(PAGES):
        lit.paste(bitmap(frame[page * WIDTH : (page + 1) * WIDTH]), (0, 8 * page))
    screen = Image.new("RGB", lit.size, GLASS)
    screen.paste(PHOSPHOR, mask=lit)
    return enlarged(screen, scale)


@functools.lru_cache(maxsize=4)
def _case(layout: Layout) -> Image.Image:
    case = Image.new("RGB", layout.size, BACKDROP)
    for box, radius, color in (
        ((6, 12, 588, 678), 57, SHADOW),
        ((9, 9, 585, 674), 54, CASE_DARK),
        ((9, 6, 585, 660), 54, CASE_LIGHT),
        ((15, 12, 579, 666), 48, CASE),
        ((33, 27, 561, 261), 30, PAPER),  # the line around the screen
        ((36, 30, 558, 258), 27, CASE),
        ((96, 39, 498, 249), 12, CASE_DARK),
        ((99, 42, 495, 246), 9, GLASS),
    ):
        slab(case, layout.box(*box), layout.px(radius), color)
    letter(case, "MASTERMIND", layout.point(MIDDLE, 288), PAPER, layout.letter_size(5), bold=True)
    for key, (left, _, right, bottom) in layout.keys.items():
        if caption := key.upper() if key in (OFF, ON) else CAPTIONS.get(key):
            under = (left + right) // 2, bottom + layout.px(11)
            letter(case, caption, under, PAPER, layout.letter_size(2), bold=layout.scale > 1)
    return case


_screen = functools.lru_cache(maxsize=1)(render_screen)


@functools.lru_cache(maxsize=1)
def _notice(notice: tuple[str, ...], scale: int) -> Image.Image:
    screen = Image.new("RGB", (WIDTH, HEIGHT), GLASS)
    letter(screen, notice[0], (WIDTH // 2, 19), NOTICE, 2)
    for at, line in enumerate(notice[1:]):
        letter(screen, line, (WIDTH // 2, 38 + 10 * at), NOTICE, 1)
    return enlarged(screen, scale)


@functools.lru_cache(maxsize=64)
def _key(layout: Layout, key: str, pressed: bool, tint: Color | None) -> Image.Image:
    left, top, right, bottom = layout.keys[key]
    width, height, px = right - left, bottom - top, layout.px
    plain = mix(PAPER, tint, 0.55) if tint else PAPER  # pale enough for the legend to be read
    face = mix(plain, INK, 0.2) if pressed else plain
    rim, side, radius = px(2), px(5), px(18 if key in (OFF, ON) else 13)
    sunk = (side - rim) * pressed
    cap = Image.new("RGB", (width, height), CASE)
    slab(cap, (0, rim, width, height), radius, CASE_DARK)
    slab(cap, (rim, side, width - rim, height - rim), radius - rim, mix(face, INK, 0.35))
    slab(cap, (rim, sunk, width - rim, height - side - rim // 2 + sunk), radius - rim, face)
    if key not in (OFF, ON):
        legend = _STAR if key == "*" else key
        middle = width // 2, (height - side) // 2 + sunk
        letter(cap, legend, middle, INK, layout.letter_size(4), bold=key.isalnum())
    return cap


@functools.lru_cache(maxsize=256)
def _light(layout: Layout, color: Color) -> Image.Image:
    def disc(radius: int, fill: Color) -> None:
        slab(tile, (halo - radius, halo - radius, halo + radius, halo + radius), radius, fill)

    halo, lens, shown = layout.px(layout.halo), layout.px(layout.halo * 7 // 10), appearance(color)
    tile = Image.new("RGB", (2 * halo, 2 * halo), CASE)
    disc(layout.px(layout.halo * 7 // 10 + 2), CASE_DARK)
    if not any(color):
        disc(lens, shown)
        return tile
    # The middle is soon as bright as a monitor goes, so the rim and the halo show higher settings.
    power = power_of(color)
    tile.paste(shown, mask=glow(halo, 14 * power**2))
    disc(lens, mix(UNLIT, shown, 0.6 + 0.4 * power))
    tile.paste(shown, (halo - lens, halo - lens), glow(lens, 8 * power))
    core = ImageOps.expand(glow(lens, power), halo - lens)
    return ImageChops.screen(tile, core.convert("RGB"))
