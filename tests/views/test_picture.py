import itertools
import random
from pathlib import Path

import pytest
from PIL import ImageChops

from firmware.setup.wiring import KEYS, LEVELS
from firmware.ui.canvas import ROOM, Canvas
from host_sim.parts import Keypad, Kit, Pixels
from host_sim.views import light, live, picture
from host_sim.views.layout import OFF, ON, Layout

USUAL = Layout.of(Kit())


@pytest.mark.parametrize("scale", [1, 3])
def test_each_pixel_of_the_screen_is_a_square(scale):
    frame = random.Random(0).randbytes(1024)
    screen = picture.render_screen(frame, scale)
    assert screen.size == (128 * scale, 64 * scale)
    assert screen.tobytes() == b"".join(
        bytes(picture.PHOSPHOR if frame[y // 8 * 128 + x] >> y % 8 & 1 else picture.GLASS) * scale
        for y in range(64)
        for _ in range(scale)
        for x in range(128)
    )


def test_the_lights_show_the_score(bench):
    bench.press("#6345#")
    image = picture.render(bench.kit)
    red, white, _, off = (image.getpixel((x + 10, y)) for x, y in USUAL.light_centers)
    assert red[0] > 230 and max(red[1:]) < 100
    assert min(white) > 230
    assert off == light.UNLIT


def test_each_brightness_is_brighter_and_whites_visibly_pulse():
    def light_given(level):
        kit = Kit()
        kit.pixels.colors[0] = (level,) * 3
        return sum(picture.render(kit).crop(USUAL.lights_box).tobytes())

    dark = light_given(0)
    amounts = [light_given(level) - dark for level in LEVELS]
    assert amounts == sorted(set(amounts))
    for level, amount in zip(LEVELS, amounts, strict=True):
        assert 0 < light_given(level // 3) - dark < 0.8 * amount


@pytest.mark.parametrize("scale", [1, 3, 4])
@pytest.mark.parametrize(("columns", "keys"), [(4, KEYS), (3, "123456789*0#")])
def test_a_held_key_looks_pressed_where_a_click_finds_it(scale, columns, keys):
    kit = Kit(keypad=Keypad(columns=range(columns)))
    layout, before = Layout.of(kit, scale), picture.render(kit, scale)
    assert list(layout.keys) == [*keys, OFF, ON]
    for key in layout.keys:
        after = picture.render(kit, scale, held=key)
        left, top, right, bottom = ImageChops.difference(before, after).getbbox()
        assert layout.key_at(left, top) == layout.key_at(right - 1, bottom - 1) == key


def test_a_key_that_a_script_holds_looks_pressed():
    kit = Kit()
    kit.keypad.contact("5", True)
    assert picture.render(kit) == picture.render(Kit(), held="5") != picture.render(Kit())


@pytest.mark.parametrize("count", range(4, 9))
def test_every_light_is_drawn_whole_and_in_order(count):
    kit = Kit(pixels=Pixels(count=count))
    dark, boxes = picture.render(kit), []
    for at in range(count):
        kit.pixels.reset()
        kit.pixels.colors[at] = (128, 0, 0)
        boxes.append(ImageChops.difference(dark, picture.render(kit)).getbbox())
    assert {right - left for left, _, right, _ in boxes} == {boxes[0][3] - boxes[0][1]}
    assert all(one[2] <= other[0] for one, other in itertools.pairwise(boxes))
    assert dark.getpixel(boxes[0][:2]) == dark.getpixel(boxes[-1][2:]) == picture.CASE


def test_it_has_the_colors_of_the_case():
    scene = Path(__file__).parents[2] / "hardware" / "case" / "picture.scad"
    for color in (picture.CASE, picture.PAPER, picture.INK):
        assert f"#{bytes(color).hex()}" in scene.read_text(encoding="utf-8")


@pytest.mark.parametrize("notice", [live.ASLEEP, live.SWITCHED_OFF, live.NO_PICTURE])
def test_a_notice_fits_the_screen(notice):
    heading, *lines = (len(Canvas().columns(line)) for line in notice)
    assert max(2 * heading, *lines) <= ROOM
