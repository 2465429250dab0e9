"""The kinds of record that formats 1 to 3 wrote, read as those that have taken their place."""

from firmware.state.journal.records import NO_SECRET, NO_TABLE, Ask, Choice, Correct
from firmware.state.journal.unpacking import (
    read_fix,
    read_rules,
    read_start,
    read_totals,
    require,
    saved_rules,
)
from firmware.state.modes.against_device import Solo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Record

_SOLO, _CHALLENGE, _DUEL, _REVERSE = range(4)  # the modes of format 1
_OLD_TABLES = 4
_IDLE_SECONDS = (90, 300, 900, 30)


def _old_settings(pegs: int, colors: int, tries: int, repeats: int, *fields: int) -> "list[Record]":
    """All the settings in one record. Format 1 lacks the last two."""
    sound, brightness, coach, pulse = fields[:4]
    idle, rounds = fields[4:] or (0, 0)
    require(max(sound, coach, pulse) <= 1 and brightness <= 4 and idle <= 3 and rounds <= 5)
    values = sound, brightness, coach, pulse, _IDLE_SECONDS[idle], rounds
    choices: list[Record] = [Choice(number, value) for number, value in enumerate(values, 1)]
    return read_rules(pegs, colors, tries, repeats) + choices


def _old_start(serial: int, mode: int, *fields: int) -> "list[Record]":
    """Format 1 counted a challenge with its preset, and wrote 0 for no secret."""
    rules, (number, secret, maker, first, second) = fields[:4], fields[4:]
    require(mode <= _REVERSE)
    table = Solo.table_for(saved_rules(*rules)) if mode in (_SOLO, _CHALLENGE) else None
    match = (maker, first, second, 0, 0) if mode == _DUEL else ()
    rest = rules + (number, secret or NO_SECRET) + match
    return read_start(serial, mode, NO_TABLE if table is None else table, *rest)


def _old_correct(serial: int, secret: int) -> "list[Record]":
    return [Correct(serial, secret)]


def _old_ask(serial: int, guess: int) -> "list[Record]":
    return [Ask(serial, guess)]


def _old_totals(*fields: int) -> "list[Record]":
    require(fields[0] < _OLD_TABLES)
    return read_totals(*fields)


def _checkpoint(*offsets: int) -> "list[Record]":
    """Its offsets said where reading could begin. To begin sooner gives the same."""
    return []


def _old_fix(pins: bytes, narrow: int, order: bytes, oled: int, rotation: int) -> "list[Record]":
    """It had eight pins, or zeros for none."""
    return read_fix(8 if any(pins) else 0, pins, narrow, order, oled, rotation)


# Each kind: its number in the save, its layout for `struct`, and its reader.
OLD_KINDS = (
    (1, "<8B", _old_settings),
    (2, "<6BIHBHH", _old_start),
    (6, "<BH", _old_correct),
    (7, "<B16H", _old_totals),
    (9, "<BH", _old_ask),
    (10, "<H", _checkpoint),
    (11, "<10B", _old_settings),
    (17, "<B19H", read_totals),
    (18, "<8sB4sBB", _old_fix),
    (24, "<3H", _checkpoint),
)
