"""What ships is what is tested: the bundled firmware does as its source does, and is no larger."""

import io
import subprocess
import sys

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import LIB, PROGRAMS
from host_sim.deploy.bundling.program import Program
from host_sim.deploy.imports import module_name
from host_sim.deploy.payload import bundle_of, payload, used_files
from host_sim.gallery.tour import tour
from tests.model.monkey import Monkey
from tests.project.screens import SCREENS
from tests.spies import watch

# In bytes of bytecode, each of which takes about 1.8 of the chip's heap. To raise one, first see
# that `make bench` still meets its targets.
CORE_BUDGET = 47_000
SCREEN_BUDGET = 13_000  # with all that it imports beyond the core
FILES_BUDGET = 6  # of those, since each takes the chip time to import
TOTAL_BUDGET = 180_000  # on the drive, with the drivers
# In all files together. CircuitPython has some 200 of them built in, and makes some 80 of its
# own. Past 1,260 it needs a block of 9 kB: see host_sim/deploy/bundling/texts.py.
NAMES_BUDGET = 1380


def seen(device):
    return device.kit.oled.frame(), device.kit.pixels.colors, device.kit.flash.data


def test_the_tour_opens_every_screen_and_gives_the_same_pixels_lights_and_save(bundled_files):
    source, bundled = Bench(seed=1), Bench(seed=1, files=bundled_files)
    opened = watch(source, source.modules["firmware.router"], "_load_screen")
    for step in tour():
        for key in step.keys:
            for device in (source, bundled):
                device.press(key, hold=20, gap=20)
            assert seen(bundled) == seen(source)
        while source.screen != step.text:
            assert source.clock.ms < 100_000, step
            source.wait(20), bundled.wait(20)
        assert seen(bundled) == seen(source)
    # The first is there at power-on, and only a faulty setting or save leads to the others.
    assert set(SCREENS) - {name for _, name, _ in opened} <= {
        "game.welcome",
        "tools.notices",
        "tools.restart",
    }


def test_so_does_random_play(bundled_files):
    source, bundled = Monkey(7), Monkey(7, bundled_files)
    while source.counts["keys"] < 300:
        source.act(), bundled.act()
        assert seen(bundled.device) == seen(source.device)


@pytest.fixture(scope="module")
def loaded(bundled_files):
    """The size of each file of bytecode that a module's import loads at once."""
    pytest.importorskip("mpy_cross")
    sizes = {module_name(name): len(data) for name, data in payload().items() if ".mpy" in name}
    ours = {name: path.read_bytes() for name, path in bundled_files.items() if name.endswith(".py")}
    program = Program({name: ours[name] for name in ours if not name.startswith((LIB, *PROGRAMS))})
    return lambda module: {name: sizes[name] for name in program.closure(module)}


def test_the_core_keeps_to_its_budget(loaded):
    assert sum(loaded("firmware.app").values()) <= CORE_BUDGET, loaded("firmware.app")


def test_each_screen_keeps_to_its_budget(loaded):
    core = loaded("firmware.app").items()
    for screen in SCREENS:
        own = dict(loaded(f"firmware.screens.{screen}").items() - core)
        assert sum(own.values()) <= SCREEN_BUDGET and len(own) <= FILES_BUDGET, (screen, own)


def test_the_codes_left_load_from_one_file(loaded):
    """A digit can come while they load, and two imports would hold it up for over 50 ms."""
    bundle = bundle_of({name: path.read_bytes() for name, path in used_files().items()})
    part = "firmware.engine.search.candidates"
    (file,) = [name for name, parts in bundle.parts.items() if part in parts]
    assert loaded(file).keys() - loaded("firmware.app").keys() == {file}


def test_no_screen_loads_another_screens_file(loaded):
    for screen in (f"firmware.screens.{name}" for name in SCREENS):
        assert [name for name in loaded(screen) if ".screens." in name] == [screen]


def test_all_the_bytecode_keeps_to_its_budget():
    pytest.importorskip("mpy_cross")
    sizes = [len(data) for name, data in payload().items() if name.endswith(".mpy")]
    assert sum(sizes) <= TOTAL_BUDGET


def names_in(bytecode):
    """The table at the start of a .mpy file, less the names that it only gives a number for."""
    data = io.BytesIO(bytecode[4:])

    def number(value=0):
        byte = data.read(1)[0]
        value = value << 7 | byte & 127
        return number(value) if byte > 127 else value

    count, _ = number(), number()
    return {data.read(size // 2 + 1) for size in (number() for _ in range(count)) if not size & 1}


def test_the_names_keep_to_their_budget():
    pytest.importorskip("mpy_cross")
    tables = [names_in(data) for name, data in payload().items() if name.endswith(".mpy")]
    assert b"on_enter\0" in (names := set().union(*tables))
    assert len(names) <= NAMES_BUDGET


def test_private_attributes_are_shortened():
    """A `__dict__` or a computed `_name` can stop that for all, which costs 5 kB of heap."""
    bundle = bundle_of({name: path.read_bytes() for name, path in used_files().items()})
    assert len(bundle.attributes) > 200


def test_a_program_on_the_board_finds_the_public_names_and_loads_no_driver(bundled_files):
    program = """
from firmware.console.classic import ClassicGame
from firmware.engine import codes, dice
from firmware.engine.game import Game
from firmware.engine.rules import preset
print(Game(preset("classic"), 6655).play(5566), codes.evaluate(1234, 1122), dice.Dice().roll_die(6))
ClassicGame(lambda prompt: "6655").play_mastermind()
"""
    drive = bundled_files["code.py"].parent
    program = f"import sys; sys.path.insert(0, {str(drive)!r})\n{program}"
    ran = subprocess.run([sys.executable, "-ISc", program], capture_output=True, text=True)
    assert (ran.stderr, ran.stdout.split("\n")[0]) == ("", "(0, 4) (1, 1) 6")
    assert "Congratulations" in ran.stdout
