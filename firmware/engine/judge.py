"""Ranks the guesses that a search tries, and counts the search's work."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Work

# Work is counted, not timed, so that every machine gives the same answer. A pass over the lanes
# costs a unit for each code, and OVERHEAD more. A unit takes the chip a microsecond or less.
OVERHEAD = 90
BUDGET = 1_750_000
_SLICE = 2200


class Judge:
    """For `size` lanes, which stand for `count` codes. A slice ends once `spent` passes `pause`."""

    def __init__(self, pegs: int, size: int, count: int, limited: bool) -> None:
        self._size, self._limited = size, limited
        self.scores = [bytes([8 * t + black]) for t in range(pegs + 1) for black in range(t + 1)]
        self._win = self.scores[-1]
        self.best = b""
        self.rank = (count + 1, False, 0)  # worst case, cannot win, minus the parts
        self.limit = count  # a guess with a larger part cannot be the best
        self.fewest = 0  # nor, among few codes, one with fewer parts
        self.spent = self.pause = self.percent = 0

    def consider(self, digits: bytes | bytearray, lanes: bytes) -> "Work[None]":
        """Keeps the guess if it is the best so far. `lanes` holds its score against each code."""
        count, scores, limit = lanes.count, self.scores, self.limit
        worst, parts, rest, cost = 0, 0, self._size, self._size + OVERHEAD
        for score in scores:
            self.spent += cost
            if self.spent > self.pause:
                yield self.end_slice()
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
        if rank < self.rank:
            self.rank, self.best, self.limit = rank, bytes(digits), worst
            if self.fewest:
                self.raise_the_bar()

    def raise_the_bar(self) -> None:
        """Once every code has been tried, a guess needs a smaller worst case or more parts."""
        worst, cannot_win, minus_parts = self.rank
        parts = -(-self._size // max(1, worst - 1))
        self.fewest = min(parts, 1 - minus_parts) if cannot_win else parts
        may_tie = cannot_win and self.fewest + worst - 1 <= self._size
        self.limit = worst if may_tie else worst - 1

    def end_slice(self) -> int:
        """Gives the percent done."""
        self.pause = self.spent + _SLICE
        return min(99, max(self.percent, self.spent // (BUDGET // 100) if self._limited else 0))
