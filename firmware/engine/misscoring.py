"""Finds the rows that a player has scored wrongly."""

from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Row


def misscored(rules: Rules, clues: "list[Row]", secret: int) -> list[tuple[int, int, int]]:
    """Each row that `secret` scores otherwise, as (number, right black, right white)."""
    wrong = []
    for number, (guess, black, white) in enumerate(clues, 1):
        right = rules.score(secret, guess)
        if right != (black, white):
            wrong.append((number, right[0], right[1]))
    return wrong
