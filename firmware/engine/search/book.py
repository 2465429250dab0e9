"""Reads the strategy books, a few bytes at a time, so that none is ever held in memory.

docs/books.md gives the format.
"""

from ..rules import PRESETS, Rules, find_variant
from ..score import BLACK, NEITHER, WHITE, Score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

    from ..aliases import Row, T

MAGIC = b"MMBK\x02"  # with the format's version
OTHERS = "others"  # the book for all rules that are not a preset's
# A move's first byte: the score that leads to it, and two flags.
SCORE, HAS_REPLIES, LAST = 0x1F, 0x40, 0x80
# A strategy ends where two codes are left. This is added to its key, for the table that says which
# codes are the second of two. Only a preset's book has one.
SECONDS = 4

_FOLDER = __file__[: __file__.rindex("book.")] + "books/"  # this file may be source or bytecode
_ENTRY = 6
_LONGEST_LIST = 80 * 6  # bytes: a move for each score by place of four pegs, short of a win


def score_number(score: Score) -> int:
    """Numbers the scores from 0, by their pegs and then by their blacks.

    Marks by place are a number in base 3, with a 2 for each black and a 1 for each white.
    """
    if score.by_place:
        values = NEITHER + WHITE + BLACK
        return sum([values.index(mark) * 3**at for at, mark in enumerate(score.marks)])
    total: int = score.black + score.white
    return total * (total + 1) // 2 + int(score.black)


def rank_of(rules: Rules, code: int) -> int:
    """The reverse of `Rules.code`."""
    return code if rules.colors == 10 else int(str(code - int("1" * rules.pegs)), rules.colors)


def book_key(fields: "tuple[Any, ...]", table: int = 0) -> bytes:
    """All that a strategy depends on, of the fields of some rules: not the tries."""
    pegs, colors, _, repeats, guess_repeats, name = fields
    variant = find_variant(name)
    # A maker that dodges gives the scores of some secret, so the plain strategy serves.
    number = 0 if variant.dodges else variant.number
    return bytes([pegs, colors, repeats + guess_repeats + table + 8 * number])


def book_name(rules: Rules) -> str:
    key = book_key(rules.fields)
    for row in PRESETS:
        if book_key(row.fields) == key:
            return str(row.name)
    return OTHERS


def book_move(rules: Rules, rows: "list[Row]") -> int | None:
    """The book's next guess, or None if these rules have no book or the game has left it."""
    return _read_book(_follow, rules, rows)


def book_tries(rules: Rules, secret: int) -> int | None:
    """How many guesses the book takes for a secret, or None if it does not say."""
    return _read_book(_count, rules, secret)


def _read_book(
    reader: "Callable[[BinaryIO, int, Rules, T], int | None]", rules: Rules, game: "T"
) -> int | None:
    """What `reader` makes of the strategy for these rules, at whose start the book is open."""
    for name in (book_name(rules), OTHERS):  # to save room on a drive, all may be in the second
        try:
            with open(_FOLDER + name + ".book", "rb") as book:
                start = _find_part(book, book_key(rules.fields))
                return reader(book, start, rules, game) if start else None
        except OSError:  # if both are missing, the live search can make up for it
            pass
    return None


def _find_part(book: "BinaryIO", key: bytes) -> int:
    """Goes to the start of that strategy or table, and says where it is; 0 if it is not there."""
    book.seek(0)
    if book.read(len(MAGIC)) == MAGIC:
        for _ in range(book.read(1)[0]):
            entry = book.read(_ENTRY)
            if entry[:3] == key:
                return book.seek(int.from_bytes(entry[3:], "little"))
    return 0


def _follow(book: "BinaryIO", start: int, rules: Rules, rows: "list[Row]") -> int | None:
    move = book.read(5)
    for guess, score in rows:
        if guess != _guess_of(rules, move):
            return None
        move = _reply_to(book, start, move, score)
        if not move:
            return None
    return _guess_of(rules, move)


def _count(book: "BinaryIO", start: int, rules: Rules, secret: int) -> int | None:
    move, tries = book.read(5), 1
    while move:
        guess = _guess_of(rules, move)
        if guess == secret:
            return tries
        move, tries = _reply_to(book, start, move, rules.score(secret, guess)), tries + 1
    if not _find_part(book, book_key(rules.fields, SECONDS)):
        return None
    byte, bit = divmod(rank_of(rules, secret), 8)
    book.seek(byte, 1)
    return tries + (book.read(1)[0] >> bit & 1)


def _reply_to(book: "BinaryIO", start: int, move: bytes, score: Score) -> bytes:
    """The move that follows `move` after that score. Empty if it leaves fewer than three codes."""
    if not move[0] & HAS_REPLIES:
        return b""
    book.seek(start + move[3] + (move[4] << 8))
    moves, at, number = book.read(_LONGEST_LIST), 0, score_number(score)
    while True:
        if score.by_place:  # these scores need a byte of their own, before the move
            leading_score, at = moves[at], at + 1
        else:
            leading_score = moves[at] & SCORE
        if leading_score == number:
            return moves[at : at + 5]
        if moves[at] & LAST:
            return b""
        at += 5 if moves[at] & HAS_REPLIES else 3


def _guess_of(rules: Rules, move: bytes) -> int:
    return rules.code(move[1] + (move[2] << 8))
