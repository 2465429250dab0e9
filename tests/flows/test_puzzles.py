import json
import re

import pytest

from tests.flows.test_variants import text
from tests.reference import lights, row_text, score


@pytest.fixture
def puzzle(mastermind):
    return lambda number: json.loads(mastermind("puzzle", number, "--json").out)


def go(device, keys):
    device.press(keys)
    device.wait(1500)


def test_it_is_the_laptops_puzzle_and_survives_a_cut(device, puzzle):
    go(device, "D9")
    device.powercut()
    assert all(row_text(*row) in device.screen for row in puzzle(1)["rows"])


def test_a_cut_while_its_rows_are_saved_makes_it_again(device, puzzle):
    device.kit.flash.cut_power_after(13 + 29 + 29 + 13 + 5)
    go(device, "D9")
    assert not device.running
    device.powercut()
    device.wait(1500)
    assert all(row_text(*row) in device.screen for row in puzzle(1)["rows"])


def test_a_wrong_answer_is_shown_the_row_that_it_breaks(device, puzzle):
    go(device, "D9")
    guess = puzzle(1)["rows"][0][0]
    device.press("4444#")
    would = row_text(guess, *score(4444, guess)).split()[1]
    assert re.search(f"secret, row 1 .*would score {would} Does not fit row 1", text(device))


def test_the_ladder_keeps_the_place_and_counts_only_the_unaided(device, puzzle):
    go(device, "D9")
    device.press(puzzle(1)["secret"] + "#")
    assert "Solved!" in device.screen
    go(device, "#")
    go(device, "C")
    assert "That follows" in device.screen
    device.press("*D1")  # leaving and coming back does not wash the nudge off
    go(device, "D9")
    device.press(puzzle(2)["secret"] + "#")
    go(device, "#")
    device.press("D04#")
    assert "It was " + puzzle(3)["secret"] in device.screen
    device.powercut()
    go(device, "D9")
    device.press(puzzle(4)["secret"] + "#")
    assert "2 unaided # Puzzle 5" in text(device)


def test_any_puzzle_can_be_played_by_its_number_off_the_ladder(device, puzzle):
    go(device, "D9")
    device.press("D080#")
    assert "1 to 65535" in device.screen
    go(device, "30#")
    device.press(puzzle(30)["secret"] + "#")
    assert "unaided" not in device.screen
    go(device, "#")
    device.press(puzzle(1)["secret"] + "#")
    assert "1 unaided # Puzzle 2" in text(device)


def test_the_last_puzzles_number_fits_beside_an_assisted_solution(device, puzzle):
    for keys in ("D9", "D0865535#", "C"):
        go(device, keys)
    device.press("*" + puzzle(65535)["secret"] + "#")
    assert "Puzzle 65535 Hard ✚" in text(device)
    assert "GOT" in device.screen


def test_giving_up_keeps_the_secret_of_a_puzzle_that_is_still_to_come(device, puzzle):
    go(device, "D9")
    go(device, "D082#")
    device.press("D04")
    assert "Its secret stays hidden" in device.screen
    device.press("#")
    assert re.search("Puzzle 2 .*GAVE.*UP", text(device))
    assert puzzle(2)["secret"] not in device.screen


def test_giving_up_shows_the_secret_of_a_puzzle_that_has_been_passed(device, puzzle):
    go(device, "D9")
    go(device, puzzle(1)["secret"] + "##")
    go(device, "D081#")
    device.press("D04")
    assert "You will see the secret" in device.screen
    device.press("#")
    assert "It was " + puzzle(1)["secret"] in device.screen


def test_a_puzzle_given_up_lights_no_score(device):
    go(device, "D9")
    device.press("D04#")
    assert device.lights == lights(0, 0)


def test_a_puzzle_keeps_its_level_after_the_menu(device):
    go(device, "D9")
    device.press("DD")
    assert "Puzzle 1 Easy" in text(device)


def test_a_wrong_answer_is_called_wrong_until_it_is_changed(device):
    go(device, "D9")
    device.press("4444#")
    assert "Does not fit row 1" in device.screen
    device.press("*")
    assert "One code" in device.screen
