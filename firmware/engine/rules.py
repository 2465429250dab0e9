"""What a game allows. A broken rule raises ValueError, in words short enough for the OLED."""

from collections import namedtuple

from .arguments import digits_of, integer
from .dice import Dice
from .score import BLACK, NEITHER, WHITE, Score, marks_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .aliases import Row

# The most that the solver takes, and so the handheld: 5 pegs of 8 colors.
MOST_CODES = 32768
DEALS = 1_000_000  # the secret of deal n is rules.deal(Dice(mix(n)))

# How a game differs from the plain one, at any size. The save and the books store the `number`.
# `by_place`: each mark stands at the place of its digit.
# `must_fit`: a guess must fit all the rows so far.
# `dodges`: there is no secret until there has to be one.
Variant = namedtuple("Variant", "name number by_place must_fit dodges")
PLAIN = None  # as a variant's name
VARIANTS = (
    Variant(PLAIN, 0, False, False, False),
    Variant("starter", 1, True, False, False),
    Variant("hard", 2, False, True, False),
    Variant("dodge", 3, False, False, True),
)

# A row that shows a code is not the secret: with that code, it `would` have had another score.
Misfit = namedtuple("Misfit", "number guess score would")

# `table` is a preset's number in the save. It never changes, and 6 is taken by the challenges.
# `item` and `words` are its line in the Rules menu, where 5 is taken by the custom rules.
# `prefix` is 0, or from 112 to 135 to give a preset with a variant game numbers of eleven digits.
# `fields` are the arguments of Rules.
Preset = namedtuple("Preset", "name table item words prefix fields")
PRESETS = (
    Preset("classic", 0, 1, "1-6, 12 tries", 0, (4, 6, 12, True, True, PLAIN)),
    Preset("unique", 1, 2, "1-6, no repeat", 0, (4, 6, 8, False, True, PLAIN)),
    Preset("easy", 2, 3, "1-4, 12 tries", 0, (4, 4, 12, True, True, PLAIN)),
    Preset("expert", 3, 4, "1-9, 12 tries", 0, (4, 9, 12, True, True, PLAIN)),
    Preset("super", 4, 6, "5 pegs, 1-8", 0, (5, 8, 12, True, True, PLAIN)),
    Preset("bulls", 5, 7, "0-9, no repeat", 0, (4, 10, 12, False, False, PLAIN)),
    Preset("starter", 7, 8, "marks in order", 112, (4, 6, 8, True, True, "starter")),
    Preset("hard", 8, 9, "guesses must fit", 113, (4, 6, 12, True, True, "hard")),
    Preset("dodge", 9, 0, "no fixed secret", 114, (4, 6, 12, True, True, "dodge")),
)
PRESET_NAMES = tuple(row.name for row in PRESETS)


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
        variant: str | None = PLAIN,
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
        self.variant = kind = find_variant(variant)
        self.fields = (pegs, colors, tries, self.repeats, self.guess_repeats, kind.name)
        self.name = "custom"
        for row in PRESETS:
            if row.fields == self.fields:
                self.name = row.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.fields == other.fields

    def __hash__(self) -> int:
        return hash(self.fields)

    def __repr__(self) -> str:
        return f"Rules{self.fields if self.variant.name else self.fields[:-1]}"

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

    def score(self, secret: int, guess: int) -> Score:
        return self.marked(marks_for(self.text(secret), self.text(guess)))

    def marked(self, marks: str) -> Score:
        """The score that a mark for each place makes under these rules."""
        black, white = marks.count(BLACK), marks.count(WHITE)
        if self.variant.by_place:
            return Score(black, white, marks, True)
        return self.counted(black, white)

    def counted(self, black: int, white: int) -> Score:
        """The score with so many pegs, the blacks first."""
        marks = BLACK * black + WHITE * white + NEITHER * (self.pegs - black - white)
        return Score(black, white, marks, self.variant.by_place)

    def pack(self, score: Score) -> tuple[int, int]:
        """The two numbers to save. By place, each has a bit for every place, from the left."""
        if not score.by_place:
            return score.black, score.white
        black = white = 0
        for at, mark in enumerate(score.marks):
            black |= (mark == BLACK) << at
            white |= (mark == WHITE) << at
        return black, white

    def unpack(self, black: int, white: int) -> Score:
        """The reverse of `pack`."""
        if not self.variant.by_place:
            return self.counted(black, white)
        if black & white or (black | white) >> self.pegs:
            raise ValueError("Each place has one mark")
        marks = ""
        for at in range(self.pegs):
            marks += BLACK if black >> at & 1 else WHITE if white >> at & 1 else NEITHER
        return self.marked(marks)

    def misfits(self, rows: "Sequence[Row]", code: int) -> list[Misfit]:
        """The rows that rule a code out, with their numbers from 1."""
        found = []
        for number, (guess, score) in enumerate(rows, 1):
            would = self.score(code, guess)
            if would != score:
                found.append(Misfit(number, guess, score, would))
        return found

    def forbidding(self, rows: "Sequence[Row]", guess: int) -> list[Misfit]:
        """Those of the rows that keep a guess from being played."""
        return self.misfits(rows, guess) if self.variant.must_fit else []

    def check_digit(self, digit: str) -> None:
        if len(digit) != 1 or digit not in self.digits:
            raise ValueError(f"Use digits {self.span}, not {digit}")

    def check_guess(self, guess: int | str, rows: "Sequence[Row]" = ()) -> int:
        """The guess, given as a number or as its digits, if it can be played after the rows."""
        guess = self._check(guess, self.guess_repeats, "A guess")
        for misfit in self.forbidding(rows, guess):
            raise ValueError(f"That breaks row {misfit.number}")
        return guess

    def check_secret(self, secret: int | str) -> int:
        """Like `check_guess`, for a code that is to be the secret."""
        return self._check(secret, self.repeats, "The secret")

    def check_counts(self, black: int, white: int) -> None:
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

    def secret_from(self, dice: Dice) -> int | None:
        """What a `Game` begins with. A maker that dodges rolls nothing."""
        return None if self.variant.dodges else self.deal(dice)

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


def find_variant(name: str | None) -> Variant:
    for variant in VARIANTS:
        if variant.name == name:
            return variant
    raise ValueError(f"No variant is called {name}")


def check_rules(rules: Rules) -> Rules:
    """For the public names: a preset's name is easily passed in place of its rules."""
    if not isinstance(rules, Rules):
        raise ValueError(f"Use Rules, not {type(rules).__name__}")
    return rules


def check_playable(rules: Rules) -> Rules:
    """The engine takes more than the handheld has room or time for."""
    if _within("Pegs", rules.pegs, 3, 5) == 5 and rules.colors > 8:
        raise ValueError("5 pegs take up to 8 digits")
    if rules.variant.dodges and is_large(rules):  # a score is due in 300 ms
        raise ValueError("Too big to dodge in time")
    return rules


def is_large(rules: Rules) -> bool:
    """Whether they have more codes than the classic game, so that memory may run short."""
    return bool(rules.colors**rules.pegs > 1296)


def _within(what: str, value: int, least: int, most: int) -> int:
    value = integer(what, value)
    if not least <= value <= most:
        raise ValueError(f"{what} must be {least} to {most}")
    return value
