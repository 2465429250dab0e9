"""What `bundle` and `deploy` give a board starts under real CircuitPython."""

import random
import zipfile

import pytest

from host_sim.bench import Bench
from host_sim.deploy import plan
from host_sim.onchip import uf2
from host_sim.parts.flash import BLANK
from tests.deploy.uf2_files import drop


@pytest.fixture
def start(circuitpython):
    """Powers on a handheld whose flash is just this, with none of the bench's own files."""
    from host_sim.onchip.handheld import Handheld  # late: it needs the emulator

    class Flashed(Handheld):
        def __init__(self, flash):
            self.kit, self._noise = uf2.load(circuitpython).kit(), random.Random(0)
            self._may_crash = False
            self.power_on(flash)

    return Flashed


@pytest.fixture
def start_with(start, circuitpython):
    """The same, from the files on its drive."""
    return lambda files: start(uf2.load(circuitpython).with_drive(files))


@pytest.mark.parametrize("form", [[], ["--source"]], ids=["bytecode", "source"])
def test_the_unpacked_zip_plays(mastermind, start_with, tmp_path, form):
    mastermind("bundle", tmp_path / "game.zip", *form)
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        handheld = start_with({name: archive.read(name) for name in archive.namelist()})
    handheld.wait_for("Mastermind")
    handheld.press("K" if handheld.kit.knob else "D")
    handheld.wait(500)  # from source, a screen is compiled as it opens
    handheld.press("2")
    handheld.wait_for("1123")  # from the book, which is a file of its own


def test_the_uf2_on_a_used_board_goes_on_with_the_saved_game(
    mastermind, start, circuitpython, tmp_path
):
    before = Bench(seed=1)
    before.press("D4123#6615#")
    flash = bytearray(random.Random(1).randbytes(2 << 20))
    flash[uf2.NVM_AT : uf2.NVM_AT + len(BLANK)] = before.kit.flash.data
    mastermind("bundle", tmp_path / "game.uf2", "--circuitpython", circuitpython)
    handheld = start(drop((tmp_path / "game.uf2").read_bytes(), flash))
    handheld.wait_for(" 2/12")
    handheld.powercut()  # by now CircuitPython has written boot_out.txt to that drive
    handheld.wait_for("6615 ●●○○")
    assert b"Board ID:" in handheld.chip.flash[uf2.NVM_AT :]


def test_a_cut_deploy_says_so_in_three_ways(start_with):
    handheld = start_with({"code.py": plan.STAND_IN})
    if handheld.kit.board:  # CircuitPython's terminal shows these words, in a font of its own
        handheld.wait_until(lambda: "deploy again" in handheld.serial)
        assert handheld.kit.oled.lit
        return
    handheld.wait_for("deploy again")
    lit = handheld.lights
    handheld.wait_until(lambda: handheld.lights != lit, 1000)
    handheld.wait_until(lambda: "deploy again" in handheld.serial)
