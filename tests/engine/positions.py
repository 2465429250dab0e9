"""Games under any rules, worked out by the reference and by the engine."""

from collections import Counter
from functools import cache

from hypothesis import strategies as st

from firmware.engine.rules import PLAIN, Rules
from firmware.engine.score import Score
from firmware.engine.search.candidates import Candidates
from firmware.engine.search.hints import finish
from tests.reference import all_codes, marks, score


@cache
def counted(black, white, pegs=4):
    return Score(black, white, ("●" * black + "○" * white).ljust(pegs, "·"), False)


def placed(text):
    return Score(text.count("●"), text.count("○"), text, True)


def told(rows, pegs=4):
    """Rows of (guess, black, white), as the engine has them."""
    return [(guess, counted(black, white, pegs)) for guess, black, white in rows]


def scored(rules, secret, guess):
    if rules.variant.by_place:
        return placed(marks(secret, guess, rules.pegs))
    return counted(*score(secret, guess, rules.pegs), rules.pegs)


def rows_of(rules, secret, *guesses):
    return [(guess, scored(rules, secret, guess)) for guess in guesses]


def codes_left(rules, rows):
    codes = all_codes(rules.pegs, rules.colors, rules.repeats)
    return [code for code in codes if all(scored(rules, code, row[0]) == row[1] for row in rows)]


def parts_of(rules, codes, guess):
    return Counter(scored(rules, code, guess) for code in codes)


def legal_guesses(rules):
    return all_codes(rules.pegs, rules.colors, rules.guess_repeats)


def after(rules, rows):
    candidates = Candidates(rules)
    finish(candidates.follow(rows))
    return candidates


@st.composite
def positions(draw, most_codes):
    pegs = draw(st.integers(2, 6))
    colors = draw(st.sampled_from([n for n in range(10, 1, -1) if n**pegs <= most_codes]))
    kinds = [(False, False), (False, True)] if colors >= pegs else []
    repeats = draw(st.sampled_from([*kinds, (True, True)]))
    variant = draw(st.sampled_from([PLAIN, PLAIN, "hard"] + ["starter"] * (pegs <= 4)))
    rules = Rules(pegs, colors, 12, *repeats, variant)
    secret = draw(st.sampled_from(codes_left(rules, [])))
    guesses = draw(st.lists(st.sampled_from(legal_guesses(rules)), max_size=3))
    return rules, rows_of(rules, secret, *guesses)
