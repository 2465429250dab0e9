import itertools

import pytest

from firmware.console.guesser import ReverseGame
from firmware.engine.rules import Rules, preset
from tests.reference import score


@pytest.mark.parametrize(
    ("rules", "secret"),
    [
        (Rules(), "3632"),
        (preset("super"), "41823"),
        (preset("bulls"), "0987"),
        (Rules(3, 10), "000"),
    ],
)
def test_it_finds_the_secret(rules, secret):
    def player(prompt):
        return (
            "n" if "another" in prompt else "{} {}".format(*score(secret, prompt.split()[2][:-1]))
        )

    said = []
    ReverseGame(player, said.append, rules).main()
    assert f"Your code is {secret}." in said[-1]


def test_a_slip_is_noticed_at_the_very_score_that_no_code_fits():
    codes = ["".join(digits) for digits in itertools.product("1234", repeat=4)]
    scores = sorted({score(code, "1234") for code in codes})
    for answers in itertools.product(scores, repeat=2):
        left, waiting = codes, list(answers)

        def player(prompt, waiting=waiting):
            nonlocal left
            assert ("What was your secret" in prompt) == (not left)
            if not (waiting and prompt.startswith("Guess")):
                raise EOFError
            answer = waiting.pop()
            left = [code for code in left if score(code, prompt.split()[2][:-1]) == answer]
            return "{} {}".format(*answer)

        ReverseGame(player, [].append, preset("easy")).main()


def test_it_says_how_each_score_was_read(mastermind):
    out = mastermind("reverse", typed="1 red 2 white\nundo\n2B\nundo\n0A2B\n").out
    assert [line for line in out.splitlines() if line.startswith("Read")] == [
        "Read as 1 black, 2 white.",
        "Read as 2 black, 0 white (B is black; for white, type 0 2).",
        "Read as 0 black, 2 white.",
    ]


def test_an_earlier_score_shows_that_b_is_white_until_it_is_taken_back(mastermind):
    out = mastermind("reverse", typed="0A1B\n2B\nundo\nundo\n2B\n").out
    readings = [line[8:24] for line in out.splitlines() if line.startswith("Read")]
    assert readings == ["0 black, 1 white", "0 black, 2 white", "2 black, 0 white"]


def test_the_secret_000_finds_a_slip_too(mastermind):
    ran = mastermind("reverse", "--pegs", 3, "--colors", 10, typed="0\n" * 4 + "000\ny\n")
    assert "Row 1: 012 scores 1 black and 0 white, not 0 and 0." in ran.out


@pytest.mark.parametrize(
    ("line", "reason"),
    [("3 1", "leaves no white"), ("3 2", "only 4 pegs"), ("2", "black, then white"), ("", "black")],
)
def test_a_bad_score_is_refused_with_its_reason(mastermind, line, reason):
    out = mastermind("reverse", typed=line + "\n").out
    assert reason in out.splitlines()[3]
    assert "Guess 2" not in out


def test_a_score_can_be_taken_back(mastermind):
    assert mastermind("reverse", typed="1 1\nundo\n").out.count("Guess 1:") == 2


def test_when_no_code_fits_the_slip_is_named_and_the_game_goes_on(mastermind):
    out = mastermind("reverse", typed="11\n00\n00\n1234\ny\n").out
    assert "No code fits" in out
    assert "Row 1: 1123 scores 1 black and 2 white, not 1 and 1." in out
    assert "Guess 4:" in out
