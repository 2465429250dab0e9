"""On batteries."""

import pytest

from host_sim.bench import Bench
from host_sim.parts import Board, Flash, Kit, Piezo, Supply, UsbPort
from tests.saves import images
from tests.spies import ms_until, skip, watch

GOOD_MV, LOW_MV, EMPTY_MV = 3600, 2900, 2600
PICO_2 = {f"GP{pin}": pin for pin in range(29)} | {"VBUS_SENSE": 24, "VOLTAGE_MONITOR": 29}


def on_batteries(millivolts=GOOD_MV, latch=False, settings=b"", **parts):
    kit = Kit(supply=Supply(millivolts, latch), usb=UsbPort(connected=False), **parts)
    device = Bench(kit, settings=settings)
    device.press("D4123#1122#")
    return device


def test_the_second_board_switches_itself_off_when_idle_and_resumes():
    device = on_batteries(latch=True)
    device.wait(85_000)
    assert device.running
    device.wait(10_000)
    assert not device.running
    device.powercut()
    assert " 2/12" in device.screen


def test_on_usb_it_neither_switches_off_nor_blinks():
    device = Bench(Kit(supply=Supply(None, latch=True)))
    skip(device, 100_000)
    for _ in range(300):
        device.wait(20)
        assert (device.running, device.lights) == (True, "off off off off")


def test_a_pin_that_settings_have_given_away_is_not_driven_to_switch_off():
    device = on_batteries(latch=True, piezo=Piezo(22), settings=b"MASTERMIND_PIEZO = 22")
    device.wait(100_000)
    assert device.running


@pytest.mark.parametrize("has_alarm", [True, False])
def test_a_build_that_cannot_switch_off_blinks_now_and_then_and_a_key_wakes_it(has_alarm):
    device = on_batteries(board=None if has_alarm else Board("raspberry_pi_pico2", PICO_2, False))
    device.wait(95_000)
    lit, show = [], device.kit.pixels.receive
    device.kit.pixels.receive = lambda data: (lit.append(any(data)), show(data))
    dozed = device.kit.supply.dozed_ms
    device.wait(21_000)
    assert lit in ([True, False] * 4, [True, False] * 3, [True, False] * 5)
    assert (device.kit.supply.dozed_ms - dozed > 20_000) == has_alarm
    device.press("33")
    assert "2 3___" in device.screen


def test_low_batteries_get_a_warning_once_a_minute_that_a_key_clears():
    device = on_batteries()
    device.kit.supply.millivolts = LOW_MV + 20
    device.wait(5000)
    assert "Batteries" not in device.screen
    device.kit.supply.millivolts = LOW_MV - 20
    device.wait(6500)
    assert "Batteries low: replace them" in device.screen
    device.kit.supply.millivolts = LOW_MV + 20  # as rested batteries do
    device.press("1")
    device.wait(50_000)
    assert "Batteries" not in device.screen
    device.wait(15_000)
    assert "Batteries low" in device.screen


def nearly_full():
    return Flash(images.image(images.header(1), *images.old_games(74)))


def test_one_dip_under_load_is_not_low_batteries():
    device = on_batteries(LOW_MV + 100)
    for _ in range(3):
        for millivolts, ms in ((LOW_MV - 200, 3900), (LOW_MV + 100, 4100)):
            device.kit.supply.millivolts = millivolts
            device.wait(ms)
            assert "Batteries" not in device.screen


def test_empty_batteries_say_so_and_switch_off_but_one_dip_does_not():
    device = on_batteries(latch=True)
    for millivolts, ms in ((EMPTY_MV - 50, 2500), (GOOD_MV, 9000), (EMPTY_MV - 50, 6500)):
        device.kit.supply.millivolts = millivolts
        device.wait(ms)
    assert "Batteries empty" in device.screen
    device.wait(7000)
    assert not device.running


def test_empty_batteries_that_recover_at_rest_stay_dark_until_usb_comes():
    device = on_batteries()
    before = device.screen
    device.kit.supply.millivolts = EMPTY_MV - 50
    ms_until(device, lambda: not device.kit.oled.lit, 13_000, 100)
    device.kit.supply.millivolts = GOOD_MV
    for _ in range(3):
        device.press("1")
        device.wait(5000)
        assert not device.kit.oled.lit
    device.kit.supply.millivolts = None
    device.wait(5500)
    assert device.screen == before


