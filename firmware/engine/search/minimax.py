"""The live search: the guess whose worst case leaves the fewest codes. See docs/solver.md.

Of equally good guesses it gives the first that it tries.
"""

from .bags import queue_bags
from .budget import Budget
from .candidates import Candidates
from .judge import Judge
from .lanes import PASSES_A_TRY, Lanes
from .symmetry import Symmetry, has_lower_twin, rearrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..aliases import Work

_FEW = 48  # so few codes are each tried first, in the hope of a perfect split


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
        queue = yield from queue_bags(self._symmetry.bags(), lanes, self._judge.worst, budget)
        yield from self._try_bags(queue)
        if budget.is_spent() or len(queue) == budget.most_bags:
            self._candidates.unproven = True
        return self._symmetry.playable(self._judge.best)

    def _try_code(self, code: int) -> "Work[None]":
        lanes, guess = self._lanes, self._digits_of(code)
        total = lanes.pegs_of(sorted(guess))
        if self.budget.spend(lanes, PASSES_A_TRY):
            yield 0
        for place, digit in enumerate(guess):
            total += lanes.fact(place, digit)
        passes = self._judge.consider(guess, total.to_bytes(lanes.length, "little"))
        if self.budget.spend(lanes, passes):
            yield 0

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
            if self.budget.spend(self._lanes, self._lanes.passes_a_bag):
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
                scores, passes = sums[-1].to_bytes(size, "little"), PASSES_A_TRY
                if not judge.rejects(scores, judge.worst):
                    passes += judge.consider(guess, scores)
            if self.budget.spend(self._lanes, passes):
                yield self.budget.percent
            summed = min(summed, rearrange(guess))

    def _digits_of(self, code: int) -> list[int]:
        return [int(digit) for digit in self._rules.text(code)]
