"""The longest games, and the largest numbers, still fit on the screen."""

from itertools import islice, permutations, product

import pytest

from firmware.engine.rules import preset
from tests.flows.test_variants import text

PRESETS = {"1": "classic", "2": "unique", "3": "easy", "4": "expert", "6": "super", "7": "bulls"}
PRESETS |= {"8": "starter", "0": "dodge"}  # `hard` would refuse a row of poor guesses


def look(device, *runs):
    for keys in runs:
        device.press(keys)
        device.wait(300)
        assert "»" not in device.screen, device.screen


@pytest.mark.parametrize("key", PRESETS, ids=PRESETS.values())
def test_a_game_that_is_lost_on_its_last_try_fits_with_its_review(device, key):
    rules = preset(PRESETS[key])
    device.press(f"D5{key}DD4123#")
    guesses = (
        product(rules.digits, repeat=rules.pegs)
        if rules.guess_repeats
        else permutations(rules.digits, rules.pegs)
    )
    codes = ["".join(guess) for guess in islice(guesses, rules.tries)]
    look(device, *[code + "#" for code in codes[:-1]])
    look(device, codes[-2] + "#")
    assert f"Already in row {rules.tries - 1}. * Delete" in text(device)
    look(device, "*" * rules.pegs + codes[-1] + "#", "A", "C")
    assert f"Review You lost in {rules.tries} tries" in text(device)
    look(device, "A", "1")


def test_mis_scored_rows_are_counted_when_too_many_to_name(device):
    for keys in ("D56DD2", "11#", "11#", "11#", "11#", "21#", "12#", "77777###", "5#", "D1", "D09"):
        device.press(keys)
        device.wait(3000)
        assert "»" not in device.screen
    assert "6 rows were mis-scored" in device.screen
