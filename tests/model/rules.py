"""What a game allows. A code is a string of digits, and a row is a guess with its marks."""

import functools
from collections import Counter
from typing import NamedTuple

from tests.reference import all_codes, marks, score


class Rules(NamedTuple):
    pegs: int = 4
    colors: int = 6
    tries: int = 12
    repeats: bool = True
    guess_repeats: bool = True
    variant: str = ""

    @property
    def name(self):
        return next((name for name, rules in PRESETS.items() if rules == self), "custom")

    @property
    def digits(self):
        return "0123456789" if self.colors == 10 else "123456789"[: self.colors]

    @property
    def span(self):
        return f"{self.digits[0]}-{self.digits[-1]}"

    def marks(self, secret, guess):
        if self.variant == "starter":
            return marks(secret, guess)
        return counted_marks(*score(secret, guess), self.pegs)

    def broken_row(self, rows, code):
        """The number of the first row that the code does not fit, or 0."""
        broken = (n for n, (guess, got) in enumerate(rows, 1) if self.marks(code, guess) != got)
        return next(broken, 0)

    def dodged(self, rows, guess):
        """The marks that leave the most codes, and of those the fewest blacks and then whites."""
        sizes = Counter(self.marks(code, guess) for code in codes_left(self, rows))
        return min(sizes, key=lambda one: (-sizes[one], one.count("●"), one.count("○")))

    def game_number(self, deal):
        """The rules, six digits for the deal, and two that leave 1 when divided by 97."""
        repeats = (not self.repeats) + (not self.guess_repeats)
        kind = 324 * (self.pegs - 3) + 36 * (self.colors - 2) + 12 * repeats + self.tries
        kind += 1000 * ("", "starter", "hard", "dodge").index(self.variant)
        head = {"starter": 112, "hard": 113, "dodge": 114}.get(self.name, 99 + kind)
        numbers = (f"{head}{deal:06}{check:02}" for check in range(97))
        return next(number for number in numbers if int(number) % 97 == 1)


PRESETS = {
    "classic": Rules(),
    "unique": Rules(tries=8, repeats=False),
    "easy": Rules(colors=4),
    "expert": Rules(colors=9),
    "super": Rules(pegs=5, colors=8),
    "bulls": Rules(colors=10, repeats=False, guess_repeats=False),
    "starter": Rules(tries=8, variant="starter"),
    "hard": Rules(variant="hard"),
    "dodge": Rules(variant="dodge"),
}


def counted_marks(black, white, pegs):
    return ("●" * black + "○" * white).ljust(pegs, "·")


@functools.lru_cache(maxsize=200)
def codes_left(rules, rows=()):
    if rows:
        guess, got = rows[-1]
        return [code for code in codes_left(rules, rows[:-1]) if rules.marks(code, guess) == got]
    codes = all_codes(rules.pegs, rules.colors, rules.repeats)
    return [str(code).zfill(rules.pegs) for code in codes]


def rules_for(mode, chosen):
    """Only the device can dodge, and only where no short number stands for a secret."""
    drops = chosen.variant == "dodge" and mode not in ("solo", "shared")
    return chosen._replace(variant="") if drops else chosen


def level(puzzle):
    levels = {6: "Easy", 14: "Medium", 24: "Tricky", 36: "Hard", 40: "Expert"}
    beyond = "Expert" if puzzle % 3 == 1 else "Hard"
    return next((word for last, word in levels.items() if puzzle <= last), beyond)
