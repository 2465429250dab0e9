import errno
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from host_sim.bench import Bench
from host_sim.commands import install
from host_sim.common.sources import drive_files
from host_sim.deploy import bytecode as compiling
from host_sim.deploy import finder
from tests.deploy.drives import MANIFEST, PICO, SPARE, board, contents, listed, put

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs sh, or symbolic links")


@pytest.fixture
def mount(monkeypatch):
    def mount(*folders, fstype="vfat"):
        volumes = [SimpleNamespace(mountpoint=str(one), fstype=fstype) for one in folders]
        monkeypatch.setattr(finder.psutil, "disk_partitions", lambda all: volumes)

    return mount


@pytest.fixture
def complaint(mastermind, tmp_path):
    """What a deploy says that fails, and touches nothing."""

    def complaint(*words, status=1):
        before = contents(tmp_path)
        ran = mastermind("deploy", *words)
        assert (ran.status, contents(tmp_path)) == (status, before)
        return ran.err

    return complaint


def test_it_finds_the_drive_and_copies_bytecode(mastermind, mount, drive, tmp_path, bytecode):
    mount(tmp_path, drive)
    before = contents(drive)
    assert f"Copying {len(bytecode) + 1} files" in mastermind("deploy").out
    assert contents(drive) == before | listed(bytecode)


def test_the_source_that_it_copies_plays(mastermind, drive):
    assert mastermind("deploy", drive, "--source").status == 0
    packages = {name: path for name, path in drive_files().items() if "__init__" in name}
    device = Bench(files=packages | {name: drive / name for name in contents(drive)}, seed=1)
    device.press("D2")
    assert "1123" in device.screen


def test_under_wsl(mastermind, mount, complaint, small, tmp_path, monkeypatch):
    monkeypatch.setattr(finder.platform, "release", lambda: "5.15.167.4-microsoft-standard-WSL2")
    mount(tmp_path, fstype="9p")
    assert "mount -t drvfs" in complaint()
    mount(tmp_path, board(tmp_path / "e"), fstype="9p")
    assert mastermind("deploy").status == 0
    assert (tmp_path / "e" / "code.py").exists()


def test_a_terminal_gets_a_progress_bar(mastermind, drive, small, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0/" in mastermind("deploy", drive).err


def test_with_nothing_to_change_nothing_is_written(mastermind, drive, small, monkeypatch):
    mastermind("deploy", drive)
    monkeypatch.setattr(install.Drive, "write", lambda *_: pytest.fail("it would restart"))
    assert mastermind("deploy", drive).status == 0


def test_the_spare_file_is_written_first_and_only_once(mastermind, drive, small, monkeypatch):
    def logged(call):
        return lambda self, name, *more: (changed.append(name), call(self, name, *more))[1]

    changed = []
    for name in ("write", "remove", "rename"):
        monkeypatch.setattr(install.Drive, name, logged(getattr(install.Drive, name)))
    mastermind("deploy", put(drive, listed({"firmware/old.py": b""}) | {"code.py": b"mine"}))
    assert (changed[0], (drive / SPARE).read_bytes()) == (SPARE, bytes(12288))
    mastermind("deploy", put(drive, {SPARE: b"s" * 12288}), "--source")
    assert changed.count(SPARE) == 1
    assert "Kept" not in mastermind("deploy", put(drive, {SPARE: b"short"})).out
    assert (drive / SPARE).read_bytes() == bytes(12288)


def test_other_peoples_files_are_kept(mastermind, drive, small):
    theirs = {"code.py": b"blink()", "boot.py": b"theirs", "settings.toml": b"A = 1", "x.py": b"x"}
    put(drive, theirs)
    assert "code.py.bak" in mastermind("deploy", drive).out
    put(drive, {"code.py": b"edited"})
    mastermind("deploy", drive)
    kept = contents(drive)
    names = ("code.py.bak", "boot.py.bak", "settings.toml", "x.py")
    assert [kept[name] for name in names] == list(theirs.values())
    assert kept["code.py.bak1"] == b"edited"


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("firmware/part/one.py", "firmware/part/one.py.bak"),
        ("firmware/part/one/x.py", "firmware/part/one.bak/x.py"),
        ("firmware/part/__init__.py", "firmware/part/__init__.py.bak"),
        ("firmware/part.mpy", "firmware/part.mpy.bak"),
        ("firmware", "firmware.bak"),
        (f"{SPARE}/x", f"{SPARE}.bak/x"),
        ("code.py/x", "code.py.bak/x"),
        (f"{MANIFEST}/x", f"{MANIFEST}.bak/x"),
    ],
)
def test_what_would_hide_or_block_a_file_is_moved_aside(mastermind, drive, small, name, kept):
    ran = mastermind("deploy", put(drive, {name: b"mine"}))
    assert (ran.status, ran.out.count("Kept the")) == (0, 1)
    assert [one for one, data in contents(drive).items() if data == b"mine"] == [kept]


