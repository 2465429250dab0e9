"""A fault at any point after `code.py` starts is shown, with its fix."""

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.parts import Kit, Oled, Piezo, Pixels, Supply, UsbPort
from tests.deploy.drives import put
from tests.spies import skip, watch

SOURCE = drive_files()


def with_file(tmp_path, name, content, files=SOURCE, settings="", **parts):
    put(tmp_path, {name: content})
    files = {**files, name: tmp_path / name}
    return Bench(Kit(**parts), settings=settings, files=files, strict=False)


def blinks(device):
    seen = set()
    for _ in range(8):
        device.wait(200)
        seen.add(device.lights)
    return len(seen) > 1


def check_emptied(device, name):
    if "Traceback" in device.kit.usb.text:
        assert "copy the game to the board again" in device.kit.usb.text.lower(), name
        assert "A file is damaged" in device.screen or blinks(device), name
    else:  # it is not needed yet
        assert "Mastermind" in device.screen, name


def test_emptying_any_file_as_deployed_or_as_source(tmp_path, bundled_files):
    """One test, since even the list of the files takes a second to make."""
    files = joined = bundled_files
    deployed = [name for name in joined if name.endswith(".py") and "/" in name]
    for name in deployed:
        check_emptied(with_file(tmp_path, name, b"", files), name)

    loaded = {f"{name.replace('.', '/')}.py" for name in Bench().modules}
    at_power_on = sorted(loaded & set(SOURCE) - set(joined))
    assert deployed and at_power_on
    for name in at_power_on:
        device = with_file(tmp_path, name, b"")
        assert "Traceback" in device.kit.usb.text, name
        check_emptied(device, name)


def test_the_words_are_on_the_oled_whenever_it_can_be_driven(tmp_path):
    device = with_file(tmp_path, "firmware/drivers/keys.py", b"def (")
    assert "Syntax error in line 1" in device.screen
    before = device.screen
    device.wait(10_000)
    assert device.screen.split() == before.split() != device.screen.splitlines()
    assert device.screen != before


def test_a_damaged_screen_is_named_and_the_game_goes_on(tmp_path):
    device = with_file(tmp_path, "firmware/screens/menus/statistics.py", b"")
    device.press("#1122#D6")
    assert "A file is damaged." in device.screen
    assert "firmware.screens.menus.statistics" in device.kit.usb.text
    device.wait(2500)
    assert " 2/12" in device.screen


@pytest.mark.parametrize(
    ("fault", "fix"),
    [
        ("MemoryError", "ran out of memory"),
        ("ValueError('GP18 in use')", "Set other pins"),
        ("ValueError('Invalid Pin')", "Set other pins"),
        ("ValueError('incompatible .mpy file')", "A file is damaged"),
        ("OSError('in use')", "If it recurs"),
        ("ValueError('no mapping')", "If it recurs"),
    ],
)
@pytest.mark.parametrize("name", ["router", "screens/game/welcome"], ids=["at once", "in play"])
def test_each_cause_has_one_fix_wherever_it_strikes(tmp_path, name, fault, fix):
    device = with_file(tmp_path, f"firmware/{name}.py", f"raise {fault}".encode())
    assert fix in device.screen
    assert fix in device.kit.usb.text


def test_the_last_resort_does_without_the_advice_too(tmp_path):
    files = SOURCE | {"firmware/ui/advice.py": put(tmp_path, {"empty": b""}) / "empty"}
    assert "Copy the game to the" in with_file(tmp_path, "firmware/router.py", b"", files).screen


def test_a_terminal_that_opens_later_is_told_and_can_interrupt(tmp_path):
    device = with_file(tmp_path, "firmware/router.py", b"", usb=UsbPort(connected=False))
    device.wait(5000)
    device.kit.usb.connected = True
    device.wait(5000)
    assert device.kit.usb.text.count("cannot start") == 1
    device.send("\x03")
    device.wait(1000)
    assert not device.running


def test_with_no_oled_a_fault_and_a_bad_setting_both_blink():
    device = Bench(Kit(oled=Oled(plugged=False)), strict=False)
    device.kit.flash.fault = OSError("flash is failing")
    device.press("#")
    assert blinks(device)
    assert blinks(Bench(Kit(oled=Oled(plugged=False)), settings=b"MASTERMIND_SDA = 99"))


def test_after_a_memory_error_the_screens_make_room_for_the_message():
    device = Bench(strict=False)
    device.press("#1122#3345")
    device.kit.flash.fault = MemoryError()
    device.press("#")
    assert "out of memory" in device.screen
    assert "firmware.screens.game.play" not in device.modules


@pytest.mark.parametrize("bits", [1, 9])
def test_a_stuck_bus_is_freed_at_power_on_and_in_play(game, bits):
    game.press("1122#")
    game.kit.oled.stuck_bits = bits
    game.powercut()
    assert " 2/12" in game.screen
    game.kit.oled.stuck_bits = bits
    game.press("3345#")
    game.wait(1000)
    assert " 3/12" in game.screen


