"""On a board that already has a job: in, beside, and out again."""

import errno
import io
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from host_sim.common.sources import drive_files
from host_sim.deploy import guest_lines, manifest, ownership, removal
from host_sim.deploy.drive import Drive
from host_sim.deploy.upgrade import upgrade
from host_sim.deploy.zip_and_uf2 import as_zip
from tests.deploy.drives import HISTORY, SPARE, contents, cuts_of, everything, listed, put

THEIRS = {
    "code.py": b"macros()",
    "._code.py": b"a Mac's notes on it",
    "boot.py": b"keyboard()",
    "README.txt": b"my macros",
    "safemode.py": b"my rescue",
    "settings.toml": b"A = 1",
    "lib/neopixel.mpy": b"my driver",
    "lib/adafruit_ssd1306.py": b"my other driver",
    "framebuf.py": b"my drawing",
}
OWNERS = {
    "nobody": {},
    "macros": THEIRS,
    "with backups": THEIRS | {"code.py.bak": b"older", "code.py.bak2": b"macros()"},
    "a boot.py switched off": {"main.py": b"macros()", "boot.py.bak": b"hide_the_drive()"},
    "our names": {"mastermind.py": b"a", "MASTERMIND.txt": b"b", "firmware/x.bin": b"c"},
    "a file called firmware": {"firmware": b"a", "firmware.py": b"b"},
}
OLD_BOOT = b"# The game is no keyboard\nusb_hid.disable()"
VERSION_3 = {
    "boot.py": OLD_BOOT,
    "code.py": b"from firmware.app import run",
    "safemode.py": b"3",
    "README.txt": b"3",
    "firmware/groups/gone.mpy": b"3",
    **{f"lib/{name}.mpy": b"3" for name in ("adafruit_ssd1306", "framebuf", "neopixel")},
}


@pytest.fixture(autouse=True)
def few_sources(monkeypatch, tmp_path):
    """Reading them all is most of the time that a small deploy takes."""
    files = {name: drive_files()[name] for name in ("boot.py", "code.py")}
    files["firmware/guest.py"] = put(tmp_path, {"guest.py": b"guest"}) / "guest.py"
    monkeypatch.setattr(ownership, "drive_files", lambda: files)


@pytest.fixture
def game():
    programs = {name: path.read_bytes() for name, path in ownership.drive_files().items()}
    return {SPARE: bytes(8), "firmware/a/b.mpy": b"b"} | programs


def after_version_3(drive):
    """It renamed what was in its way, and kept no note of that."""
    moved = {*VERSION_3, "lib/adafruit_ssd1306.py", "framebuf.py"}
    put(drive, {name + ".bak" * (name in moved): data for name, data in THEIRS.items()})
    (drive / "._code.py").unlink()
    return put(drive, listed(VERSION_3))


def theirs_on(drive):
    return {name: data for name, data in contents(drive).items() if name in THEIRS}


def but_attributes(files):
    return {name: data for name, data in files.items() if not name.startswith("._")}


@pytest.mark.parametrize("owner", OWNERS)
@pytest.mark.parametrize("deploys", ["-", "- --source -", "--beside -", "- --beside --source"])
def test_remove_gives_the_drive_back_byte_for_byte(mastermind, drive, small, owner, deploys):
    before = everything(put(drive, OWNERS[owner]))
    for option in deploys.split():
        assert mastermind("deploy", drive, *[option] * (option != "-")).status == 0
    put(drive, {SPARE: b"a copy of the save"})
    assert "is off" in mastermind("remove", drive).out
    assert everything(drive) == before
    assert "is not on" in mastermind("remove", drive).out
    assert everything(drive) == before


def test_the_game_keeps_to_four_names_and_never_opens_lib(mastermind, drive, small, monkeypatch):
    before = everything(put(drive, THEIRS))
    touched = []
    for module, name in ((io, "open"), (os, "stat"), (os, "lstat"), (os, "scandir")):

        def noting(path, *more, call=getattr(module, name), **options):  # noqa: B008
            touched.append(str(path))
            return call(path, *more, **options)

        monkeypatch.setattr(module, name, noting)
    mastermind("deploy", drive)
    new = {path.name for path in drive.iterdir() if ".bak" not in path.name} - set(before)
    mastermind("remove", drive)
    assert new == {"firmware", "MASTERMIND.txt"}
    assert str(drive / "code.py") in touched
    assert not [path for path in touched if path.startswith(str(drive / "lib"))]


