import json
from pathlib import Path

import pytest

from tests.reference import all_codes, fitting


def test_a_puzzle_as_json(mastermind):
    answer = json.loads(mastermind("puzzle", 7, "--json").out)
    assert list(answer) == ["number", "pegs", "colors", "rows", "secret"]
    assert (answer["number"], answer["pegs"], answer["colors"]) == (7, 4, 6)
    assert answer["rows"][0] == ["1466", 0, 2]
    left = fitting(all_codes(), [tuple(row) for row in answer["rows"]])
    assert list(map(str, left)) == [answer["secret"]]


def test_the_example_in_the_docs(mastermind):
    docs = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    assert "$ mastermind puzzle 6 --json\n" + mastermind("puzzle", 6, "--json").out in docs


def test_one_puzzle_leads_to_the_next(mastermind):
    ran = mastermind("puzzle", typed="5 5 2 3\r\nYes\n4265\nhint\nn\n")
    assert ran.status == 0
    assert "Puzzle 1 (Easy)\n  Row 1:  4164  0 black, 0 white\n" in ran.out
    assert "Puzzle 2 (Easy)" in ran.out
    assert ran.out.count("Solved, unaided!") == 2
    assert "There is a hint once a puzzle is under way." in ran.out
    assert "Puzzle 3 (" not in ran.out


def test_a_wrong_answer_is_shown_the_row_that_it_breaks(mastermind):
    out = mastermind("puzzle", 1, typed="5532\n5523\n").out
    assert "Not 5532: row 4, 4325, would have got 0 black, 3 white, but it got 1 black, 2" in out
    assert "Solved!" in out


def test_hints_lead_to_the_secret_and_start_again_with_each_puzzle(mastermind):
    out = mastermind("puzzle", 1, typed="hint\n" * 20 + "5523\ny\n4265\n").out
    assert "There is a 3: see rows 1 and 4." in out
    assert "The second digit is 5: see rows 1 and 2." in out
    assert "The hints have spelled it out: 5523." in out
    assert out.index("Solved!") < out.index("Solved, unaided!")


def test_help_bad_input_and_quit(mastermind):
    ran = mastermind("puzzle", 1, typed="help\n12\n1237\nquit\n5523\n")
    assert "gives every row its score" in ran.out
    assert "Type 4 digits, not 2." in ran.out
    assert "Use digits 1-6, not 7." in ran.out
    assert (ran.status, "Solved" in ran.out) == (0, False)


def test_the_last_puzzle_ends_the_game(mastermind):
    secret = json.loads(mastermind("puzzle", 65535, "--json").out)["secret"]
    assert mastermind("puzzle", 65535, typed=secret + "\ny\n").out.endswith("the last puzzle.\n")


@pytest.mark.parametrize(
    ("number", "cause"),
    [(0, "1 to 65535, not 0"), (-3, "not -3"), (65536, "not 65536"), ("x", "x")],
)
def test_a_bad_number(mastermind, number, cause):
    ran = mastermind("puzzle", number)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
