"""Makes the pieces of a `CodeSet`.

A piece is a big integer, with a bit for each code that begins with the same digits: its head. Bit n
stands for the nth tail, or rest of a code, in rising order. One AND tests them all at once, a
hundred times faster on the chip than a loop.
"""

from ..rules import Rules
from .facts import ANYWHERE, Fact

TYPE_CHECKING = False
if TYPE_CHECKING:
    Head = tuple[int, ...]

# A larger piece may find no gap to fit in the board's heap.
_MOST_BITS = 2000
_BITS_IN = b"\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4"  # each number below 16


class Pieces:
    """There are `heads` pieces of `size` bits, all set in `every`. Classic needs just one."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._head = 0  # its length
        while self._head < 2 and rules.colors ** (rules.pegs - self._head) > _MOST_BITS:
            self._head += 1
        self.heads: int = rules.colors**self._head
        self.size: int = rules.colors ** (rules.pegs - self._head)
        self.every: int = (1 << self.size) - 1
        self.forget()

    def forget(self) -> None:
        """Gives back the memory of the sets that were kept for their next use."""
        self._firsts: dict[int, int] = {}  # by place: the tails with the first color there
        self._holding: dict[tuple[int, int], int] = {}  # by color and the least number of it

    def head(self, at: int) -> "Head":
        """The colors that the codes of that piece begin with."""
        return divmod(at, self.rules.colors)[2 - self._head :]

    def where(self, fact: Fact, head: "Head" = ()) -> int:
        """The codes with that head of which the fact is true."""
        color, place, least, most = fact
        found = in_head(fact, head)
        enough = self._at_least(color, place, least - found)
        too_many = self._at_least(color, place, most + 1 - found)
        return enough ^ too_many if too_many else enough

    def exactly(self, sets: list[int], count: int) -> int:
        """The codes that are in just so many of the sets."""
        at_least = tally(self.every, sets, count + 1)
        return at_least[count] ^ at_least[count + 1]

    def count(self, piece: int) -> int:
        count = 0
        for byte in self.to_bytes(piece):
            if byte:
                count += _BITS_IN[byte & 15] + _BITS_IN[byte >> 4]
        return count

    def to_bytes(self, piece: int) -> bytes:
        return piece.to_bytes(self.size // 8 + 1, "little")

    def _at_least(self, color: int, place: int, times: int) -> int:
        """The tails that have a color at least so many times, at a place or anywhere."""
        if times < 1:
            return self.every
        if color < 0:  # an empty place, which matches nothing
            return 0
        if place != ANYWHERE:
            return self.placed(color, place) if times == 1 and place >= self._head else 0
        places = range(self._head, self.rules.pegs)
        if times > len(places):
            return 0
        if (color, times) not in self._holding:
            sets = [self.placed(color, place) for place in places]
            self._holding[color, times] = tally(self.every, sets, times)[times]
        return self._holding[color, times]

    def placed(self, color: int, place: int) -> int:
        """The tails with a color at a place. In rising order, each color lasts for `run` codes."""
        colors = self.rules.colors
        run: int = colors ** (self.rules.pegs - 1 - place)
        if place not in self._firsts:
            bits, length = (1 << run) - 1, run * colors
            while length < self.size:
                bits |= bits << length
                length *= 2
            self._firsts[place] = bits & self.every
        return self._firsts[place] << run * color


def in_head(fact: Fact, head: "Head") -> int:
    """How much of its color a fact finds in a head."""
    color, place, _, _ = fact
    return (head if place == ANYWHERE else head[place : place + 1]).count(color)


def tally(every: int, sets: list[int], most: int) -> list[int]:
    """For each n from 0 to `most`, the bits that are set in at least n of `sets`."""
    at_least = [every] + [0] * most
    for seen, members in enumerate(sets, 1):
        for n in range(min(seen, most), 1, -1):
            at_least[n] |= at_least[n - 1] & members
        at_least[1] |= members
    return at_least
