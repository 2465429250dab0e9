"""How the router finds the screens, and what it keeps in memory."""

import ast
import re

import pytest

from firmware.state.saved_state import MODES
from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.deploy.payload import used_files
from host_sim.parts import Kit
from tests.deploy.drives import put
from tests.project.screens import SCREENS
from tests.spies import ms_until, queue

PREFIX = "firmware.screens."
SOURCES = {
    name: path.read_text(encoding="utf-8")
    for name, path in drive_files().items()
    if name.startswith("firmware/") and name.endswith(".py") and "__init__" not in name
}

# Only these import inside a function, each for the reason given.
LOADERS = {
    "engine/search/hints.py": "the solver",
    "screens/tools/text_game.py": "one of the three text games",
    "ui/device.py": "the lights of a MacroPad",
    "drivers/hardware.py": "the keys and the knob of a MacroPad",
    "drivers/oled.py": "a screen on SPI",
    "setup/boards.py": "the reader of settings.toml",
    "app.py": "what only power-on or a fault needs",
    "state/session.py": "what only a checkpoint needs",
    "distress.py": "whatever still works, when the game cannot start",
}


def screens_loaded(device):
    return {name.removeprefix(PREFIX) for name in device.modules} & set(SCREENS)


def with_screen(tmp_path, screen, before="", after="", strict=True):
    name = f"firmware/screens/{screen.replace('.', '/')}.py"
    put(tmp_path, {name: f"{before}\n{SOURCES[name]}\n{after}".encode()})
    return Bench(files=drive_files() | {name: tmp_path / name}, strict=strict)


@pytest.mark.parametrize("screen", SCREENS)
def test_a_screens_file_names_a_class_of_its_own(screen):
    source = SOURCES[f"firmware/screens/{screen.replace('.', '/')}.py"]
    (title,) = re.findall(r"^SCREEN = (\w+)$", source, re.MULTILINE)
    assert f"\nclass {title}(" in source


def test_each_screen_is_led_to_and_nothing_leads_to_one_that_is_missing():
    elsewhere = "".join(source for name, source in SOURCES.items() if name != "firmware/router.py")
    assert set(re.findall(r'"((?:game|menus|self_test|tools)\.\w+)"', elsewhere)) == set(SCREENS)


def imports_late(source):
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    inside = [node for function in functions for node in ast.walk(function)]
    return any(isinstance(node, ast.Import | ast.ImportFrom) for node in inside)


def test_only_the_loaders_import_inside_a_function():
    late = {name for name, source in SOURCES.items() if imports_late(source)}
    assert late == {"firmware/" + name for name in LOADERS}


def test_every_mode_has_a_title():
    assert all(mode.title for mode in MODES)


def test_all_on_the_board_is_used():
    assert set(SOURCES) - set(used_files()) == {"firmware/engine/solver.py"}


def test_only_the_screen_on_show_and_the_games_own_are_loaded(game):
    game.press("1122#")
    assert screens_loaded(game) == {"game.play"}
    game.press("D55")
    assert screens_loaded(game) == {"game.play", "menus.main", "menus.rules", "menus.custom"}
    game.press("*")
    assert screens_loaded(game) == {"game.play", "menus.main", "menus.rules"}
    game.press("D")
    assert screens_loaded(game) == {"game.play"}
    assert not {"firmware.state.journal.reading", "firmware.setup.applying"} & set(game.modules)


def test_a_games_own_screen_is_loaded_once_and_goes_with_the_game(game):
    play = game.modules[PREFIX + "game.play"]
    game.press("1122#D6DC")
    game.wait(2000)
    assert "Hint ready" in game.screen
    assert game.modules[PREFIX + "game.play"] is play
    assert "firmware.engine.search.minimax" not in game.modules
    game.press("D2#")
    assert screens_loaded(game) == {"game.scoring"}


def test_the_next_game_is_played_on_the_screen_that_is_loaded(device):
    device.press("D4123#")
    play = device.modules[PREFIX + "game.play"]
    device.press("5616##")
    assert " 1/12" in device.screen
    assert device.modules[PREFIX + "game.play"] is play
    assert screens_loaded(device) == {"game.play"}


def test_a_screen_with_long_work_has_the_memory_to_itself(device):
    device.press("D4123#1122#5616#C")
    assert screens_loaded(device) == {"game.review"}


def test_what_a_screen_has_imported_late_is_forgotten_with_it(device):
    device.press("D84")
    assert "firmware.console.classic" in device.modules
    device.press("*")
    assert "firmware.console.classic" not in device.modules


def test_keys_in_a_rush_each_reach_their_screen(device):
    queue(device, "D7*6*5")
    ms_until(device, lambda: "Classic" in device.screen, 500, 1)
    assert screens_loaded(device) == {"game.welcome", "menus.main", "menus.rules"}


def test_a_key_is_kept_as_a_screen_times_out(device):
    device.press("D82")
    device.clock.advance(16_000)
    queue(device, "D")
    device.wait(500)
    assert "New game" in device.screen


@pytest.mark.parametrize(
    "shortage",
    [
        "raise MemoryError",
        "def short(*_): raise MemoryError\nRecords.__init__ = short",
        "def short(_, it):\n it.center(3, 'Half')\n raise MemoryError\nRecords.draw = short",
        "def short(): yield 0; raise MemoryError\nRecords.tick = lambda it, _: setattr(it, 'work', it.work or short())",  # noqa: E501
    ],
    ids=["to load", "to open", "to draw", "to work"],
)
def test_a_screen_that_does_not_fit_in_memory_is_done_without(tmp_path, shortage):
    device = with_screen(tmp_path, "menus.statistics", after=shortage)
    device.press("#1122#D6")
    assert "Too little memory for that" in device.screen
    assert "Half" not in device.screen
    device.press("3345#")
    assert " 3/12" in device.screen


def test_a_games_own_screen_that_fits_only_without_the_last_one_opens(tmp_path):
    crowded = 'import sys\nif "firmware.screens.game.play" in sys.modules: raise MemoryError'
    device = with_screen(tmp_path, "game.result", before=crowded)
    device.press("D4123#5616#")
    assert "WIN" in device.screen


def test_a_games_own_screen_that_does_not_fit_in_memory_is_a_fault(tmp_path):
    device = with_screen(tmp_path, "game.result", before="raise MemoryError", strict=False)
    device.press("D4123#5616#")
    assert "ran out of memory" in device.screen


def test_short_of_memory_not_even_the_games_own_screens_are_kept():
    device = Bench(Kit(heap_free=20_000))
    device.press("D4123#1122#D")
    assert screens_loaded(device) == {"menus.main"}
    device.press("D5616#")
    assert screens_loaded(device) == {"game.result"}
