"""Hardware that neither sleeps nor can be miswired, as a browser's is."""

from tests.spies import skip


def without(device, name):
    setattr(device.modules["firmware.drivers.hardware"].Hardware, name, False)


def test_it_never_goes_dark(game):
    without(game, "sleeps")
    skip(game, 10**7)
    game.press("1")
    assert "1___" in game.screen


def test_a_fix_is_kept_in_the_save_but_not_applied(device):
    device.press("D82#123A456B789C*0#D" + "31231D")
    without(device, "wired")
    device.press("#")
    assert "The fix is kept" in device.screen
    device.powercut()
    device.kit.oled.upside_down = True
    assert "Mastermind" in device.screen
