"""Sets of tails, each set as one big integer. A tail is a code without its head.

A single AND tests every tail at once, a hundred times faster on the chip than a loop. Bit n
stands for the nth tail in rising order. Digits are given as colors: their places in
`Rules.digits`.

The head is the first digit, or the first two where one would leave too many tails: in a heap that
compiling has broken up, a large set finds no gap to fit.
"""

from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .aliases import Work

_MOST_TAILS = 2000
_SLICE = 15000  # bits worked on between two yields; a step costs 600 more than its set has


def head_length(rules: Rules) -> int:
    return 2 if rules.colors ** (rules.pegs - 1) > _MOST_TAILS else 1


class Tails:
    """Works out the sets of tails that hold certain colors. `size` is the number of tails."""

    def __init__(self, rules: Rules) -> None:
        self._colors = colors = rules.colors
        self._head = head_length(rules)
        self.length = length = rules.pegs - self._head
        self.size: int = colors**length
        self._strides: list[int] = [colors ** (length - 1 - at) for at in range(length)]
        # Only the first color's set is kept for each position: the others are the same, shifted.
        self._firsts = [0] * len(self._strides)
        self._work = 0

    def head(self, at: int) -> tuple[int, ...]:
        """The colors of the head with that place in rising order."""
        return divmod(at, self._colors)[-self._head :]

    def forget(self) -> None:
        """Gives back the memory that `holding` keeps for its next use."""
        self._firsts = [0] * len(self._strides)

    def holding(self, colors: list[int], most: int) -> "Work[list[int]]":
        """The tally of the tails that have `colors` in their places, one for each position."""
        firsts, strides = self._firsts, self._strides
        for position, stride in enumerate(strides):
            if not firsts[position]:
                firsts[position] = self._first_color(stride)
                yield 0
        sets = (firsts[at] << strides[at] * color for at, color in enumerate(colors))  # one by one
        return (yield from self.tally(sets, most))

    def sharing(self, color: int, most: int) -> "Work[list[int]]":
        """The tally of the tails that have `color`, in any places."""
        return self.holding([color] * len(self._strides), most)

    def tally(self, sets: "Iterable[int]", most: int) -> "Work[list[int]]":
        """For n from 0 to `most`, the tails that are in at least n of `sets`."""
        at_least = [-1] + [0] * most  # -1 has every bit set
        for seen, members in enumerate(sets, 1):
            for n in range(min(seen, most), 0, -1):
                at_least[n] |= at_least[n - 1] & members if n > 1 else members
                self._work += self.size + 600
                if self._work > _SLICE:
                    self._work = 0
                    yield 0
        return at_least

    def _first_color(self, stride: int) -> int:
        bits, length = (1 << stride) - 1, stride * self._colors
        while length < self.size:
            bits |= bits << length
            length *= 2
        return bits & (1 << self.size) - 1


def exactly(tails: int, at_least: list[int], n: int) -> int:
    """Those of `tails` that are in just n of the sets that were tallied."""
    if not 0 <= n < len(at_least):
        return 0
    if n:
        tails &= at_least[n]
    return tails ^ tails & at_least[n + 1] if n + 1 < len(at_least) else tails
