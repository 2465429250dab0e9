"""`boot.py` and the restart in play, under real CircuitPython."""

import random

import pytest

from host_sim.deploy.manifest import SPARE
from host_sim.deploy.payload import SPARE_SIZE
from host_sim.deploy.uf2 import DRIVE_AT
from host_sim.onchip.uf2 import NVM_AT
from host_sim.parts import Flash
from tests.saves.opening import saved, used, with_room

GAME = "1122 ○···"
HALF_FULL = with_room(1900)
FILLING = random.Random(0).randbytes(SPARE_SIZE)  # by which the file is found in the flash


def cuts(flash, writes):
    """The flash as a cut in each of those writes would leave it, with the bits in any order."""
    flash, dice = bytearray(flash), random.Random(1)
    for at, done in writes:
        before, noise = flash[at : at + len(done)], dice.randbytes(len(done))
        torn = bytes(
            old & mask | new & ~mask for old, new, mask in zip(before, done, noise, strict=True)
        )
        yield bytes(flash[:at] + torn + flash[at + len(done) :])
        flash[at : at + len(done)] = done


def test_no_cut_in_a_tidy_loses_anything_or_changes_the_rest_of_the_drive(switch_on):
    handheld = switch_on(nvm=HALF_FULL, files={SPARE: FILLING})
    before = handheld.flash_at_power_on
    spare_at = before.index(FILLING)

    def check():
        handheld.wait_for(GAME)
        after, save = handheld.chip.flash, Flash(handheld.nvm)
        assert after[DRIVE_AT:spare_at] == before[DRIVE_AT:spare_at]
        assert after[spare_at + SPARE_SIZE :] == before[spare_at + SPARE_SIZE :]
        assert (saved(save), used(save) < 500) == (saved(Flash(HALF_FULL)), True)
        assert handheld.resets <= 1

    check()
    tidy = handheld.writes
    assert [at for at, _ in tidy].count(NVM_AT) == 2 and len(tidy) == 8
    for number, flash in enumerate(cuts(before, tidy)):
        handheld.power_on(flash)
        check()
        if tidy[number][0] == NVM_AT:  # and again, in the recovery's first write
            handheld.power_on(next(cuts(flash, handheld.writes)))
            check()


def test_it_restarts_by_itself_into_the_new_game_once_the_keys_are_released(switch_on):
    handheld = switch_on()
    handheld.chip.mcu.flash[NVM_AT : NVM_AT + 4096] = with_room(1010)
    handheld.reload()  # which leaves out boot.py
    handheld.wait_for(GAME)
    handheld.chip.mcu.clock.tick(80e9)  # emulating the two minutes would take many more
    handheld.hurry("5616#")
    handheld.wait_for("I'd win")
    handheld.chip.mcu.clock.tick(41e9)
    held = "K" if handheld.kit.knob else "5"
    handheld.kit.contact("#", True)
    handheld.wait_for("Tidying the save")
    handheld.kit.contact(held, True)
    handheld.kit.contact("#", False)
    handheld.wait_for("Let go")
    assert handheld.resets == 0
    handheld.kit.contact(held, False)
    handheld.wait_until(lambda: handheld.resets)
    handheld.kit.contact("1", True)
    handheld.wait_for("1 ____")
    handheld.wait(200)
    assert (handheld.resets, "1 ____" in handheld.screen) == (2, True)
    assert used(Flash(handheld.nvm)) < 500


@pytest.mark.parametrize(
    ("files", "resets", "said"),
    [
        ({"firmware/tidy.mpy": b"C\x06\x00\x1f\x30"}, 0, "is cut short"),
        ({"firmware/cut_files.py": b"def ("}, 0, "Syntax error"),
        ({"firmware/tidy.py": b"while True: pass"}, 1, GAME),
        ({SPARE: b""}, 0, GAME),
    ],
    ids=["cut short", "damaged", "endless", "no spare"],
)
def test_boot_py_always_ends_and_writes_nothing(switch_on, files, resets, said):
    handheld = switch_on(nvm=HALF_FULL, files=files, may_crash=True)
    handheld.wait_until(lambda: said in " ".join(handheld.screen.split()), 15_000)
    assert (handheld.resets, handheld.writes) == (resets, [])
    assert handheld.ms < 3500 + 10_000 * resets