def test_the_virtual_sh1106_minds_its_dc_dc_command_and_the_firmware_obeys():
    device = Bench(Kit(oled=Oled("SH1106")), settings=b"MASTERMIND_OLED = SH1106")
    unset = Bench(Kit(oled=Oled("SH1106")))
    for one in (device, unset):
        skip(one, 100_000)
        one.press("#")
        one.wait(3000)
        assert any(one.kit.oled.frame())
    device.kit.oled.receive(b"\0\xad\x8b")
    assert not any(device.kit.oled.frame())


def test_a_game_that_cannot_start_does_not_run_the_batteries_down(tmp_path):
    parts = {"supply": Supply(3600, latch=True), "usb": UsbPort(connected=False)}
    device = with_file(tmp_path, "firmware/router.py", b"", **parts)
    device.wait(85_000)
    assert device.running
    device.wait(10_000)
    assert not device.running


def test_a_fault_in_the_recovery_itself_reaches_the_last_resort(tmp_path):
    source = SOURCE["firmware/recovery.py"].read_bytes() + b"Recovery.begin = None\n"
    device = with_file(tmp_path, "firmware/recovery.py", source)
    device.kit.flash.fault = OSError("flash is failing")
    device.press("#")
    device.wait(1000)
    assert "The game cannot start" in device.screen
    assert blinks(device)


def test_a_screen_that_does_not_fit_in_memory_is_not_called_damaged(tmp_path):
    device = with_file(tmp_path, "firmware/screens/game/welcome.py", b"raise MemoryError")
    assert "out of memory" in device.screen


def test_a_fault_that_waits_for_a_key_goes_dark_and_the_waking_key_loses_no_game():
    device = Bench(strict=False)
    device.press("D4123#1122#")
    device.kit.flash.fault = OSError("flash is failing")
    device.press("3345#")
    device.wait(85_000)
    assert "# Try again" in device.screen
    assert device.lights == "off off off off"
    device.wait(15_000)
    assert not device.screen.strip()
    device.kit.flash.fault = None
    device.press("*")
    assert "# Try again" in device.screen
    device.press("#")
    assert " 2/12" in device.screen


@pytest.mark.parametrize("name", ["firmware/router.py", "firmware/setup/boards.py"])
def test_the_last_resort_drives_the_standard_build_even_with_no_settings_read(tmp_path, name):
    device = with_file(tmp_path, name, b"")
    assert "The game cannot start." in device.screen
    assert "delete the drive's firmware folder" in device.kit.usb.text
    assert device.lights == "yellow yellow yellow yellow"
    sent = watch(device, device.kit.pixels, "receive")
    device.wait(1500)
    (off, dark), (on, lit), *_ = sent
    assert (dark, len(lit), on - off) == (bytes(12), 12, pytest.approx(500, abs=15))


def test_the_last_resort_follows_the_settings(tmp_path):
    settings = "[mastermind]\nsda = 2\nscl = 3\npixels = 0\noled = SH1106\nrotation = 180"
    parts = {"oled": Oled("SH1106", upside_down=True, sda=2, scl=3), "pixels": Pixels(pin=0)}
    device = with_file(tmp_path, "firmware/router.py", b"", settings=settings, **parts)
    usual = with_file(tmp_path, "firmware/router.py", b"")
    assert (device.kit.oled.frame(), device.lights) == (usual.kit.oled.frame(), usual.lights)


def test_the_last_resorts_words_move_down_a_line_every_10_seconds_and_stay_whole(tmp_path):
    device = with_file(tmp_path, "firmware/router.py", b"")
    tops = []
    for _ in range(6):
        lines = [line.strip() for line in device.screen.split("\n")]
        tops.append(lines.index("The game cannot start."))
        assert lines[tops[-1] + 3] == "board again."
        device.wait(10_600)
    assert tops == [2, 3, 4, 0, 1, 2]


def test_the_last_resort_frees_memory_first_and_finds_an_oled_that_comes_late(tmp_path):
    device = with_file(tmp_path, "firmware/router.py", b"", oled=Oled(plugged=False))
    assert device.chip.collections == 1
    assert "firmware.drivers.hardware" not in device.modules
    assert "firmware.distress" in device.modules
    device.kit.oled.plug(True)
    device.wait(600)
    assert "The game cannot start." in device.screen


def test_the_last_resort_never_waits_long_for_a_computer(tmp_path):
    device = with_file(tmp_path, "firmware/router.py", b"")
    assert device.modules["usb_cdc"].console.write_timeout == 1


@pytest.mark.parametrize(("millivolts", "piezo"), [(None, 18), (3600, 22)])
def test_the_last_resort_leaves_gp22_alone_on_usb_or_if_it_is_given_away(
    tmp_path, millivolts, piezo
):
    parts = {"supply": Supply(millivolts, latch=True), "piezo": Piezo(piezo), "usb": UsbPort(False)}
    settings = f"MASTERMIND_PIEZO = {piezo}"
    device = with_file(tmp_path, "firmware/router.py", b"", settings=settings, **parts)
    levels = watch(device, device.chip, "drive")
    device.wait(100_000)
    assert 22 not in [pin for _, pin, _ in levels]
