"""Mastermind written the plainest way, sharing nothing with the firmware."""

import itertools
import operator
from collections import Counter


def score(secret, guess, pegs=0):
    """`pegs` is needed where an integer has lost its leading 0."""
    secret, guess = str(secret).zfill(pegs), str(guess).zfill(pegs)
    black = sum(map(operator.eq, secret, guess))
    return black, sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess)) - black


def marks(secret, guess, pegs=0):
    """By place: a digit is white while the secret has more of it than are spoken for."""
    secret, guess = str(secret).zfill(pegs), str(guess).zfill(pegs)
    text = ["●" if hidden == digit else "·" for hidden, digit in zip(secret, guess, strict=True)]
    for at, digit in enumerate(guess):
        spoken_for = sum(
            one == digit and mark != "·" for one, mark in zip(guess, text, strict=True)
        )
        if text[at] == "·" and spoken_for < secret.count(digit):
            text[at] = "○"
    return "".join(text)


def all_codes(pegs=4, colors=6, repeats=True):
    codes = itertools.product("0123456789" if colors == 10 else "123456789"[:colors], repeat=pegs)
    return [int("".join(code)) for code in codes if repeats or len(set(code)) == pegs]


def fitting(codes, rows, pegs=0):
    return [code for code in codes if all(score(code, row[0], pegs) == row[1:] for row in rows)]


def rank(guess, codes, pegs=0):
    """Lower is better: the worst case, then being possible, then the most parts."""
    parts = Counter(score(code, guess, pegs) for code in codes)
    return max(parts.values()), guess not in codes, -len(parts)


def rows_against(secret, *guesses, pegs=0):
    return [(guess, *score(secret, guess, pegs)) for guess in guesses]


def lights(black, white):
    return " ".join((["red"] * black + ["white"] * white + ["off"] * 4)[:4])


def row_text(guess, black, white):
    return f"{guess} " + ("●" * black + "○" * white).ljust(len(str(guess)), "·")
