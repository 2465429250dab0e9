import functools
import itertools
import random
import re

import pytest

from firmware.engine.coach import proofs
from firmware.engine.coach.nudges import find_nudge, from_notes
from firmware.engine.coach.puzzles import make_puzzle
from firmware.engine.rules import Rules, preset
from firmware.engine.search.hints import finish
from tests.engine.positions import rows_of, scored, told
from tests.reference import all_codes, rows_against

CLASSIC = Rules()
PLACES = ["first", "second", "third", "fourth", "fifth"]
NUMBERS = {"no": 0, "just one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def meaning(text):
    """A test of a code's digits, read from the words alone."""
    if said := re.fullmatch(r"The (\w+) digit is (not )?(\d)", text):
        return lambda code: (code[PLACES.index(said[1])] == said[3]) != bool(said[2])
    if said := re.fullmatch(r"There is (?:a ([^8])|an (8))", text):
        return lambda code: (said[1] or said[2]) in code
    if said := re.fullmatch(r"There are (\w+) (\d)s or more", text):
        return lambda code: code.count(said[2]) >= NUMBERS[said[1]]
    said = re.fullmatch(r"There (?:is|are) (no|just one|\w+) (\d)s?", text)
    return lambda code: code.count(said[2]) == NUMBERS[said[1]]


@functools.cache
def secrets(rules):
    codes = all_codes(rules.pegs, rules.colors, rules.repeats)
    return frozenset(str(code).zfill(rules.pegs) for code in codes)


class Position:
    def __init__(self, rules, rows):
        self.rules, self.rows, self.every = rules, rows, secrets(rules)
        self.fits = [
            {code for code in self.every if scored(rules, code, guess) == score}
            for guess, score in rows
        ]
        self.left = self.every.intersection(*self.fits)

    def prove(self, numbers, text):
        return all(
            map(meaning(text), self.every.intersection(*(self.fits[n - 1] for n in numbers)))
        )

    def nudges(self):
        shown = []
        while nudge := finish(find_nudge(self.rules, self.rows, shown)):
            shown.append(nudge)
            assert len(shown) < 60
        return shown


def played(rules, count, seed):
    pick = random.Random(seed).choice
    codes = sorted(secrets(rules))
    guesses = [int(pick(codes)) for _ in range(count)]
    return Position(rules, rows_of(rules, pick(codes), *guesses))


def check(position):
    allowed, shown = position.every, position.nudges()
    for nudge in shown:
        assert nudge.text.isascii()
        assert len(nudge.text) <= 27
        assert nudge.rows == sorted(set(nudge.rows))
        assert position.prove(nudge.rows, nudge.text)
        for fewer in itertools.combinations(nudge.rows, len(nudge.rows) - 1):
            assert not position.prove(fewer, nudge.text)
        narrowed = set(filter(meaning(nudge.text), allowed))
        spelled_out = re.fullmatch(r"The \w+ digit is \d", nudge.text)
        assert narrowed < allowed or spelled_out
        allowed = narrowed
    texts = [nudge.text for nudge in shown]
    assert len(set(texts)) == len(texts)
    for place in range(position.rules.pegs):  # nothing certain is held back
        digits = {code[place] for code in position.left}
        assert {code[place] for code in allowed} == digits
        if len(digits) == 1:
            assert f"The {PLACES[place]} digit is {digits.pop()}" in texts
    for digit in position.rules.digits:
        counts = [{code.count(digit) for code in codes} for codes in (allowed, position.left)]
        assert min(counts[0]) == min(counts[1])
        assert len(counts[1]) > 1 or counts[0] == counts[1]
    return shown


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        *[(CLASSIC, count) for count in (1, 2, 3, 4, 6, 11)],
        (preset("unique"), 3),
        (preset("easy"), 3),
        (preset("starter"), 1),
        (preset("starter"), 3),
        (preset("bulls"), 5),
        (preset("super"), 4),
        (Rules(3, 10), 8),
        (Rules(5, 2), 2),
        (Rules(4, 7), 7),
        (Rules(5, 5, repeats=False), 4),
    ],
    ids=str,
)
def test_nudges_are_true_new_and_proved_by_just_their_rows(rules, count):
    assert check(played(rules, count, seed=count))


