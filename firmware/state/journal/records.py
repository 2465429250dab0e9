"""The kinds of record in the journal, and their bytes. docs/saves.md gives the format.

A released kind never changes. A new layout is a new kind, and `old_formats` reads the old one.
"""

import struct
from collections import namedtuple

from firmware.engine.rules import Rules
from firmware.setup.config import Fix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Record

    Kind = tuple[int, Record, str, Callable[[Record], tuple[object, ...]]]

Header = namedtuple("Header", "magic version")
Checkpoint = namedtuple("Checkpoint", "zero")  # all but the games has just been stated again
Choice = namedtuple("Choice", "number value")  # of one of the settings
ChosenRules = namedtuple("ChosenRules", "rules")
Totals = namedtuple(
    "Totals", "table games assisted streak best_streak by_tries better level worse seconds"
)
Reset = namedtuple("Reset", "zero")
HasWon = namedtuple("HasWon", "zero")
Ladder = namedtuple("Ladder", "place unaided helped")  # `helped` is of that place's puzzle
PuzzleNote = namedtuple("PuzzleNote", "number absent present helped")
Restart = namedtuple("Restart", "screen draft")  # to come back to, if it is the last record
Resumed = namedtuple("Resumed", "zero")
Start = namedtuple("Start", "serial mode table rules number secret match")
Match = namedtuple("Match", "maker points rounds games")  # a part of a Start

# The moves. Each has the serial of its game's Start.
Row = namedtuple("Row", "serial guess black white")
TimedRow = namedtuple("TimedRow", "serial guess black white seconds")  # the game's, so far
Assist = namedtuple("Assist", "serial")
Hinted = namedtuple("Hinted", "serial rows")  # a bit for each try on which a hint was shown
Charge = namedtuple("Charge", "serial")
Ask = namedtuple("Ask", "serial guess")
TakeBack = namedtuple("TakeBack", "serial")
Correct = namedtuple("Correct", "serial secret")
Corrected = namedtuple("Corrected", "serial rows")  # a bit for each row
GiveUp = namedtuple("GiveUp", "serial")
Note = namedtuple("Note", "serial absent present")  # a bit for each digit
Race = namedtuple("Race", "serial tries")

# How the save writes what is not a number.
NO_TABLE, NO_SECRET = 255, -1
SAVED_REPEATS = ((False, True), (True, True), (False, False))  # in the secret, in a guess
OLEDS = ("", "SSD1306", "SH1106")
ROTATIONS = (None, 0, 180)


def _short_row_fields(row: Row | TimedRow) -> tuple[int, ...]:
    return tuple(row) if row.guess <= 0xFFFF else ()


def _rules_fields(record: "Record") -> tuple[int, ...]:
    rules: Rules = record.rules
    repeats = SAVED_REPEATS.index((rules.repeats, rules.guess_repeats))
    return rules.pegs, rules.colors, rules.tries, 16 * rules.variant.number + repeats


def _start_fields(start: Start) -> tuple[int, ...]:
    table = NO_TABLE if start.table is None else start.table
    secret = NO_SECRET if start.secret is None else start.secret
    return (start.serial, start.mode, table) + _rules_fields(start) + (start.number, secret)


def _match_fields(start: Start) -> tuple[int, ...]:
    if not start.match:
        return ()
    maker, (first, second), rounds, games = start.match
    return _start_fields(start) + (maker, first, second, rounds, games)


def _totals_fields(totals: Totals) -> tuple[int, ...]:
    return totals[:5] + tuple(totals.by_tries) + totals[6:]


def _fix_fields(fix: Fix) -> tuple[object, ...]:
    oled, rotation = OLEDS.index(fix.oled), ROTATIONS.index(fix.rotation)
    pins = bytes(fix.key_pins)
    return len(pins), pins, fix.narrow, fix.pixel_order.encode(), oled, rotation


def _restart_fields(restart: Restart) -> tuple[bytes, ...]:
    return restart.screen.encode(), restart.draft.encode()


# Each kind: its number in the save, its record, its layout for `struct`, and the function that
# gives its fields. Where a record has two kinds, the first gives none if it does not suit.
KINDS: "tuple[Kind, ...]" = (
    (0, Header, "<4sB", tuple),
    (3, Row, "<BHBB", _short_row_fields),
    (14, Row, "<BIBB", tuple),
    (34, TimedRow, "<BHBBH", _short_row_fields),
    (35, TimedRow, "<BIBBH", tuple),
    (4, Assist, "<B", tuple),
    (5, TakeBack, "<B", tuple),
    (8, Reset, "<B", tuple),
    (13, Start, "<7BIiBHHBH", _match_fields),
    (12, Start, "<7BIi", _start_fields),
    (15, Correct, "<BI", tuple),
    (16, Ask, "<BI", tuple),
    (19, GiveUp, "<B", tuple),
    (20, Note, "<BHH", tuple),
    (21, Race, "<BB", tuple),
    (22, Charge, "<B", tuple),
    (23, Ladder, "<HHB", tuple),
    (25, Choice, "<Bi", tuple),
    (26, ChosenRules, "<4B", _rules_fields),
    (27, HasWon, "<B", tuple),
    (28, PuzzleNote, "<3HB", tuple),
    (29, Corrected, "<BH", tuple),
    (30, Fix, "<B16sB4sBB", _fix_fields),
    (31, Restart, "<26s6s", _restart_fields),
    (32, Resumed, "<B", tuple),
    (33, Checkpoint, "<B", tuple),
    (36, Hinted, "<BH", tuple),
    (37, Totals, "<B20H", _totals_fields),
)


def pack(record: "Record") -> tuple[int, bytes]:
    """The number of a record's kind, and the bytes of its fields."""
    for number, make, layout, fields_of in KINDS:
        fields = fields_of(record) if type(record) is make else ()
        if fields:
            return number, struct.pack(layout, *fields)
    raise TypeError("That record has no row in KINDS")
