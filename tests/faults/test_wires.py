"""What goes over the wires to the OLED, the lights, the piezo and the serial port."""

from itertools import pairwise

import pytest

from host_sim.bench import Bench
from host_sim.circuitpython import builtin
from host_sim.parts import Flash, Kit, Oled, UsbPort
from tests.spies import ms_until, skip, watch


def pages_in(writes):
    """The number of each page of pixels that was sent."""
    return [data[1] - 0xB0 for _, data in writes if len(data) > 64]


def test_a_digit_sends_only_the_two_lines_of_its_large_form_within_16_ms(game):
    game.press("1")
    for _ in range(3):
        refreshes = watch(game, game.kit.oled, "receive")
        ms_until(game, lambda seen=refreshes: pages_in(seen), 300, 1)
        writes, began = watch(game, game.kit.oled, "receive"), game.clock.ms
        game.press("2")
        assert pages_in(writes) == [1, 2]
        assert writes[0][0] - began <= 16


def test_the_bus_runs_at_the_400_khz_that_the_controllers_take(game):
    for stuck_bits in (0, 1):
        game.kit.oled.stuck_bits = stuck_bits
        game.powercut()
        writes = watch(game, game.kit.oled, "receive")
        game.press("D")
        gaps = [b - a for (a, _), (b, data) in pairwise(writes) if len(data) > 64]
        assert min(gaps) == pytest.approx(136 * 9 / 400)


def test_at_rest_one_page_after_another_is_sent_again_five_times_a_second(game):
    writes = watch(game, game.kit.oled, "receive")
    game.wait(4000)
    pages = pages_in(writes)
    assert 15 <= len(pages) <= 20
    assert pages == [(pages[0] + at) % 8 for at in range(len(pages))]


def test_an_oled_stays_dark_until_it_has_a_whole_picture(device):
    oled, lit = device.kit.oled, []
    receive = oled.receive
    oled.receive = lambda data: (receive(data), len(data) > 128 and lit.append(oled.lit))
    device.powercut()
    assert (lit, oled.lit) == ([False] * 8, True)


def test_a_missing_oled_is_looked_for_twice_a_second(game):
    game.kit.oled.address = 0x20
    game.wait(1000)
    asked = watch(game, game.kit.oled, "answers")
    game.wait(3000)
    assert 5 <= len({round(ms, -2) for ms, address in asked if address == 0x3D}) <= 6


@pytest.mark.parametrize("keys", ["", "1"], ids=["at rest", "at a key"])
def test_each_loss_of_the_oled_is_reported_once(game, keys):
    for count in (1, 2):
        game.kit.oled.plug(False)
        game.press(keys, hold=20, gap=0)
        game.wait(2000)
        assert game.kit.usb.text.count("No OLED") == count
        assert game.kit.usb.text.count("it has stopped answering") == count
        game.kit.oled.plug(True)
        game.wait(1000)


def test_asleep_it_switches_the_oled_off_once_and_sends_nothing_more(game):
    game.press("6615#")
    writes = watch(game, game.kit.oled, "receive")
    skip(game, 90_000)
    assert not game.kit.oled.lit
    writes.clear()
    lights = watch(game, game.kit.pixels, "receive")
    game.wait(3000)
    assert (writes, lights, game.kit.pixels.colors) == ([], [], [(0, 0, 0)] * 4)


def test_steady_lights_and_a_steady_tone_are_set_once(game):
    lights, tones = watch(game, game.kit.pixels, "receive"), watch(game, game.kit.piezo, "sound")
    game.press("5555")
    tones.clear()
    game.press("#", gap=1000)
    assert len(lights) == 1
    assert [hertz for _, hertz in tones] == [1760, 0, 0]  # a pip, its rest, and the end


def test_the_piezo_gets_a_square_wave_at_any_pitch_and_falls_silent_for_the_repl(monkeypatch):
    made, make = [], builtin.modules

    def watched(chip):
        modules = make(chip)
        pwm = modules["pwmio"].PWMOut
        modules["pwmio"].PWMOut = lambda pin, **how: made.extend([pwm(pin), how]) or made[0]
        return modules

    monkeypatch.setattr(builtin, "modules", watched)
    device = Bench()
    device.press("#7", gap=0)
    piezo, how = made
    assert (piezo.duty_cycle, how) == (32768, {"variable_frequency": True})
    device.send("\x03")
    assert (piezo.duty_cycle, device.running) == (0, False)


