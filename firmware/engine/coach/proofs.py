"""Finds which of a game's rows prove a fact. Rows go by their index."""

from ..search.code_set import CodeSet
from ..search.facts import Fact
from ..search.pieces import Pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ..aliases import Row, Work

# How many groups of rows there is time to try: enough for every pair of a classic game, and
# fewer the more codes there are.
_MOST_GROUPS = 70
_BUDGET = 330_000  # groups times codes


class Prover:
    """Reasons from any group of the `rows`."""

    def __init__(self, pieces: Pieces, rows: "list[Row]") -> None:
        self._pieces, self.rows = pieces, rows
        self._kept: dict[int, CodeSet] = {}  # the codes that fit each row, where sets are small
        self._groups_left = min(_MOST_GROUPS, _BUDGET // (pieces.heads * pieces.size))

    def fitting(self, group: "Iterable[int]") -> "Work[CodeSet]":
        """The secrets that fit those rows."""
        codes = CodeSet(self._pieces)
        yield from codes.keep_secrets()
        for at in group:
            yield from self._follow(codes, at)
        return codes

    def choose(self, facts: list[Fact]) -> "Work[tuple[Fact, list[int]]]":
        """One of some certain facts, and rows that prove it with none to spare.

        A fact that takes two rows comes first, since one row is plain to see. Next comes a fact
        that takes one row, and then those that take three, four and so on.
        """
        restated: dict[Fact, int] = {}
        for at in range(len(self.rows)):
            codes = yield from self.fitting([at])
            for fact in facts:
                if fact not in restated and (yield from codes.proves(fact)):
                    restated[fact] = at
            del codes  # to make room for the next

        found = yield from self._first_proof([fact for fact in facts if fact not in restated], 2)
        if found:
            return found
        for fact in facts:
            if fact in restated:
                return fact, [restated[fact]]
        for size in range(3, len(self.rows) + 1):
            found = yield from self._first_proof(facts, size)
            if found:
                return found
        return facts[0], (yield from self._needed_rows(facts[0]))

    def _first_proof(self, facts: list[Fact], size: int) -> "Work[tuple[Fact, list[int]] | None]":
        """The earliest group of so many rows that proves any of the facts, while there is time."""
        for group in _groups(len(self.rows), size):
            if not (facts and self._groups_left):
                break
            self._groups_left -= 1
            codes = yield from self.fitting(group)
            for fact in facts:
                if (yield from codes.proves(fact)):
                    return fact, group
            del codes
        return None

    def _needed_rows(self, fact: Fact) -> "Work[list[int]]":
        """A quicker way to a proof with no row to spare, though maybe not the shortest.

        It follows rows until no code speaks against the fact. The row that did it is needed, so
        the next round begins with that one, and does without those after it.
        """
        needed: list[int] = []
        while True:
            against = yield from self.fitting(needed)
            yield from against.keep([fact], 0)
            if not against:
                return needed
            at = -1
            while against:
                at += 1
                yield from self._follow(against, at)
            needed.append(at)

    def _follow(self, codes: CodeSet, at: int) -> "Work[None]":
        if self._pieces.heads > 1:
            yield from codes.follow(self.rows[at])
            return
        if at not in self._kept:
            self._kept[at] = CodeSet(self._pieces)
            yield from self._kept[at].follow(self.rows[at])
        codes.narrow(self._kept[at])


def _groups(count: int, size: int) -> "Iterator[list[int]]":
    """Each way to choose `size` of `count` rows, the earliest rows first. It reuses one list."""
    group = list(range(size))
    while group[-1] < count:
        yield group
        at = 0  # the first that has room moves up, and those before it start again
        while at + 1 < size and group[at] + 1 == group[at + 1]:
            group[at] = at
            at += 1
        group[at] += 1
