"""The table of screens, and what the router keeps in memory."""

import ast
import re

import pytest

from firmware import router
from firmware.state.session import MODES
from host_sim.bench import Bench
from host_sim.deploy.imports import module_name, reachable
from host_sim.deploy.payload import condensed, used_files
from host_sim.gallery.scenes import SCENES
from host_sim.parts import Kit, Supply
from host_sim.sources import drive_files
from tests.deploy.drives import put
from tests.flows import record
from tests.spies import ms_until, queue

TABLE = dict(line.split()[:2] for line in router.SCREENS.strip().splitlines())
SOURCES = {
    name: path.read_text(encoding="utf-8")
    for name, path in drive_files().items()
    if name.startswith("firmware/") and name.endswith(".py") and "__init__" not in name
}


def screens_loaded(device):
    prefix = "firmware.screens."
    return {name.removeprefix(prefix) for name in device.modules if name.count(".") == 3} & set(
        TABLE
    )


def needed_by(modules, paths):
    """Those and all that they import, less what is always loaded."""
    ours = [name for name in paths if re.fullmatch(r"firmware/(?!.*__init__).*\.py", name)]
    files = {name: paths[name].read_bytes() for name in ours}
    return set(map(module_name, reachable(files, modules) - reachable(files, ["firmware.app"])))


def test_the_table_has_every_screen_and_each_is_led_to():
    files = {
        module_name(name)[len("firmware.screens.") :]: name
        for name in SOURCES
        if "/screens/" in name
    }
    assert set(files) == set(TABLE)
    for screen, title in TABLE.items():
        classes = [
            node
            for node in ast.parse(SOURCES[files[screen]]).body
            if isinstance(node, ast.ClassDef)
        ]
        assert [node.name for node in classes] == [title]
    elsewhere = "".join(source for name, source in SOURCES.items() if name != "firmware/router.py")
    assert set(re.findall(r'"((?:game|menus|tools)\.\w+)"', elsewhere)) == set(TABLE)


def test_every_mode_has_a_title():
    assert all(mode.title for mode in MODES)


def test_all_on_the_board_is_used():
    assert set(SOURCES) - set(used_files()) == {"firmware/engine/solver.py"}


@pytest.mark.parametrize("screen", TABLE)
def test_a_screens_own_pack_holds_its_file_and_all_that_it_needs(screen):
    """Or else the router would forget a module that is in use, and later load it a second time."""
    pack = router.modules_for(screen, lean=True)
    assert needed_by([*pack, "firmware.screens." + screen], drive_files()) == set(pack)


def test_a_screen_is_forgotten_once_it_is_left_and_the_next_is_at_hand(game):
    game.press("1122#")
    assert screens_loaded(game) >= {"game.play", "game.hint", "game.result", "menus.main"}
    game.press("D55")
    assert "menus.custom" in screens_loaded(game)
    game.press("D1")
    assert not screens_loaded(game) & {"menus.rules", "menus.custom"}
    assert "firmware.state.reading" not in game.modules
    assert "firmware.setup.settings" not in game.modules


@pytest.mark.parametrize("keys", ["D7", "D82", "D84", "D85"])
def test_the_current_games_screen_is_kept_at_hand(keys):
    for game, screen in (("D2", "game.reverse"), ("D4123#5616#", "game.result")):
        device = Bench()
        device.press(game + keys)
        device.wait(500)
        assert screen in screens_loaded(device)


def test_keys_in_a_rush_leave_no_packs_behind(device):
    device.press("D")
    queue(device, "7*6*81")
    ms_until(device, lambda: "Help, " in device.screen, 500, 1)
    assert "menus.settings" not in screens_loaded(device)


def test_a_screen_that_is_come_back_to_is_not_loaded_again():
    device = Bench(Kit(heap_free=20_000))
    device.press("D4123#1122#")
    play = device.modules["firmware.screens.game.play"]
    device.press("C")
    device.wait(2000)
    assert "Hint ready" in device.screen
    assert device.modules["firmware.screens.game.play"] is play


def test_with_little_memory_only_what_is_needed_is_kept():
    device = Bench(Kit(heap_free=20_000))
    device.press("D4123#1122#C")
    device.wait(1000)
    device.press("****1234")
    assert screens_loaded(device) == {"game.play"}
    assert "firmware.engine.minimax" not in device.modules


