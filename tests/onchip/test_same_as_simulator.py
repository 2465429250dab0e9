"""The same keys give the same pixels, lights and save on the chip as in the simulator."""

import pytest

from host_sim.bench import Bench
from host_sim.onchip import ChipFailed
from host_sim.onchip.saves import secret_in

_SETTLE_MS = 5000  # longer than any work or celebration


class Pair:
    """The chip and the simulator, side by side."""

    def __init__(self, chip):
        self.chip, self.simulator = chip, Bench()

    def press(self, keys):
        self.chip.hurry(keys)
        self.simulator.press(keys)

    def powercut(self):
        self.chip.powercut()
        self.simulator.powercut()

    def agree_on(self, text):
        """The chip is slower, so it is given time to come to where the simulator has settled."""
        chip, simulator = self.chip, self.simulator
        simulator.wait(_SETTLE_MS)
        assert text in simulator.screen
        try:
            chip.wait_until(lambda: chip.kit.oled.frame() == simulator.kit.oled.frame(), 3000)
        except ChipFailed as failure:
            pytest.fail(f"{failure}\n\nThe simulator shows:\n{simulator.screen}")
        assert chip.kit.pixels.colors == simulator.kit.pixels.colors
        assert chip.nvm == simulator.kit.flash.data


@pytest.fixture
def both(switch_on):
    pair = Pair(switch_on())
    yield pair
    pair.simulator.close()


def test_a_game_with_a_power_cut_and_a_hint_then_the_device_guesses(both):
    both.agree_on("Mastermind")
    both.press("D4123#")
    both.agree_on("Challenge 123")
    both.press("1122#345")
    both.agree_on("345_")
    both.press("6#")
    both.agree_on("Try 3/12")
    screen, lights = both.chip.screen, both.chip.lights
    assert lights != "off off off off"

    both.powercut()
    both.agree_on("Try 3/12")
    assert (both.chip.screen, both.chip.lights) == (screen, lights)

    both.press("C")
    both.agree_on("Hint ready")
    both.press(f"****{secret_in(both.chip.nvm)}#")
    both.agree_on("I'd win in")
    assert both.chip.lights == "red red red red"

    both.press("D2")
    both.agree_on("My try 1/12")
    both.press("11#")
    both.agree_on("My try 2/12")
    assert both.chip.lights == "red white off off"


def test_a_traceback_on_the_chip_is_a_failure(switch_on):
    with pytest.raises(ChipFailed, match="ZeroDivisionError"):
        switch_on(files={"code.py": b"import time; time.sleep(0.2); 1 / 0"}).wait(100)