def test_an_upgrade_removes_only_its_own_stale_files(mastermind, drive, small, tmp_path):
    old = ("firmware/gone/deep/old.py", "firmware/part/one/old.py", "firmware/edited.py")
    put(drive, listed(dict.fromkeys(old, b"old")))
    put(drive, {"firmware/mine.py": b"mine", "firmware/edited.py": b"edited"})
    mastermind("deploy", drive)
    mastermind("deploy", board(tmp_path / "new"))
    others = {"firmware/mine.py": b"mine", "firmware/edited.py.bak": b"edited"}
    assert contents(drive) == contents(tmp_path / "new") | others
    assert not (drive / "firmware" / "gone").exists()


@pytest.mark.parametrize(
    "manifest",
    [b"", b"[1]", b"7", b"\xff\xfe\0", b"[" * 100_000, b'{"code.py": []}', b'{"a\\u0000": 1}'],
    ids=lambda text: ascii(text[:8]),
)
def test_a_damaged_manifest_is_replaced(mastermind, drive, small, manifest):
    assert mastermind("deploy", put(drive, {MANIFEST: manifest})).status == 0
    assert b"one.mpy" in (drive / MANIFEST).read_bytes()


def test_no_manifest_reaches_beyond_the_games_own_places(mastermind, drive, small, tmp_path):
    names = ["settings.toml", "firmware/../settings.toml", "../outside", "notes.py"]
    names += [str(drive / "settings.toml"), "firmware/up/settings.toml", f"lib/{'x' * 999}.py"]
    put(drive, {MANIFEST: listed(dict.fromkeys(names, b"x"))[MANIFEST]})
    put(drive, dict.fromkeys(names[:4], b"x"))
    if sys.platform != "win32":
        (drive / "firmware" / "up").symlink_to("..")
    assert mastermind("deploy", drive).status == 0
    assert [(drive / name).read_bytes() for name in names[:4]] == [b"x"] * 4


@pytest.mark.parametrize("name", ["settings.toml.txt", "code.txt"])
def test_a_misnamed_file_is_pointed_out(mastermind, drive, small, name):
    assert "rename it" not in mastermind("deploy", drive).out
    (line,) = mastermind("deploy", put(drive, {name: b""})).out.splitlines()[:-1]
    assert name in line
    assert "rename it" in line


def test_a_macs_attribute_files_are_removed(mastermind, drive, small, monkeypatch):
    def with_attributes(call):
        def make(*arguments):
            call(*arguments)
            made = [one for one in arguments if isinstance(one, Path)][-1]
            made.with_name(f"._{made.name}").write_bytes(bytes(4096))

        return make

    put(drive, {"._mine": b""})
    monkeypatch.setattr(os, "replace", with_attributes(os.replace))
    monkeypatch.setattr(os, "mkdir", with_attributes(os.mkdir))
    assert mastermind("deploy", drive, "--source").status == 0
    assert [path.name for path in drive.rglob("._*")] == ["._mine"]


