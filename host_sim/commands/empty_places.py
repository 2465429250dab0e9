"""Guesses with empty places, such as `12__`, which some apps allow."""

from firmware.console.notation import Notation
from firmware.engine.rules import Rules
from firmware.engine.score import NEITHER, Score

EMPTY = "_"


def read_guess(line: str, notation: Notation) -> str:
    """The guess in the rules' digits, with EMPTY for each `_` or `?` that is not a color."""
    rules = notation.rules
    signs = [sign for sign in "_?" if sign in line and sign not in notation.choices]
    if not signs:
        return rules.text(notation.guess(line))
    # The notation knows no empty place. So it reads the line twice, with another color in them.
    one, other = (
        notation.digits_in(line.translate({ord(sign): f" {color} " for sign in signs}))
        for color in (notation.show(rules.code(rank))[-1] for rank in (0, 1))
    )
    Rules(rules.pegs, rules.colors).check_guess(one)
    guess = "".join(a if a == b else EMPTY for a, b in zip(one, other, strict=True))
    played = guess.replace(EMPTY, "")
    if not rules.guess_repeats and len(set(played)) < len(played):
        raise ValueError("A guess has no repeats")
    return guess


def show_guess(guess: str, notation: Notation) -> str:
    filled = notation.show(int(guess.replace(EMPTY, notation.rules.digits[0])))
    return "".join(EMPTY if a == EMPTY else b for a, b in zip(guess, filled, strict=True))


def check_row(guess: str, score: Score) -> None:
    if score.by_place:
        too_many = any(a == EMPTY and b != NEITHER for a, b in zip(guess, score.marks, strict=True))
    else:
        too_many = score.marks.count(NEITHER) < guess.count(EMPTY)
    if too_many:
        raise ValueError("An empty place earns no peg")
