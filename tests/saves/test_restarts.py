"""When room runs short in play, the board restarts by itself into the same game."""

import itertools
import random

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.parts import Flash, Kit, Supply, UsbPort
from host_sim.parts.board import BOARDS, config_on
from tests.faults.test_supply import GOOD_MV, LOW_MV
from tests.saves.opening import opened, saved, tearing, used, with_room
from tests.spies import ms_until, skip, watch

TIDYING = "Tidying the save"
SHORT, FULL = 999, 349
WIN = "5616#"  # with_room leaves challenge 123 after one guess


def left_with(free, kit=None, waited=True, **options):
    """A handheld whose save has filled since power-on, when a computer last wrote to its drive."""
    device = Bench(kit, **options)
    device.kit.flash.data[:] = with_room(free)
    device.write_to_drive()
    if waited:
        skip(device, 120_000)
        device.press("*")  # which wakes it
    return device


def macropad():
    return Kit.built_as(config_on(BOARDS["macropad"]), board=BOARDS["macropad"])


def tap(device, key):
    """Unlike `press`, it does not wait for a restart."""
    device.hold(key)
    device.wait(50)
    device.release(key)


def win(device):
    """And look at the result, or the next game's screen would have to tell of it."""
    device.press(WIN)
    device.wait(1000)


def test_it_says_so_and_comes_back_into_a_game_that_has_no_guess_yet():
    device, roomy = left_with(SHORT), left_with(3000)
    win(device), win(roomy), roomy.press("#")
    assert device.resets == 0
    tap(device, "#")
    assert TIDYING in device.screen and "Press nothing" in device.screen
    device.wait(2500)
    assert (device.resets, device.screen) == (2, roomy.screen)
    device.press("1234#"), roomy.press("1234#")
    assert saved(device.kit.flash) == saved(roomy.kit.flash)
    assert used(device.kit.flash) < 500


@pytest.mark.parametrize("keys", ["D1#1122#", "D2#11#", "D3#1234##1122#", "D4123##1122#"])
def test_press_loses_no_key_to_it_in_any_mode(keys):
    device, roomy = left_with(SHORT), left_with(3000)
    device.press(keys), roomy.press(keys)
    assert (device.resets, device.screen) == (2, roomy.screen)


@pytest.mark.parametrize(
    "keys", ["33D03" + "123456" * 3 + "#", "D7" + "1" * 9 + "D", "3345#" + WIN + "D71"]
)
def test_with_no_room_left_it_comes_back_to_the_same_screen_and_digits(keys):
    device, roomy = left_with(FULL + 20), left_with(3000)
    for key in keys:
        device.press(key), roomy.press(key)
        assert saved(device.kit.flash) == saved(roomy.kit.flash)
    device.wait(500), roomy.wait(500)
    assert (device.resets, device.screen) == (2, roomy.screen)


def test_each_of_many_notes_outlasts_a_cut():
    device = Bench()
    device.press("D4123#1122#D03")
    for count in range(1, 300):
        device.press("1", hold=15, gap=15)
        assert opened(Flash(device.kit.flash.data)).game.absent == 2 * (count % 3 == 1)
    assert device.resets == 2


def test_after_a_computers_write_it_is_put_off_for_a_game():
    device = left_with(SHORT, waited=False)
    device.press(WIN + "D4123#" + "".join(f"{n}{m}11#" for n in "12" for m in "123456"))
    assert (device.resets, opened(device.kit.flash).last_game.tries_left) == (0, 0)
    skip(device, 80_000), device.press("B"), skip(device, 40_000)
    device.press("#")
    assert device.resets == 2


def test_with_no_room_left_it_holds_the_move_and_shows_the_wait():
    device = left_with(FULL + 5, waited=False)
    written = device.clock.ms - 100
    device.press("6615")
    tap(device, "#")
    assert "Wait 120 s" in device.screen
    for key in "1#D":
        device.kit.contact(key, True), device.wait(50), device.kit.contact(key, False)
    skip(device, 100_000)
    assert "Wait 19 s" in device.screen
    ms_until(device, lambda: device.resets, 21_000, 100)
    assert device.clock.ms - written >= 120_000
    device.wait(2500)
    assert "6615 ●●○○" in device.screen


def test_another_write_begins_the_wait_anew():
    device = left_with(FULL, waited=False)
    skip(device, 100_000)
    device.write_to_drive()
    assert (device.resets, "Wait 120 s" in device.screen) == (0, True)


@pytest.mark.parametrize("key", ["5", "K"])
def test_it_waits_until_every_key_and_the_knob_are_released(key):
    device = left_with(SHORT, macropad())
    win(device)
    device.hold("#"), device.wait(50), device.hold(key), device.release("#")
    device.wait(5000)
    assert (device.resets, "Let go of the keys" in device.screen) == (0, True)
    assert set(device.lights.split()) == {"off"}  # no key asks to be pressed
    device.release(key)
    device.wait(2500)
    assert device.resets == 2


def test_a_key_that_is_held_as_it_comes_back_starts_no_self_test():
    device = left_with(SHORT)
    win(device)
    device.kit.spare.on_write = lambda _: device.kit.contact("1", True)
    tap(device, "#")
    device.wait(2500)
    assert (device.resets, " 1 ____" in " " + device.screen.split("\n")[1]) == (2, True)
    device.powercut()
    assert "Self-test" in device.screen


