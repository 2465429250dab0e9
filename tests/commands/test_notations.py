"""The reader from the other side: every score is written in every notation, and read back."""

from contextlib import suppress
from itertools import permutations, product

import pytest

from firmware.console.scores import read_score
from firmware.engine.rules import Rules, preset
from host_sim.commands.clues import read_clue

SIZES = [3, 4]
NUMBERS = ["no", "one", "two", "three", "four"]
WORDS = [
    *[("black", "white"), ("red", "white"), ("green", "yellow"), ("bull", "cow"), ("hit", "blow")],
    *[("hit", "miss"), ("strike", "ball"), ("eat", "bite"), ("fermi", "pico")],
]
LETTERS = ["BW", "RW", "BC", "AB", "SB", "HB", "HM", "EB", "XO"]
# Black, white, and each way to show a place that earned neither.
MARKS = [
    *[(black, white, ["", ".", "_"]) for black, white in ("XO", "BW", "RW", "●○", "⚫⚪", "🔴⚪")],
    ("G", "Y", ["", ".", "B"]),
    ("🟩", "🟨", ["", "⬛", "⬜"]),
    ("🟢", "🟡", ["", "⚫", "⚪"]),
    ("black ", "white ", ["", "blank "]),
    ("green ", "yellow ", ["", "gray ", "black "]),
    ("Fermi ", "Pico ", ["", "Bagel "]),
    ("+", "-", [""]),
]
WELL = ["well placed", "in the right place", "correct and well placed", "right and in place"]
BADLY = ["misplaced", "correct but wrongly placed", "right but in the wrong position"]


def scores(pegs):
    every = product(range(pegs + 1), repeat=2)
    return [score for score in every if sum(score) <= pegs and score != (pegs - 1, 1)]


def counts_of(count, word):
    plural = word + ("" if count == 1 else "es" if word.endswith("s") else "s")
    article = ["an " + word if word[0] == "e" else "a " + word] * (count == 1)
    return [f"{count} {word}", f"{count} {plural}", f"{NUMBERS[count]} {plural}", *article]


def sentences_of(count, sayings):
    subjects = [f"{NUMBERS[count]} digits are", f"{count} numbers are", f"{NUMBERS[count]}", count]
    if count == 1:
        subjects = ["a number is", "one digit is", "only one is", "1"]
    return [f"{subject} {saying}" for subject, saying in product(subjects, sayings)]


def both_ways(blacks, whites, score):
    """In either order. A kind that earned nothing may be left out."""
    for black, white in product(blacks, whites):
        yield from (f"{black} and {white}", f"{white}, {black}")
    yield from blacks if score[0] and not score[1] else whites if score[1] and not score[0] else ()


def in_numbers(score, pegs):
    return [form.format(*score) for form in ("{}{}", "{} {}", "{}-{}", "({}, {})", "+{} -{}")]


def in_letters(score, pegs):
    for names in LETTERS:
        for form, joint in (("{0}{1}", ""), ("{0} {1}", " "), ("{1}:{0}", ", ")):
            black, white = (form.format(*pair) for pair in zip(score, names, strict=True))
            yield from (black + joint + white, (white + joint + black).lower())


def in_words(score, pegs):
    for black, white in WORDS:
        halves = counts_of(score[0], black), counts_of(score[1], white)
        yield from both_ways(*halves, score)


def in_marks(score, pegs):
    for black, white, empties in MARKS:
        for empty in empties:
            marks = [black] * score[0] + [white] * score[1] + [empty] * (pegs - sum(score))
            yield from filter(None, {"".join(order) for order in permutations(marks)})


def in_sentences(score, pegs):
    black, white = score
    halves = sentences_of(black, WELL)[::3], sentences_of(white, BADLY)[::2]
    yield from both_ways(*halves, score)
    if black + white > 1:
        total = f"{NUMBERS[black + white]} digits are correct"
        yield f"{total}, but {NUMBERS[black] if black else 'none'} in the right place"
        yield f"{total}: {black} well placed and {white} wrongly placed"


def readings(read, writer, pegs):
    """Each line with the score that was meant, and the one that was read or None."""
    rules = Rules(pegs)
    for score in scores(pegs):
        for line in writer(score, pegs):
            try:
                yield line, score, read(line, rules)[:2]
            except ValueError:
                yield line, score, None


def has_two_meanings(line, pegs):
    """A full row of one color that is a peg to some and an empty place to others; or a dash."""
    rows = [mark * pegs for mark in ("B", "⚫", "⚪", "black ", "-")]
    return line in (*rows, "-") or set(line) == {"🟢", "⚪"}


@pytest.mark.parametrize("pegs", SIZES)
@pytest.mark.parametrize("writer", [in_numbers, in_letters, in_words, in_marks, in_sentences])
def test_the_laptop_reads_each_line_rightly_and_refuses_only_one_with_two_meanings(writer, pegs):
    results = list(readings(read_clue, writer, pegs))
    assert len(results) >= 5 * len(scores(pegs))
    assert [one for one in results if one[2] not in (one[1], None)] == []
    assert [line for line, _, read in results if not (read or has_two_meanings(line, pegs))] == []


@pytest.mark.parametrize("writer", [in_numbers, in_letters, in_words, in_marks, in_sentences])
def test_the_board_reads_each_line_rightly_or_refuses_it(writer):
    assert [one for one in readings(read_score, writer, 4) if one[2] not in (one[1], None)] == []


@pytest.mark.parametrize("pegs", SIZES)
def test_a_sentence_about_one_digit_of_the_guess_is_never_read_as_a_count(pegs):
    subjects = ["the {} is", "{} is", "digit {} is", "number {}", "a {} is", "only the {}", "{}'s"]
    read = []
    for subject, digit, saying in product(subjects, (0, 2, 3), WELL + BADLY):
        line = f"{subject.format(digit)} {saying}"
        with suppress(ValueError):
            read.append((line, read_clue(line, Rules(pegs, 10))))
    assert read == []


def test_by_place_each_mark_keeps_its_place():
    for black, white, empties in MARKS[:-1]:
        for empty, marks in product(empties[1:], map("".join, product("●○·", repeat=4))):
            line = marks.translate({ord("●"): black, ord("○"): white, ord("·"): empty})
            if sorted(marks) != sorted("●●●○") and not has_two_meanings(line, 4):
                assert read_clue(line, preset("starter")).marks == marks, line