def test_a_key_finds_usb_at_once_after_empty_batteries():
    device = on_batteries()
    device.kit.supply.millivolts = EMPTY_MV - 50
    ms_until(device, lambda: device.kit.supply.dozed_ms, 14_000, 100)
    device.kit.supply.millivolts = None
    device.press("1")
    assert " 2/12" in device.screen


def test_the_last_words_name_the_setting_take_no_key_and_go_when_usb_comes():
    device = on_batteries()
    before = device.screen
    device.kit.supply.millivolts = EMPTY_MV - 50
    ms_until(device, lambda: "Batteries empty" in device.screen, 6500)
    assert 'MASTERMIND_BATTERY = "no"' in device.screen
    device.press("3345#")
    device.kit.supply.millivolts, device.kit.usb.connected = None, True
    device.wait(2500)
    assert device.screen == before
    assert 'MASTERMIND_BATTERY = "no"' in device.kit.usb.text


@pytest.mark.parametrize(
    ("first", "later", "computer", "settings"),
    [
        (1800, 1800, False, ""),
        (2200, EMPTY_MV - 50, False, ""),  # the converter rounds down
        (EMPTY_MV - 50, EMPTY_MV - 50, True, ""),
        (GOOD_MV, 1800, True, ""),
        (None, 1800, False, ""),
        (EMPTY_MV - 50, EMPTY_MV - 50, False, 'MASTERMIND_BATTERY = "no"'),
    ],
)
def test_a_clone_board_is_not_taken_to_be_on_batteries(first, later, computer, settings):
    kit = Kit(supply=Supply(first, latch=True), usb=UsbPort(computer), flash=nearly_full())
    kit.spare = None  # so that the game has to erase, which it would not on low batteries
    device = Bench(kit, settings=settings)
    kit.supply.millivolts = later
    device.wait(14_000)
    device.press("D4123#1122#")
    assert (" 2/12" in device.screen, "Batteries" in device.screen) == (True, False)
    assert kit.flash.erases == 1
    skip(device, 100_000)
    device.wait(1000)
    assert (device.running, kit.supply.dozed_ms) == (True, 0)


def test_a_first_reading_of_2_2_volts_is_believed():
    device = Bench(Kit(supply=Supply(2201), usb=UsbPort(connected=False)))
    ms_until(device, lambda: "Batteries empty" in device.screen, 4500)


def test_a_reading_that_no_pico_could_run_on_is_not_believed():
    device = on_batteries(latch=True)
    device.kit.supply.millivolts = 0
    device.wait(20_000)
    assert "Batteries" not in device.screen


@pytest.mark.parametrize(
    ("millivolts", "said"),
    [(2901, ""), (2900, "low"), (2601, "low"), (2600, "empty"), (1501, "empty"), (1500, "")],
)
def test_where_batteries_turn_low_and_empty(millivolts, said):
    """The converter rounds down, so each reads as a millivolt less."""
    device = on_batteries()
    device.kit.supply.millivolts = millivolts
    device.wait(6500)
    assert device.screen.partition("Batteries ")[2].partition(":")[0] == said


@pytest.mark.parametrize(("millivolts", "warned"), [(3200, True), (3201, False)])
def test_low_batteries_count_as_good_again_only_from_3_2_volts(millivolts, warned):
    device = on_batteries(LOW_MV - 20)
    device.wait(4000)
    device.kit.supply.millivolts = millivolts
    device.wait(2500)
    skip(device, 60_000)
    assert ("Batteries low" in device.screen) == warned


def test_empty_batteries_take_three_readings_2_seconds_apart_and_leave_6_seconds_to_read_it():
    device = Bench(Kit(supply=Supply(EMPTY_MV - 50), usb=UsbPort(connected=False)))
    assert ms_until(device, lambda: "Batteries empty" in device.screen, 4200) > 3700
    assert ms_until(device, lambda: not device.kit.oled.lit, 6200) > 5700


def test_a_warning_waits_for_another_message_to_be_read():
    device = on_batteries()
    device.press("7")
    device.kit.supply.millivolts = LOW_MV - 20
    device.wait(6500)
    assert "not 7" in device.screen
    device.press("1")
    assert "Batteries low" in device.screen


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico_w", "raspberry_pi_pico2_w"])
@pytest.mark.parametrize("computer", [False, True])
def test_a_pico_w_measures_nothing_but_switches_off_when_idle_with_no_computer(board_id, computer):
    device = on_batteries(EMPTY_MV - 50, latch=True, board=Board(board_id, PICO_2))
    device.kit.usb.connected = computer
    device.wait(7000)
    assert "Batteries" not in device.screen
    skip(device, 90_000)
    assert device.running == computer


