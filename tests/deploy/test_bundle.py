import random
import shutil
import struct
import subprocess
import time
import zipfile

import pytest

from host_sim.deploy import bytecode as compiling
from host_sim.deploy import fat
from tests.deploy.drives import SPARE, contents, listed
from tests.deploy.uf2_files import RP2350, drop, made_up

MB = 1 << 20
USED_FLASH = random.Random(1).randbytes(2 * MB)
NVM = slice(MB - 4096, MB)
DRIVE_RECORD = b"\x07\0CP" + struct.pack("<3I", 0x100B0000, MB, MB)


@pytest.fixture
def bundle_uf2(mastermind, tmp_path):
    def bundle(image, *words):
        given = tmp_path / "circuitpython.uf2"
        given.write_bytes(image)
        return mastermind("bundle", tmp_path / "game.uf2", "--circuitpython", given, *words)

    return bundle


def read_with_fatfs(image, names):
    """With the library that CircuitPython reads its drive with."""
    fatfs = pytest.importorskip("fatfs", reason="fatfs-ng is not installed")
    volume = fatfs.create_extended_partition(fatfs.RamDisk(bytearray(image)))
    volume.mount()
    try:
        return {name: bytes(volume.read_file(f"/{name}")) for name in names}
    finally:
        volume.unmount()


def test_the_zip_is_what_deploy_writes_and_what_goes_beside_a_program(
    mastermind, tmp_path, bytecode
):
    assert mastermind("bundle", tmp_path / "new" / "Game.ZIP").status == 0
    with zipfile.ZipFile(tmp_path / "new" / "Game.ZIP") as archive:
        archive.extractall(tmp_path / "drive")
        assert archive.namelist()[0] == SPARE
    guest = {"firmware/boot.py": bytecode["boot.py"], "mastermind.py": bytecode["code.py"]}
    assert contents(tmp_path / "drive") == listed(bytecode | guest)
    assert "Kept" not in mastermind("deploy", tmp_path / "drive").out
    assert contents(tmp_path / "drive") == listed(bytecode)


def test_the_uf2_writes_circuitpython_and_the_drive_and_keeps_nvm(bundle_uf2, tmp_path, bytecode):
    assert "replaces the whole CIRCUITPY drive" in bundle_uf2(made_up()).out
    flash = drop((tmp_path / "game.uf2").read_bytes(), USED_FLASH)
    assert flash.startswith(b"Adafruit CircuitPython")
    assert flash[NVM] == USED_FLASH[NVM]
    found = read_with_fatfs(flash[MB:], bytecode)
    notices = found.pop("firmware/lib/licenses.txt")
    assert notices.startswith(bytecode["firmware/lib/licenses.txt"])
    assert b"CircuitPython 10.2.1" in notices
    assert found.items() < bytecode.items()
    assert flash.index(bytes(12288) + b"{") < MB + 24 * 1024  # the drive's own tables take 20 kB


def test_a_macropads_uf2_has_a_drive_that_fills_its_larger_flash(bundle_uf2, tmp_path, bytecode):
    assert "Hold the knob" in bundle_uf2(made_up(board="Adafruit Macropad RP2040")).out
    flash = drop((tmp_path / "game.uf2").read_bytes(), USED_FLASH * 4)
    assert flash[NVM] == USED_FLASH[NVM]
    assert struct.unpack_from("<H", flash, MB + 19) == (7 * MB // 512,)  # its sectors
    assert read_with_fatfs(flash[MB:], ["code.py"]) == {"code.py": bytecode["code.py"]}


def test_the_same_source_gives_the_same_bytes(mastermind, bundle_uf2, tmp_path, monkeypatch):
    def both():
        mastermind("bundle", tmp_path / "game.zip")
        bundle_uf2(made_up())
        return [(tmp_path / name).read_bytes() for name in ("game.zip", "game.uf2")]

    first = both()
    compiling._run.cache_clear()
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert both() == first


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (made_up(board="Raspberry Pi Pico W"), "Pico W, whose flash layout"),
        (made_up(family=RP2350), "another chip"),
        (made_up(last_at=NVM.start), "flash layout"),
        (made_up(last_at=MB + 256, more=bytes(254) + b"\x55\xaa"), "already holds a drive"),
        (made_up("11.0.0"), "flash layout"),
        (made_up("9.0.5"), "too old"),
        (made_up()[:512], "cut short"),
        (b"<html>", "not a UF2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_image_is_refused(bundle_uf2, tmp_path, image, cause):
    ran = bundle_uf2(image)
    assert (ran.status != 0, cause in ran.err) == (True, True)
    assert not (tmp_path / "game.uf2").exists()


def test_a_later_circuitpython_gets_source_if_its_drive_has_not_moved(bundle_uf2):
    ran = bundle_uf2(made_up("11.0.0", more=DRIVE_RECORD))
    assert (ran.status, "Using source" in ran.out) == (0, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("game.tar", ".zip or .uf2"),
        ("game.uf2", "needs --circuitpython"),
        ("game.zip --circuitpython given.uf2", "goes with a .uf2"),
        ("game.uf2 --circuitpython missing.uf2", "cannot read"),
        ("given.uf2 --circuitpython ./given.uf2", "would replace"),
        ("given.uf2/game.zip --source", "cannot write"),
    ],
)
def test_a_wrong_call_loses_nothing(mastermind, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "given.uf2").write_bytes(made_up())
    assert cause in mastermind("bundle", *words.split()).err
    assert contents(tmp_path) == {"given.uf2": made_up()}


@pytest.fixture
def awkward_files():
    """Names and sizes on both sides of each of the format's limits."""
    noise = random.Random(2)
    names = [f"a/deep_folder/{'n' * length}.mpy" for length in range(1, 30)]
    names += ["UPPER.TXT", "two.dots.txt", ".hidden", "bare", "a/x.book"]
    sizes = (0, 1, 511, 512, 513, 5000)
    return {name: noise.randbytes(sizes[at % len(sizes)]) for at, name in enumerate(names)}


@pytest.mark.parametrize("size", [MB, 7 * MB])
def test_fatfs_reads_the_image(awkward_files, size):
    image = fat.image(awkward_files, size).ljust(size, b"?")
    assert read_with_fatfs(image, awkward_files) == awkward_files


@pytest.mark.skipif(not shutil.which("fsck.fat"), reason="needs fsck.fat, from dosfstools")
@pytest.mark.parametrize("size", [MB, 7 * MB])
def test_fsck_finds_no_fault_in_the_image(awkward_files, tmp_path, size):
    (tmp_path / "image").write_bytes(fat.image(awkward_files, size).ljust(size, b"?"))
    checked = subprocess.run(["fsck.fat", "-n", tmp_path / "image"], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout.splitlines()[1:-1]) == (0, [])


def test_the_image_has_the_room_of_circuitpythons_own():
    """Its own format of a Pico's drive has 2,008 clusters."""
    assert len(fat.image({"x": bytes(2008 * 512)}, MB)) == MB
    with pytest.raises(fat.Full):
        fat.image({"x": bytes(2008 * 512 + 1)}, MB)
