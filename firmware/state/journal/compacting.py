"""States the whole state again, for a checkpoint or a tidy. Few games need either."""

from firmware.state.journal.records import Checkpoint, Choice, ChosenRules, HasWon, Ladder
from firmware.state.journal.writing import HALF, SIZE, Journal, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Record
    from firmware.state.saved_state import SavedState


def summary(state: "SavedState") -> "list[Record]":
    """All but the games. These records must follow the games, which the totals count already."""
    records: list[Record] = [ChosenRules(state.settings.rules)]
    records += [Choice(number, value) for number, value in sorted(state.settings.chosen.items())]
    records += [state.statistics[table] for table in _tables(state)]
    if state.has_won:
        records.append(HasWon(0))
    if state.ladder != Ladder(1, 0, False):
        records.append(state.ladder)
    if state.fix:
        records.append(state.fix)
    return records + state.puzzle_notes


def checkpoint(state: "SavedState", journal: Journal) -> None:
    """Appends the summary, so that power-on can begin to read near it. A cut in it does no harm."""
    records = summary(state) + [Checkpoint(0)]
    if journal.end + sum([len(encode(record)) for record in records]) <= HALF:
        for record in records:
            journal.append(record)


def compacted(state: "SavedState") -> "tuple[bytearray, Journal]":
    """A whole sector with the fewest records that give the state, and its journal."""
    image = bytearray(SIZE)
    for at in range(0, SIZE, 128):  # in pieces, since the heap may have no second block so large
        image[at : at + 128] = b"\xff" * 128
    journal = Journal(image)
    for record in state.finished.summary() + state.game.summary() + summary(state):
        journal.append(record)
    journal.append(Checkpoint(0))
    if state.restart:
        journal.append(state.restart)
    return image, journal


def _tables(state: "SavedState") -> list[int]:
    """Those that hold anything, and even if empty those in which reading counts the two games."""
    tables = {table for table, totals in state.statistics.tables.items() if totals.games}
    for game in (state.finished, state.game):
        if game.start.table is not None:
            tables.add(game.start.table)
    return sorted(tables)
