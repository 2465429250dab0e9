"""For people who write a solver of their own. docs/api.md has an example.

The handheld never imports this: a list of every code would not fit its memory.
"""

from .rules import MOST_CODES, Rules, check_rules
from .score import BLACK, NEITHER, WHITE, Score
from .search import hints
from .search.candidates import Candidates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from .aliases import Row

    # A row as a user's program has it: (guess, black, white), or under `starter` (guess, marks).
    UsersRow = tuple[int | str, int, int] | tuple[int | str, str]
    Strategy = Callable[[Rules, list[UsersRow]], int | str | None]

_MOST_GUESSES = 100  # a strategy that needs more is taken to be going in circles


class Comparison:
    """A strategy's results beside the computer's. `games` has its guesses for each secret."""

    def __init__(self, games: dict[int, list[int]], computers: dict[int, list[int]]) -> None:
        self.games = games
        self.total, self.worst = total_and_worst(games)
        self.computer_total, self.computer_worst = total_and_worst(computers)

    def __repr__(self) -> str:
        yours = f"{self.total} guesses, {self.worst} at worst"
        return f"{yours}; the computer takes {self.computer_total}, {self.computer_worst} at worst"


def all_secrets(rules: Rules) -> list[int]:
    """Every secret that the rules allow, in rising order."""
    return codes_left(rules, [])


def codes_left(rules: Rules, rows: "Iterable[UsersRow]") -> list[int]:
    """The secrets that fit every row, in rising order."""
    candidates = Candidates(check_rules(rules))
    hints.finish(candidates.follow(checked_rows(rules, rows)))
    return hints.finish(candidates.codes())


def computer_guess(rules: Rules, rows: "Iterable[UsersRow]") -> int | None:
    """What the computer would play after these rows, or None if no code fits them."""
    return hints.finish(hints.suggest(Candidates(check_rules(rules)), checked_rows(rules, rows)))


def run_strategy(rules: Rules, strategy: "Strategy") -> Comparison:
    """Plays `strategy(rules, rows)` against every secret, however many tries it takes."""
    if not callable(strategy):
        raise ValueError(f"A strategy is a function, not {type(strategy).__name__}")
    return Comparison(dict(play_all(check_size(rules), strategy)), dict(play_all(rules)))


def play_all(rules: Rules, strategy: "Strategy | None" = None) -> "Iterator[tuple[int, list[int]]]":
    """Each secret with the guesses against it; the computer's, if there is no strategy.

    Games that begin alike are played together, so the strategy meets each list of rows once.
    """
    waiting: list[tuple[list[Row], list[int]]] = [([], all_secrets(rules))]
    while waiting:
        played, secrets = waiting.pop()
        if len(played) == _MOST_GUESSES:
            secret = rules.text(secrets[0])
            raise ValueError(f"The strategy has not found {secret} in {_MOST_GUESSES} guesses")
        if strategy or len(secrets) > 2:
            guess = _ask(strategy or computer_guess, rules, played)
        else:  # as the computer would, once it had worked out the codes that are known here
            guess = secrets[0]
        parts: dict[Score, list[int]] = {}
        for code in secrets:
            if code == guess:
                yield code, [row[0] for row in played] + [guess]
            else:
                parts.setdefault(rules.score(code, guess), []).append(code)
        for score in sorted(parts):
            waiting.append((played + [(guess, score)], parts[score]))


def total_and_worst(games: dict[int, list[int]]) -> tuple[int, int]:
    lengths = [len(guesses) for guesses in games.values()]
    return sum(lengths), max(lengths)


def check_size(rules: Rules) -> Rules:
    """For playing against every secret, which would take hours without a book."""
    codes = check_rules(rules).colors ** rules.pegs
    if codes > MOST_CODES:
        size = f"{rules.pegs} pegs and {rules.colors} colors make {codes:,} codes"
        raise ValueError(f"{size}; playing them all takes up to {MOST_CODES:,}")
    return rules


def _ask(strategy: "Strategy", rules: Rules, played: "list[Row]") -> int:
    guess = strategy(rules, _users_rows(rules, played))
    try:
        if guess is None:
            raise ValueError("It must return a guess")
        return rules.check_guess(guess, played)
    except ValueError as reason:
        rows = _users_rows(rules, played)
        raise ValueError(f"The strategy gave {guess} after the rows {rows}: {reason}") from None


def _users_rows(rules: Rules, played: "list[Row]") -> "list[UsersRow]":
    """Always a new list, which a strategy may change."""
    if rules.variant.by_place:
        return [(guess, score.marks) for guess, score in played]
    return [(guess, score.black, score.white) for guess, score in played]


def checked_rows(rules: Rules, rows: "Iterable[UsersRow]") -> "list[Row]":
    """A user's rows as the engine has them, each with a `Score`."""
    try:
        numbered = list(enumerate(rows, 1))
    except TypeError:
        raise ValueError(f"The rows are a list, not {type(rows).__name__}") from None
    played = []
    for number, row in numbered:
        try:
            score = _marked(rules, row) if rules.variant.by_place else _counted(rules, row)
            played.append((rules.check_guess(row[0]), score))
        except ValueError as reason:
            raise ValueError(f"Row {number}: {reason}") from None
    return played


def _counted(rules: Rules, row: object) -> Score:
    if not isinstance(row, (tuple, list)) or len(row) != 3:
        raise ValueError(f"A row is (guess, black, white), not {row}")
    rules.check_counts(row[1], row[2])
    return rules.counted(int(row[1]), int(row[2]))


def _marked(rules: Rules, row: object) -> Score:
    if not isinstance(row, (tuple, list)) or len(row) != 2:
        raise ValueError(f"Under these rules a row is (guess, marks), not {row}")
    marks, pegs = row[1], rules.pegs
    if not isinstance(marks, str) or len(marks) != pegs or marks.strip(BLACK + WHITE + NEITHER):
        raise ValueError(f"The marks are {pegs} of {BLACK}, {WHITE} and {NEITHER}, not {marks}")
    score = rules.marked(marks)
    rules.check_counts(score.black, score.white)
    return score
