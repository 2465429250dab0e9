"""Opens a save of any format. The board needs this only at power-on, and after a fault.

Each record is checked here, once, as it is read.
"""

import struct

from firmware.engine.rules import Rules
from firmware.setup.config import Fix
from firmware.state.journal import MAGIC, SIZE, VERSION, Journal
from firmware.state.records import (
    CHECKPOINT,
    CHOICES,
    HEADER,
    LAYOUTS,
    MOST_ROUNDS,
    NO_SECRET,
    NO_TABLE,
    OLEDS,
    RECORDS,
    REPEATS,
    ROTATIONS,
    TABLES,
    Ladder,
    Match,
    Settings,
    Start,
    Totals,
    is_playable,
)
from firmware.state.scanning import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Iterator, Record, Store

_PIECE = 512
_OLD_SETTINGS, _OLD_START, _OLD_TOTALS = 1, 2, 7


def open_journal(
    store: "Store | None", image: bytearray | None = None
) -> "tuple[Journal, Iterator[Record]]":
    """The journal, and the records that its last checkpoint has left to read.

    With an `image` of SIZE bytes to fill, it needs no large block of memory.
    """
    image, end = image or bytearray(SIZE), 0
    for at in range(0, SIZE, _PIECE):
        piece = b"\xff" * _PIECE if store is None else bytes(store[at : at + _PIECE])
        image[at : at + _PIECE] = piece
        used = len(piece.rstrip(b"\xff"))
        end = at + used if used else end
    scanner = Scanner(image, end)
    body = scanner.last(HEADER)[1]
    header = unpack(HEADER, body) if body else None
    version = header.version if header and header.magic == MAGIC else 0
    journal = Journal(None if version > VERSION else store, image, end, version == VERSION)
    if version > VERSION:
        journal.is_newer = True
        journal.rewrite([])
        return journal, iter(())
    journal.checkpoint_at, body = scanner.last(CHECKPOINT)
    offset = unpack(CHECKPOINT, body).offset if body else 0
    journal.game_at = offset if offset <= journal.checkpoint_at else 0
    return journal, _records(scanner, journal)


def _records(scanner: Scanner, journal: Journal) -> "Iterator[Record]":
    for at, kind, body in scanner.scan(journal.game_at):
        try:
            record = unpack(kind, body)
        except ValueError:
            continue
        if isinstance(record, Start):
            journal.game_at = at
        yield record


def unpack(kind: int, body: bytes) -> "Record":
    """The record in those bytes. Fields that make no sense raise ValueError.

    Whether a move makes sense depends on its game, and is left to that.
    """
    make, fields = RECORDS[kind], struct.unpack(LAYOUTS.split()[kind], body)
    if make is Start:
        return _old_start(*fields) if kind == _OLD_START else _start(*fields)
    if make is Settings:
        return _settings(*(fields + (0, 0) if kind == _OLD_SETTINGS else fields))
    if make is Totals:
        _require(fields[0] < (4 if kind == _OLD_TOTALS else len(TABLES)))
        return Totals(*(fields[:5] + (fields[5:17],) + (fields[17:] or (0, 0, 0))))
    if make is Ladder:
        _require(fields[0] > 0)
    if make is Fix:
        return _fix(*fields)
    return make(*fields)


def _require(sense: bool) -> None:
    if not sense:
        raise ValueError("The record makes no sense")


def _rules(pegs: int, colors: int, tries: int, repeats: int) -> Rules:
    _require(repeats < len(REPEATS))
    _require(is_playable(pegs, colors))
    return Rules(pegs, colors, tries, *REPEATS[repeats])


def _settings(*fields: int) -> Settings:
    settings = Settings(_rules(*fields[:4]), *fields[4:])
    _require(all(getattr(settings, name) < count for name, count in CHOICES))
    return settings


def _start(serial: int, mode: int, table: int, *fields: int) -> Start:
    rules, (number, secret), match = _rules(*fields[:4]), fields[4:6], None
    _require((table < len(TABLES) or table == NO_TABLE) and number < 1_000_000)
    if fields[6:]:
        match = Match(fields[6], fields[7:9], fields[9], fields[10])
        _require(match.maker <= 1 and match.rounds <= MOST_ROUNDS)
    counted_in = None if table == NO_TABLE else table
    hidden = None if secret == NO_SECRET else secret
    return Start(serial, mode, counted_in, rules, number, hidden, match)


def _old_start(serial: int, mode: int, *fields: int) -> Start:
    """Format 1 counted a challenge with its preset, and wrote 0 for no secret."""
    name, number, secret = _rules(*fields[:4]).name, fields[4], fields[5] or NO_SECRET
    _require(mode <= 3)
    table = TABLES.index(name) if mode <= 1 and name in TABLES else NO_TABLE
    match = fields[6:] + (0, 0) if mode == 2 else ()
    return _start(serial, mode, table, *(fields[:4] + (number, secret) + match))


def _fix(key_pins: bytes, narrow: int, order: bytes, oled: int, rotation: int) -> Fix:
    order = order.rstrip(b"\0")
    _require(bytes(sorted(order)) in (b"", b"BGR", b"BGRW") and max(oled, rotation) <= 2)
    pins = tuple(key_pins) if any(key_pins) else ()
    return Fix(pins, bool(narrow), order.decode(), OLEDS[oled], ROTATIONS[rotation])
