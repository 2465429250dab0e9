"""The names for people who write a solver of their own."""

import re
from pathlib import Path

import pytest

from firmware.engine.rules import Rules, preset
from firmware.engine.search.hints import finish
from firmware.engine.search.own_game import solve
from firmware.engine.solver import all_secrets, codes_left, computer_guess, play_all, run_strategy
from tests.reference import all_codes, fitting, marks, rank, score

API = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_bot_in_the_docs_prints_what_they_say(capsys):
    (example,) = [code for code in re.findall(r"```python\n(.*?)```", API, re.S) if "run_s" in code]
    exec(example, {})
    printed = capsys.readouterr().out.splitlines()
    assert printed == re.findall(r"^# (.*)", example, re.M)
    assert len(printed) == 1


def test_all_secrets_and_the_codes_left():
    bulls = preset("bulls")
    assert all_secrets(bulls) == all_codes(4, 10, repeats=False)
    assert codes_left(bulls, [["0123", 2, 2]]) == [132, 213, 321, 1023, 2103, 3120]
    assert codes_left(Rules(), iter([(1122, 1, 0)])) == fitting(all_codes(), [(1122, 1, 0)])


def test_the_computers_guess_on_and_off_the_book():
    assert computer_guess(Rules(), []) == 1123
    left = fitting(all_codes(), [(1122, 1, 0)])
    assert rank(computer_guess(Rules(), [(1122, 1, 0)]), left)[0] == 44
    assert computer_guess(Rules(), [(1122, 1, 0), (1122, 2, 0)]) is None


def test_a_strategy_is_run_as_if_game_by_game_and_past_the_last_try():
    rules = Rules(2, 10, tries=3)

    def highest(rules, rows):
        guess = rules.text(codes_left(rules, rows)[-1])
        rows.clear()  # which must do no harm
        return guess

    def game(secret):
        rows = []
        while not rows or rows[-1][0] != secret:
            guess = fitting(range(100), rows, 2)[-1]
            rows.append((guess, *score(secret, guess, 2)))
        return [row[0] for row in rows]

    result, games = run_strategy(rules, highest), [game(secret) for secret in range(100)]
    assert result.games == dict(enumerate(games))
    assert (result.total, result.worst) == (sum(map(len, games)), max(map(len, games)))
    assert (result.computer_total, result.computer_worst) == (517, 7)


def test_the_computer_as_a_strategy_plays_the_handhelds_games():
    rules = Rules(3, 7, repeats=False)
    result = run_strategy(rules, computer_guess)
    assert result.games == {code: finish(solve(rules, code, True)) for code in all_secrets(rules)}
    assert result.games == dict(play_all(rules))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: all_secrets("classic"), "Rules, not str"),
        (lambda: codes_left(Rules(), None), "rows are a list, not NoneType"),
        (lambda: codes_left(Rules(), (1122, 1, 0)), r"Row 1: A row is \(guess, black, white\)"),
        (lambda: codes_left(Rules(), [(1122, (1, 0))]), "A row is"),
        (lambda: codes_left(Rules(), [(1122, 1, 0), (1127, 0, 0)]), "Row 2: Use digits 1-6"),
        (lambda: computer_guess(Rules(), [(1122, 3, 1)]), "Row 1: 3 black leaves no white"),
        (lambda: run_strategy(Rules(6, 6), computer_guess), "46,656 codes"),
        (lambda: run_strategy(Rules(), 1122), "a function, not int"),
        (lambda: run_strategy(Rules(), lambda rules, rows: None), "must return a guess"),
        (lambda: run_strategy(Rules(), lambda rules, rows: 1127), "gave 1127 after.*not 7"),
        (lambda: run_strategy(Rules(), lambda rules, rows: 1122), "not found .* in 100 guesses"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_under_starter_a_row_is_a_guess_and_its_marks():
    rules, rows = preset("starter"), [(1234, "●○··")]
    left = [code for code in all_codes() if marks(code, 1234) == "●○··"]
    assert codes_left(rules, rows) == left
    assert len(left) == 21
    for row in ((1234, 1, 1), (1234, "●○·"), (1234, "XO.."), (1234, 11)):
        with pytest.raises(ValueError, match=r"Row 1: .*marks"):
            computer_guess(rules, [row])


@pytest.mark.parametrize(("name", "total"), [("starter", 4211), ("hard", 5660), ("dodge", 5626)])
def test_the_computers_total_under_a_variant(name, total):
    games = dict(play_all(preset(name)))
    assert sum(map(len, games.values())) == total


def test_under_hard_a_strategy_must_obey_the_rule():
    with pytest.raises(ValueError, match=r"gave 1122 after the rows .*breaks row 1"):
        run_strategy(preset("hard"), lambda rules, rows: 1122)
