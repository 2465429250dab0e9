"""Grades a game's guesses for skill and for luck. docs/coach.md gives the measure."""

from ..search.hints import hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..aliases import Row, Work
    from ..search.candidates import Candidates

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
    `percent` is how hard the guess cuts the codes down, where the `hint` counts as 100. On the
    `last_try`, and with one code left, it is 100 for a guess that can win and 0 for any other.
    A guess that `won` has 100 on any try. Luck has no part if the maker `dodged`.
    """

    def __init__(
        self,
        before: int,
        after: int,
        hint: int,
        usual: int,
        percent: int,
        won: bool,
        last: bool,
        dodged: bool,
    ) -> None:
        self.before, self.after, self.hint = before, after, hint
        self.usual, self.percent, self.won, self.last_try = usual, percent, won, last
        self.dodged = dodged
        self.skill = _rung(percent, 100, _SKILLS)
        # To hit on the secret is luckier than to be left with it, so it counts as half a code.
        self._halves = 1 if won and before > 1 else 2 * after
        self.luck = _rung(2 * usual, self._halves, _ROW_LUCKS)


def grade_row(candidates: "Candidates", rows: "list[Row]", number: int) -> "Work[Grade]":
    """Grades the row with that number, from 1. Rows taken in order reuse each other's work."""
    if not 1 <= number <= len(rows):
        raise ValueError(f"There is no row {number}")
    rules, earlier, (guess, score) = candidates.rules, rows[: number - 1], rows[number - 1]
    before = yield from candidates.follow(earlier)
    best = yield from hint(candidates, earlier, True)
    if best is None:
        raise ValueError("No code fits the rows")

    left, wins = yield from _left(candidates, guess)
    last = number == rules.tries
    won = score.black == rules.pegs
    if won or last or before == 1:
        percent = 100 * wins
    elif guess == best:
        percent = 100
    else:
        percent = _percent(before * before, left, (yield from _left(candidates, best))[0])

    after = yield from candidates.follow(rows[:number])
    if not after:
        raise ValueError("No code fits the rows")
    dodged = rules.variant.dodges
    usual = after if dodged else (left + wins + before // 2) // before
    return Grade(before, after, best, usual, percent, won, last, dodged)


def summarize(grades: list[Grade]) -> tuple[int, int]:
    """A whole game's (skill, luck). The winning guess does not count for skill."""
    percents = [one.percent for one in grades if not one.won] or [100]
    usual = actual = 1
    for one in grades:
        usual *= 2 * one.usual
        actual *= one._halves
    return _rung(sum(percents), 100 * len(percents), _SKILLS), _rung(usual, actual, _GAME_LUCKS)


def weakest(grades: list[Grade]) -> int:
    """The number of the row with the least skill, or 0 if all are excellent."""
    number, least = 0, _SKILLS[-1]
    for at, grade in enumerate(grades, 1):
        if grade.percent < least:
            number, least = at, grade.percent
    return number


def _left(candidates: "Candidates", guess: int) -> "Work[tuple[int, int]]":
    """The codes that a guess leaves, summed over each secret but itself; and 1 if it can win."""
    squares = largest = wins = 0
    for size, score in (yield from candidates.parts(guess)):
        squares, largest = squares + size * size, max(largest, size)
        wins += not score
    if candidates.rules.variant.dodges:  # the largest part is what is left, every time
        return largest * candidates.count, wins
    return squares - wins, wins


def _percent(whole: int, left: int, hints_left: int) -> int:
    """Compares two cuts. A cut is the codes ruled out for each one left: (whole - left) / left."""
    if left == whole:
        return 0
    least = min(left, hints_left)  # a guess that does better than the hint only equals it
    return max(1, 100 * (whole - left) * least // ((whole - least) * left))


def _rung(part: int, whole: int, floors: tuple[int, ...]) -> int:
    return sum([100 * part >= floor * whole for floor in floors])
