"""What a search may spend, of time and of memory. docs/solver.md has the effect of these limits."""

from ..rules import MOST_CODES, Rules, is_large
from .lanes import Lanes, lane_width

# Work is counted, not timed, so that every machine gives the same answer. A pass over the lanes
# costs a unit for each code, and _OVERHEAD more. A unit takes the chip 3 or 4 microseconds.
_OVERHEAD = 50
_SLICE = 1500

# The handheld's limits, up to the classic size and beyond it. Each byte that the search holds
# makes the chip collect garbage more often, and that is most of its time.
_BUDGET, _LARGE_BUDGET = 390_000, 850_000  # units of work
_ROOM, _LARGE_ROOM = 6400, 8500  # bytes, for the lanes; under large rules, with the candidates
_SAMPLE = 15_000  # codes times pegs times colors: all that a row of the classic game can leave
_BYTES_A_CODE = 52  # of the room, for a sample under large rules
_MOST_BAGS = 127  # in the queue. More would need a block of 1 kB, which a used heap may lack

# The laptop's limits. Its arithmetic is so quick that starting a pass counts for more.
_LAPTOP_OVERHEAD, _LAPTOP_BUDGET = 550, 800_000_000
_LAPTOP_SAMPLE = 8000  # codes, under rules that are too large for the handheld
_NO_LIMIT = 1 << 60


class Budget:
    """The laptop's or, if `limited`, the handheld's. A smaller `sample` than usual saves memory.

    It allows a `sample` of the codes, `room` bytes for their lanes, and a queue of `most_bags`.
    """

    def __init__(self, rules: Rules, limited: bool, sample: int) -> None:
        self.spent = self._pause = self.percent = 0
        self.most_bags, self._overhead = _MOST_BAGS, _OVERHEAD
        is_huge = rules.colors**rules.pegs > MOST_CODES  # so this is no handheld
        if is_huge or not limited:
            self.room = self.most_bags = _NO_LIMIT
            self._most, self._overhead = _LAPTOP_BUDGET, _LAPTOP_OVERHEAD
            self.sample = _LAPTOP_SAMPLE if is_huge else MOST_CODES
        elif is_large(rules):
            self.room = _LARGE_ROOM - rules.colors**rules.pegs // 8
            self._most, self.sample = _LARGE_BUDGET, self.room // _BYTES_A_CODE
        else:
            self.room = _ROOM
            self._most, self.sample = _BUDGET, _SAMPLE // (rules.pegs * rules.colors)
        self.sample //= lane_width(rules)
        if sample:
            self.sample, self.room, self.most_bags = min(sample, self.sample), 0, sample // 2

    def is_spent(self) -> bool:
        return self.spent > self._most

    def spend(self, lanes: Lanes, passes: int) -> bool:
        """Counts work, and says whether it is time to yield."""
        lanes.passes += passes
        self.spent = lanes.passes * (lanes.length + self._overhead)
        if self.spent < self._pause:
            return False
        self._pause = self.spent + _SLICE
        self.percent = min(99, max(self.percent, 100 * self.spent // self._most))
        return True
