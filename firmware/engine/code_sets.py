"""Sets of codes that can be combined freely, for reasoning about some of a game's rows.

A set is a list of big integers with a bit for each code: one integer up to the classic size, and
beyond it one for each first digit, so that no block of memory is large. Digits are given as
colors: their places in `Rules.digits`.
"""

from .rules import Rules, is_large

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .aliases import Row, Work

_SLICE = 1500  # of work between two yields


class CodeSets:
    """Makes the sets, starting with `all_secrets`. `spent` counts its work, in microseconds."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._head = int(is_large(rules))  # positions that pick the piece
        self.size: int = rules.colors ** (rules.pegs - self._head)  # bits in a piece
        self._count: int = rules.colors**self._head  # of pieces
        self._every = (1 << self.size) - 1
        # For each position, the codes with the first color there. The others are the same, shifted.
        self._firsts: dict[int, tuple[int, int]] = {}
        self.spent = self._pause = 0

    def due(self, work: int) -> bool:
        """Counts some work, and says whether it is time to yield."""
        self.spent += work
        if self.spent < self._pause:
            return False
        self._pause = self.spent + _SLICE
        return True

    def all_secrets(self) -> "Work[list[int]]":
        rules = self.rules
        for position in range(self._head + len(self._firsts), rules.pegs):
            stride = rules.colors ** (rules.pegs - 1 - position)
            bits, length = (1 << stride) - 1, stride * rules.colors
            while length < self.size:
                bits |= bits << length
                length *= 2
            self._firsts[position] = bits & self._every, stride
            yield 0
        pieces = [self._every] * self._count
        for color in range(0 if rules.repeats else rules.colors):
            self.narrow(pieces, (yield from self.holding([color] * rules.pegs, 0, 1)))
        return pieces

    def narrow(self, pieces: list[int], others: list[int]) -> bool:
        """Keeps those of `pieces` that are among `others`, and says whether any are left."""
        for at, other in enumerate(others):
            # `or 0` lets go of the memory behind a big integer that came out as zero.
            pieces[at] = pieces[at] & other or 0
        self.spent += self._count * (self.size // 11 + 80)
        return any(pieces)

    def follow(self, pieces: list[int], row: "Row") -> "Work[bool]":
        """Like `narrow`, to the codes that fit a row."""
        guess, black, white = row
        colors = [self.rules.digits.index(digit) for digit in self.rules.text(guess)]
        if not self.narrow(pieces, (yield from self.holding(colors, black, black))):
            return False
        return self.narrow(pieces, (yield from self.sharing(colors, black + white)))

    def holding(self, colors: list[int], least: int, most: int) -> "Work[list[int]]":
        """The codes that have `least` to `most` of `colors` in their places. -1 is no color."""
        at_least = yield from self._matching(colors, most + 1 if most < len(colors) else least)
        pieces = [at_least[least] ^ at_least[most + 1]] * self._count
        if self._head and colors[0] >= 0:
            pieces[colors[0]] = at_least[max(0, least - 1)] ^ at_least[most]
        if self.due(self.size // 6 + 400):
            yield 0
        return pieces

    def sharing(self, colors: list[int], pegs: int) -> "Work[list[int]]":
        """The codes that earn a guess of these colors so many pegs, black or white."""
        shared, filled = [], {}
        for color in set(colors):
            times = colors.count(color)
            at_least = yield from self._matching([color] * len(colors), times)
            shared += at_least[1 : times + 1]
            filled[color] = at_least[times]
        at_least = yield from self._tally(shared, pegs + 1, pegs - 1)
        exact = at_least[pegs] ^ at_least[pegs + 1]
        pieces = [exact] * self._count
        if self._head:  # the first digit earns a peg unless the rest has used up its color
            short = at_least[max(0, pegs - 1)] ^ at_least[pegs]
            del shared, at_least
            for color in set(colors):
                pieces[color] = short ^ filled.pop(color) & (exact ^ short)
                yield 0
        return pieces

    def _matching(self, colors: list[int], most: int) -> "Work[list[int]]":
        firsts = self._firsts.items()
        sets = (bits << stride * colors[at] for at, (bits, stride) in firsts if colors[at] >= 0)
        return self._tally(sets, most, 0)

    def _tally(self, sets: "Iterable[int]", most: int, least: int) -> "Work[list[int]]":
        """For each n from `least` to `most`, the codes in at least n of `sets`, one a peg."""
        at_least = [self._every] + [0] * (self.rules.pegs + 1)
        if self.due(0):
            yield 0
        for seen, members in enumerate(sets, 1):
            # A count too low to reach `least` with the sets to come is not worth time or memory.
            lowest = max(0, least + seen - self.rules.pegs - 1)
            for n in range(min(seen, most), lowest, -1):
                more = at_least[n - 1] & members if n > 1 else members
                at_least[n] = at_least[n] | more if n < seen else more
                self.spent += self.size // 6 + 150
            if lowest:
                at_least[lowest] = 0
            if self.due(0):
                yield 0
        return at_least
