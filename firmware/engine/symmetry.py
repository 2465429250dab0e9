"""Which guesses are worth trying: one of every kind that the rows cannot tell apart.

A bag is a guess's digits without their order, written with the digits rising.
"""

from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .aliases import Row, Work


class Symmetry:
    """`twins` are the pairs of places that every row so far has treated alike."""

    def __init__(self, rules: Rules, rows: "list[Row]") -> None:
        self._rules = rules
        lines = [rules.text(guess) for guess, _, _ in rows]
        if rules.by_place:
            lines += [rules.marks(black, white) for _, black, white in rows]
        # For each place, all that has been played and marked there.
        self._columns = columns = ["".join([line[p] for line in lines]) for p in range(rules.pegs)]
        self.twins = [
            (p, q) for q in range(rules.pegs) for p in range(q) if columns[p] == columns[q]
        ]
        self._unused: list[int] = []
        self._most: dict[int, int] = {}  # how often a bag may hold each digit
        self._lower: dict[int, int] = {}  # the next lower digit that a digit can be swapped with

    def study(self, is_used: "Callable[[int], bool]") -> "Work[None]":
        """Finds the digits that are interchangeable, given which digits some code holds."""
        rules, unused = self._rules, self._unused
        for digit in map(int, rules.digits):
            if is_used(digit):
                for lower in sorted(self._most):
                    if self._interchangeable(str(lower), str(digit)):
                        self._lower[digit] = lower
                self._most[digit] = rules.pegs if rules.guess_repeats else 1
            else:
                unused.append(digit)
            yield 0
        # The digits that no code holds all score alike, so the lowest stands in for the others.
        if unused:
            self._most[unused[0]] = rules.pegs if rules.guess_repeats else len(unused)

    def bags(self) -> "Iterator[tuple[int, ...]]":
        """One bag of each kind."""
        falling = sorted(self._most, reverse=True)
        begun: list[tuple[int, ...]] = [()]
        while begun:
            bag = begun.pop()
            if len(bag) == self._rules.pegs:
                yield bag
                continue
            for digit in falling:
                if bag and digit < bag[-1]:
                    break
                # Of two interchangeable digits, the lower is to be held at least as often.
                lower = self._lower.get(digit)
                most = self._most[digit] if lower is None else bag.count(lower)
                if bag.count(digit) < most:
                    begun.append(bag + (digit,))

    def playable(self, digits: list[int]) -> int:
        """The guess as a code. Where it may not repeat a digit, stand-ins give way."""
        spare, code = list(self._unused), 0
        for digit in digits:
            if digit in self._unused and not self._rules.guess_repeats:
                digit = spare.pop(0)
            code = code * 10 + digit
        return code

    def _interchangeable(self, one: str, other: str) -> bool:
        """Whether swapping two digits gives the same rows, up to an order of the places."""
        columns = self._columns
        for column in columns:
            swapped = column.replace(one, "?").replace(other, one).replace("?", other)
            if columns.count(swapped) != columns.count(column):
                return False
        return True


def rearrange(digits: list[int]) -> int:
    """Steps to the next higher order of the digits. Gives the first place changed, or -1."""
    last = len(digits) - 1
    pivot = last - 1
    while pivot >= 0 and digits[pivot] >= digits[pivot + 1]:
        pivot -= 1
    if pivot >= 0:
        higher = last
        while digits[higher] <= digits[pivot]:
            higher -= 1
        digits[pivot], digits[higher] = digits[higher], digits[pivot]
        first = pivot + 1
        while first < last:
            digits[first], digits[last] = digits[last], digits[first]
            first += 1
            last -= 1
    return pivot