@pytest.mark.parametrize("held", ["5", "12", "124"])
@pytest.mark.parametrize("before_dark", [True, False])
def test_a_key_that_is_held_down_lights_the_screen_once_only(held, before_dark):
    device = on_batteries()
    skip(device, 0 if before_dark else 90_000)
    device.hold(held)
    device.wait(200)
    skip(device, 90_000)
    for _ in range(24):
        assert not device.kit.oled.lit
        device.wait(500)
    assert not device.kit.supply.dozed_ms > 500
    device.release(held)
    device.wait(7000)
    assert (device.kit.oled.lit, device.kit.supply.dozed_ms > 5000) == (False, True)
    device.press("3")
    assert device.kit.oled.lit


def test_a_key_that_is_held_down_does_not_keep_the_circuit_board_on():
    device = on_batteries(latch=True)
    device.hold("5")
    device.wait(200)
    skip(device, 90_000)
    assert not device.running


@pytest.mark.parametrize(("version", "dozes"), [((9, 2, 4), False), ((9, 2, 5), True)])
def test_the_piezo_sounds_after_a_sleep_on_any_circuitpython(version, dozes):
    device = on_batteries(circuitpython=version)
    skip(device, 90_000)
    device.wait(2000)
    device.kit.piezo.heard.clear()
    device.press("17")
    assert (bool(device.kit.supply.dozed_ms), bool(device.kit.piezo.heard)) == (dozes, True)


def test_each_time_it_goes_dark_gp22_is_raised_once_for_half_a_second():
    device = on_batteries()
    for _ in range(2):
        levels = watch(device, device.chip, "drive")
        skip(device, 90_000)
        device.wait(11_000)
        *_, (raised, high), (dropped, _) = on_22 = [(ms, to) for ms, pin, to in levels if pin == 22]
        assert (high, dropped - raised) == (True, pytest.approx(500))
        assert [level for _, level in on_22].count(True) == 1
        device.press("1")


@pytest.mark.parametrize("has_alarm", [True, False])
def test_the_blink_is_one_dim_green_light_for_30_ms_in_every_5_seconds(has_alarm):
    device = on_batteries(board=Board("raspberry_pi_pico2", PICO_2, has_alarm))
    skip(device, 90_000)
    sent = watch(device, device.kit.pixels, "receive")
    device.wait(11_000)
    (on, green), (off, dark), (again, _), _ = sent
    assert (bytes(green), bytes(dark)) == (bytes([12] + [0] * 11), bytes(12))
    assert (off - on, again - on) == (pytest.approx(30), pytest.approx(5050, abs=40))


@pytest.mark.parametrize("key", "1590D")
def test_any_key_ends_a_doze_at_once_with_no_blink_and_types_nothing(key):
    device = on_batteries()
    before = device.screen
    skip(device, 90_000)
    device.wait(1000)
    sent = watch(device, device.kit.pixels, "receive")
    device.hold(key)
    assert ms_until(device, lambda: device.kit.oled.lit, 1000, 1) <= 40
    device.wait(100)
    assert (device.screen, len(sent)) == (before, 1)


def test_on_batteries_a_fault_that_waits_for_a_key_switches_off_too():
    device = Bench(Kit(supply=Supply(None, latch=True), usb=UsbPort(False)), strict=False)
    device.kit.flash.fault = OSError("flash is failing")
    device.press("#")
    device.wait(7000)
    device.kit.supply.millivolts = GOOD_MV
    skip(device, 90_000)
    assert not device.running


def test_a_doze_pulls_the_columns_up_so_that_only_a_key_ends_it():
    device = on_batteries()
    pin, alarms = device.modules["alarm"].pin, []
    make = pin.PinAlarm
    pin.PinAlarm = lambda one, **how: alarms.append((one.id, how)) or make(one, **how)
    skip(device, 90_000)
    device.wait(1000)
    assert alarms == [(column, {"value": False, "pull": True}) for column in (10, 11, 12, 13)]
