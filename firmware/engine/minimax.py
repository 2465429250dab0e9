"""The live search: the guess whose worst case leaves the fewest codes. See docs/solver.md."""

from .candidates import Candidates
from .judge import BUDGET, OVERHEAD, Judge
from .lanes import Lanes
from .rules import Rules, is_large
from .symmetry import Symmetry, rearrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Work

_FEW = 48  # so few codes are each tried first, in the hope of a perfect split
# The handheld's time and memory. Each of the first two is for codes times pegs times colors.
_CLASSIC_ROOM = 15000  # holds every code that a row of the classic game can leave
_ROOM, _MOST_CODES = 9100, 230  # under large rules, where the candidates' bits take their share
_ENDINGS_ROOM = 3000  # bytes
_QUEUE_ROOM = 250  # bags


class Search:
    """With `limited`, it keeps within the handheld's time and memory, and may settle for less."""

    def __init__(self, candidates: Candidates, limited: bool) -> None:
        self._candidates = candidates
        self._limited = limited
        self._rules = candidates.rules
        self._pegs = pegs = candidates.rules.pegs
        self._totals = [(bytes([8 * t]), t + 1) for t in range(pegs)]
        self._endings = [0] * 100  # the sums for the last two positions, by their digits

    def run(self, sample: int = 0) -> "Work[int]":
        rules = self._rules
        sample = sample or (_largest_sample(rules) if self._limited else 0)
        codes = yield from self._candidates.codes(sample)
        self._size = size = len(codes)
        self._pass = size + OVERHEAD
        self.judge = judge = Judge(rules.pegs, size, self._candidates.count, self._limited)
        self._lanes = Lanes(rules, size, self._limited)
        self._keep_endings = size * rules.colors**2 < _ENDINGS_ROOM or not self._limited
        yield from self._lanes.fill(codes)
        symmetry = Symmetry(self._lanes, self._candidates.rows)
        self._twins = symmetry.twins
        yield from symmetry.study()

        # The first guesses set a limit, by which bags are dropped unopened. It matters most
        # where there is too much work for the handheld.
        first = size if size <= _FEW else 1 if size == self._candidates.count else 4
        codes = [codes[size * n // first] for n in range(first)]
        yield from self._try_codes(codes)
        if size <= _FEW:
            judge.raise_the_bar()
        if judge.rank[0] > 1:
            yield from self._try_bags((yield from self._queue(symmetry)))
        return symmetry.playable(judge.best)

    def _try_codes(self, codes: list[int]) -> "Work[None]":
        judge, lanes = self.judge, self._lanes
        for code in codes:
            digits = self._digits(code)
            scores = lanes.totals(bytes(sorted(digits)))
            judge.spent += 2 * self._pegs * self._pass
            if judge.spent > judge.pause:
                yield judge.end_slice()
            scores += sum([lanes.in_place[p][digits[p]] for p in range(self._pegs)])
            judge.spent += self._pegs * self._pass
            yield from judge.consider(digits, scores.to_bytes(self._size, "little"))
            if judge.rank[0] == 1:
                return

    def _queue(self, symmetry: Symmetry) -> "Work[list[int]]":
        """The bags that may hold a better guess, each behind its floor, the lowest floor first.

        A floor is a worst case, in eighths, that no order of the bag can beat: the order decides
        only the blacks, so it cuts the codes with t pegs into t + 1 parts at most.
        """
        queue: list[int] = []
        judge = self.judge
        highest = judge.limit * 8
        for bag in symmetry.bags():
            judge.spent += (3 if bag else 1) * self._pass
            if judge.spent > judge.pause:
                yield judge.end_slice()
            if not bag:
                continue
            count = self._lanes.totals(bag).to_bytes(self._size, "little").count
            floor, rest = 0, self._size
            for total, parts in self._totals:
                if floor > highest or rest * 8 <= floor * parts:
                    break
                size = count(total)
                floor = max(floor, size * 8 // parts)
                rest -= size
                judge.spent += self._pass
                if judge.spent > judge.pause:
                    yield judge.end_slice()
            if floor <= highest:
                for digit in bag:
                    floor = floor * 10 + digit
                _insert(queue, floor)
                judge.spent += 4 * OVERHEAD
                if self._limited and len(queue) > _QUEUE_ROOM:
                    highest = queue.pop() // 10**self._pegs
        return queue

    def _try_bags(self, queue: list[int]) -> "Work[None]":
        judge = self.judge
        for at, entry in enumerate(queue):
            floor, bag = divmod(entry, 10**self._pegs)
            if floor > judge.limit * 8 or judge.rank[0] == 1:
                break
            if self._limited and judge.spent > BUDGET:
                break
            judge.percent = 100 * at // len(queue)
            yield from self._try_orders(bytearray(self._digits(bag)))

    def _try_orders(self, digits: bytearray) -> "Work[None]":
        judge, in_place, last = self.judge, self._lanes.in_place, self._pegs - 2
        sums = [self._lanes.totals(digits)] * (last + 1)  # shared by orders that begin alike
        size, twins, scores, endings = self._size, self._twins, judge.scores, self._endings
        cost = 4 * self._pass
        judge.spent += cost
        stale = -1 if judge.fewest and self._most_parts(sums[0]) < judge.fewest else 0
        while stale >= 0:
            if judge.spent > judge.pause:
                yield judge.end_slice()
            for one, other in twins:
                if digits[one] > digits[other]:  # the same guess as with those two swapped
                    judge.spent += 2 * OVERHEAD
                    break
            else:
                while stale < last:
                    sums[stale + 1] = sums[stale] + in_place[stale][digits[stale]]
                    stale += 1
                key = digits[last] * 10 + digits[-1]
                ending = endings[key] or in_place[last][digits[last]] + in_place[-1][digits[-1]]
                if self._keep_endings:
                    endings[key] = ending
                lanes, ending = (sums[last] + ending).to_bytes(size, "little"), 0  # to free it
                judge.spent += cost
                # Most guesses fall at two counts or, among few codes, by having too few parts.
                limit, fewest = judge.limit, judge.fewest
                promising = lanes.count(scores[0]) <= limit and lanes.count(scores[1]) <= limit
                if promising and (not fewest or len(set(lanes)) >= fewest):
                    yield from judge.consider(digits, lanes)
            changed = rearrange(digits)
            if changed < stale:
                stale = changed

    def _most_parts(self, totals: int) -> int:
        """That any order of a bag can have."""
        count = totals.to_bytes(self._size, "little").count
        parts = [min(count(total), most) for total, most in self._totals]
        return sum(parts) + count(bytes([8 * self._pegs]))

    def _digits(self, code: int) -> bytes:
        return bytes([byte - 48 for byte in self._rules.text(code).encode()])


def _largest_sample(rules: Rules) -> int:
    each = rules.pegs * rules.colors
    if not is_large(rules):
        return _CLASSIC_ROOM // each
    every: int = rules.colors**rules.pegs
    return min((_ROOM - every // 8) // each, _MOST_CODES)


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
