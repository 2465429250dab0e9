"""What a game allows. A broken rule raises ValueError, in words short enough for the OLED."""

from .arguments import digits_of, integer
from .dice import Dice

# The most that the solver takes, and so the handheld: 5 pegs of 8 colors.
MOST_CODES = 32768

PRESET_NAMES = ("classic", "unique", "easy", "expert", "super", "bulls")
PRESET_FIELDS = (
    (4, 6, 12, True, True),
    (4, 6, 8, False, True),
    (4, 4, 12, True, True),
    (4, 9, 12, True, True),
    (5, 8, 12, True, True),
    (4, 10, 12, False, False),
)


class Rules:
    """`repeats` says whether the secret may repeat a digit, `guess_repeats` whether a guess may.

    The digits start at 1, but ten colors are the digits 0 to 9.
    """

    def __init__(
        self,
        pegs: int = 4,
        colors: int = 6,
        tries: int = 12,
        repeats: bool = True,
        guess_repeats: bool = True,
    ) -> None:
        self.pegs = pegs = _within("Pegs", pegs, 2, 6)
        self.colors = colors = _within("Colors", colors, 2, 10)
        self.tries = tries = _within("Tries", tries, 1, 12)
        if repeats not in (False, True) or guess_repeats not in (False, True):
            raise ValueError("Repeats is True or False")
        if repeats and not guess_repeats:  # some secrets could never be played
            raise ValueError("Repeats need guess_repeats")
        if not repeats and colors < pegs:
            raise ValueError(f"No repeats needs {pegs} colors")
        self.repeats = bool(repeats)
        self.guess_repeats = bool(guess_repeats)
        self.digits = "0123456789" if colors == 10 else "123456789"[:colors]
        self.fields = fields = (pegs, colors, tries, self.repeats, self.guess_repeats)
        known = fields in PRESET_FIELDS
        self.name = PRESET_NAMES[PRESET_FIELDS.index(fields)] if known else "custom"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.fields == other.fields

    def __hash__(self) -> int:
        return hash(self.fields)

    def __repr__(self) -> str:
        return f"Rules{self.fields}"

    @property
    def span(self) -> str:
        """The digits in play, such as `1-6`."""
        return f"{self.digits[0]}-{self.digits[-1]}"

    def text(self, code: int) -> str:
        """A code's digits, one for each peg."""
        digits = str(code)
        return "0" * (self.pegs - len(digits)) + digits

    def code(self, rank: int) -> int:
        """The code at that place, from 0, in the rising order of all codes, repeats included."""
        colors = self.colors
        if colors == 10:
            return rank
        code, value = 0, 1
        for _ in range(self.pegs):
            code += (rank % colors + 1) * value
            rank //= colors
            value *= 10
        return code

    def check_digit(self, digit: str) -> None:
        if len(digit) != 1 or digit not in self.digits:
            raise ValueError(f"Use digits {self.span}, not {digit}")

    def check_guess(self, guess: int | str) -> int:
        """The guess, given as a number or as its digits, if it can be played."""
        return self._check(guess, self.guess_repeats, "A guess")

    def check_secret(self, secret: int | str) -> int:
        """Like `check_guess`, for a code that is to be the secret."""
        return self._check(secret, self.repeats, "The secret")

    def check_score(self, black: int, white: int) -> None:
        if min(integer("Black", black), integer("White", white)) < 0:
            raise ValueError("A score is never negative")
        if black + white > self.pegs:
            raise ValueError(f"There are only {self.pegs} pegs")
        if (black, white) == (self.pegs - 1, 1):  # the last digit has no other place to go
            raise ValueError(f"{black} black leaves no white")

    def deal(self, dice: Dice) -> int:
        """Rolls a secret, left to right."""
        if not hasattr(dice, "roll_die"):
            raise ValueError(f"Use Dice, not {type(dice).__name__}")
        digits = ""
        while len(digits) < self.pegs:
            digit = self.digits[dice.roll_die(self.colors) - 1]
            if self.repeats or digit not in digits:
                digits += digit
        return int(digits)

    def _check(self, code: int | str, may_repeat: bool, what: str) -> int:
        digits = digits_of(code)
        if self.colors == 10 and not isinstance(code, str):
            digits = self.text(code)
        if len(digits) != self.pegs:
            raise ValueError(f"Type {self.pegs} digits" + (digits and f", not {len(digits)}"))
        for digit in digits.strip(self.digits):  # nothing, if all is well
            self.check_digit(digit)
        if not may_repeat and len(set(digits)) < self.pegs:
            raise ValueError(what + " has no repeats")
        return int(digits)


def preset(name: str) -> Rules:
    if name not in PRESET_NAMES:
        raise ValueError(f"No preset is called {name}; there are " + ", ".join(PRESET_NAMES))
    return Rules(*PRESET_FIELDS[PRESET_NAMES.index(name)])


def check_rules(rules: Rules) -> Rules:
    """For the public names: a preset's name is easily passed in place of its rules."""
    if not isinstance(rules, Rules):
        raise ValueError(f"Use Rules, not {type(rules).__name__}")
    return rules


def is_large(rules: Rules) -> bool:
    """Whether they have more codes than the classic game, so that memory may run short."""
    return bool(rules.colors**rules.pegs > 1296)


def _within(what: str, value: int, least: int, most: int) -> int:
    value = integer(what, value)
    if not least <= value <= most:
        raise ValueError(f"{what} must be {least} to {most}")
    return value