@pytest.mark.parametrize("name", ["code.py", "boot.py", "main.py"])
def test_taking_a_programs_place_names_both_ways_back(mastermind, drive, small, name):
    assert "mastermind remove" not in mastermind("deploy", drive).out
    said = mastermind("deploy", put(drive, {name: b"mine"})).out
    assert f"in place of your {name}" in said
    assert "mastermind remove" in said and "mastermind deploy --beside" in said


@pytest.mark.parametrize("deploys_again", [False, True])
def test_remove_keeps_each_edit_and_says_so(mastermind, drive, small, deploys_again):
    mastermind("deploy", put(drive, THEIRS), "--source")
    names = ("code.py", "boot.py", "firmware/part/one.py", "MASTERMIND.txt")
    edits = {name: (drive / name).read_bytes() + f"# {name}".encode() for name in names}
    put(drive, edits | {"firmware/mine.py": b"mine"})
    if deploys_again:
        mastermind("deploy", drive, "--source")
    said, found = mastermind("remove", drive).out, contents(drive)
    assert theirs_on(drive) == THEIRS
    others = {name: data for name, data in found.items() if name not in (*THEIRS, "boot_out.txt")}
    assert sorted(others.values()) == sorted([*edits.values(), b"mine"])
    assert [name for name in others if name not in said] == []


@pytest.mark.parametrize("deploys_again", [False, True])
def test_a_program_that_was_copied_back_by_hand_leaves_no_backup(
    mastermind, drive, small, deploys_again
):
    before = everything(put(drive, THEIRS))
    mastermind("deploy", drive)
    shutil.copy(drive / "code.py.bak", drive / "code.py")
    if deploys_again:
        mastermind("deploy", drive)
    mastermind("remove", drive)
    assert but_attributes(everything(drive)) == but_attributes(before)


@pytest.mark.parametrize("deploys_again", [False, True])
def test_the_owners_latest_program_is_the_one_that_runs(mastermind, drive, small, deploys_again):
    mastermind("deploy", put(drive, {"code.py": b"first"}))
    put(drive, {"code.py": b"second"})
    if deploys_again:
        mastermind("deploy", drive)
    assert "Kept code.py.bak," in mastermind("remove", drive).out
    assert [contents(drive)[name] for name in ("code.py", "code.py.bak")] == [b"second", b"first"]


@pytest.mark.parametrize(
    "note", [b"", b"[]", b'{"beside": 0, "backups": 7}', b"[" * 100_000], ids=len
)
def test_with_a_damaged_note_the_backups_are_still_found(mastermind, drive, small, note):
    before = everything(put(drive, THEIRS))
    mastermind("deploy", drive)
    mastermind("remove", put(drive, {HISTORY: note}))
    assert everything(drive) == before


def test_no_note_reaches_beyond_the_drive(mastermind, drive, tmp_path):
    put(tmp_path, {"x.py.bak": b"x"})
    mastermind("remove", put(drive, {HISTORY: b'{"beside": false, "backups": ["../x.py.bak"]}'}))
    assert (tmp_path / "x.py.bak").exists()


@pytest.mark.parametrize("first", [[], ["deploy"], ["deploy", "--beside"]], ids=str)
def test_what_version_3_did_is_undone(mastermind, drive, small, first):
    after_version_3(drive)
    if first:
        mastermind(*first, drive)
        differing = {name for name, data in theirs_on(drive).items() if data != THEIRS[name]}
        assert differing == (set() if "--beside" in first else {"code.py", "boot.py"})
        assert not (drive / "lib/framebuf.mpy").exists()
    mastermind("remove", drive)
    assert set(contents(drive)) == {"boot_out.txt", *but_attributes(THEIRS)}
    assert theirs_on(drive) == but_attributes(THEIRS)


def test_version_3_is_known_even_after_its_firmware_folder_is_deleted(
    mastermind, drive, small, tmp_path, monkeypatch
):
    rows = [f"{manifest.digest(data)}  {name}" for name, data in VERSION_3.items()]
    put(tmp_path, {"table": "\n".join(["#", *rows]).encode()})
    monkeypatch.setattr(ownership, "_VERSION_3", tmp_path / "table")
    shutil.rmtree(after_version_3(drive) / "firmware")
    mastermind("deploy", drive)
    mastermind("remove", drive)
    assert set(contents(drive)) == {"boot_out.txt", *but_attributes(THEIRS)}
    assert theirs_on(drive) == but_attributes(THEIRS)


