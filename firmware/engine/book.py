"""Reads the strategy books, a few bytes at a time, so that none is ever held in memory.

docs/books.md gives the format.
"""

from .rules import DODGING, PLAIN, PRESETS, Rules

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
_LONGEST_LIST = 80 * 6  # bytes: a move for each score by place of four pegs, short of a win


def score_number(rules: Rules, black: int, white: int) -> int:
    """Numbers the scores from 0, by their pegs and then by their blacks.

    Marks by place are a number in base 3, with a 2 for each black and a 1 for each white.
    """
    if rules.by_place:
        return 2 * int(f"{black:b}", 3) + int(f"{white:b}", 3)
    total = black + white
    return total * (total + 1) // 2 + black


def book_key(fields: tuple[int, ...], table: int = 0) -> bytes:
    """All that a strategy depends on, of the fields of some rules: not the tries."""
    pegs, colors, _, repeats, guess_repeats, variant = fields
    if variant == DODGING:  # its scores are those of some secret, so the plain strategy serves
        variant = PLAIN
    return bytes([pegs, colors, repeats + guess_repeats + table + 8 * variant])


def book_name(rules: Rules) -> str:
    key = book_key(rules.fields)
    for row in PRESETS:
        if book_key(row.fields) == key:
            return str(row.name)
    return OTHERS


def book_move(rules: Rules, clues: "list[Row]") -> int | None:
    """The book's next guess, or None if these rules have no book or the game has left it."""
    return read_book(_follow, rules, clues)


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


def _follow(book: "BinaryIO", start: int, rules: Rules, clues: "list[Row]") -> int | None:
    move = book.read(5)
    for guess, black, white in clues:
        if guess != guess_of(rules, move):
            return None
        move = reply_to(book, start, rules, move, score_number(rules, black, white))
        if not move:
            return None
    return guess_of(rules, move)


def reply_to(book: "BinaryIO", start: int, rules: Rules, move: bytes, score: int) -> bytes:
    """The move that follows `move` after that score. Empty if it leaves fewer than three codes."""
    if not move[0] & HAS_REPLIES:
        return b""
    book.seek(start + move[3] + (move[4] << 8))
    moves, at = book.read(_LONGEST_LIST), 0
    while True:
        if rules.by_place:  # these scores need a byte of their own, before the move
            leading_score, at = moves[at], at + 1
        else:
            leading_score = moves[at] & SCORE
        if leading_score == score:
            return moves[at : at + 5]
        if moves[at] & LAST:
            return b""
        at += 5 if moves[at] & HAS_REPLIES else 3


def guess_of(rules: Rules, move: bytes) -> int:
    return rules.code(move[1] + (move[2] << 8))
