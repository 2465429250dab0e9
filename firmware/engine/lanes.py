"""Scores one guess against many codes at once.

Each code has a byte, its lane, in a big integer. Adding a few such integers leaves
8 * (black + white) + black in every lane, and `bytes.count` then gives the size of each part.
"""

from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Work

_FILL_SLICE = 128  # codes
_ROOM = 10200  # bytes, for all the big integers of a search on the handheld, the candidates' too
_OVERHEAD = 32  # bytes, that each takes beyond its lanes


class _Column:
    """The digits at one position. `column[digit]` has 1 in the lane of each code with that one."""

    def __init__(self, bits: list[int], ones: int) -> None:
        self._bits, self._ones = bits, ones  # a bit for each digit, eight digits to an integer

    def __getitem__(self, digit: int) -> int:
        # `or 0` lets go of the memory behind a big integer that came out as zero.
        return self._bits[digit >> 3] >> (digit & 7) & self._ones or 0


class Lanes:
    def __init__(self, rules: Rules, size: int, limited: bool = False) -> None:
        """With `limited`, it gives up time to keep within the handheld's memory."""
        self.rules = rules
        # It goes by what fits: the totals and sums first, and then each position's digits. The
        # first positions stay packed, since their digits change least often.
        integers = (_ROOM - rules.colors**rules.pegs // 8) // (size + _OVERHEAD)
        spare = integers - 2 * (rules.colors + rules.pegs) - 1
        self._packed = rules.pegs - spare // rules.colors if limited else 0  # positions
        # Where not even the totals fit, the digits that each code holds stay packed as well.
        self._anywhere: _Column | None = None
        self._cramped = limited and spare < 0
        self.in_place: list[_Column | list[int]] = []  # by position
        self._ones = int.from_bytes(b"\1" * size, "little")
        self._shared: dict[int, int] = {}
        # The digits last totaled, and the sum after each: the next bag mostly begins alike.
        self._digits = bytearray(b"\xff" * rules.pegs)
        self._sums = [0] * (rules.pegs + 1)

    def fill(self, codes: list[int]) -> "Work[None]":
        size, digits = len(codes), range(int(self.rules.digits[-1]) + 1)
        anywhere = [0, 0]
        for position in range(self.rules.pegs):
            value = 10 ** (self.rules.pegs - 1 - position)
            marks = [bytearray(size) for _ in range(0, len(digits), 8)]
            for start in range(0, size, _FILL_SLICE):
                for lane in range(start, min(size, start + _FILL_SLICE)):
                    digit = codes[lane] // value % 10
                    marks[digit >> 3][lane] = 1 << (digit & 7)
                yield 0
            bits = [int.from_bytes(one, "little") for one in marks]
            if self._cramped:
                anywhere = [some | more for some, more in zip(anywhere, bits)]
                self._anywhere = _Column(anywhere, self._ones)
            column = _Column(bits, self._ones)
            packed = position < self._packed
            self.in_place.append(column if packed else [column[digit] for digit in digits])
            yield 0
        for digit in map(int, self.rules.digits):  # now, or the first guesses would take too long
            self._holding(digit, 1)
            yield 0

    def uses(self, digit: int) -> bool:
        return any(position[digit] for position in self.in_place)

    def _holding(self, digit: int, times: int) -> int:
        """8 in the lane of each code that holds the digit at least so many times."""
        if self._anywhere and times == 1:
            return self._anywhere[digit] << 3
        key = digit * 8 + times
        shared = self._shared.get(key)
        if shared is None:
            held = sum([position[digit] for position in self.in_place])
            # A lane carries into its 8s bit just when the code holds the digit so many times.
            shared = held + self._ones * (8 - times) & self._ones << 3 or 0
            if (times <= 2 and not self._cramped) or not shared:  # the rest are seldom wanted
                self._shared[key] = shared
        return shared

    def totals(self, digits: bytes | bytearray) -> int:
        """8 * (black + white) in each lane, for any guess made of these digits, in rising order."""
        known, sums = self._digits, self._sums
        stale, last, times = False, -1, 0
        for at, digit in enumerate(digits):
            times = times + 1 if digit == last else 1
            last = digit
            if stale or digit != known[at]:
                stale, known[at] = True, digit
                held = self._holding(digit, times)
                sums[at + 1] = sums[at] + held if at else held
        return sums[-1]
