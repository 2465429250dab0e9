"""What a board makes of files that are cut short, or edited on its drive."""

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.deploy.payload import SIZES
from tests.deploy.drives import put


@pytest.fixture
def started(tmp_path, bytecode):
    """The simulator runs the source, beside the bytecode that `code.py` checks."""
    put(tmp_path, bytecode)

    def started(changed):
        put(tmp_path, changed)
        files = drive_files() | {name: tmp_path / name for name in bytecode}
        device = Bench(files=files | {name: tmp_path / name for name in changed}, strict=False)
        put(tmp_path, {name: bytecode[name] for name in changed if name in bytecode})
        return device

    return started


def test_each_file_that_is_cut_short_is_named(started, bytecode):
    binary = [name for name in bytecode if name.endswith((".mpy", ".book"))]
    assert [line.split()[0][1:] for line in bytecode[SIZES].decode().splitlines()] == binary
    for at, name in enumerate(binary):
        device = started({name: bytecode[name][: (0, 5, 50, -1)[at % 4]]})
        said = " ".join(device.kit.usb.text.split())
        assert name in said and "is cut short. Copy the game to the board again" in said
        assert "cut" in device.screen or device.lights.startswith("yellow"), name
        device.close()


def test_the_screen_names_it_and_nothing_imports_it(started, bytecode):
    name = "firmware/screens/menus/statistics.mpy"
    device = started({name: bytecode[name][:512]})
    assert "statistics.mpy is cut short." in " ".join(device.screen.split())
    assert device.modules["firmware.screens.menus.statistics"] is False


def test_an_owners_own_source_may_take_the_place_of_a_file(started, tmp_path):
    (tmp_path / "firmware/lib/neopixel.mpy").unlink()
    assert "Mastermind" in started({"mine.py": b"x = 1"}).screen


def test_a_list_that_is_cut_short_itself_does_no_harm(started, bytecode):
    assert "Mastermind" in started({SIZES: bytecode[SIZES][:50]}).screen


@pytest.mark.parametrize(
    ("name", "keys"), [("screens/menus/statistics.py", "D6"), ("state/session.py", "")]
)
def test_a_syntax_error_is_shown_with_its_file_and_line(started, name, keys):
    device = started({f"firmware/{name}": b"x = 1\n\ndef (\n"})
    device.press(keys)
    shown = " ".join(device.screen.split())
    assert f"Syntax error in line 3 of {name.removeprefix('screens/')}" in shown
    assert "damaged" not in shown + device.kit.usb.text


@pytest.mark.parametrize("library", ["adafruit_ssd1306", "neopixel"])
def test_a_checkout_that_is_copied_by_hand_is_told_which_library_it_lacks(tmp_path, library):
    """A laptop would find the installed library, so the import's failure is put in."""
    files = {name: path for name, path in drive_files().items() if f"lib/{library}" not in name}
    put(tmp_path, {"app.py": f"raise ImportError('no module named {library}')".encode()})
    files["firmware/app.py"] = tmp_path / "app.py"
    said = Bench(files=files, strict=False).kit.usb.text
    assert f"{library} is a missing library. Run: mastermind deploy" in said
    assert "damaged" not in said


@pytest.mark.parametrize(("name", "keys"), [("app", ""), ("screens/menus/statistics", "D6")])
def test_source_that_is_copied_onto_the_bytecode_is_named(tmp_path, bytecode, name, keys):
    """The simulator runs source, so only the stray file is given its bytecode."""
    stray, compiled = f"firmware/{name}.py", f"firmware/{name}.mpy"
    sizes = b"".join(line for line in bytecode[SIZES].splitlines(True) if b".mpy" in line)
    given = {stray: b"import firmware.joined", SIZES: sizes, compiled: bytecode[compiled]}
    put(tmp_path, given)
    device = Bench(files=drive_files() | {one: tmp_path / one for one in given}, strict=False)
    device.press(keys)
    shown = " ".join(device.screen.split())
    assert f"{stray.split('/')[-1]} is a stray file. Delete it, or run: mastermind deploy" in shown
