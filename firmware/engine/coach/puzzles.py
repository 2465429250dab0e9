"""Makes a puzzle from its number: scored rows that leave one code, with no row to spare.

It drafts puzzles at random and solves each as a person would, until one is as hard as the number
asks. docs/coach.md gives the measure. Any change here changes which puzzle a number stands for.
"""

from ..dice import Dice, mix
from ..rules import Rules
from ..search.facts import ANYWHERE, Fact
from ..search.pieces import Pieces
from .levels import COMPARISON, STUCK, level_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..aliases import Row, Work

    # Half of a row's score, its blacks or all its pegs: the codes that fit it, and the four facts
    # that it counts, by their numbers.
    Clue = tuple[int, list[int]]

_PEGS, _COLORS, _FEWEST_ROWS, _MOST_ROWS = 4, 6, 3, 5
# The facts are numbered, seven for each color: it is at each place, and then it is there once,
# twice and three times or more. These are also all that a person notes down.
_FACTS = 7
_BUDGET = 3500  # of work, roughly in operations on sets, after which no new draft is begun
_MOST_ROLLS = 40  # of guesses for one draft


class Puzzle:
    """Under `rules`, only the `secret` fits all the `rows`."""

    def __init__(self, rules: Rules, rows: "list[Row]", secret: int) -> None:
        self.rules, self.rows, self.secret = rules, rows, secret


def make_puzzle(number: int) -> "Work[Puzzle]":
    """The first draft that is of its level or, when the work is spent, the one closest to it."""
    _, _, least, most, bias = level_of(number)
    maker = _Maker(Dice(mix(number)))
    yield from maker._prepare()
    best, closest = None, 0
    while not best or (closest and maker._spent < _BUDGET):
        yield min(99, 100 * maker._spent // _BUDGET)
        rows, clues = yield from maker._draft(bias)
        if rows:
            effort = yield from maker._effort(clues)
            miss = max(0, least - effort, effort - most)
            if not best or miss < closest:
                best, closest = Puzzle(maker._rules, rows, maker._secret), miss
        del clues  # to make room for the next draft's
    return best


class _Maker:
    """Drafts and solves puzzles. A classic set of codes is one piece, and it works on that."""

    def __init__(self, dice: Dice) -> None:
        self._dice, self._rules = dice, Rules(_PEGS, _COLORS)
        self._pieces = Pieces(self._rules)
        self._holding: list[int] = []  # for each color, the codes with one, two and three or more
        self._secret = self._only = self._spent = 0

    def _prepare(self) -> "Work[None]":
        for color in range(_COLORS):
            for times in (1, 2, 3):
                self._holding.append(self._pieces.where(Fact(color, ANYWHERE, times, _PEGS)))
                yield 0

    def _codes_with(self, fact: int) -> int:
        """The sets for places are made again each time: kept, they would not fit a Pico W."""
        color, kind = divmod(fact, _FACTS)
        if kind < _PEGS:
            return self._pieces.placed(color, kind)
        return self._holding[3 * color + kind - _PEGS]

    def _roll(self) -> tuple[int, list[int], list[int]]:
        """A code that is not all one digit, with its four facts of place and four of number."""
        rank = self._dice.roll_die(1290) - 1
        code = self._rules.code(rank + rank // 258 + 1)  # 1111, 2222, ... are 259 ranks apart
        self._spent += 5
        placed: list[int] = []
        held: list[int] = []
        for place, digit in enumerate(str(code)):
            fact = (ord(digit) - ord("1")) * _FACTS
            placed.append(fact + place)
            fact += _PEGS
            while fact in held:
                fact += 1
            held.append(fact)
        return code, placed, held

    def _draft(self, bias: int) -> "Work[tuple[list[Row], list[Clue]]]":
        """Rows and their clues, two for each; no rows if this draft came to nothing."""
        self._secret, its_places, its_numbers = self._roll()
        self._only = left = self._pieces.every
        for fact in its_places:
            self._only &= self._codes_with(fact)
        rows: list[Row] = []
        clues: list[Clue] = []
        before: list[int] = []  # for each row, the codes that the rows before it leave
        for _ in range(_MOST_ROLLS):
            guess, placed, held = self._roll()
            black, pegs = _common(placed, its_places), _common(held, its_numbers)
            yield 0
            if black > 2 or (bias < 0 and not pegs):  # either gives too much away
                continue
            if (len(rows) < bias and (black or 0 < pegs < 3)) or (len(rows) < -bias and not black):
                continue
            blacks, alike = self._exactly(placed, black), self._exactly(held, pegs)
            narrowed = left & blacks & alike
            if narrowed != left:
                before.append(left)
                left = narrowed
                rows.append((guess, self._rules.counted(black, pegs - black)))
                clues += [(blacks, placed), (alike, held)]
                if left == self._only:
                    break
        else:
            return [], []
        after = blacks & alike  # the codes that fit the later rows. The last one is always needed
        for at in range(len(rows) - 2, -1, -1):
            self._spent += len(clues) - 2
            if before[at] & after == self._only:
                del rows[at], clues[2 * at : 2 * at + 2]
            else:
                after &= clues[2 * at][0] & clues[2 * at + 1][0]
            yield 0
        return (rows if _FEWEST_ROWS <= len(rows) <= _MOST_ROWS else []), clues

    def _exactly(self, facts: list[int], count: int) -> int:
        """The codes of which just so many of the facts are true."""
        self._spent += 11
        return self._pieces.exactly([self._codes_with(fact) for fact in facts], count)

    def _effort(self, clues: "list[Clue]") -> "Work[int]":
        """Solves it with notes: by one clue at a time, and by two only when that is stuck."""
        count = len(clues)
        # Each clue alone; then the two clues of a row; then the pegs of two rows.
        steps = [(at, at) for at in range(count)] + [(at, at + 1) for at in range(0, count, 2)]
        steps += [(one, at) for at in range(1, count, 2) for one in range(1, at, 2)]
        doubts = bytearray(b"\1" * _COLORS * _FACTS)  # 0 for each fact that is settled
        notes, effort, at = self._pieces.every, 0, 0
        while at < len(steps):
            one, other = steps[at]
            earlier, notes = notes, self._step(notes, doubts, clues[one], clues[other])
            at += 1
            yield 0
            if notes != earlier:
                effort, at = effort + (1 if one == other else COMPARISON), 0
                if notes == self._only:
                    return effort
        self._spent += 30
        return STUCK + self._pieces.count(notes)

    def _step(self, notes: int, doubts: bytearray, one: "Clue", other: "Clue") -> int:
        """The notes, with each fact that these clues settle. Both may be the same one."""
        codes = 0
        for fact in one[1] if one is other else set(one[1] + other[1]):
            if doubts[fact]:
                if not codes:
                    codes = notes & one[0] if one is other else notes & one[0] & other[0]
                    self._spent += 4
                with_it = self._codes_with(fact)
                true = codes & with_it
                self._spent += 1
                if not true or true == codes:
                    doubts[fact] = 0
                    noted = notes & with_it
                    notes = noted if true else notes ^ noted
                    self._spent += 2
        return notes


def _common(facts: list[int], others: list[int]) -> int:
    return sum(map(others.count, facts))
