"""The maker that has no secret until there has to be one."""

from .candidates import Candidates
from .hints import finish
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Row, Work


def dodge(candidates: Candidates, clues: "list[Row]", guess: int) -> "Work[tuple[int, int]]":
    """The score that leaves the most codes. A tie goes to fewer blacks, then to fewer whites."""
    yield from candidates.follow(clues)
    sizes = yield from candidates.parts(guess)
    totals = range(candidates.rules.pegs + 1)
    scores = [(black, total - black) for total in totals for black in range(total + 1)]
    return min((-size, score) for size, score in zip(sizes, scores))[1]


def dodge_at_once(rules: Rules, clues: "list[Row]", guess: int) -> tuple[int, int]:
    return finish(dodge(Candidates(rules), clues, guess))


def lowest_fitting(rules: Rules, clues: "list[Row]") -> int | None:
    """None if the clues contradict each other, which the maker's own never do."""
    candidates = Candidates(rules)
    finish(candidates.follow(clues))
    codes = finish(candidates.codes())
    return codes[0] if codes else None
