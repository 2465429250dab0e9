"""The live search: the guess whose worst case leaves the fewest codes. See docs/solver.md.

Of equally good guesses it gives the first that it tries, and those answers are released. So the
order of trying must stay as it is.
"""

from .candidates import Candidates
from .judge import Judge, even_share
from .lanes import Lanes
from .rules import Rules, is_large
from .symmetry import Symmetry, rearrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Work

_FEW = 48  # so few codes are each tried first, in the hope of a perfect split

# Work is counted, not timed, so that every machine gives the same answer. A pass over the lanes
# costs a unit for each code, and _OVERHEAD more. A unit takes the chip about a microsecond.
_OVERHEAD = 90
_SLICE = 4000

# The handheld's limits.
_BUDGET = 2_600_000  # units of work
_ROOM = 10_000  # bytes, for the lanes and the candidates together
_MOST_BAGS = 250  # in the queue
_SAMPLE, _LARGE_SAMPLE = 15_000, 9100  # for codes times pegs times colors
_MOST_CODES = 230  # in a sample under large rules
_NO_LIMIT = 1 << 29


class Search:
    """With `limited`, it keeps within the handheld's time and memory, and may settle for less."""

    def __init__(self, candidates: Candidates, limited: bool) -> None:
        self._candidates, self._limited = candidates, limited
        self._rules = rules = candidates.rules
        self._symmetry = Symmetry(rules, candidates.rows)
        self._halves = _pegs_halves(rules)
        self.spent = self._pause = self._percent = 0

    def run(self, sample: int = 0) -> "Work[int]":
        """Judges guesses by a `sample` of so many codes; by as many as it can, if that is 0."""
        rules, limited = self._rules, self._limited
        codes = yield from self._candidates.codes(sample or (_sample(rules) if limited else 0))
        size = len(codes)
        room = _ROOM - rules.colors**rules.pegs // 8 if limited else _NO_LIMIT
        self._lanes = lanes = Lanes(rules, size, room)
        self._judge = Judge(size, lanes.win, rules.must_fit)
        yield from lanes.fill(codes)
        yield from self._symmetry.study([d for d in map(int, rules.digits) if lanes.uses(d)])

        # Some of the codes are tried first, to set the mark that a bag has to beat.
        tried = size if size <= _FEW else 1 if size == self._candidates.count else 4
        codes = [codes[size * n // tried] for n in range(tried)]
        for code in codes:
            yield from self._try_code(code)
            if self._judge.worst == 1:
                return code
        yield from self._try_bags((yield from self._queue()))
        return self._symmetry.playable(self._judge.best)

    def _try_code(self, code: int) -> "Work[None]":
        lanes, guess = self._lanes, self._digits_of(code)
        total = lanes.pegs_of(sorted(guess))
        for place, digit in enumerate(guess):
            total += lanes.blacks_of(place, digit)
        yield 0
        counted = self._judge.consider(guess, total.to_bytes(lanes.size, "little"))
        self._spend(4 * len(guess) + 4 + counted)
        yield 0

    def _queue(self) -> "Work[list[int]]":
        """The bags that may hold a better guess, the lowest floor first.

        To save memory, an entry is one number: the floor, followed by the bag's digits.
        """
        queue: list[int] = []
        highest = 8 * self._judge.worst
        for bag in self._symmetry.bags():
            floor = self._floor(self._lanes.pegs_of(bag))
            if floor <= highest:
                entry = floor
                for digit in bag:
                    entry = entry * 10 + digit
                _insert(queue, entry)
                if self._limited and len(queue) > _MOST_BAGS:
                    highest = queue.pop() // 10 ** len(bag)
            if self._spend(2 * len(bag)):
                yield self._percent
        return queue

    def _floor(self, pegs: int) -> int:
        """A worst case, in eighths of a code, that no order of a bag can beat.

        The order decides only the blacks, so it can cut each group of codes with the same pegs
        into only so many parts.
        """
        count = pegs.to_bytes(self._lanes.size, "little").count
        return max([8 * count(half) // parts for half, parts in self._halves[:-1]])

    def _try_bags(self, queue: list[int]) -> "Work[None]":
        self._lanes.forget()
        for at, entry in enumerate(queue):
            floor, number = divmod(entry, 10**self._rules.pegs)
            if floor > 8 * self._judge.worst or (self._limited and self.spent > _BUDGET):
                break
            self._percent = 100 * at // len(queue)
            bag = self._digits_of(number)
            pegs = self._lanes.pegs_of(bag)
            if self._has_hope(pegs, floor):
                yield from self._try_orders(bag, pegs)
            if self._spend(4 * len(bag)):
                yield self._percent

    def _has_hope(self, pegs: int, floor: int) -> bool:
        """Whether the best that an order of a bag could possibly do would be good enough."""
        count = pegs.to_bytes(self._lanes.size, "little").count
        parts = [min(count(half), most) for half, most in self._halves]
        return self._judge.would_prefer(even_share(floor, 8), parts[-1] > 0, sum(parts))

    def _try_orders(self, guess: list[int], pegs: int) -> "Work[None]":
        judge, blacks_of, size = self._judge, self._lanes.blacks_of, self._lanes.size
        twins, length = self._symmetry.twins, len(guess)
        # The scores with the blacks of no place, of one, and so on. Orders mostly begin alike.
        sums, summed = [pegs] * (length + 1), 0
        while summed >= 0:
            for one, other in twins:
                if guess[one] > guess[other]:  # it has been tried with those two swapped
                    passes = 1
                    break
            else:
                while summed < length:
                    sums[summed + 1] = sums[summed] + blacks_of(summed, guess[summed])
                    summed += 1
                scores, passes = sums[-1].to_bytes(size, "little"), 6
                if not judge.rejects(scores):
                    passes += 4 + judge.consider(guess, scores)
            if self._spend(passes):
                yield self._percent
            summed = min(summed, rearrange(guess))

    def _spend(self, passes: int) -> bool:
        """Counts work, and says whether it is time to yield."""
        self.spent += passes * (self._lanes.size + _OVERHEAD)
        if self.spent < self._pause:
            return False
        self._pause = self.spent + _SLICE
        if self._limited:
            self._percent = min(99, max(self._percent, 100 * self.spent // _BUDGET))
        return True

    def _digits_of(self, code: int) -> list[int]:
        return [byte - 48 for byte in self._rules.text(code).encode()]


def _pegs_halves(rules: Rules) -> list[tuple[bytes, int]]:
    """Each byte that `Lanes.pegs_of` can give, and how many scores share it. All pegs come last."""
    if rules.by_place:  # each digit with a peg is black or white
        return [(bytes([16 * n]), 2 ** bin(n).count("1")) for n in range(2**rules.pegs)]
    return [(bytes([16 * n]), n + 1) for n in range(rules.pegs + 1)]


def _sample(rules: Rules) -> int:
    """How many codes the handheld judges by. Under classic rules, no row leaves more."""
    each = rules.pegs * rules.colors
    if not is_large(rules):
        return _SAMPLE // each
    return min((_LARGE_SAMPLE - int(rules.colors**rules.pegs) // 8) // each, _MOST_CODES)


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
