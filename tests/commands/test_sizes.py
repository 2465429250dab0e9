"""The solver's commands under rules that are too large for a book."""

import json
from collections import Counter
from itertools import permutations

import pytest

from firmware.console.classic import ClassicGame
from firmware.engine.rules import Rules
from firmware.engine.search import budget
from firmware.engine.solver import codes_left, computer_guess
from tests.reference import score

DOUBT = "may not be the best"


def test_the_count_and_the_worst_case_are_exact_though_the_guess_rests_on_a_sample(mastermind):
    codes = ["".join(code) for code in permutations("0123456789", 5)]
    left = [code for code in codes if score(code, "00112") == (0, 1)]
    call = ("hint", "--preset", "unique", "--pegs", 5, "--colors", 10, "00112=01", "--json")
    answer = json.loads(mastermind(*call).out)
    worst = max(Counter(score(code, answer["guess"]) for code in left).values())
    assert (answer["remaining"], answer["worst_case"]) == (len(left), worst)
    assert answer["unproven"] is True


def test_a_search_that_ends_within_its_limits_has_no_doubt(mastermind):
    call = ("hint", "--pegs", 6, "--colors", 10, "012345=00", "667788=22")
    assert DOUBT not in mastermind(*call).out
    assert "unproven" not in json.loads(mastermind(*call, "--json").out)


def test_a_search_that_spends_its_budget_says_so(mastermind, monkeypatch):
    assert DOUBT not in mastermind("hint", "1122=10").out
    monkeypatch.setattr(budget, "_LAPTOP_BUDGET", 1)
    assert DOUBT in mastermind("hint", "1122=10").out


def test_on_the_last_try_there_is_no_doubt(mastermind):
    out = mastermind("hint", "--pegs", 6, "--colors", 10, "--tries", 1).out
    assert out == "1000000 codes left. Play 000000, which leaves 531441 at worst.\n"


def test_solve_and_reverse_play_the_same_game(mastermind):
    size = ("--pegs", 6, "--colors", 6)
    solved = mastermind("solve", 615526, *size, "--json")
    guesses = json.loads(solved.out)["games"]["615526"]
    assert DOUBT in solved.err
    typed = "".join("{} {}\n".format(*score("615526", guess)) for guess in guesses)
    out = mastermind("reverse", *size, typed=typed).out
    assert f"Your code is 615526. I found it on guess {len(guesses)}." in out


@pytest.mark.parametrize(("game", "typed"), [("classic", "hint\n"), ("board", "\nhint\n")])
def test_a_hint_inside_a_large_game(mastermind, game, typed):
    out = mastermind(game, "--preset", "classic", "--pegs", 6, "--colors", 7, typed=typed).out
    assert "117649 codes left" in out
    assert DOUBT in out


def test_a_program_gets_hints_at_every_size():
    lines, said = iter(["hint", "quit"]), []
    ClassicGame(lambda prompt: next(lines), said.append, Rules(6, 6)).main()
    assert said[0].startswith("46656 codes left")
    rules, rows = Rules(6, 10), [(12345, 0, 0), (667788, 4, 2), (667878, 2, 4), (676788, 6, 0)]
    assert codes_left(rules, rows) == [computer_guess(rules, rows)] == [676788]


def test_a_long_list_is_cut_into_lines_of_80_columns(mastermind):
    lines = mastermind("hint", "--list").out.splitlines()[1:]
    assert (len(lines), {len(line) for line in lines}) == (81, {79})


def test_with_six_tries_the_computer_wins_every_game_of_eight_colors(mastermind):
    assert mastermind("solve", "--all", "--colors", 8, "--tries", 6).out.endswith(" 6 at worst\n")