def test_the_circuit_boards_batteries_stay_switched_on():
    device = left_with(SHORT, Kit(supply=Supply(None, latch=True), usb=UsbPort(connected=False)))
    device.kit.supply.millivolts = GOOD_MV
    driven = watch(device, device.kit, "drive")
    device.wait(7000)
    win(device)
    device.press("#")
    assert (device.resets, device.running) == (2, True)
    assert not [call for call in driven if call[1:] == (22, True)]


def test_a_notice_is_not_given_again():
    device = Bench(settings="MASTERMIND_OLED = 5")
    while not device.resets:
        device.press("D4123#" + WIN, hold=15, gap=15)
    assert "5616" in device.screen


def test_no_cut_from_the_key_to_the_new_game_loses_anything():
    for writes in itertools.count():
        device = left_with(SHORT)
        win(device)
        before = saved(device.kit.flash)
        device.kit.flash.tear(writes, tearing(random.Random(writes), 0.5))
        device.press("#")
        if device.running:
            break
        device.powercut()
        after = saved(device.kit.flash)
        assert (after[0], after[2:]) == (before[0], before[2:])
    assert writes == 11  # the game's start, the note to come back, the tidy, and the note's end


def without_boot_py():
    return {"files": {name: path for name, path in drive_files().items() if name != "boot.py"}}


def without_the_spare(**parts):
    kit = Kit(**parts)
    kit.spare = None
    return {"kit": kit}


@pytest.mark.parametrize("build", [without_boot_py, without_the_spare])
def test_if_it_comes_back_untidied_it_erases_in_place_and_plays_on(build):
    device = left_with(SHORT, **build())
    win(device)
    device.press("#1234#")
    assert (device.resets, device.kit.flash.erases, "2 ____" in device.screen) == (1, 1, True)
    assert opened(device.kit.flash).statistics[6].games == 1


@pytest.mark.parametrize("free", [FULL, 5])
@pytest.mark.parametrize("good", [None, GOOD_MV])
def test_on_low_batteries_it_refuses_the_move_instead_and_says_why(free, good):
    parts = {"supply": Supply(LOW_MV - 20), "usb": UsbPort(connected=False)}
    device = Bench(**without_the_spare(flash=Flash(with_room(free)), **parts))
    device.press("6615#")
    assert "Batteries too low to save" in device.screen
    assert (device.score, device.kit.flash.erases, "6615 ●" in device.screen) == ((0, 1), 0, False)
    device.press("C")  # a hint is saved too
    device.wait(1500)
    device.kit.supply.millivolts = good
    device.wait(2500)
    device.press("*" * 5 + "6615#")
    device.powercut()
    assert (device.score, device.resets) == ((2, 2), 0)


def test_low_batteries_do_not_hold_up_a_tidy():
    kit = Kit(supply=Supply(LOW_MV - 20), usb=UsbPort(False), flash=Flash(with_room(5)))
    device = Bench(kit)
    device.press("6615#")
    assert (device.score, device.resets) == ((2, 2), 1)


def test_a_fault_is_not_taken_for_an_untidied_start():
    device = Bench(Kit(flash=Flash(with_room(2100))), strict=False)
    device.press("D03" + "1" * 90 + "#", hold=15, gap=15)
    device.kit.flash.fault = OSError()
    device.press("3345#")
    device.kit.flash.fault = None
    device.wait(3000)
    assert (used(device.kit.flash) > 3000, device.kit.flash.erases) == (True, 0)
    assert "1122" in device.screen


OWNERS = """
import time
import usb_cdc
from firmware.guest import resume_game, start_game

resume_game()
usb_cdc.console.write(b"mine")
while not usb_cdc.console.in_waiting:
    time.sleep(0.01)
usb_cdc.console.read(1)
start_game()
"""


@pytest.fixture
def beside(tmp_path):
    def beside(boot_py="import firmware.boot"):
        ours = drive_files()
        (tmp_path / "code.py").write_text(OWNERS), (tmp_path / "boot.py").write_text(boot_py)
        moved = {"mastermind.py": ours["code.py"], "firmware/boot.py": ours["boot.py"]}
        theirs = {name: tmp_path / name for name in ("code.py", "boot.py")}
        device = Bench(macropad(), files=ours | moved | theirs)
        assert device.kit.usb.take() == "mine"
        return device

    return beside


@pytest.mark.parametrize(("boot_py", "resets"), [("import firmware.boot", 2), ("", 1)])
def test_beside_another_program_it_comes_back_too(beside, boot_py, resets):
    device = beside(boot_py)
    device.kit.flash.data[:] = with_room(SHORT + 20)
    device.send("x")
    win(device)
    device.press("#1234#")
    assert (device.resets, "2 ____" in device.screen, device.kit.usb.text) == (resets, True, "")
    device.powercut()
    assert device.kit.usb.text == "mine"


def test_its_menu_goes_back_to_that_program(beside):
    device = beside()
    device.hold("1"), device.send("x"), device.release("1")
    assert "Mastermind" in device.screen  # and not the self-test
    device.press("K")
    assert "Back to your program" in device.screen
    device.turn(-1)
    device.press("K")
    assert (device.resets, device.kit.usb.text) == (1, "mine")


def test_going_back_waits_for_a_write_that_came_before_the_game(beside):
    device = beside()
    device.write_to_drive()
    device.send("x")
    device.press("K"), device.turn(-1), tap(device, "K")
    assert "Wait 120 s" in device.screen
    device.kit.contact("*", True), device.wait(50), device.kit.contact("*", False)
    assert (device.resets, "Puzzles" in device.screen) == (0, True)


def test_a_game_that_is_in_charge_has_no_such_item(device):
    device.press("D")
    assert "program" not in device.screen