def test_a_terminal_that_opens_late_gets_the_last_2_kb():
    device = Bench(Kit(usb=UsbPort(connected=False)))
    device.press("D85*" * 8, hold=20, gap=100)
    device.kit.usb.connected = True
    device.wait(200)
    text = device.kit.usb.text
    assert len(text.replace("\n", "\r\n")) == 2048
    assert text.endswith("Goodbye!\n")


def test_a_computer_that_pauses_loses_no_output():
    def said(usb):
        device = Bench(Kit(usb=usb))
        device.press("D85")
        device.send("\r")
        usb.reading = True
        device.wait(300)
        return usb.text

    assert said(UsbPort(reading=False)) == said(UsbPort())


@pytest.mark.parametrize("trouble", ["connected", "reading"])
def test_output_that_cannot_be_sent_does_not_keep_it_from_resting(trouble):
    device = Bench(Kit(usb=UsbPort(**{trouble: False})))
    device.press("D85")
    device.wait(6000)
    assert naps_in_a_second(device) <= 260


def naps_in_a_second(device):
    naps = watch(device, device.clock, "advance")
    device.wait(1000)
    return len([ms for _, ms in naps if ms >= 1 and ms % 1 == 0])


def test_it_wakes_less_often_the_less_likely_a_key_is(game):
    assert 400 < naps_in_a_second(game) <= 500
    game.wait(2800)
    assert 400 < naps_in_a_second(game) <= 500
    game.wait(400)
    assert 200 < naps_in_a_second(game) <= 260
    skip(game, 90_000)
    assert 40 < naps_in_a_second(game) <= 52


def test_a_line_on_the_serial_port_is_answered_at_once_and_wakes_the_screen(device):
    device.press("D84")
    skip(device, 90_000)
    assert not device.screen.strip()
    device.kit.usb.typed += b"1122\r"
    assert ms_until(device, lambda: "You earn" in device.kit.usb.text, 1000, 1) < 60
    device.wait(50)
    assert "Text game on USB" in device.screen


def test_a_flash_too_small_for_a_save_is_left_alone():
    device = Bench(Kit(flash=Flash(b"\xff" * 4095)))
    device.press("#1122#")
    assert "no game is saved" in device.kit.usb.text
    assert set(device.kit.flash.data) == {0xFF}


@pytest.mark.parametrize(("model", "dc_dc"), [("SSD1306", 0x30), ("SH1106", 0x8B)])
def test_the_controller_is_set_up_for_64_rows_as_its_datasheet_says(model, dc_dc):
    oled = Oled(model, address=0x3D if model == "SH1106" else 0x3C)
    device = Bench(Kit(oled=oled), settings=f"MASTERMIND_OLED = {model}")
    writes = watch(device, device.kit.oled, "receive")
    device.powercut()
    commands = b"".join(data[1:] for _, data in writes if len(data) <= 128)
    assert b"\xa8\x3f" in commands  # the multiplex ratio
    assert b"\xda\x12" in commands  # the rows' pins
    assert commands.count(bytes([0xAE, 0xAD, dc_dc])) == 1


def test_a_bus_that_stays_stuck_gets_nine_pulses_at_each_try(game):
    game.kit.oled.stuck_bits = 100
    game.powercut()
    assert game.kit.oled.stuck_bits == 91


def test_the_key_that_finds_the_oled_gone_says_so(game):
    writes = watch(game, game.kit.oled, "receive")
    ms_until(game, lambda: writes, 300, 1)
    game.kit.oled.plug(False)
    game.press("1", hold=30, gap=0)
    assert "No OLED" in game.kit.usb.text


def test_the_driver_takes_our_small_framebuf_for_adafruits_drawing_code(device):
    driver = device.modules["adafruit_ssd1306"].SSD1306_I2C
    assert issubclass(driver, device.modules["framebuf"].FrameBuffer)
    assert not hasattr(driver, "text")
