"""Starter, hard and dodge in the text games and the solver's commands."""

import json
import re

import pytest

from firmware.console.guesser import ReverseGame
from firmware.engine.rules import preset
from host_sim.commands.clues import read_clue
from tests.reference import all_codes, fitting, marks, score

STARTER = preset("starter")
WRITTEN = {
    "●○··": "●○··|XO..|x o . .|XO__|XO--|[X, O, -, -]|🟩🟨⬛⬛|🟩🟨⬜️⬜️|🟧🟦⬛⬛|"
    "BW..|GY..|GYBB|green yellow gray gray|black white empty empty|ＸＯ．．",
    "·○·●": ".O.X|-o-x|⬛🟨⬛🟩|BYBG|blank white blank red",
    "●···": "X…|X...",
    "····": "....|----|⬛⬛⬛⬛|0|0 0|none",
    "●●●●": "XXXX|🟩🟩🟩🟩|4|win",
}


@pytest.mark.parametrize("text", WRITTEN)
def test_marks_by_place_as_people_write_them(text):
    lines = WRITTEN[text].split("|")
    assert {line: read_clue(line, STARTER).marks for line in lines} == dict.fromkeys(lines, text)


@pytest.mark.parametrize(
    "line",
    [
        "",
        "XO",
        "XO...",
        "1 1",
        "1 black 1 white",
        "+---",
        "XY..",
        "GO..",
        "BBBB",
        "0/4",
        "no blacks",
    ],
)
def test_what_does_not_give_each_place_its_mark_is_refused(line):
    with pytest.raises(ValueError, match="Type 4 marks"):
        read_clue(line, STARTER)


def test_under_starter_each_mark_stands_under_or_beside_its_digit(mastermind):
    call = ("--preset", "starter", "--seed", 123)  # the secret is 5616
    assert "\n  1166\n  O.OX\n" in mastermind("classic", *call, typed="1166\n").out
    board = mastermind("board", *call, typed="\n1166\n").out
    assert "| 1 1 6 6 | O . O X |" in board
    assert "no special order" not in board


@pytest.mark.parametrize("game", ["classic", "board"])
def test_under_hard_a_guess_that_breaks_a_row_costs_no_try(mastermind, game):
    typed = "\n1122\n" + "3333\n" * 12 + "5616\n"
    out = mastermind(game, "--preset", "hard", "--seed", 123, typed=typed).out
    assert "breaks row 1: 1122 would have got 0 black and 0 white, but it got 0 and 1." in out
    assert "Congratulations" in out


def test_dodge_says_so_and_at_the_end_shows_a_code_that_fits(mastermind):
    out = mastermind("classic", "--preset", "dodge", typed="1122\n3345\n" + "6636\n" * 10).out
    assert out.startswith("I will dodge")
    scores = [tuple(map(int, one)) for one in re.findall(r"earn (.) black pegs and (.)", out)]
    assert scores == [(0, 0), (1, 1)] + [(1, 0)] * 10
    left = fitting(all_codes(), [(1122, 0, 0), (3345, 1, 1), (6636, 1, 0)])
    assert f"My combination was {left[0]}." in out
    assert "fewest guesses that can beat me is 5" in out


@pytest.mark.parametrize("name", ["starter", "hard", "dodge"])
@pytest.mark.parametrize("secret", ["5616", "4444"])
def test_the_computer_finds_the_secret_as_solve_does(mastermind, name, secret):
    guesses = []

    def player(prompt):
        if "another" in prompt:
            return "n"
        guesses.append(guess := prompt.split()[2][:-1])
        return marks(secret, guess) if name == "starter" else "{} {}".format(*score(secret, guess))

    ReverseGame(player, [].append, preset(name)).main()
    solved = json.loads(mastermind("solve", secret, "--preset", name, "--json").out)
    assert solved["games"] == {secret: guesses}
    assert guesses[-1] == secret


def test_solve_shows_marks_by_place(mastermind):
    out = mastermind("solve", 5616, "--preset", "starter").out
    assert out.startswith("1. 1234  ○···  0 black, 1 white\n")


@pytest.mark.parametrize(
    ("item", "typed", "said"),
    [
        ("8", "6615\r", "  6615\n  XX.X\n"),
        ("9", "1122\r1122\r", "That breaks row 1"),
        ("0", "6655\r", "You earn 0 black pegs and 0 white pegs."),
        ("6", "6655\r", "Congratulations"),  # under plain rules, the text game keeps its own
    ],
)
def test_on_the_serial_port_a_text_game_takes_the_chosen_variant(device, item, typed, said):
    device.press(f"D5{item}")
    device.powercut()
    device.press("D84")
    device.send(typed)
    assert said in device.kit.usb.take()
