"""The way into the solver: the codes left, the computer's guesses, and the score that dodges.

The solver is too large to stay in the board's memory, and slow to load. So each function here
imports the part that it needs. A generator does so as it runs, after its screen has been drawn.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..aliases import Row, T, Work
    from ..rules import Rules
    from ..score import Score
    from .candidates import Candidates

_SAMPLES = (0, 120, 50, 20)  # of the codes left, to judge guesses by. 0 leaves that to the search


def narrow(
    rules: "Rules", rows: "list[Row]", earlier: "Candidates | None" = None
) -> "Work[Candidates]":
    """The codes that fit the rows. It carries on with an `earlier` result, if it is given one."""
    from .candidates import Candidates

    yield 0  # a key may have waited for that import
    candidates = earlier or Candidates(rules)
    yield from candidates.follow(rows)
    return candidates


def dodge(
    rules: "Rules", rows: "list[Row]", guess: int, earlier: "Candidates | None" = None
) -> "Work[Score]":
    """The score that leaves the most codes. A tie goes to fewer blacks, then to fewer whites."""
    candidates = yield from narrow(rules, rows, earlier)
    _, answers = max((yield from candidates.parts(guess)))
    not_black, no_peg = divmod(answers, rules.pegs + 1)
    return rules.counted(rules.pegs - not_black, not_black - no_peg)


def look_up(rules: "Rules", rows: "list[Row]") -> int | None:
    """The book's next guess, if it has one. That is quick, and so it is not cut into slices."""
    from .book import book_move

    return book_move(rules, rows)


def look_up_tries(rules: "Rules", secret: int) -> int | None:
    """How many guesses the book takes for a secret, if it says."""
    from .book import book_tries

    return book_tries(rules, secret)


def hint(candidates: "Candidates", rows: "list[Row]", limited: bool = False) -> "Work[int | None]":
    """What `suggest` gives, except on the last try: there only a code that can win is any help."""
    if len(rows) + 1 != candidates.rules.tries:
        return (yield from suggest(candidates, rows, limited))
    candidates.unproven = False
    yield from candidates.follow(rows)
    return (yield from candidates.lowest())


def suggest(
    candidates: "Candidates", rows: "list[Row]", limited: bool = False
) -> "Work[int | None]":
    """The guess to play after `rows`, or None if no code fits them.

    `limited` caps the search at what the handheld has time and memory for.
    """
    candidates.unproven = False
    try:
        move = look_up(candidates.rules, rows)
    except MemoryError:  # from source, to compile the book's reader needs a large block
        move = None
    if move is not None:
        return move
    yield 0
    count = yield from candidates.follow(rows)
    if count <= 2:
        return (yield from candidates.lowest())
    yield 0
    for sample in _SAMPLES:
        try:
            from .minimax import Search

            return (yield from Search(candidates, limited, sample).run())
        except MemoryError:  # on a board with less than a Pico's, or when it runs from source
            yield 0
    candidates.unproven = candidates.lacked_memory = True
    return (yield from candidates.lowest())  # a code that could win has to do


def fewest_guesses(rules: "Rules") -> int:
    """That can beat a maker that dodges, or 0 where that is not known. A test searches for it."""
    return 5 if rules.fields[:2] == (4, 6) and rules.repeats and rules.variant.dodges else 0


def finish(work: "Work[T]") -> "T":
    """Runs sliced work to its end, and gives its result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
