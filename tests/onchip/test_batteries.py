"""A breadboard on batteries, which cannot switch itself off."""

import pytest

from host_sim.deploy.manifest import SPARE
from host_sim.onchip import uf2
from host_sim.parts import Flash
from tests.faults.test_supply import GOOD_MV, LOW_MV
from tests.saves.opening import used, with_room

SLEEP_AFTER_30_S = "D7555D"


def test_it_runs_low_recovers_dozes_and_wakes(switch_on, circuitpython):
    image = uf2.load(circuitpython)
    if image.board != "pico":
        pytest.skip("only a Pico runs on batteries")
    may_doze = tuple(map(int, image.version.split("-")[0].split("."))) >= (9, 2, 5)
    handheld = switch_on(nvm=with_room(300), files={SPARE: b""})
    kit, full = handheld.kit, handheld.flash_at_power_on
    kit.usb.connected, kit.supply.millivolts = False, LOW_MV - 100
    handheld.power_on(full)
    handheld.wait_for("1122")

    handheld.hurry("6615#")
    handheld.wait_for("too low to save")
    assert not handheld.writes

    kit.supply.millivolts = GOOD_MV
    handheld.wait(2100)
    handheld.hurry("#" + SLEEP_AFTER_30_S)
    handheld.wait_for("6615 ●●○○")
    handheld.settle()
    assert used(Flash(handheld.nvm)) < 500
    game = handheld.screen
    assert "1122" in game

    handheld.chip.mcu.clock.tick(30e9)  # half a minute in one step: emulating it takes minutes
    handheld.wait_until(lambda: not kit.oled.lit)
    handheld.wait(1000)
    assert handheld.chip.dozing == may_doze
    handheld.wait_until(lambda: "green" in handheld.lights)  # it is still on
    handheld.wait(200)
    assert (handheld.chip.dozing, handheld.lights) == (may_doze, "off off off off")

    handheld.press("3")
    assert handheld.screen == game
    handheld.press("3")
    assert "3___" in handheld.screen
