"""The codes that could still be the secret, kept from one row of a game to the next."""

from ..rules import Rules
from .code_set import CodeSet
from .facts import Fact, questions_of
from .pieces import Pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..aliases import Row, Work

_CODES_A_SLICE = 16


class Candidates:
    """Starts as every secret of the rules. `follow` narrows it; `count` is its size.

    Any of its work may be dropped half done: `rows` and `count` change only at the end. But work
    cannot be taken up again once other work has come between.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.rows: list[Row] = []
        self.unproven = False  # the last guess chosen for these codes may not be the best
        self.lacked_memory = False  # for any search, so that a guess has been just the lowest code
        self.count = 1
        for place in range(rules.pegs):
            self.count *= rules.colors - (0 if rules.repeats else place)
        self._pieces = Pieces(rules)
        self._left = CodeSet(self._pieces)
        # The set is narrowed in place, so dropped work may have taken codes from it.
        self._begun: list[Row] = []  # the rows that have taken any
        self._done = 0  # how many of those have taken all that they can
        self._whole = False  # whether the set is just that of `rows`

    def follow(self, rows: "list[Row]") -> "Work[int]":
        """Narrows to the codes that fit all `rows`, reusing the rows already followed."""
        rows = list(rows)
        if self._whole and rows == self.rows:
            return self.count
        if rows[: len(self._begun)] != self._begun:
            self._left, self._done = CodeSet(self._pieces), 0
        self._begun, self._whole = rows, False
        if not self._done:
            yield from self._left.keep_secrets()
        for row in rows[self._done :]:
            yield from self._left.follow(row)
            self._done += 1
        self._pieces.forget()
        self.count = yield from self._left.count()
        self.rows, self._whole = rows, True
        return self.count

    def parts(self, guess: int) -> "Work[Iterator[tuple[int, int]]]":
        """(size, score) for each part. `CodeSet.split` numbers the scores, and a win is 0."""
        yield from self.follow(self.rows)
        parts = yield from self._left.split(questions_of(self.rules, guess))
        self._pieces.forget()
        return parts

    def worst_case(self, guess: int) -> "Work[int]":
        """The most codes that `guess` can leave."""
        return max((yield from self.parts(guess)), default=(0, 0))[0]

    def codes(self, about: int = 0) -> "Work[list[int]]":
        """The codes in rising order: all of them, or an even sample of `about` that many."""
        count = yield from self.follow(self.rows)
        wanted = about if 0 < about < count else count
        codes = [0] * wanted  # a list that grew would need a block twice as large
        taken = pick = 0
        for seen, rank in enumerate(self._left.ranks()):
            if seen == pick:
                codes[taken] = self.rules.code(rank)
                taken += 1
                pick = taken if wanted == count else _pick(taken, wanted, count)
            if not seen % _CODES_A_SLICE:
                yield 0
        return codes

    def lowest(self) -> "Work[int | None]":
        """The lowest code, or None if none is left."""
        if not (yield from self.follow(self.rows)):
            return None
        return self.rules.code(next(self._left.ranks()))

    def digits_by_place(self) -> "Work[list[str]]":
        """For each place, the digits that some code has there."""
        yield from self.follow(self.rows)
        digits = [""] * self.rules.pegs
        for place in range(self.rules.pegs):
            for color, digit in enumerate(self.rules.digits):
                if not (yield from self._left.proves(Fact(color, place, 0, 0))):
                    digits[place] += digit
        return digits


def _pick(taken: int, wanted: int, count: int) -> int:
    """Cuts `count` codes into `wanted` runs, and gives a place in the next run."""
    start = taken * count // wanted
    length = (taken + 1) * count // wanted - start
    # Steps of the golden ratio, 633 / 1024, fall in step with no digit's pattern.
    return start + taken * 633 % 1024 * length // 1024
