"""The kinds of record in the journal. Only this and `reading` know the order of their fields.

docs/saves.md gives the format. A kind is never changed: a new layout is a new kind, and the old
one is still read.
"""

import struct
from collections import namedtuple

from firmware.engine.rules import MOST_CODES, Rules
from firmware.setup.config import Fix
from firmware.setup.wiring import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Record

# The tables of statistics, in the order of their numbers.
TABLES = ("classic", "unique", "easy", "expert", "super", "bulls", "challenges")
IDLE_SECONDS = (90, 300, 900, 30)  # by the `idle` setting
MOST_ROUNDS = 5
# How many values each of the settings has, apart from the rules.
CHOICES = (
    ("sound", 2),
    ("brightness", len(LEVELS)),
    ("coach", 2),
    ("pulse", 2),
    ("idle", len(IDLE_SECONDS)),
    ("rounds", MOST_ROUNDS + 1),
)

Header = namedtuple("Header", "magic version")
Checkpoint = namedtuple("Checkpoint", "offset")
Settings = namedtuple("Settings", "rules sound brightness coach pulse idle rounds")
Totals = namedtuple("Totals", "table games assisted streak best_streak by_tries better level worse")
Reset = namedtuple("Reset", "zero")
Ladder = namedtuple("Ladder", "place unaided helped")  # `helped` is of that place's puzzle
Start = namedtuple("Start", "serial mode table rules number secret match")
Match = namedtuple("Match", "maker points rounds games")  # a part of a Start

# The moves. Each has the serial of its game's Start.
Row = namedtuple("Row", "serial guess black white")
Assist = namedtuple("Assist", "serial")
Charge = namedtuple("Charge", "serial")
Ask = namedtuple("Ask", "serial guess")
TakeBack = namedtuple("TakeBack", "serial")
Correct = namedtuple("Correct", "serial secret")
GiveUp = namedtuple("GiveUp", "serial")
Marks = namedtuple("Marks", "serial absent present")
Race = namedtuple("Race", "serial tries")

# By kind: the record and its layout. Kinds 0 to 9 are those of format 1.
RECORDS = (
    Header, Settings, Start, Row, Assist, TakeBack, Correct, Totals, Reset, Ask,
    Checkpoint, Settings, Start, Start, Row, Correct, Ask, Totals, Fix, GiveUp,
    Marks, Race, Charge, Ladder,
)  # fmt: skip
LAYOUTS = (  # to be split: in one piece, they take a quarter of the memory
    b"<4sB <8B <6BIHBHH <BHBB <B <B <BH <B16H <B <BH "
    b"<H <10B <7BIi <7BIiBHHBH <BIBB <BI <BI <B19H <8sB4sBB <B "
    b"<BHH <BB <B <HHB"
)
HEADER, CHECKPOINT = 0, 10
_SETTINGS, _START, _MATCH_START, _WIDE_ROW, _CORRECT, _ASK, _TOTALS = range(11, 18)

NO_TABLE, NO_SECRET = 255, -1
REPEATS = ((False, True), (True, True), (False, False))  # in the secret, in a guess
OLEDS = ("", "SSD1306", "SH1106")
ROTATIONS = (None, 0, 180)


def is_playable(pegs: int, colors: int) -> bool:
    """The engine takes more than the screen has room for."""
    return 3 <= pegs <= 5 and colors**pegs <= MOST_CODES


def changed(settings: Settings, name: str, value: object) -> Settings:
    """CircuitPython's named tuples have no `_replace`."""
    names = ["rules"] + [one for one, _ in CHOICES]
    return Settings(*[value if one == name else getattr(settings, one) for one in names])


def pack(record: "Record") -> tuple[int, bytes]:
    """The kind and the bytes of a record."""
    kind, fields = RECORDS.index(type(record)), tuple(record)
    if isinstance(record, Row) and record.guess > 0xFFFF:
        kind = _WIDE_ROW
    elif isinstance(record, (Correct, Ask)):
        kind = _ASK if isinstance(record, Ask) else _CORRECT
    elif isinstance(record, Settings):
        kind, fields = _SETTINGS, _rules_fields(record.rules) + fields[1:]
    elif isinstance(record, Totals):
        kind, fields = _TOTALS, fields[:5] + record.by_tries + fields[6:]
    elif isinstance(record, Start):
        kind, fields = _MATCH_START if record.match else _START, _start_fields(record)
    elif isinstance(record, Fix):
        fields = (bytes(record.key_pins), record.narrow, record.pixel_order.encode())
        fields += (OLEDS.index(record.oled), ROTATIONS.index(record.rotation))
    return kind, struct.pack(LAYOUTS.split()[kind], *fields)


def _rules_fields(rules: Rules) -> tuple[int, ...]:
    repeats = REPEATS.index((rules.repeats, rules.guess_repeats))
    return rules.pegs, rules.colors, rules.tries, repeats


def _start_fields(start: Start) -> tuple[int, ...]:
    fields = (start.serial, start.mode, NO_TABLE if start.table is None else start.table)
    secret, match = NO_SECRET if start.secret is None else start.secret, start.match
    match_fields = (match.maker,) + match.points + (match.rounds, match.games) if match else ()
    return fields + _rules_fields(start.rules) + (start.number, secret) + match_fields
