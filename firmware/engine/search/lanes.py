"""Scores one guess against many codes at once.

Each code has a byte, its lane, in a big integer. A fact is such an integer too, with a weight in
the lane of each code that it is true of. A score counts facts, so adding a few of them leaves every
code's score in its lane, and `bytes.count` then gives the size of each part.

A score has its blacks in its low four bits, and its pegs of both kinds in the high four. Each half
is a count or, where marks go by place, has a bit for each digit. More than four such marks need a
wide lane, with a byte for each half. The high byte then has its top bit set, so that `bytes.count`
never finds a score astride two lanes.
"""

from ..rules import Rules
from .pieces import tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from ..aliases import Work

    Bag = Sequence[int]  # the digits of a guess, rising

PASSES_A_TRY = 6  # of a bag or a guess, beside those that the lanes count themselves

_CODES_A_SLICE = 64
_OVERHEAD = 48  # bytes, that an integer takes beyond its lanes


def lane_width(rules: Rules) -> int:
    """In bytes."""
    return 2 if rules.variant.by_place and rules.pegs > 4 else 1


class Lanes:
    """The lanes of `size` codes. They take about `room` bytes, since most facts stay packed."""

    def __init__(self, rules: Rules, size: int, room: int) -> None:
        self._by_place = by_place = rules.variant.by_place
        self.width = width = lane_width(rules)
        self._rules, self.length = rules, size * width
        self._first = int(rules.digits[0])
        ones = int.from_bytes(b"\1\0"[:width] * size, "little")
        peg, top = (16, 0) if width == 1 else (256, 0x8000)
        self._no_pegs = ones * top or 0
        # Each lane that `pegs_of` can give, and how many scores share it. All pegs come last.
        # By place, each digit with a peg is either black or white.
        self.groups = [
            (
                (top + peg * n).to_bytes(width, "little"),
                2 ** bin(n).count("1") if by_place else n + 1,
            )
            for n in range(2**rules.pegs if by_place else rules.pegs + 1)
        ]
        # The kinds of fact are: a digit at each place; then a digit held once, twice, and so on.
        blacks = [1 << place if by_place else 1 for place in range(rules.pegs)]
        weights = blacks + [peg] * rules.pegs
        masks = {weight: ones * weight for weight in set(weights)}
        # For each kind: the bit of a lane that has its weight, and that bit in every lane.
        self._kinds = [(len(bin(weight)) - 3, masks[weight]) for weight in weights]
        self.win = top + sum(blacks) * (peg + 1)
        # For each eight colors, an integer for each kind, with a bit of each lane for each color.
        self._packed: list[list[int]] = []
        self._unpacked: dict[int, int] = {}
        packed = (rules.colors + 7) // 8 * len(weights)
        sums = rules.pegs + 2  # that a search has in hand
        self._most_unpacked = room // (self.length + _OVERHEAD) - packed - sums
        self.passes = 0  # over the lanes, so far: the measure of the work done
        # Wide lanes have so many groups that counting those is most of a bag's cost.
        self.passes_a_bag = PASSES_A_TRY if width == 1 else len(self.groups)

    def fill(self, codes: list[int]) -> "Work[None]":
        pegs, first, width = self._rules.pegs, self._first, self.width
        for lowest in range(first, first + self._rules.colors, 8):
            bits = [1 << one - lowest if lowest <= one < lowest + 8 else 0 for one in range(10)]
            columns = []
            for place in range(pegs):
                column, value = bytearray(self.length), 10 ** (pegs - 1 - place)
                for at in range(0, len(codes), _CODES_A_SLICE):
                    lane = at * width
                    for code in codes[at : at + _CODES_A_SLICE]:
                        column[lane] = bits[code // value % 10]
                        lane += width
                    yield 0
                columns.append(int.from_bytes(column, "little"))
            self._packed.append(columns + tally(0, columns, pegs)[1:])
            yield 0

    def unpack(self, kinds: range) -> "Work[None]":
        """Keeps facts of these kinds at hand, in place of any others, as far as there is room."""
        self._unpacked = {}
        for kind in kinds:
            for digit in map(int, self._rules.digits):
                if len(self._unpacked) < self._most_unpacked:
                    self._unpacked[kind * 10 + digit] = self.fact(kind, digit)
                    yield 0

    def fact(self, kind: int, digit: int) -> int:
        """What a fact adds to each score. With a place as its kind, that is the digit's blacks."""
        lanes = self._unpacked.get(kind * 10 + digit)
        if lanes is None:
            color, (bit, mask) = digit - self._first, self._kinds[kind]
            lanes, up = self._packed[color // 8][kind], bit - color % 8
            if up:
                lanes = lanes << up if up > 0 else lanes >> -up
            lanes &= mask
            self.passes += 3
        return lanes

    def uses(self, digit: int) -> bool:
        """Whether any code holds the digit."""
        return bool(self.fact(self._rules.pegs, digit))

    def pegs_of(self, bag: "Bag") -> int:
        """The high half of each score, for any guess of these digits."""
        return sum((self._peg(bag, at) for at in range(len(bag))), self._no_pegs)

    def pegs_of_each(self, bags: "Iterable[Bag]") -> "Iterator[tuple[Bag, int]]":
        """Each bag with its `pegs_of`. It saves work where a bag begins like the one before it."""
        # For none of a bag's digits, for one, and so on.
        sums = [self._no_pegs] * (self._rules.pegs + 1)
        last: Bag = [-1]
        for bag in bags:
            alike = 0
            while bag[alike] == last[alike]:
                alike += 1
            for at in range(alike, len(bag)):
                sums[at + 1] = sums[at] + self._peg(bag, at)
            yield bag, sums[-1]
            last = bag

    def _peg(self, bag: "Bag", at: int) -> int:
        self.passes += 1
        earlier = at - bag.index(bag[at])  # the third 5 earns a peg from a code with three 5s
        lanes = self.fact(len(bag) + earlier, bag[at])
        return lanes << at if self._by_place else lanes
