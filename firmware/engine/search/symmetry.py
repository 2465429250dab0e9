"""Which guesses are worth trying: one of every kind that the rows cannot tell apart.

A bag is a guess's digits without their order, written with the digits rising.
"""

from ..rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..aliases import Row, Work

    # Two digits to swap, or -1 for none; and for each place, the place whose digit it takes.
    Swap = tuple[int, int, list[int]]


class Symmetry:
    """Finds the swaps, of two places or of two digits, that leave every row as it is."""

    def __init__(self, rules: Rules, rows: "list[Row]") -> None:
        self._rules = rules
        lines = [rules.text(guess) for guess, _ in rows]
        lines += [score.marks for _, score in rows if score.by_place]
        # For each place, all that has been played and marked there.
        self._columns = columns = ["".join([line[p] for line in lines]) for p in range(rules.pegs)]
        self._swaps: list[Swap] = []
        for place in range(rules.pegs):
            for twin in range(place):
                if columns[twin] == columns[place]:
                    order = list(range(rules.pegs))
                    order[place], order[twin] = twin, place
                    self._swaps.append((-1, -1, order))
        self._unused: list[int] = []
        self._most: dict[int, int] = {}  # how often a bag may hold each digit
        self._lower: dict[int, int] = {}  # the next lower digit that a digit can be swapped with

    def study(self, is_used: "Callable[[int], bool]") -> "Work[None]":
        """Finds the digits that are interchangeable, given which digits some code holds."""
        rules, unused = self._rules, self._unused
        for digit in map(int, rules.digits):
            if is_used(digit):
                for lower in sorted(self._most, reverse=True):
                    order = self._order_for(str(lower), str(digit))
                    if order:
                        self._lower[digit] = lower
                        self._swaps.append((lower, digit, order))
                        break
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

    def swaps_within(self, bag: list[int]) -> "list[Swap]":
        """Those that turn one order of a bag into another."""
        return [swap for swap in self._swaps if bag.count(swap[0]) == bag.count(swap[1])]

    def playable(self, digits: list[int]) -> int:
        """The guess as a code. Where it may not repeat a digit, stand-ins give way."""
        spare, code = list(self._unused), 0
        for digit in digits:
            if digit in self._unused and not self._rules.guess_repeats:
                digit = spare.pop(0)
            code = code * 10 + digit
        return code

    def _order_for(self, one: str, other: str) -> list[int] | None:
        """The order of the places that makes up for swapping two digits, if there is one."""
        columns, order = list(self._columns), []
        for column in self._columns:
            swapped = column.replace(one, "?").replace(other, one).replace("?", other)
            if swapped not in columns:
                return None
            order.append(columns.index(swapped))
            columns[order[-1]] = "taken"
        return order


def has_lower_twin(guess: list[int], swaps: "list[Swap]") -> bool:
    """Whether a swap turns the guess into a lower one, which is then just as good."""
    for one, other, order in swaps:
        for place in range(len(guess)):
            digit = guess[order[place]]
            digit = other if digit == one else one if digit == other else digit
            if digit < guess[place]:
                return True
            if digit > guess[place]:
                break
    return False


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
