"""The same keys give the same pixels, lights and save on the chip as in the simulator."""

import pytest

from firmware.engine.game_number import game_number
from firmware.engine.rules import preset
from host_sim.bench import Bench
from host_sim.onchip import ChipFailed, uf2
from host_sim.onchip.saves import secret_in
from tests.saves.opening import timeless, without_time

_SETTLE_MS = 5000  # longer than any work or celebration


class Pair:
    """The chip and the simulator, side by side."""

    def __init__(self, chip, board):
        self.chip, self.simulator = chip, Bench(board=board)
        self.menu, self.hint = ("K", "K05") if chip.kit.knob else ("D", "C")

    def turn(self, clicks):
        self.chip.turn(clicks)
        self.simulator.turn(clicks)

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
            chip.wait_until(lambda: _outputs(chip) == _outputs(simulator), _SETTLE_MS)
        except ChipFailed as failure:
            lights = f"Its lights are {simulator.lights}, and the chip's {chip.lights}"
            pytest.fail(f"{failure}\n\nThe simulator shows:\n{simulator.screen}\n{lights}")
        assert timeless(chip.nvm) == timeless(simulator.kit.flash.data)


def _outputs(device):
    """A game's time is not the same on both, so its screen is compared as text."""
    picture = without_time(device.screen) if "Time" in device.screen else device.kit.oled.frame()
    return picture, device.kit.pixels.colors


def score_lights(device):
    """On a MacroPad they are its left column."""
    lights = device.lights.split()
    return " ".join(lights[::3] if device.kit.pixels.under_keys else lights)


@pytest.fixture
def both(switch_on, circuitpython):
    pair = Pair(switch_on(), uf2.load(circuitpython).board)
    yield pair
    pair.simulator.close()


def test_a_game_with_a_power_cut_and_a_hint_then_the_device_guesses(both):
    both.agree_on("Mastermind")
    both.press(both.menu + "4123#")
    both.agree_on("Challenge 123")
    both.press("1122#345")
    both.agree_on("345_")
    both.press("6#")
    both.agree_on(" 3/12")
    screen, lights = both.chip.screen, both.chip.lights
    assert set(lights.split()) != {"off"}

    both.powercut()
    both.agree_on(" 3/12")
    assert (both.chip.screen, both.chip.lights) == (screen, lights)

    both.press(both.hint)
    both.agree_on("Hint ready")
    both.press(f"****{secret_in(both.chip.nvm)}#")
    both.agree_on("I'd win in")
    assert score_lights(both.chip) == "red red red red"

    both.press(both.menu + "2")
    both.agree_on("My try 1/12")
    both.press("11#")
    both.agree_on("My try 2/12")
    assert score_lights(both.chip) == "red white off off"


@pytest.mark.parametrize("name", ["starter", "hard", "dodge"])
def test_a_variant_takes_a_guess_and_then_a_hint(both, name):
    number = game_number(preset(name), 1)
    both.press(f"{both.menu}4{number}#1122#{both.hint}")
    both.agree_on("Hint ready")
    both.press("#")
    both.agree_on("Try 3/")


def test_the_knob_and_the_amplifier(circuitpython, request):
    if uf2.load(circuitpython).board != "macropad":
        pytest.skip("only a MacroPad has them")
    both = request.getfixturevalue("both")
    both.press("K")
    both.turn(7)
    both.turn(-1)
    both.agree_on("▸7")
    both.press("K")
    both.agree_on("Brightness")
    piezo = both.chip.kit.piezo
    both.chip.kit.contact("*", True)  # which clicks
    both.chip.wait_until(lambda: piezo.amplified, 500)
    both.chip.wait_until(lambda: not piezo.amplified, 100)


def test_a_traceback_on_the_chip_is_a_failure(switch_on):
    with pytest.raises(ChipFailed, match="ZeroDivisionError"):
        switch_on(files={"code.py": b"import time; time.sleep(0.2); 1 / 0"}).wait(100)
