"""How many tries the computer takes for a secret: the player's own are set against them."""

from .book import book_key, find_part, guess_of, read_book, reply_to, score_number
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from .aliases import Work

# A strategy ends where two codes are left. This is added to its key, for the table that says which
# codes are the second of two. Only a preset's book has one.
SECONDS = 4
# No fewer guesses beat the `dodge` preset, and the computer needs no more. A test searches for it.
FEWEST_GUESSES = 5


def computers_tries(rules: Rules, secret: int) -> "Work[int]":
    """The length of the handheld's own game. A preset's book tells it in one step."""
    if rules.dodges:
        return FEWEST_GUESSES
    tries = read_book(_count, rules, secret)
    if tries:
        return tries
    yield 0
    from .hints import solve  # only now, since the sets of codes are slow to load

    return len((yield from solve(rules, secret, limited=True)))


def rank_of(rules: Rules, code: int) -> int:
    """The reverse of `Rules.code`."""
    return code if rules.colors == 10 else int(str(code - int("1" * rules.pegs)), rules.colors)


def _count(book: "BinaryIO", start: int, rules: Rules, secret: int) -> int | None:
    move, tries = book.read(5), 1
    while move:
        guess = guess_of(rules, move)
        if guess == secret:
            return tries
        score = score_number(rules, *rules.score(secret, guess))
        move, tries = reply_to(book, start, rules, move, score), tries + 1
    if not find_part(book, book_key(rules.fields, SECONDS)):
        return None
    byte, bit = divmod(rank_of(rules, secret), 8)
    book.seek(byte, 1)
    return tries + (book.read(1)[0] >> bit & 1)