def test_a_drive_that_the_finder_has_filled_can_be_put_right(
    mastermind, complaint, drive, bytecode, monkeypatch
):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    whole = contents(put(drive, listed(bytecode)))
    (drive / "firmware/lib/neopixel.mpy").unlink()
    assert "too full" in complaint(drive)
    put(
        drive,
        dict.fromkeys(("._code.py", "._firmware", "._boot.py", "._MASTERMIND.txt"), bytes(4096)),
    )
    assert mastermind("deploy", drive).status == 0
    assert contents(drive) == whole


@pytest.mark.parametrize("version", ["8.2.10", "9.0.5", "9.1.0-beta.1"])
def test_an_old_circuitpython_is_refused(complaint, tmp_path, version):
    assert f"{version} on" in complaint(board(tmp_path, version), "--force")


@pytest.mark.parametrize(
    ("version", "model", "warns"),
    [
        ("9.1.0", PICO, True),
        ("9.2.0-5-gabcdef-dirty", PICO, True),
        ("9.2.1", "Raspberry Pi Pico 2 W with rp2350a", False),
        ("10.0.0-alpha.2", "Adafruit Feather RP2040 with USB Type A Host with rp2040", False),
    ],
)
def test_the_boards_that_are_taken(mastermind, small, tmp_path, version, model, warns):
    ran = mastermind("deploy", board(tmp_path, version, model))
    assert (ran.status, "Warning" in ran.out) == (0, warns)
    assert (tmp_path / "firmware/lib/neopixel.mpy").exists()


def test_another_chip_needs_force(mastermind, complaint, small, tmp_path):
    put(board(tmp_path, "9.2.8", "Adafruit Feather ESP32S2 with ESP32S2"), {"code.py": b"mine"})
    assert "ESP32S2, not an RP2040 or RP2350" in complaint(tmp_path)
    ran = mastermind("deploy", tmp_path, "--force")
    assert (ran.status, "has not been tried" in ran.out) == (0, True)


@pytest.mark.parametrize("chip", ["nRF52840", "samd51j19", "samd21g18", "STM32F405RG"])
def test_a_chip_on_which_it_cannot_start_is_refused_even_with_force(complaint, tmp_path, chip):
    assert "cannot start" in complaint(board(tmp_path, model=f"A Board with {chip}"), "--force")


def test_a_checkout_that_was_copied_to_a_drive_is_mended(mastermind, drive, bytecode):
    others = contents(put(drive, {"host_sim/common/sources.py": b""}))
    files = {name: path for name, path in drive_files().items() if "lib/" not in name}
    put(drive, {name: path.read_bytes() for name, path in files.items()})
    assert "Kept" not in mastermind("deploy", drive).out
    assert contents(drive) == others | listed(bytecode)


def test_a_drive_that_has_only_its_name_is_known_as_on_windows(complaint, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "is_mount", None)  # Python 3.11 has none there
    monkeypatch.setattr(os.path, "ismount", lambda path: path.name == "CIRCUITPY")
    inner = put(tmp_path / "CIRCUITPY" / "lib", {"x.py": b""})
    assert "a folder on a board's drive" in complaint(inner, status=2)


def test_a_damaged_boot_out_counts_as_a_pico(mastermind, drive, small):
    ran = mastermind("deploy", put(drive, {"boot_out.txt": b"\xff" * 600}))
    assert (ran.status, "current Pico" in ran.out) == (0, True)


@pytest.mark.parametrize("cause", ["is newer", "not installed", "cannot run"])
def test_source_is_the_fallback_and_says_why(mastermind, small, tmp_path, monkeypatch, cause):
    if cause == "not installed":
        monkeypatch.setitem(sys.modules, "mpy_cross", None)
    if cause == "cannot run":
        monkeypatch.setattr("mpy_cross.mpy_cross", str(tmp_path / "gone"))
    ran = mastermind("deploy", board(tmp_path, "11.0.0-beta.0" if "newer" in cause else "10.9.9"))
    assert (ran.status, "Using source" in ran.out, cause in ran.out) == (0, True, True)
    assert [path.name for path in tmp_path.rglob("neopixel.*")] == ["neopixel.py"]


