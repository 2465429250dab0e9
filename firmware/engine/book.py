"""Reads the strategy books, a few bytes at a time, so that none is ever held in memory.

docs/books.md gives the format.
"""

from .rules import PRESET_FIELDS, PRESET_NAMES, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from .aliases import Row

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


def book_key(fields: tuple[int, ...]) -> bytes:
    """All that a strategy depends on, of the fields of some rules: not the tries."""
    return bytes([fields[0], fields[1], fields[3] + fields[4]])


def book_name(rules: Rules) -> str:
    key = book_key(rules.fields)
    for name, fields in zip(PRESET_NAMES, PRESET_FIELDS):
        if book_key(fields) == key:
            return name
    return OTHERS


def book_move(rules: Rules, rows: "list[Row]") -> int | None:
    """The book's next guess, or None if these rules have no book or the rows have left it."""
    for name in (book_name(rules), OTHERS):  # to save room on a drive, all may be in the second
        try:
            with open(_FOLDER + name + ".book", "rb") as book:
                start = _find(book, book_key(rules.fields))
                return _follow(book, start, rules, rows) if start else None
        except OSError:  # if both are missing, the live search can make up for it
            pass
    return None


def _find(book: "BinaryIO", key: bytes) -> int:
    """Where in the file the strategy starts; 0 if it is not there."""
    if book.read(len(MAGIC)) == MAGIC:
        contents = book.read(_ENTRY * book.read(1)[0])
        for at in range(0, len(contents), _ENTRY):
            if contents[at : at + 3] == key:
                return int.from_bytes(contents[at + 3 : at + _ENTRY], "little")
    return 0


def _follow(book: "BinaryIO", start: int, rules: Rules, rows: "list[Row]") -> int | None:
    book.seek(start)
    moves, at = book.read(5), 0
    for guess, black, white in rows:
        if guess != _guess(rules, moves, at) or not moves[at] & HAS_REPLIES:
            return None
        book.seek(start + moves[at + 3] + (moves[at + 4] << 8))
        moves, at, score = book.read(_LONGEST_LIST), 0, score_number(black, white)
        while moves[at] & SCORE != score:
            if moves[at] & LAST:
                return None
            at += 5 if moves[at] & HAS_REPLIES else 3
    return _guess(rules, moves, at)


def _guess(rules: Rules, moves: bytes, at: int) -> int:
    return rules.code(moves[at + 1] + (moves[at + 2] << 8))
