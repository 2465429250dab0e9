"""Games under any rules, worked out by the reference and by the engine."""

from collections import Counter

from hypothesis import strategies as st

from firmware.engine.candidates import Candidates
from firmware.engine.hints import finish
from firmware.engine.rules import BY_PLACE, MUST_FIT, PLAIN, Rules
from tests.reference import all_codes, marks, masks, score


def scored(rules, secret, guess):
    if rules.by_place:
        return masks(marks(secret, guess, rules.pegs))
    return score(secret, guess, rules.pegs)


def rows_of(rules, secret, *guesses):
    return [(guess, *scored(rules, secret, guess)) for guess in guesses]


def codes_left(rules, rows):
    codes = all_codes(rules.pegs, rules.colors, rules.repeats)
    return [code for code in codes if all(scored(rules, code, row[0]) == row[1:] for row in rows)]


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
    variant = draw(st.sampled_from([PLAIN, PLAIN, MUST_FIT] + [BY_PLACE] * (pegs <= 4)))
    rules = Rules(pegs, colors, 12, *repeats, variant)
    secret = draw(st.sampled_from(codes_left(rules, [])))
    guesses = draw(st.lists(st.sampled_from(legal_guesses(rules)), max_size=3))
    return rules, rows_of(rules, secret, *guesses)
