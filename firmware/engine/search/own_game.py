"""The computer plays a whole game by itself."""

from .hints import dodge, fewest_guesses, look_up_tries, narrow, suggest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..aliases import Row, Work
    from ..rules import Rules


def solve(rules: "Rules", secret: int | None, limited: bool = False) -> "Work[list[int]]":
    """The computer's guesses against `secret`, however many it takes. None is a dodging maker."""
    rows: list[Row] = []
    candidates = yield from narrow(rules, rows)
    while not rows or rows[-1][1].black < rules.pegs:
        yield 0
        guess = yield from suggest(candidates, rows, limited)
        assert guess is not None  # the secret itself always fits
        if secret is None:
            score = yield from dodge(rules, rows, guess, candidates)
        else:
            score = rules.score(secret, guess)
        rows.append((guess, score))
    return [row[0] for row in rows]


def computers_tries(rules: "Rules", secret: int) -> "Work[int]":
    """The length of the handheld's own game. A preset's book tells it in one step."""
    if rules.variant.dodges:
        return fewest_guesses(rules) or len((yield from solve(rules, None, limited=True)))
    return look_up_tries(rules, secret) or len((yield from solve(rules, secret, limited=True)))
