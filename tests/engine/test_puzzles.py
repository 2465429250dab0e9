import functools
import itertools
from statistics import mean

import pytest

from firmware.engine.coach.levels import LAST_PUZZLE, level
from firmware.engine.coach.puzzles import make_puzzle
from firmware.engine.search.hints import finish
from tests.engine.positions import told
from tests.reference import all_codes, score

CODES = frozenset(map(str, all_codes()))
LADDER = range(1, 41)
BEYOND = [*range(41, 71), *range(1000, LAST_PUZZLE, 3500), LAST_PUZZLE]


@functools.cache
def puzzle(number):
    return finish(make_puzzle(number))


@functools.cache
def placed(place, digit):
    return frozenset(code for code in CODES if code[place] == digit)


@functools.cache
def held(digit, times):
    return frozenset(code for code in CODES if code.count(digit) >= times)


@functools.cache
def clues(row):
    """The row's blacks, and its pegs of both kinds: the codes that fit, and what they speak of."""
    guess, black, white = str(row[0]), row[1].black, row[1].white
    scores = {code: score(code, guess) for code in CODES}
    places = [placed(place, digit) for place, digit in enumerate(guess)]
    amounts = [held(digit, guess[: place + 1].count(digit)) for place, digit in enumerate(guess)]
    return (
        ({code for code in CODES if scores[code][0] == black}, places),
        ({code for code in CODES if sum(scores[code]) == black + white}, amounts),
    )


def left_by(rows):
    return CODES.intersection(*(codes for row in rows for codes, _ in clues(row)))


class Solver:
    """Reasons as docs/coach.md describes, and tries cases when stuck. It is not told the secret."""

    def __init__(self, rows):
        halves = [clues(row) for row in rows]
        self.singles = [clue for row in halves for clue in row]
        pairs = halves + list(itertools.combinations([pegs for _, pegs in halves], 2))
        self.pairs = [(one[0] & other[0], one[1] + other[1]) for one, other in pairs]
        self.steps = self.comparisons = self.cases = 0
        self.answers = self.solve(CODES)

    def solve(self, notes):
        while len(notes) > 1:
            if (after := self.step(notes, self.singles)) is not None:
                self.steps += 1
            elif (after := self.step(notes, self.pairs)) is not None:
                self.comparisons += 1
            else:
                self.cases += 1
                facts = [fact for _, facts in self.singles for fact in facts]
                fact = min(facts, key=lambda fact: abs(2 * len(notes & fact) - len(notes)))
                return self.solve(notes & fact) | self.solve(notes - fact)
            notes = after
        return notes.intersection(*(codes for codes, _ in self.singles))

    @staticmethod
    def step(notes, clues):
        for codes, facts in clues:
            possible, after = notes & codes, notes
            for fact in facts:
                if possible <= fact:
                    after &= fact
                if possible.isdisjoint(fact):
                    after -= fact
            if after != notes:
                return after
        return None


@functools.cache
def solved(number):
    solver = Solver(puzzle(number).rows)
    assert solver.answers == {str(puzzle(number).secret)}
    return solver


def of_level(word, numbers=LADDER):
    return [solved(number) for number in numbers if level(number) == word]


def test_one_code_is_left_and_every_row_is_needed():
    for number in (*LADDER, *BEYOND):
        rows = puzzle(number).rows
        assert puzzle(number).rules.name == "classic"
        assert 3 <= len(rows) <= 5
        assert left_by(rows) == {str(puzzle(number).secret)}
        for fewer in itertools.combinations(rows, len(rows) - 1):
            assert len(left_by(fewer)) > 1
        assert all(score.black < 3 for _, score in rows)


def test_the_reasoning_needed_rises():
    words = [word for word, _ in itertools.groupby(map(level, LADDER))]
    assert words == ["Easy", "Medium", "Tricky", "Hard", "Expert"]
    easy, medium, tricky, hard, expert = map(of_level, words)
    assert not any(one.comparisons or one.cases for one in easy + medium)
    assert max(one.steps for one in easy) < min(one.steps for one in medium)
    assert all(one.comparisons and not one.cases for one in tricky)
    assert all(one.cases for one in hard + expert)
    assert mean(one.cases for one in hard) < mean(one.cases for one in expert)


def test_past_the_ladder_they_stay_hard_and_varied():
    hard, expert = of_level("Hard", BEYOND), of_level("Expert", BEYOND)
    assert len(hard + expert) == len(BEYOND)
    assert all(one.cases for one in hard + expert)
    assert mean(one.cases for one in hard) < mean(one.cases for one in expert)
    assert {len(puzzle(number).rows) for number in BEYOND} == {3, 4, 5}
    assert len({tuple(puzzle(number).rows) for number in BEYOND}) == len(BEYOND)


@pytest.mark.parametrize(
    ("number", "rows"),
    [
        (1, [(4164, 0, 0), (6511, 1, 0), (5444, 1, 0), (4325, 1, 2)]),
        (7, [(1466, 0, 2), (3344, 0, 0), (4351, 0, 2), (4532, 1, 0)]),
        (20, [(3162, 0, 1), (2546, 1, 1), (1462, 0, 2), (5412, 0, 3)]),
        (30, [(1653, 1, 0), (5146, 1, 1), (5136, 1, 0), (1165, 0, 1), (2513, 1, 0)]),
        (40, [(5145, 1, 0), (6216, 1, 0), (5232, 1, 0)]),
        (65535, [(2443, 1, 1), (4653, 2, 0), (5623, 1, 0), (1135, 0, 2)]),
    ],
)
def test_a_number_keeps_its_puzzle(number, rows):
    assert puzzle(number).rows == told(rows)


@pytest.mark.parametrize(
    ("number", "cause"), [(0, "1 to 65535"), (65536, "1 to 65535"), ("7", "int, not str")]
)
def test_a_bad_number_is_named(number, cause):
    with pytest.raises(ValueError, match=cause):
        finish(make_puzzle(number))
    with pytest.raises(ValueError, match=cause):
        level(number)
