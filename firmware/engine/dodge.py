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
    parts = yield from candidates.parts(guess)
    _, black, pegs = min([(-size, black, pegs) for (black, pegs), size in parts.items()])
    return black, pegs - black


def dodge_at_once(
    rules: Rules, clues: "list[Row]", guess: int, candidates: Candidates | None = None
) -> tuple[int, int]:
    """It is quicker with `candidates` that have followed the clues already."""
    return finish(dodge(candidates or Candidates(rules), clues, guess))


def lowest_fitting(rules: Rules, clues: "list[Row]") -> int | None:
    """None if the clues contradict each other, which the maker's own never do."""
    candidates = Candidates(rules)
    finish(candidates.follow(clues))
    return finish(candidates.lowest())
