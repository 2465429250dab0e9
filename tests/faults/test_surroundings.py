"""A missing OLED, a missing computer, the tick counter's wrap, and the unexpected."""

import re

import pytest

from host_sim.bench import Bench, FirmwareCrashed
from host_sim.circuitpython.chip import TICKS_AT_POWER_ON, TICKS_PERIOD
from host_sim.parts import Kit, Oled, UsbPort
from tests.reference import lights
from tests.spies import ms_until, skip, watch


@pytest.mark.parametrize(
    ("oled", "why"),
    [
        ({"plugged": False}, "nothing pulls SDA and SCL up"),
        ({"sda": 5, "scl": 4}, "swapped"),
        ({"address": 0x20}, "0x3C or 0x3D"),
    ],
)
def test_with_no_oled_it_plays_by_the_lights_and_says_why_once(oled, why):
    device = Bench(Kit(oled=Oled(**oled)))
    device.press("D4123#6615#")
    device.wait(500)
    assert device.lights == lights(2, 2)
    device.press("7")
    device.wait(3000)
    assert device.lights == lights(2, 2)
    assert device.kit.usb.text.count(why) == 1


def test_the_reason_waits_for_a_terminal_to_open():
    device = Bench(Kit(oled=Oled(plugged=False), usb=UsbPort(connected=False)))
    device.wait(20_000)
    device.kit.usb.connected = True
    device.wait(200)
    assert "No OLED" in device.kit.usb.text


@pytest.mark.parametrize("out_ms", [0, 700, 10_000])
@pytest.mark.parametrize("build", [b"", b"MASTERMIND_OLED=SH1106\nMASTERMIND_ROTATION=180"])
def test_an_oled_that_is_put_back_shows_the_game_within_3_seconds(out_ms, build):
    oled = Oled("SH1106", upside_down=True) if build else Oled(address=0x3D)
    device = Bench(Kit(oled=oled), settings=build)
    device.press("#1122#3")
    before = device.screen
    oled.plug(False)
    device.wait(out_ms)
    oled.plug(True)
    device.wait(3000)
    assert " 2/12" in before
    assert device.screen == before


@pytest.mark.parametrize("usb", [{"connected": False}, {"reading": False}])
def test_it_never_blocks_on_the_serial_port(usb):
    device = Bench(Kit(usb=UsbPort(**usb)))
    device.press("D85*" * 12 + "#1122#")
    assert " 2/12" in device.screen


def test_the_wrap_of_the_tick_counter_changes_nothing():
    def story(start_ms):
        device, seen = Bench(seed=1), []
        device.press("D4123#")
        device.wait(start_ms)
        for key in "5616#":
            device.hold(key)
            device.wait(60)
            device.release(key)
        for ms in (600, 4000, 80_000, 10_000):
            device.wait(ms) if ms < 5000 else skip(device, ms)
            seen.append((device.screen, device.lights, device.kit.piezo.hertz))
        return seen

    wrap_ms = TICKS_PERIOD - TICKS_AT_POWER_ON - 1060  # less the time to start the game
    usual = story(1000)
    assert "You win" in usual[2][0]
    for early_ms in (10, 130, 400, 2000):
        assert story(wrap_ms - early_ms) == usual


@pytest.fixture
def forgiving():
    device = Bench(seed=1, strict=False)
    device.press("D4123#1122#")
    device.kit.flash.fault = OSError("flash is failing")
    device.press("3345#")
    return device


def test_an_exception_is_reported_and_the_saved_game_comes_back(forgiving):
    assert "Something went wrong" in forgiving.screen
    assert "Traceback" in forgiving.kit.usb.text
    assert "flash is failing" in forgiving.kit.usb.text
    forgiving.kit.flash.fault = None
    forgiving.wait(2500)
    assert " 2/12" in forgiving.screen
    assert forgiving.lights == lights(0, 1)


@pytest.mark.parametrize(("key", "shown"), [("#", " 2/12"), ("*", " 1/12")])
def test_an_exception_that_keeps_coming_waits_for_a_key(forgiving, key, shown):
    forgiving.wait(60_000)
    assert forgiving.kit.usb.text.count("Traceback") == 3
    forgiving.kit.flash.fault = None
    forgiving.press(key)
    assert shown in forgiving.screen


def test_tests_see_an_exception_as_a_failure(game):
    game.kit.flash.fault = OSError("flash is failing")
    with pytest.raises(FirmwareCrashed, match="flash is failing"):
        game.press("1122#")


def test_ctrl_c_reaches_the_repl(game, forgiving):
    for device in (game, forgiving):
        device.send("\x03")
        assert not device.running
        assert device.screen.strip() == ""


