import random
import re

import pytest

from firmware.setup.wiring import KEYS
from host_sim.bench import Bench
from tests.model.monkey import OPENINGS, Monkey


@pytest.mark.parametrize(("seed", "opening"), list(enumerate(OPENINGS.values())), ids=OPENINGS)
def test_the_device_does_as_the_model_says(seed, opening):
    """The monkey compares the two after every key. `make soak` goes on for much longer."""
    monkey = Monkey(seed)
    monkey.type(opening)
    while monkey.counts["keys"] < 200:
        monkey.act()
    monkey.power_cut()
    monkey.type("D612345678")
    assert "against me" in monkey.device.screen


@pytest.mark.parametrize("seed", range(3))
def test_any_key_on_any_screen_breaks_nothing(seed):
    dice, device = random.Random(seed), Bench(seed=seed)
    for _ in range(250):
        digits = "".join(dice.choices("1234", k=4))
        device.press(
            dice.choice([*KEYS, "##", f"{digits}#", f"{dice.choice('012')}1#", f"D{digits[0]}"]),
            hold=15,
            gap=15,
        )
        assert device.screen.strip()
        assert "»" not in device.screen
        if dice.random() < 0.1 and (title := re.match(r"(Try|My try) [2-9].", device.screen)):
            device.powercut()
            assert title[0] in device.screen or "No code fits" in device.screen
