"""Whatever a maker writes on a screen is cut to fit, and never crashes it."""

import pytest

from firmware.ui.actions import Keymap
from firmware.ui.canvas import Canvas
from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.gallery.scenes import SCENES
from tests.deploy.drives import put

LENGTHENING = """
_columns, _flip = Canvas.columns, Canvas.flip
def _longer(canvas, text):
    is_words = isinstance(text, str) and text.strip("»")
    return _columns(canvas, text + " and so on" * 4 if is_words else text)
def _checked(canvas):
    pages = _flip(canvas)
    assert [len(page) for page in pages] == [WIDTH] * 8
    return pages
Canvas.columns, Canvas.flip = _longer, _checked
"""
MAIN_MENU = "firmware/screens/menus/main.py"


def edited(folder, name, edit):
    put(folder, {name: edit(drive_files()[name].read_text(encoding="utf-8")).encode()})
    return drive_files() | {name: folder / name}


@pytest.fixture(scope="module")
def wordy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wordy")
    return edited(folder, "firmware/ui/canvas.py", lambda source: source + LENGTHENING)


def is_cut(device):
    return Canvas().columns("»") in device.kit.oled.frame()


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
def test_a_screen_with_every_text_made_longer_is_cut(wordy, scene):
    assert is_cut(scene.stage(wordy))


def test_so_is_the_macropads_first_screen(wordy):
    assert is_cut(Bench(board="macropad", files=wordy))


@pytest.mark.parametrize("text", ["Go [12]on", "Go [nowhere]", "Go [", "Go []on"])
def test_brackets_that_name_no_key_are_left_out_with_their_words(text):
    assert Keymap(narrow=False, blank=True).label(text) == "Go"


def with_items(folder, count, name="Extra"):
    more = f'[Item(at, "{name} %d" % at, "", Visit("tools.help")) for at in range(11, {count + 1})]'
    patch = f"_items = MainMenu.items\nMainMenu.items = lambda menu: _items(menu) + {more}\n"
    return edited(folder, MAIN_MENU, lambda source: source + patch)


def test_a_long_name_in_the_main_menu_leaves_its_neighbor_in_place(tmp_path):
    longer = edited(tmp_path, MAIN_MENU, lambda source: source + 'Duel.title = "Two or more of us"')
    usual, device = Bench(), Bench(files=longer)
    usual.press("D"), device.press("D")
    assert "Two or m" in device.screen and "»" in device.screen
    neighbor = slice(3 * 128 + 73, 4 * 128)
    assert device.kit.oled.frame()[neighbor] == usual.kit.oled.frame()[neighbor]


def test_an_eleventh_item_has_a_line_of_its_own_under_the_ten(tmp_path):
    usual, device = Bench(), Bench(files=with_items(tmp_path, 11, "Back to program"))
    usual.press("D"), device.press("D")
    assert device.screen.split("\n")[:6] == usual.screen.split("\n")[:6]
    device.press("A")
    assert device.screen.split("\n")[6] == "▸+ Back to program 11"
    device.press("#")
    assert device.screen.startswith("Help")


def test_the_main_menu_scrolls_to_any_more(tmp_path):
    device = Bench(files=with_items(tmp_path, 14))
    device.press("D")
    assert "B More" in device.screen
    for item in [*"1234567890", *(f"+ Extra {at}" for at in range(11, 15)), "1"]:
        assert "▸" + item in device.screen
        device.press("B")


def test_a_3x4_keypad_is_told_how_to_reach_an_item_that_has_no_digit(tmp_path):
    device = Bench(settings="MASTERMIND_COLUMNS = 10,11,12", files=with_items(tmp_path, 11))
    device.press("*")
    while "# More" in device.screen:
        device.press("#")
    assert "▸+ Extra 11" in device.screen
    device.press("#")
    assert device.screen.startswith("Help")
