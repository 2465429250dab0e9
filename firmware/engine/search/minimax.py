"""The live search: the guess whose worst case leaves the fewest codes. See docs/solver.md.

Of equally good guesses it gives the first that it tries.
"""

from .budget import Budget
from .candidates import Candidates
from .judge import Judge
from .lanes import Lanes
from .symmetry import Symmetry, has_lower_twin, rearrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..aliases import Work

_FEW = 48  # so few codes are each tried first, in the hope of a perfect split
_PASSES_A_TRY = 6  # of a bag or a guess, beside those that the lanes count themselves


class Search:
    """Where its `budget` may cost it the best guess, it sets `unproven` on the candidates."""

    def __init__(self, candidates: Candidates, limited: bool, sample: int = 0) -> None:
        self._candidates, self._rules = candidates, candidates.rules
        self._symmetry = Symmetry(candidates.rules, candidates.rows)
        self.budget = Budget(candidates.rules, limited, sample)

    def run(self) -> "Work[int]":
        rules, budget = self._rules, self.budget
        codes = yield from self._candidates.codes(budget.sample)
        size = len(codes)
        self._candidates.unproven = size < self._candidates.count
        self._lanes = lanes = Lanes(rules, size, budget.room)
        self._judge = Judge(size, lanes.width, lanes.win, rules.variant.must_fit)
        # Wide lanes have so many groups that counting those is most of a bag's cost.
        self._passes_a_bag = _PASSES_A_TRY if lanes.width == 1 else len(lanes.groups)
        yield from lanes.fill(codes)
        yield from lanes.unpack(range(rules.pegs, rules.pegs + 2))  # a digit held once, or twice
        yield from self._symmetry.study(lanes.uses)

        # Some of the codes are tried first, to set the mark that a bag has to beat.
        tried = size if size <= _FEW else 1 if size == self._candidates.count else 4
        codes = [codes[size * n // tried] for n in range(tried)]
        for code in codes:
            yield from self._try_code(code)
            if self._judge.worst == 1:
                return code
        queue = yield from self._queue()
        yield from self._try_bags(queue)
        if budget.is_spent() or len(queue) == budget.most_bags:
            self._candidates.unproven = True
        return self._symmetry.playable(self._judge.best)

    def _try_code(self, code: int) -> "Work[None]":
        lanes, guess = self._lanes, self._digits_of(code)
        total = lanes.pegs_of(sorted(guess))
        if self.budget.spend(lanes, _PASSES_A_TRY):
            yield 0
        for place, digit in enumerate(guess):
            total += lanes.fact(place, digit)
        if self.budget.spend(
            lanes, self._judge.consider(guess, total.to_bytes(lanes.length, "little"))
        ):
            yield 0

    def _queue(self) -> "Work[list[int]]":
        """The bags that may hold a better guess, the lowest floor first.

        To save memory, an entry is one number: the floor, followed by the bag's digits.
        """
        queue: list[int] = []
        highest = 8 * self._judge.worst
        for bag, pegs in self._lanes.pegs_of_each(self._symmetry.bags()):
            floor = self._floor(pegs)
            if floor <= highest:
                entry = floor
                for digit in bag:
                    entry = entry * 10 + digit
                _insert(queue, entry)
                if len(queue) > self.budget.most_bags:
                    highest = queue.pop() // 10 ** len(bag)
            if self.budget.spend(self._lanes, self._passes_a_bag):
                yield self.budget.percent
            if self.budget.is_spent():
                break
        return queue

    def _floor(self, pegs: int) -> int:
        """A worst case, in eighths of a code, that no order of a bag can beat.

        The order decides only the blacks, so it can cut each group of codes that give the same
        pegs into only so many parts.
        """
        lanes, floor = pegs.to_bytes(self._lanes.length, "little"), 0
        for group, parts in self._lanes.groups[:-1]:
            floor = max(floor, 8 * lanes.count(group) // parts)
        return floor

    def _try_bags(self, queue: list[int]) -> "Work[None]":
        # From one order to the next, the last places change most often.
        yield from self._lanes.unpack(range(self._rules.pegs - 1, -1, -1))
        for at, entry in enumerate(queue):
            floor, digits = divmod(entry, 10**self._rules.pegs)
            if floor > 8 * self._judge.worst or self.budget.is_spent():
                break
            self.budget.percent = max(self.budget.percent, 100 * at // len(queue))
            bag = self._digits_of(digits)
            pegs = self._lanes.pegs_of(bag)
            if self.budget.spend(self._lanes, self._passes_a_bag):
                yield self.budget.percent
            if self._has_hope(pegs, floor):
                yield from self._try_orders(bag, pegs)

    def _has_hope(self, pegs: int, floor: int) -> bool:
        """Whether the most that could be hoped of a bag would beat the best guess so far."""
        lanes = pegs.to_bytes(self._lanes.length, "little")
        parts = [min(lanes.count(group), most) for group, most in self._lanes.groups]
        return self._judge.would_prefer((floor + 7) // 8, parts[-1] > 0, sum(parts))

    def _try_orders(self, guess: list[int], pegs: int) -> "Work[None]":
        judge, fact, size = self._judge, self._lanes.fact, self._lanes.length
        swaps, length = self._symmetry.swaps_within(guess), len(guess)
        # The scores with the blacks of no place, of the first, of the first two, and so on. An
        # order mostly begins like the one before it, so the first `summed` places are still right.
        sums, summed = [pegs] * (length + 1), 0
        while summed >= 0 and not self.budget.is_spent():
            if swaps and has_lower_twin(guess, swaps):
                passes = 1
            else:
                while summed < length:
                    sums[summed + 1] = sums[summed] + fact(summed, guess[summed])
                    summed += 1
                scores, passes = sums[-1].to_bytes(size, "little"), _PASSES_A_TRY
                if not judge.rejects(scores, judge.worst):
                    passes += judge.consider(guess, scores)
            if self.budget.spend(self._lanes, passes):
                yield self.budget.percent
            summed = min(summed, rearrange(guess))

    def _digits_of(self, code: int) -> list[int]:
        return [byte - ord("0") for byte in self._rules.text(code).encode()]


def _insert(rising: list[int], number: int) -> None:
    """Keeps a list in order as it grows: to sort it at the end would hold up the keys."""
    low, high = 0, len(rising)
    while low < high:
        middle = (low + high) // 2
        if rising[middle] < number:
            low = middle + 1
        else:
            high = middle
    rising.insert(low, number)
