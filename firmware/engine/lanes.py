"""Scores one guess against many codes at once.

Each code has a byte, its lane, in a big integer. A fact is such an integer with 1 in the lane of
each code that it is true of. A score counts facts, so adding a few of them leaves every code's
score in its lane, and `bytes.count` then gives the size of each part.
"""

from .pieces import tally
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Work

_CODES_A_SLICE = 32
_OVERHEAD = 48  # bytes, that an integer takes beyond its lanes


class Lanes:
    """The lanes of `size` codes. Facts are kept for their next use while they fit `room` bytes.

    A score's low four bits are for its blacks, and the high four for its pegs of both kinds. Each
    half is a count or, where marks go by place, has a bit for each digit.
    """

    def __init__(self, rules: Rules, size: int, room: int) -> None:
        self._rules, self.size = rules, size
        self._first = int(rules.digits[0])
        self._ones = int.from_bytes(b"\1" * size, "little")
        self._shifts = [place if rules.by_place else 0 for place in range(rules.pegs)]
        self.win = sum([0x11 << shift for shift in self._shifts])
        # Facts are packed, with a bit of each lane for each color. So each group of eight colors
        # has a list: the color at each place, and then the colors held once, twice, and so on.
        self._packed: list[list[int]] = []
        self._kept: dict[int, int] = {}
        self._most_kept = room // (size + _OVERHEAD) - (3 if rules.colors <= 8 else 5) * rules.pegs

    def fill(self, codes: list[int]) -> "Work[None]":
        pegs = self._rules.pegs
        for group in range(0, self._rules.colors, 8):
            columns = []
            for place in range(pegs):
                column, value = bytearray(self.size), 10 ** (pegs - 1 - place)
                for lane, code in enumerate(codes):
                    color = code // value % 10 - self._first
                    column[lane] = 1 << color >> group & 0xFF
                    if not lane % _CODES_A_SLICE:
                        yield 0
                columns.append(int.from_bytes(column, "little"))
            self._packed.append(columns + tally(0, columns, pegs)[1:])

    def uses(self, digit: int) -> bool:
        """Whether any code holds the digit."""
        return bool(self._fact(self._rules.pegs, digit, 0))

    def pegs_of(self, bag: list[int]) -> int:
        """The high half of each score, for any guess of these digits. They come in rising order."""
        lanes = 0
        for at, digit in enumerate(bag):
            earlier = at - bag.index(digit)  # the third 5 earns a peg from a code with three 5s
            lanes += self._fact(len(bag) + earlier, digit, 4 + self._shifts[at])
        return lanes

    def blacks_of(self, place: int, digit: int) -> int:
        """What one digit of a guess adds to the low half of each score."""
        return self._fact(place, digit, self._shifts[place])

    def forget(self) -> None:
        """Makes room to keep other facts."""
        self._kept = {}

    def _fact(self, row: int, digit: int, shift: int) -> int:
        key = (row * 10 + digit) * 8 + shift
        lanes = self._kept.get(key)
        if lanes is None:
            group, bit = divmod(digit - self._first, 8)
            # `or 0` lets go of the memory behind a big integer that came out as zero.
            lanes = (self._packed[group][row] >> bit & self._ones) << shift or 0
            if len(self._kept) < self._most_kept:
                self._kept[key] = lanes
        return lanes