def test_a_pico_w_is_refused_source_and_told_what_works(
    mastermind, complaint, small, tmp_path, monkeypatch
):
    before = contents(board(tmp_path, model="Raspberry Pi Pico W with rp2040"))
    assert "without --source" in complaint(tmp_path, "--source")
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "mpy_cross", None)
        assert "mastermind.zip" in complaint(tmp_path)
    assert contents(tmp_path) == before
    assert mastermind("deploy", tmp_path).status == 0


@needs_posix
def test_a_compiler_of_ones_own(mastermind, complaint, drive, small, tmp_path, monkeypatch):
    def compiler(name, output):
        put(tmp_path, {name: f"#!/bin/sh\nprintf '{output}' > \"$4\"\n".encode()})
        (tmp_path / name).chmod(0o755)
        return name

    monkeypatch.chdir(tmp_path)
    mastermind("deploy", drive, "--mpy-cross", compiler("own", r"C\006own"))
    assert (drive / "firmware/lib/neopixel.mpy").read_bytes() == b"C\x06own"
    later = compiler("later", r"C\007later")
    assert "format 7" in complaint(drive, "--mpy-cross", later, status=2)
    mastermind("deploy", board(drive, "11.0.0"), "--mpy-cross", later)
    assert (drive / "firmware/lib/neopixel.mpy").read_bytes() == b"C\x07later"
    assert "no bytecode" in complaint(drive, "--mpy-cross", compiler("other", "hello"), status=2)
    assert "cannot run" in complaint(drive, "--mpy-cross", "no-such-compiler", status=2)
    assert "not allowed" in complaint(drive, "--source", "--mpy-cross", later, status=2)


def test_micropythons_compiler_can_be_named_too(mastermind, drive, small, bytecode):
    mastermind("deploy", drive, "--mpy-cross", compiling.Compiler().program)
    assert (drive / "firmware/lib/neopixel.mpy").read_bytes() == bytecode[
        "firmware/lib/neopixel.mpy"
    ]


def test_what_is_wrong_with_a_drive_is_said_before_it_is_touched(
    complaint, mount, drive, small, tmp_path, monkeypatch
):
    mount()
    assert "no CIRCUITPY drive" in complaint()
    mount(drive, board(tmp_path / "E"))
    assert "several boards" in complaint()
    mount(put(tmp_path, {"INFO_UF2.TXT": b""}))
    assert "install CircuitPython" in complaint()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10_000))
    assert "too full" in complaint(drive)
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "read-only" in complaint(drive)


def test_a_failed_deploy_names_each_file_that_it_renamed(mastermind, drive, small, monkeypatch):
    def replace(draft, path, replace=os.replace):
        if path.suffix == ".mpy":
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(draft, path)

    put(drive, {"code.py": b"mine", "firmware/lib/neopixel.py": b"mine"})
    monkeypatch.setattr(os, "replace", replace)
    ran = mastermind("deploy", drive)
    assert ran.status == 1
    for words in ("it is full", "code.py.bak", "lib/neopixel.py.bak"):
        assert words in ran.err


@pytest.mark.parametrize(
    "name", ["host_sim/common/sources.py", "host_sim/sources.py"], ids=["current", "version 3"]
)
def test_no_checkout_of_the_project_is_a_drive(complaint, tmp_path, name):
    assert "project itself" in complaint(put(tmp_path, {name: b""}), status=2)


def test_an_empty_name_is_no_drive(complaint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "empty" in complaint("", status=2)


@pytest.mark.parametrize("inner", ["lib", "lib/deeper", "firmware"])
def test_a_folder_on_a_drive_is_refused_with_the_drives_own_path(complaint, drive, small, inner):
    put(drive, {f"{inner}/neopixel.py": b"mine"})
    assert f"name {drive.resolve()}\n" in complaint(drive / inner, status=2)


def test_a_drive_with_bytecode_says_how_to_change_the_game(mastermind, drive, small):
    mastermind("deploy", drive)
    assert "make deploy ARGS=--source" in (drive / "MASTERMIND.txt").read_text()
    assert "Kept" not in mastermind("deploy", drive, "--source").out
    assert "firmware/sizes.txt" not in contents(drive)
