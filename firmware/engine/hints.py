"""The computer's choice of guess: from the book where there is one, else by live search."""

from .book import book_move
from .candidates import Candidates
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Row, T, Work

_SAMPLES = (0, 120, 50, 20)  # of the codes left, to judge guesses by. 0 leaves that to the search


def hint(candidates: Candidates, rows: "list[Row]", limited: bool = False) -> "Work[int | None]":
    """What `suggest` gives, except on the last try: there only a code that can win is any help."""
    if len(rows) + 1 != candidates.rules.tries:
        return (yield from suggest(candidates, rows, limited))
    candidates.unproven = False
    yield from candidates.follow(rows)
    return (yield from candidates.lowest())


def suggest(candidates: Candidates, rows: "list[Row]", limited: bool = False) -> "Work[int | None]":
    """The guess to play after `rows`, or None if no code fits them.

    `limited` caps the search at what the handheld has time and memory for.
    """
    candidates.unproven = False
    move = book_move(candidates.rules, rows)
    if move is not None:
        return move
    yield 0
    count = yield from candidates.follow(rows)
    if count <= 2:
        return (yield from candidates.lowest())
    yield 0
    for sample in _SAMPLES:
        try:
            from .minimax import Search  # only now, since a game that follows the book needs none

            return (yield from Search(candidates, limited).run(sample))
        except MemoryError:  # on a board with less than a Pico's, or when it runs from source
            yield 0
    candidates.unproven = True
    return (yield from candidates.lowest())  # a code that could win has to do


def solve(rules: Rules, secret: int, limited: bool = False) -> "Work[list[int]]":
    """The computer's guesses against `secret`, however many it takes."""
    secret = rules.check_secret(secret)
    candidates = Candidates(rules)
    rows: list[Row] = []
    while not rows or rows[-1][0] != secret:
        yield 0
        guess = yield from suggest(candidates, rows, limited)
        assert guess is not None  # the secret itself always fits
        black, white = rules.score(secret, guess)
        rows.append((guess, black, white))
    return [row[0] for row in rows]


def finish(work: "Work[T]") -> "T":
    """Runs sliced work to its end, and gives its result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
