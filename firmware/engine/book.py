"""Reads the strategy books, a few bytes at a time, so that none is ever held in memory.

docs/books.md gives the format.
"""

from .rules import PRESETS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from .aliases import Row, T

MAGIC = b"MMBK\x02"  # with the format's version
OTHERS = "others"  # the book for all rules that are not a preset's
# A move's first byte: the score that leads to it, and two flags.
SCORE, HAS_REPLIES, LAST = 0x1F, 0x40, 0x80

_FOLDER = __file__[: __file__.rindex("book.")] + "books/"  # this file may be source or bytecode
_ENTRY = 6
_LONGEST_LIST = 26 * 5  # of moves: one for each score of six pegs, short of a win


def score_number(black: int, white: int) -> int:
    """Numbers the scores from 0, by their pegs and then by their blacks."""
    total = black + white
    return total * (total + 1) // 2 + black


def book_key(fields: tuple[int, ...], table: int = 0) -> bytes:
    """All that a strategy depends on, of the fields of some rules: not the tries."""
    return bytes([fields[0], fields[1], fields[3] + fields[4] + table])


def book_name(rules: Rules) -> str:
    key = book_key(rules.fields)
    for row in PRESETS:
        if book_key(row.fields) == key:
            return str(row.name)
    return OTHERS


def book_move(rules: Rules, rows: "list[Row]") -> int | None:
    """The book's next guess, or None if these rules have no book or the rows have left it."""
    return read_book(_follow, rules, rows)


def read_book(
    reader: "Callable[[BinaryIO, int, Rules, T], int | None]", rules: Rules, game: "T"
) -> int | None:
    """What `reader` makes of the strategy for these rules, at whose start the book is open."""
    for name in (book_name(rules), OTHERS):  # to save room on a drive, all may be in the second
        try:
            with open(_FOLDER + name + ".book", "rb") as book:
                start = find_part(book, book_key(rules.fields))
                return reader(book, start, rules, game) if start else None
        except OSError:  # if both are missing, the live search can make up for it
            pass
    return None


def find_part(book: "BinaryIO", key: bytes) -> int:
    """Goes to the start of that strategy or table, and says where it is; 0 if it is not there."""
    book.seek(0)
    if book.read(len(MAGIC)) == MAGIC:
        contents = book.read(_ENTRY * book.read(1)[0])
        for at in range(0, len(contents), _ENTRY):
            if contents[at : at + 3] == key:
                return book.seek(int.from_bytes(contents[at + 3 : at + _ENTRY], "little"))
    return 0


def _follow(book: "BinaryIO", start: int, rules: Rules, rows: "list[Row]") -> int | None:
    move = book.read(5)
    for guess, black, white in rows:
        move = reply_to(book, start, move, black, white) if guess == guess_of(rules, move) else b""
        if not move:
            return None
    return guess_of(rules, move)


def reply_to(book: "BinaryIO", start: int, move: bytes, black: int, white: int) -> bytes:
    """The move that follows `move` after that score. Empty if it leaves fewer than three codes."""
    if not move[0] & HAS_REPLIES:
        return b""
    book.seek(start + move[3] + (move[4] << 8))
    moves, at, score = book.read(_LONGEST_LIST), 0, score_number(black, white)
    while moves[at] & SCORE != score:
        if moves[at] & LAST:
            return b""
        at += 5 if moves[at] & HAS_REPLIES else 3
    return moves[at : at + 5]


def guess_of(rules: Rules, move: bytes) -> int:
    return rules.code(move[1] + (move[2] << 8))
