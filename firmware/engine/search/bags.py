"""Puts the bags in the order in which a search should try them."""

from .budget import Budget
from .lanes import Lanes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..aliases import Work
    from .lanes import Bag


def queue_bags(
    bags: "Iterable[Bag]", lanes: Lanes, worst: int, budget: Budget
) -> "Work[list[int]]":
    """The bags that may hold a guess to equal the `worst` case so far, the lowest floor first.

    To save memory, an entry is one number: the floor, followed by the bag's digits.
    """
    queue: list[int] = []
    highest = 8 * worst
    for bag, pegs in lanes.pegs_of_each(bags):
        floor = _floor(lanes, pegs)
        if floor <= highest:
            entry = floor
            for digit in bag:
                entry = entry * 10 + digit
            _insert(queue, entry)
            if len(queue) > budget.most_bags:
                highest = queue.pop() // 10 ** len(bag)
        if budget.spend(lanes, lanes.passes_a_bag):
            yield budget.percent
        if budget.is_spent():
            break
    return queue


def _floor(lanes: Lanes, pegs: int) -> int:
    """A worst case, in eighths of a code, that no order of a bag can beat.

    The order decides only the blacks, so it can cut each group of codes that give the same
    pegs into only so many parts.
    """
    scores, floor = pegs.to_bytes(lanes.length, "little"), 0
    for group, parts in lanes.groups[:-1]:
        floor = max(floor, 8 * scores.count(group) // parts)
    return floor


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
