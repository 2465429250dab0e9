"""The live search: the guess whose worst case leaves the fewest codes. See docs/solver.md.

Of equally good guesses it gives the first that it tries.
"""

from ..rules import MOST_CODES, is_large
from .candidates import Candidates
from .judge import Judge
from .lanes import Lanes, lane_width
from .symmetry import Symmetry, has_lower_twin, rearrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..aliases import Work

_FEW = 48  # so few codes are each tried first, in the hope of a perfect split

# Work is counted, not timed, so that every machine gives the same answer. A pass over the lanes
# costs a unit for each code, and _OVERHEAD more. A unit takes the chip 3 or 4 microseconds.
_OVERHEAD = 50
_PASSES_A_TRY = 6  # of a bag or a guess, beside those that the lanes count themselves
_SLICE = 1500

# The handheld's limits, up to the classic size and beyond it. Each byte that the search holds
# makes the chip collect garbage more often, and that is most of its time.
_BUDGET, _LARGE_BUDGET = 390_000, 850_000  # units of work
_ROOM, _LARGE_ROOM = 6400, 8500  # bytes, for the lanes; under large rules, with the candidates
_SAMPLE = 15_000  # codes times pegs times colors: all that a row of the classic game can leave
_BYTES_A_CODE = 52  # of the room, for a sample under large rules
_MOST_BAGS = 250  # in the queue

# The laptop's limits. Its arithmetic is so quick that starting a pass counts for more.
_LAPTOP_OVERHEAD, _LAPTOP_BUDGET = 550, 800_000_000
_LAPTOP_SAMPLE = 8000  # codes, under rules that are too large for the handheld
_NO_LIMIT = 1 << 60


class Search:
    """It keeps within the laptop's time and memory or, if `limited`, within the handheld's.

    Where a limit may cost it the best guess, it sets `unproven` on the candidates.
    """

    def __init__(self, candidates: Candidates, limited: bool) -> None:
        self._candidates = candidates
        self._rules = rules = candidates.rules
        self._symmetry = Symmetry(rules, candidates.rows)
        self.spent = self._pause = self._percent = 0

        self._most_bags, self._overhead = _MOST_BAGS, _OVERHEAD
        is_huge = rules.colors**rules.pegs > MOST_CODES  # so this is no handheld
        if is_huge or not limited:
            self._room = self._most_bags = _NO_LIMIT
            self._budget, self._overhead = _LAPTOP_BUDGET, _LAPTOP_OVERHEAD
            self._sample = _LAPTOP_SAMPLE if is_huge else MOST_CODES
        elif is_large(rules):
            self._room = _LARGE_ROOM - rules.colors**rules.pegs // 8
            self._budget, self._sample = _LARGE_BUDGET, self._room // _BYTES_A_CODE
        else:
            self._room = _ROOM
            self._budget, self._sample = _BUDGET, _SAMPLE // (rules.pegs * rules.colors)
        self._sample //= lane_width(rules)

    def run(self, sample: int = 0) -> "Work[int]":
        """Judges guesses by as many codes as it can; or, to save memory, by a smaller `sample`."""
        rules = self._rules
        codes = yield from self._candidates.codes(min(sample or _NO_LIMIT, self._sample))
        size = len(codes)
        self._candidates.unproven = size < self._candidates.count
        self._lanes = lanes = Lanes(rules, size, 0 if sample else self._room)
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
        if self.spent > self._budget or len(queue) == self._most_bags:
            self._candidates.unproven = True
        return self._symmetry.playable(self._judge.best)

    def _try_code(self, code: int) -> "Work[None]":
        lanes, guess = self._lanes, self._digits_of(code)
        total = lanes.pegs_of(sorted(guess))
        if self._spend(_PASSES_A_TRY):
            yield 0
        for place, digit in enumerate(guess):
            total += lanes.fact(place, digit)
        if self._spend(self._judge.consider(guess, total.to_bytes(lanes.length, "little"))):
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
                if len(queue) > self._most_bags:
                    highest = queue.pop() // 10 ** len(bag)
            if self._spend(self._passes_a_bag):
                yield self._percent
            if self.spent > self._budget:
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
            if floor > 8 * self._judge.worst or self.spent > self._budget:
                break
            self._percent = max(self._percent, 100 * at // len(queue))
            bag = self._digits_of(digits)
            pegs = self._lanes.pegs_of(bag)
            if self._spend(self._passes_a_bag):
                yield self._percent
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
        while summed >= 0 and self.spent <= self._budget:
            if swaps and has_lower_twin(guess, swaps):
                passes = 1
            else:
                while summed < length:
                    sums[summed + 1] = sums[summed] + fact(summed, guess[summed])
                    summed += 1
                scores, passes = sums[-1].to_bytes(size, "little"), _PASSES_A_TRY
                if not judge.rejects(scores, judge.worst):
                    passes += judge.consider(guess, scores)
            if self._spend(passes):
                yield self._percent
            summed = min(summed, rearrange(guess))

    def _spend(self, passes: int) -> bool:
        """Counts work, and says whether it is time to yield."""
        lanes = self._lanes
        lanes.passes += passes
        self.spent = lanes.passes * (lanes.length + self._overhead)
        if self.spent < self._pause:
            return False
        self._pause = self.spent + _SLICE
        self._percent = min(99, max(self._percent, 100 * self.spent // self._budget))
        return True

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
