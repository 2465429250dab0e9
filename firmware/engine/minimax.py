"""The live search: the guess whose worst case leaves the fewest codes. See docs/solver.md."""

from .candidates import Candidates
from .lanes import Lanes
from .rules import Rules, is_large
from .symmetry import Symmetry, rearrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Work

# Work is counted, not timed, so that every machine gives the same answer. A pass over the lanes
# costs a unit for each code, and _OVERHEAD more. A unit takes the chip a microsecond or less.
_OVERHEAD = 90
_SLICE = 2200
_BUDGET = 1_750_000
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
        self._scores = [bytes([8 * t + black]) for t in range(pegs + 1) for black in range(t + 1)]
        self._totals = [(bytes([8 * t]), t + 1) for t in range(pegs)]
        self._endings = [0] * 100  # the sums for the last two positions, by their digits
        self._win = self._scores[-1]
        self._best = b""
        self._rank = (candidates.count + 1, False, 0)  # worst case, cannot win, minus the parts
        self._limit = candidates.count  # a guess with a larger part cannot be the best
        self._fewest = 0  # nor, among few codes, one with fewer parts
        self._pause = self._percent = 0
        self.spent = 0

    def run(self, sample: int = 0) -> "Work[int]":
        rules = self._rules
        sample = sample or (_largest_sample(rules) if self._limited else 0)
        codes = yield from self._candidates.codes(sample)
        self._size = size = len(codes)
        self._pass = size + _OVERHEAD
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
            self._raise_the_bar()
        if self._rank[0] > 1:
            yield from self._try_bags((yield from self._queue(symmetry)))
        return symmetry.playable(self._best)

    def _raise_the_bar(self) -> None:
        """Once every code has been tried, a guess needs a smaller worst case or more parts."""
        worst, cannot_win, minus_parts = self._rank
        parts = -(-self._size // max(1, worst - 1))
        self._fewest = min(parts, 1 - minus_parts) if cannot_win else parts
        may_tie = cannot_win and self._fewest + worst - 1 <= self._size
        self._limit = worst if may_tie else worst - 1

    def _try_codes(self, codes: list[int]) -> "Work[None]":
        lanes = self._lanes
        for code in codes:
            digits = self._digits(code)
            scores = lanes.totals(bytes(sorted(digits)))
            self.spent += 2 * self._pegs * self._pass
            if self.spent > self._pause:
                yield self._end_slice()
            scores += sum([lanes.in_place[p][digits[p]] for p in range(self._pegs)])
            self.spent += self._pegs * self._pass
            yield from self._judge(digits, scores.to_bytes(self._size, "little"))
            if self._rank[0] == 1:
                return

    def _queue(self, symmetry: Symmetry) -> "Work[list[int]]":
        """The bags that may hold a better guess, each behind its floor, the lowest floor first.

        A floor is a worst case, in eighths, that no order of the bag can beat: the order decides
        only the blacks, so it cuts the codes with t pegs into t + 1 parts at most.
        """
        queue: list[int] = []
        highest = self._limit * 8
        for bag in symmetry.bags():
            self.spent += (3 if bag else 1) * self._pass
            if self.spent > self._pause:
                yield self._end_slice()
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
                self.spent += self._pass
                if self.spent > self._pause:
                    yield self._end_slice()
            if floor <= highest:
                for digit in bag:
                    floor = floor * 10 + digit
                _insert(queue, floor)
                self.spent += 4 * _OVERHEAD
                if self._limited and len(queue) > _QUEUE_ROOM:
                    highest = queue.pop() // 10**self._pegs
        return queue

    def _try_bags(self, queue: list[int]) -> "Work[None]":
        for at, entry in enumerate(queue):
            floor, bag = divmod(entry, 10**self._pegs)
            if floor > self._limit * 8 or self._rank[0] == 1:
                break
            if self._limited and self.spent > _BUDGET:
                break
            self._percent = 100 * at // len(queue)
            yield from self._try_orders(bytearray(self._digits(bag)))

    def _try_orders(self, digits: bytearray) -> "Work[None]":
        in_place, last = self._lanes.in_place, self._pegs - 2
        sums = [self._lanes.totals(digits)] * (last + 1)  # shared by orders that begin alike
        size, twins, scores, endings = self._size, self._twins, self._scores, self._endings
        cost = 4 * self._pass
        self.spent += cost
        stale = -1 if self._fewest and self._most_parts(sums[0]) < self._fewest else 0
        while stale >= 0:
            if self.spent > self._pause:
                yield self._end_slice()
            for one, other in twins:
                if digits[one] > digits[other]:  # the same guess as with those two swapped
                    self.spent += 2 * _OVERHEAD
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
                self.spent += cost
                # Most guesses fall at two counts or, among few codes, by having too few parts.
                limit, fewest = self._limit, self._fewest
                promising = lanes.count(scores[0]) <= limit and lanes.count(scores[1]) <= limit
                if promising and (not fewest or len(set(lanes)) >= fewest):
                    yield from self._judge(digits, lanes)
            changed = rearrange(digits)
            if changed < stale:
                stale = changed

    def _most_parts(self, totals: int) -> int:
        """That any order of a bag can have."""
        count = totals.to_bytes(self._size, "little").count
        parts = [min(count(total), most) for total, most in self._totals]
        return sum(parts) + count(bytes([8 * self._pegs]))

    def _judge(self, digits: bytes | bytearray, lanes: bytes) -> "Work[None]":
        count, scores, limit = lanes.count, self._scores, self._limit
        worst, parts, rest = 0, 0, self._size
        for score in scores:
            self.spent += self._pass
            if self.spent > self._pause:
                yield self._end_slice()
            size = count(score)
            if size > limit:
                if score is not scores[0]:  # what sank this guess will likely sink the next
                    scores.remove(score)
                    scores.insert(0, score)
                return
            if size:
                parts += 1
                rest -= size
                if size > worst:
                    worst = size
                if not rest:
                    break
        rank = (worst, not count(self._win), -parts)
        if rank < self._rank:
            self._rank, self._best, self._limit = rank, bytes(digits), worst
            if self._fewest:
                self._raise_the_bar()

    def _end_slice(self) -> int:
        """Gives the percent done."""
        self._pause = self.spent + _SLICE
        return min(99, max(self._percent, self.spent // (_BUDGET // 100) if self._limited else 0))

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
