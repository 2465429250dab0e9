"""What a game allows. A broken rule raises ValueError, in words short enough for the OLED."""

from collections import namedtuple

from .arguments import digits_of, integer
from .codes import BLACK, NEITHER, WHITE, evaluate, marks_at, places
from .dice import Dice

# The most that the solver takes, and so the handheld: 5 pegs of 8 colors.
MOST_CODES = 32768
DEALS = 1_000_000  # the secret of deal n is rules.deal(Dice(mix(n)))

# The variants. The save stores these numbers.
PLAIN = 0
BY_PLACE = 1  # each mark stands at the place of its digit
MUST_FIT = 2  # a guess must fit all the rows so far
DODGING = 3  # there is no secret until there has to be one

# `table` is a preset's number in the save. It never changes, and 6 is taken by the challenges.
# `item` and `words` are its line in the Rules menu, where 5 is taken by the custom rules.
# `prefix` begins its game numbers. Only a variant needs one, from 112 to 135; plain rules have 0.
# `fields` are the arguments of Rules.
Preset = namedtuple("Preset", "name table item words prefix fields")
PRESETS = (
    Preset("classic", 0, 1, "1-6, 12 tries", 0, (4, 6, 12, True, True, PLAIN)),
    Preset("unique", 1, 2, "1-6, no repeat", 0, (4, 6, 8, False, True, PLAIN)),
    Preset("easy", 2, 3, "1-4, 12 tries", 0, (4, 4, 12, True, True, PLAIN)),
    Preset("expert", 3, 4, "1-9, 12 tries", 0, (4, 9, 12, True, True, PLAIN)),
    Preset("super", 4, 6, "5 pegs, 1-8", 0, (5, 8, 12, True, True, PLAIN)),
    Preset("bulls", 5, 7, "0-9, no repeat", 0, (4, 10, 12, False, False, PLAIN)),
    Preset("starter", 7, 8, "marks in order", 112, (4, 6, 8, True, True, BY_PLACE)),
    Preset("hard", 8, 9, "guesses must fit", 113, (4, 6, 12, True, True, MUST_FIT)),
    Preset("dodge", 9, 0, "no fixed secret", 114, (4, 6, 12, True, True, DODGING)),
)
PRESET_NAMES = tuple(row.name for row in PRESETS)


class Rules:
    """`repeats` says whether the secret may repeat a digit, `guess_repeats` whether a guess may.

    The digits start at 1, but ten colors are the digits 0 to 9.

    A score is two numbers, `black` and `white`. They count pegs, except under `by_place`: there
    each has a bit for every place that earned its color, with bit 0 for the leftmost.
    """

    def __init__(
        self,
        pegs: int = 4,
        colors: int = 6,
        tries: int = 12,
        repeats: bool = True,
        guess_repeats: bool = True,
        variant: int = PLAIN,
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
        self.variant = variant = _within("Variant", variant, PLAIN, DODGING)
        self.by_place = variant == BY_PLACE
        self.must_fit = variant == MUST_FIT
        self.dodges = variant == DODGING
        self.fields = (pegs, colors, tries, self.repeats, self.guess_repeats, variant)
        self.name = "custom"
        for row in PRESETS:
            if row.fields == self.fields:
                self.name = row.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.fields == other.fields

    def __hash__(self) -> int:
        return hash(self.fields)

    def __repr__(self) -> str:
        return f"Rules{self.fields if self.variant else self.fields[:-1]}"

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

    def score(self, secret: int, guess: int) -> tuple[int, int]:
        """The (black, white) that a guess earns, as these rules tell it."""
        return (places if self.by_place else evaluate)(secret, guess, self.pegs)

    def marks(self, black: int, white: int) -> str:
        """A score as the player sees it, such as `●○··`."""
        if self.by_place:
            return marks_at(black, white, self.pegs)
        return BLACK * black + WHITE * white + NEITHER * (self.pegs - black - white)

    def counts(self, black: int, white: int) -> tuple[int, int]:
        """How many black pegs a score has, and how many white ones."""
        if self.by_place:
            return bin(black).count("1"), bin(white).count("1")
        return black, white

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
        if self.by_place and (black & white or (black | white) >> self.pegs):
            raise ValueError("Each place has one mark")
        black, white = self.counts(black, white)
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
    return Rules(*PRESETS[PRESET_NAMES.index(name)].fields)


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
