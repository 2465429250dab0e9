"""Grades a game's guesses for skill and for luck. docs/coach.md gives the measure."""

from .candidates import Candidates
from .hints import suggest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Row, Work

SKILL_WORDS = ("Wasted", "Weak", "Fair", "Good", "Excellent")
LUCK_WORDS = ("Very unlucky", "Unlucky", "Even luck", "Lucky", "Very lucky")

# The least that earns each word but the first, in hundredths: of the hint's cut for skill, and of
# the usual codes left over the actual ones for luck. A game's luck is its rows' multiplied, which
# spreads wider.
_SKILLS = (1, 40, 70, 95)
_ROW_LUCKS = (51, 81, 133, 400)
_GAME_LUCKS = (40, 90, 300, 1000)


class Grade:
    """One row's marks. `skill` and `luck` are places in SKILL_WORDS and LUCK_WORDS.

    `before` and `after` count the codes left, and `usual` is what the guess leaves on average.
    `percent` is how hard the guess cuts the codes down, where the `hint` counts as 100.
    """

    def __init__(
        self, before: int, after: int, hint: int, usual: int, percent: int, won: bool
    ) -> None:
        self.before, self.after, self.hint = before, after, hint
        self.usual, self.percent = usual, percent
        self.skill = _rung(percent, 100, _SKILLS)
        # To hit on the secret is luckier than to be left with it, so it counts as half a code.
        self._halves = 1 if won and before > 1 else 2 * after
        self.luck = _rung(2 * usual, self._halves, _ROW_LUCKS)


def grade_row(candidates: Candidates, rows: "list[Row]", number: int) -> "Work[Grade]":
    """Grades the row with that number, from 1. Rows taken in order reuse each other's work."""
    if not 1 <= number <= len(rows):
        raise ValueError(f"There is no row {number}")
    earlier, (guess, black, _) = rows[: number - 1], rows[number - 1]
    before = yield from candidates.follow(earlier)
    hint = yield from suggest(candidates, earlier, True)
    if hint is None:
        raise ValueError("No code fits the rows")
    left = hints_left = wins = 0
    if before > 1:
        left, wins = _left((yield from candidates.parts(guess)))
        hints_left = left if hint == guess else _left((yield from candidates.parts(hint)))[0]
    after = yield from candidates.follow(rows[:number])
    if not after:
        raise ValueError("No code fits the rows")
    if before == 1:
        return Grade(1, 1, hint, 1, 100 * (guess == hint), guess == hint)

    # The cut is the codes ruled out for each one left. The better guess of the two sets the mark.
    whole, best = before * before, min(left, hints_left)
    percent = 0 if left == whole else max(1, 100 * (whole - left) * best // ((whole - best) * left))
    usual = (left + wins + before // 2) // before
    return Grade(before, after, hint, usual, percent, black == candidates.rules.pegs)


def summarize(grades: list[Grade]) -> tuple[int, int]:
    """A whole game's (skill, luck). To play the only code left counts for neither."""
    percents = [one.percent for one in grades if one.before > 1 or not one.percent] or [100]
    usual = actual = 1
    for one in grades:
        usual *= 2 * one.usual
        actual *= one._halves
    return _rung(sum(percents), 100 * len(percents), _SKILLS), _rung(usual, actual, _GAME_LUCKS)


def _rung(part: int, whole: int, floors: tuple[int, ...]) -> int:
    return sum([100 * part >= floor * whole for floor in floors])


def _left(parts: list[int]) -> tuple[int, int]:
    """The codes that a guess leaves, summed over each secret but itself; and 1 if it can win."""
    return sum([size * size for size in parts[:-1]]), parts[-1]
