"""Makes records of their fields, and checks each one. Fields that make no sense raise ValueError.

Whether a move makes sense depends on its game, and is left to that.
"""

from firmware.engine.rules import DEALS, PRESETS, VARIANTS, Rules, check_playable
from firmware.setup.config import Fix
from firmware.state.journal.records import (
    NO_SECRET,
    OLEDS,
    ROTATIONS,
    SAVED_REPEATS,
    ChosenRules,
    HasWon,
    Ladder,
    Match,
    Restart,
    Start,
    Totals,
)
from firmware.state.modes.against_device import CHALLENGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Record


def require(sense: bool) -> None:
    if not sense:
        raise ValueError("The record makes no sense")


def saved_rules(pegs: int, colors: int, tries: int, flags: int) -> Rules:
    variant, repeats = divmod(flags, 16)
    require(repeats < len(SAVED_REPEATS) and variant < len(VARIANTS))
    in_secret, in_guess = SAVED_REPEATS[repeats]
    return check_playable(Rules(pegs, colors, tries, in_secret, in_guess, VARIANTS[variant].name))


def read_rules(*fields: int) -> "list[Record]":
    return [ChosenRules(saved_rules(*fields))]


def read_start(serial: int, mode: int, table: int, *fields: int) -> "list[Record]":
    pegs, colors, tries, flags, number, secret, *of_match = fields
    require(number < DEALS)
    match = None
    if of_match:
        maker, first, second, rounds, games = of_match
        require(maker <= 1)
        match = Match(maker, (first, second), rounds, games)
    is_known = table == CHALLENGES or table in [row.table for row in PRESETS]
    counts_in = table if is_known else None
    hidden = None if secret == NO_SECRET else secret
    rules = saved_rules(pegs, colors, tries, flags)
    return [Start(serial, mode, counts_in, rules, number, hidden, match)]


def read_totals(
    table: int, games: int, assisted: int, streak: int, best_streak: int, *counts: int
) -> "list[Record]":
    """Older formats lack the last of the counts: the best time, and before that the races."""
    by_tries, rest = counts[:12], (counts + (0, 0, 0, 0))[12:16]
    totals = Totals(table, games, assisted, streak, best_streak, by_tries, *rest)
    return _with_wins(totals, assisted + sum(by_tries))


def read_ladder(place: int, unaided: int, helped: int) -> "list[Record]":
    require(place > 0)
    return _with_wins(Ladder(place, unaided, helped), unaided)


def read_fix(
    count: int, pins: bytes, narrow: int, order: bytes, oled: int, rotation: int
) -> "list[Record]":
    order = order.rstrip(b"\0")
    require(bytes(sorted(order)) in (b"", b"BGR", b"BGRW"))
    require(count <= len(pins) and oled < len(OLEDS) and rotation < len(ROTATIONS))
    key_pins = tuple(pins[:count])
    return [Fix(key_pins, bool(narrow), order.decode(), OLEDS[oled], ROTATIONS[rotation])]


def read_restart(screen: bytes, draft: bytes) -> "list[Record]":
    screen, draft = screen.rstrip(b"\0"), draft.rstrip(b"\0")
    require(screen[:1].isalpha() and (draft + b"0").isdigit())
    return [Restart(screen.decode(), draft.decode())]


def _with_wins(record: "Record", wins: int) -> "list[Record]":
    """An older save has no HasWon, but its counts tell."""
    return [record, HasWon(0)] if wins else [record]


# The records that need more than their fields as they are. Each reader gives a list of records.
READERS = (
    (ChosenRules, read_rules),
    (Start, read_start),
    (Totals, read_totals),
    (Ladder, read_ladder),
    (Fix, read_fix),
    (Restart, read_restart),
)