@pytest.mark.parametrize("rules", [CLASSIC, Rules(4, 7)], ids=str)
def test_with_no_work_to_spare_the_rows_are_still_all_needed(rules, monkeypatch):
    monkeypatch.setattr(proofs, "_BUDGET", 0)
    assert max(len(nudge.rows) for nudge in check(played(rules, 6, seed=5))) > 2


@pytest.mark.parametrize("number", [1, 12, 20, 30, 40])
def test_nudges_spell_out_a_puzzle_each_by_its_fewest_rows(number):
    puzzle = finish(make_puzzle(number))
    position = Position(puzzle.rules, puzzle.rows)
    for nudge in check(position):
        numbers = range(1, len(puzzle.rows) + 1)
        for fewer in itertools.combinations(numbers, len(nudge.rows) - 1):
            assert not position.prove(fewer, nudge.text)


def first(rows, shown=(), rules=CLASSIC):
    nudge = finish(find_nudge(rules, told(rows, rules.pegs), list(shown)))
    return nudge and (nudge.text, nudge.rows)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([(1234, 1, 1), (5555, 0, 0)], ("There is no 5", [2])),
        ([(4444, 2, 0)], ("There are two 4s", [1])),
        ([(4441, 3, 0)], ("There are two 4s or more", [1])),
        ([(1234, 1, 1), (1235, 1, 0)], ("There is no 5", [1, 2])),
        ([(1234, 0, 2)], ("The first digit is not 1", [1])),
        ([(1234, 1, 1)], None),
        ([], None),
        ([(1111, 1, 0), (1111, 2, 0)], None),
    ],
)
def test_the_first_nudge(rows, expected):
    assert first(rows) == expected


def test_two_rows_come_before_one_under_the_largest_rules_too():
    rules = preset("super")
    rows = rows_against(38152, 11223, 34456, 67781, 25311, 77777)
    assert first(rows, rules=rules) == ("There is just one 1", [1, 4])
    assert first(rows[4:], rules=rules) == ("There is no 7", [1])


@pytest.mark.parametrize("name", ["classic", "starter"])
def test_what_two_rows_prove_comes_first_then_one_and_then_more(name):
    first_sizes = set()
    for seed in range(6):
        position = played(preset(name), 4, seed)
        # Where a digit is not has to wait. Any other nudge was there to be had at first.
        sizes = [len(nudge.rows) for nudge in position.nudges() if "is not" not in nudge.text]
        assert sizes[0] == min(sizes, key=[2, 1, 3, 4].index)
        first_sizes.add(sizes[0])
    assert 2 in first_sizes


def test_what_the_notes_say_or_imply_is_not_said_again():
    rows = [(1122, 0, 0), (3344, 0, 0), (5555, 0, 0)]
    assert first(rows, from_notes(CLASSIC, 0b110, 0)) == ("There is no 3", [2])
    assert first(rows, from_notes(CLASSIC, 0b111110, 0))[0] == "The first digit is 6"
    assert first([(1112, 2, 0)])[0] == "There is a 1"
    assert first([(1112, 2, 0)], from_notes(CLASSIC, 0, 0b10))[0] == "The fourth digit is not 1"


def test_wrong_notes_hide_nothing():
    all_but_3 = from_notes(CLASSIC, 0b1110110, 0)  # which would leave 3333
    assert first([(3333, 2, 0)], all_but_3) == ("There are two 3s", [1])
    assert first([(3331, 2, 0)], all_but_3) == ("There is a 3", [1])
    assert first([(1122, 0, 0)], from_notes(CLASSIC, 0, 0b110)) == ("There is no 1", [1])


def test_notes_go_by_digit_and_know_0():
    notes = from_notes(preset("bulls"), 1 | 1 << 9, 1 << 8)
    assert [note.text for note in notes] == ["There is no 0", "There is no 9", "There is an 8"]
