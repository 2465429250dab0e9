"""The owner's program, the game, and the owner's program again, on a MacroPad."""

import pytest

from host_sim.onchip import uf2
from tests.deploy.drives import board, put
from tests.saves.opening import with_room

OWNERS = b"""
import time, board, keypad, usb_hid, usb_midi

keys = keypad.Keys([board.KEY1], value_when_pressed=False)
time.sleep(0.5)  # until USB has started
print("hid", len(usb_hid.devices), "midi", len(usb_midi.ports), "screen", board.DISPLAY.width)
while not keys.events.get():
    time.sleep(0.01)
"""
BESIDE = b"from firmware.guest import resume_game, start_game\nresume_game()%bstart_game()" % OWNERS
AT_WORK = "hid 3 midi 2 screen 128"


def files_on(drive):
    paths = [path for path in drive.rglob("*") if path.is_file()]
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def drive(circuitpython, tmp_path):
    if uf2.load(circuitpython).board != "macropad":
        pytest.skip("it needs a MacroPad's own screen")
    return board(tmp_path / "CIRCUITPY")


def test_in_and_out_again(mastermind, switch_on, drive):
    before = files_on(put(drive, {"code.py": OWNERS}))
    mastermind("deploy", drive)
    switch_on(drive=files_on(drive)).wait_for("Mastermind")
    left_behind = switch_on(drive=files_on(drive) | {"code.py": OWNERS})
    left_behind.wait_until(lambda: AT_WORK in left_behind.serial)
    mastermind("remove", drive)
    assert files_on(drive) == before


@pytest.mark.parametrize(("boot_py", "resets"), [(b"import firmware.boot", 2), (b"x = 1", 1)])
def test_beside(mastermind, switch_on, drive, boot_py, resets):
    mastermind("deploy", put(drive, {"code.py": BESIDE, "boot.py": boot_py}), "--beside")
    handheld = switch_on(drive=files_on(drive))
    handheld.wait_until(lambda: AT_WORK in handheld.serial)
    handheld.chip.mcu.flash[uf2.NVM_AT : uf2.NVM_AT + 4096] = with_room(1010)
    handheld.kit.contact("1", True)
    handheld.wait_for("1122 ○···")
    handheld.kit.contact("1", False)
    handheld.wait(50)
    handheld.hurry("5616#")
    handheld.wait(1400)  # or the next screen has to tell of the result, and cannot restart
    handheld.hurry("#")
    handheld.wait_for("Tidying the save")
    handheld.wait_for("1 ____")
    assert (handheld.resets, handheld.serial.count(AT_WORK)) == (resets, 1)

    handheld.wait(100)
    handheld.press("K")
    handheld.wait_for("Back to your program")
    handheld.turn(-1)
    handheld.press("K")
    handheld.wait_until(lambda: handheld.serial.count(AT_WORK) == 2)
    assert (handheld.resets, handheld.kit.oled.lit) == (resets + 1, True)
