"""The self-test's fix, kept in the save."""

import pytest

from firmware.setup.config import Fix
from host_sim.bench import Bench
from host_sim.parts import Keypad, Kit, Oled, Pixels
from tests.flows.test_parts import PINS, in_play, self_test, standard_play, swapped, works
from tests.saves.opening import opened


def keep(kit, answer="", settings=b"", **options):
    """Runs the self-test, pages through its results with one key, and answers with another."""
    device = Bench(kit, settings=settings)
    report = self_test(kit, device=device, **options)
    live = [key for key in "5169" if works(kit, key)]
    for at in range(40):
        if "Keep the fix" in kit.usb.text:
            device.press(answer or live[0])
            break
        device.press(live[at % len(live)])
    return report


@pytest.mark.parametrize(
    ("part", "screen"),
    [
        (lambda: {"keypad": Keypad(PINS[:3:-1], PINS[3::-1])}, "1"),
        (lambda: {"keypad": Keypad(swapped(3, 6)[:4], swapped(3, 6)[4:])}, "1"),
        (lambda: {"oled": Oled("SH1106")}, "2"),
        (lambda: {"oled": Oled(upside_down=True)}, "3"),
        (lambda: {"pixels": Pixels("RGB")}, "1"),
    ],
    ids=["reversed plug", "a row for a column", "SH1106", "upside down", "RGB"],
)
def test_a_kept_fix_needs_no_file_and_the_test_then_passes(part, screen):
    kit = Kit(**part())
    keep(kit, screen=screen)
    assert self_test(kit).count("OK.") == 4
    kit.piezo.heard.clear()
    assert in_play(Bench(kit)) == standard_play()


def test_it_takes_effect_at_once():
    kit = Kit(oled=Oled(upside_down=True))
    device = Bench(kit)
    self_test(kit, "3", device=device)
    device.press("D#")
    assert "The fix is kept" in device.screen
    assert kit.usb.text.endswith("Self-test: the fix is kept.\n")


def test_it_can_be_declined():
    kit = Kit(oled=Oled(upside_down=True))
    keep(kit, "*", screen="3")
    assert opened(kit.flash).fix is None


@pytest.mark.parametrize("pins", [PINS[:7], PINS[6::-1]], ids=["straight", "reversed"])
def test_a_3x4_keypad_is_recognized(pins):
    kit = Kit(Keypad(pins[:4], pins[4:]))
    report = keep(kit, dead="ABCD")
    assert f'a 3x4 keypad. Set MASTERMIND_COLUMNS = "{",".join(map(str, pins[4:]))}"' in report
    device = Bench(kit)
    device.press("*4123#5616#")
    assert "You win" in device.screen
    assert "Keys: OK." in self_test(kit, dead="ABCD")


def test_settings_toml_wins():
    kit = Kit()
    opened(kit.flash).keep_fix(Fix(PINS[::-1], True, "RGB", "SH1106", 180))
    settings = b"""MASTERMIND_COLUMNS = 10,11,12,13\nMASTERMIND_PIXEL_ORDER = GRB
        MASTERMIND_OLED = SSD1306\nMASTERMIND_ROTATION = 0"""
    assert in_play(Bench(kit, settings=settings)) == standard_play()


def test_what_settings_toml_would_overrule_is_not_offered():
    kit = Kit(oled=Oled(upside_down=True))
    assert "ROTATION = 180" in keep(kit, screen="3", settings=b"MASTERMIND_ROTATION = 0")
    assert "Keep the fix" not in kit.usb.text


@pytest.mark.parametrize(
    ("wrong", "screen"),
    [
        (Fix(PINS[::-1], False, "", "", None), "1"),
        (Fix((), True, "", "", None), "1"),
        (Fix((), False, "BRG", "", None), "1"),
        (Fix((), False, "", "SH1106", None), "2"),
        (Fix((), False, "", "", 180), "3"),
    ],
    ids=["keys", "3x4", "colors", "SH1106", "rotation"],
)
def test_running_it_again_gets_out_of_a_wrong_fix(wrong, screen):
    kit = Kit()
    opened(kit.flash).keep_fix(wrong)
    keep(kit, screen=screen)
    kit.piezo.heard.clear()
    assert in_play(Bench(kit)) == standard_play()


def test_a_3x4_keypad_gets_its_own_keys_as_soon_as_that_is_kept():
    kit = Kit(Keypad(columns=PINS[4:7]))
    device = Bench(kit)
    self_test(kit, dead="ABCD", device=device)
    device.press("*#*")
    assert "New game" in device.screen