def test_garbage_is_collected_after_a_key_and_not_while_idle(game):
    before = game.chip.collections
    game.press("12")
    game.wait(5000)
    assert game.chip.collections == before + 2


@pytest.fixture(scope="module")
def as_compiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("condensed")
    contents = condensed({name: path.read_bytes() for name, path in used_files().items()})
    put(folder, contents)
    return {name: folder / name for name in contents}


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
def test_what_deploy_compiles_shows_the_same_screens(scene, as_compiled):
    recorded = (record.FOLDER / f"{scene.name}.txt").read_text(encoding="utf-8")
    assert record.recording(scene.stage(as_compiled)) == recorded


def test_a_screen_that_does_not_fit_in_memory_is_done_without(tmp_path):
    name = "firmware/screens/menus/records.py"
    put(tmp_path, {name: b"raise MemoryError"})
    device = Bench(files=drive_files() | {name: tmp_path / name})
    device.press("#1122#D6")
    assert "Too little memory for that" in device.screen
    assert "Try 2/12" in device.screen
    device.press("1234")
    assert screens_loaded(device) == {"game.play"}  # from then on, nothing is loaded ahead


@pytest.mark.parametrize(("failures", "shown"), [(1, "You win in 1!"), (2, "ran out of memory")])
def test_the_games_own_screen_is_tried_once_more_on_a_clean_heap(tmp_path, failures, shown):
    name = "firmware/screens/game/result.py"
    failing = (
        "import firmware.app as app\n"
        "app.loads = getattr(app, 'loads', 0) + 1\n"
        f"if app.loads <= {failures}:\n    raise MemoryError\n"
    )
    put(tmp_path, {name: (failing + SOURCES[name]).encode()})
    files = drive_files() | {name: tmp_path / name}
    device = Bench(Kit(heap_free=20_000), files=files, strict=False)
    device.press("D4123#5616#")
    assert shown in device.screen
    assert "Too little" not in device.screen


def test_with_little_memory_not_even_the_rest_of_a_pack_is_loaded():
    device = Bench(Kit(heap_free=20_000))
    device.press("D6", gap=300)
    assert screens_loaded(device) & {"menus.records", "menus.reset"} == {"menus.records"}


def test_a_screen_that_would_leave_no_memory_to_draw_it_is_done_without():
    for free, shown in ((5000, "New game"), (4999, "Too little memory for that")):
        device = Bench(Kit(heap_free=free))
        device.press("#1122#D")
        assert shown in device.screen
    device.press("3345#")
    assert "Try 3/12" in device.screen


def test_after_a_memory_error_a_stray_pointer_holds_no_code():
    device = Bench(strict=False)
    device.press("#1122")
    stray = device.modules["firmware.screens.game.play"]
    device.kit.flash.fault = MemoryError()
    device.press("#")
    assert not vars(stray)


@pytest.mark.parametrize("screen", TABLE)
def test_on_the_board_a_screens_pack_brings_nothing_that_its_row_lacks(screen, as_compiled):
    files = {name: path.read_bytes() for name, path in as_compiled.items() if name.endswith(".py")}
    kept = {f"firmware.packs.{pack}" for pack in packs_of(screen)}
    needed = reachable(files, kept) - reachable(files, ["firmware.app"])
    assert {module_name(name) for name in needed if "/packs/" in name} <= kept


def packs_of(screen):
    needs = {
        row.split()[0]: re.findall(r"\+(\w+)", row) for row in router.PACKS.strip().split("\n")
    }
    packs = [re.search(rf"\n{screen} \w+ (\w+)", router.SCREENS)[1]]
    for pack in packs:
        packs += needs[pack]
    return packs


def test_with_little_memory_a_key_is_kept_as_a_screen_times_out():
    device = Bench(Kit(heap_free=25_000))
    device.press("D82")
    device.clock.advance(16_000)
    queue(device, "D")
    device.wait(500)
    assert "New game" in device.screen


def test_with_little_memory_low_batteries_are_told_of_as_a_screen_times_out():
    device = Bench(Kit(heap_free=25_000, supply=Supply(2900)))
    device.press("D82#")
    device.wait(240_000)
    assert "results" in device.screen
