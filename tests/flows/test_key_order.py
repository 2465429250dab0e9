"""A MacroPad whose keys are in another order, or which is held upside down."""

import pytest

from firmware.ui.lights import DIGIT_COLORS
from host_sim.bench import Bench
from host_sim.parts.pixels import color_name
from host_sim.views import picture
from host_sim.views.layout import Layout

# The settings, the key over each light, and the keys as the player sees them.
ORDERS = {
    "calculator": ("MASTERMIND_KEYS = 7,8,9,4,5,6,1,2,3,10,11,12", "789456123*0#", "789456123*0#"),
    "upside down": (
        "MASTERMIND_KEYS = 12,11,10,9,8,7,6,5,4,3,2,1\nMASTERMIND_ROTATION = 180",
        "#0*987654321",
        "123456789*0#",
    ),
    "by columns": ("MASTERMIND_KEYS = 1,4,7,2,5,8,3,6,9,10,11,12", "147258369*0#", "147258369*0#"),
}


@pytest.fixture(params=ORDERS)
def order(request):
    settings, over_lights, seen = ORDERS[request.param]
    pad = Bench(seed=1, board="macropad", settings=settings)

    def lit():
        names = zip(over_lights, pad.lights.split(), strict=True)
        return {key: name for key, name in names if name != "off"}

    return pad, lit, seen


def test_each_digit_glows_under_its_own_key(order):
    pad, lit, _ = order
    pad.press("#")
    assert lit() == {str(at): color_name(DIGIT_COLORS[at]) for at in range(1, 7)} | {"*": "white"}


def test_the_score_runs_down_the_players_left_column(order):
    pad, lit, seen = order
    pad.press("K4123#6615#")
    assert lit() == dict(zip(seen[::3], ["red", "red", "white", "white"], strict=True))


def test_the_first_screen_shows_that_layout(order):
    pad, _, seen = order
    assert "".join("".join(line.split()[-3:]) for line in pad.screen.splitlines()[2:6]) == seen


def test_the_self_test_lights_the_key_that_it_asks_for(order):
    pad, lit, _ = order
    pad.press("K82#1")
    assert lit() == {"2": "green"}


def test_the_picture_has_each_key_in_its_place_with_its_own_light(order):
    pad, lit, seen = order
    pad.press("K4123#6615#")
    image, boxes = picture.render(pad.kit), Layout.of(pad.kit).keys
    assert "".join(sorted(seen, key=lambda key: (boxes[key][1], boxes[key][0]))) == seen
    for key in seen:
        left, top, right, bottom = boxes[key]
        red, green, _ = image.getpixel(((left + right) // 2, (top + bottom) // 2))
        assert (red > green + 30) == (lit().get(key) == "red")