def test_the_laptops_own_ctrl_c_is_not_the_boards(game):
    game.kit.flash.fault = KeyboardInterrupt()
    with pytest.raises(KeyboardInterrupt):
        game.press("1122#")


def test_with_no_oled_a_guess_after_a_game_begins_the_next():
    device = Bench(Kit(oled=Oled(plugged=False)))
    device.press("D4123#5616#1122#")
    device.kit.oled.plug(True)
    device.wait(3000)
    assert "1 1122" in device.screen


@pytest.mark.parametrize(
    ("keys", "color"),
    [("7", "yellow"), ("12#", "yellow"), ("1133#", "blue"), ("D04#", "magenta")],
    ids=["a bad digit", "a short guess", "the same score again", "a loss"],
)
@pytest.mark.parametrize("plugged", [False, True])
def test_only_with_no_oled_the_lights_flash_what_has_happened(keys, color, plugged):
    device = Bench(Kit(oled=Oled(plugged=plugged)))
    device.press("D4123#1122#")
    device.press(keys, gap=20)
    assert device.lights == (lights(0, 1) if plugged else " ".join([color] * 4))
    device.wait(600)
    assert device.lights == lights(0, 1)


def fault(device):
    """One that comes once, in place of saving a guess."""
    device.press("****3345")
    device.kit.flash.fault = OSError("flash is failing")
    device.press("#", hold=20, gap=0)
    device.kit.flash.fault = None


def test_a_fault_shows_for_two_seconds_or_until_any_key(forgiving):
    forgiving.kit.flash.fault = None
    forgiving.press("*")
    assert " 2/12" in forgiving.screen
    fault(forgiving)
    forgiving.wait(50)
    assert "/12" not in forgiving.screen
    assert (forgiving.kit.piezo.hertz, forgiving.lights) == (0, lights(0, 0))
    assert ms_until(forgiving, lambda: " 2/12" in forgiving.screen, 2100) > 1850


@pytest.mark.parametrize(("calm_ms", "waits"), [(95_000, True), (105_000, False)])
def test_faults_count_as_in_a_row_unless_100_seconds_part_them(forgiving, calm_ms, waits):
    forgiving.kit.flash.fault = None
    for ms in (0, calm_ms, 0):
        forgiving.wait(2100)
        forgiving.press("#")
        skip(forgiving, ms)
        fault(forgiving)
    forgiving.wait(50)
    assert ("Try again" in forgiving.screen) == waits


def test_with_no_oled_a_fault_blinks_all_the_lights_amber_twice_a_second():
    device = Bench(Kit(oled=Oled(plugged=False), usb=UsbPort(connected=False)), strict=False)
    device.press("#")
    sent = watch(device, device.kit.pixels, "receive")
    fault(device)
    assert device.lights == "yellow yellow yellow yellow"
    device.wait(1000)
    (on, amber), (off, dark), (again, _), *_ = sent
    assert (bytes(amber), bytes(dark)) == (bytes([17, 32, 0] * 4), bytes(12))
    assert [off - on, again - off] == pytest.approx([250, 250], abs=20)
    device.kit.usb.connected = True
    device.kit.oled.plug(True)
    device.wait(700)
    assert "Something went wrong" in device.screen
    assert "the game to the board again" in device.kit.usb.text


def test_with_no_oled_a_notice_blinks_every_other_light_once_a_second():
    device = Bench(Kit(oled=Oled(plugged=False)), settings="MASTERMIND_SDA = 99")
    sent = watch(device, device.kit.pixels, "receive")
    device.wait(1100)
    assert device.lights == "yellow off yellow off"
    device.wait(1100)
    (on, _), (off, _), (again, _) = sent
    assert [off - on, again - on] == pytest.approx([500, 1000], abs=60)


def test_with_an_oled_a_notice_leaves_the_lights_dark():
    device = Bench(settings="MASTERMIND_SDA = 99")
    sent = watch(device, device.kit.pixels, "receive")
    device.wait(1500)
    assert sent == []


def test_with_no_oled_and_a_3x4_keypad_a_0_after_a_game_is_a_guesss_and_star_the_menu():
    for keys, shown in (("0", "1 0___"), ("*", "New game")):
        device = Bench(settings="MASTERMIND_COLUMNS = 10,11,12")
        device.press("*57**#*04#")
        device.kit.oled.plug(False)
        device.wait(500)
        device.press(keys)
        device.kit.oled.plug(True)
        device.wait(700)
        assert shown in device.screen


def test_a_fault_frees_the_memory_of_every_screen(forgiving):
    assert not [
        name for name in forgiving.modules if re.fullmatch(r"firmware\.screens\.\w+\.\w+", name)
    ]