@pytest.mark.parametrize("was_in_charge", [False, True])
def test_beside_leaves_the_owner_in_charge_and_is_remembered(
    mastermind, drive, small, was_in_charge
):
    put(drive, THEIRS)
    if was_in_charge:
        mastermind("deploy", drive)
    for options in (["--beside"], [], ["--source"]):
        said, found = mastermind("deploy", drive, *options).out, contents(drive)
        assert theirs_on(drive) == THEIRS and not [name for name in found if ".bak" in name]
        assert found["mastermind.py"] == drive_files()["code.py"].read_bytes()
        assert found["firmware/boot.py"] == drive_files()["boot.py"].read_bytes()
        for line in (*guest_lines.FOR_THE_PROGRAM, guest_lines.FOR_BOOT):
            assert line in said and line in found["MASTERMIND.txt"].decode()


def test_our_boot_py_is_at_the_top_only_while_the_owner_has_none(mastermind, drive, small):
    said = mastermind("deploy", put(drive, {"main.py": b"mine"}), "--beside").out
    assert "lines to main.py" in said and guest_lines.FOR_BOOT not in said
    assert not (drive / "code.py").exists()
    assert (drive / "boot.py").read_bytes() == drive_files()["boot.py"].read_bytes()
    assert guest_lines.FOR_BOOT in mastermind("deploy", put(drive, {"boot.py": b"mine"})).out
    assert (drive / "boot.py").read_bytes() == b"mine"


def test_lines_that_are_there_are_not_asked_for_and_remove_points_them_out(
    mastermind, drive, small
):
    program = "\r\n".join([*guest_lines.FOR_THE_PROGRAM, "macros()"]).encode()
    put(drive, {"code.py": program, "boot.py": b"import firmware.boot\nkeyboard()"})
    put(drive, {"other.py": b"# import firmware.guest\nstart_game()"})
    assert "import" not in mastermind("deploy", drive, "--beside").out
    said = mastermind("remove", drive).out
    for words in (
        "Your code.py",
        "line 4: start_game()",
        "Your boot.py",
        "line 1: import firmware",
    ):
        assert words in said
    assert "macros" not in said and "other.py" not in said
    assert (drive / "code.py").read_bytes() == program


@pytest.mark.parametrize("beside", [False, True])
def test_the_zip_by_hand_and_then_the_commands(mastermind, drive, small, game, beside):
    before = but_attributes(everything(put(drive, THEIRS)))
    with zipfile.ZipFile(io.BytesIO(as_zip(game))) as archive:
        programs = {"code.py", "boot.py"}
        for name in programs if not beside else ():
            (drive / name).rename(drive / f"{name}.bak")
        archive.extractall(drive, set(archive.namelist()) - (programs if beside else set()))
    assert ("beside your program" in mastermind("deploy", drive).out) == beside
    mastermind("remove", drive)
    assert but_attributes(everything(drive)) == before


def deploy(folder, files, beside=False):
    upgrade(Drive(folder), files, lambda line: None, beside)


def remove(folder):
    removal.remove(Drive(folder), lambda line: None)


@pytest.mark.parametrize("beside", [False, True])
@pytest.mark.parametrize("old", ["nothing", "the game", "version 3"])
@pytest.mark.parametrize("cut_off", ["deploy", "remove"])
def test_after_any_cut_the_drive_still_comes_back(tmp_path, game, cut_off, old, beside):
    before = but_attributes(everything(put(tmp_path / "before", THEIRS)))
    folder = tmp_path / "first"
    after_version_3(folder) if old == "version 3" else put(folder, THEIRS)
    if old == "the game":
        deploy(folder, game | {"firmware/guest.py": b"older", "firmware/c/d.mpy": b"d"})
    if cut_off == "remove" and old != "version 3":
        deploy(folder, game, beside)
    steps = {"deploy": lambda: deploy(folder, game, beside), "remove": lambda: remove(folder)}
    cuts = cuts_of(folder, steps[cut_off])
    assert len(cuts) > 5
    for number, cut in enumerate(cuts):
        assert "code.py" in cut
        again = put(tmp_path / str(number), cut)
        if number % 2:
            deploy(again, game)
        remove(again)
        assert but_attributes(everything(again)) == before, number


def test_no_cut_of_an_upgrade_breaks_the_lines_in_the_owners_programs(drive, game):
    older = {name: data + b"#" for name, data in game.items()}
    deploy(put(drive, THEIRS), older, beside=True)
    for cut in cuts_of(drive, lambda: deploy(drive, game)):
        assert cut.items() >= THEIRS.items()
        assert {"firmware/guest.py", "firmware/boot.py", "mastermind.py"} <= set(cut)


def test_a_remove_that_fails_says_why(mastermind, drive, small, monkeypatch):
    def unlink(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    mastermind("deploy", drive)
    monkeypatch.setattr(Path, "unlink", unlink)
    ran = mastermind("remove", drive)
    assert (ran.status, "read-only; run remove again" in ran.err) == (1, True)
