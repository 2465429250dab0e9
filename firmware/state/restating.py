"""States the whole state again, for a checkpoint or a compaction. Few games need either."""

from firmware.state.journal import SIZE, Journal, encode
from firmware.state.records import Checkpoint, Choice, ChosenRules, HasWon, Ladder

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
    """Appends the summary and a Checkpoint, if that leaves the game the room that it needs.

    It changes nothing but where reading begins, so a cut at any point in it is harmless.
    """
    records = summary(state) + [Checkpoint(journal.game_at, *journal.last_game)]
    if journal.free - sum([len(encode(record)) for record in records]) >= state.game.reserve:
        for record in records:
            journal.checkpoint_at = journal.end
            journal.append(record)


def compact(state: "SavedState", journal: Journal) -> None:
    """Replaces everything with the fewest records, in one write and so with one erase."""
    last_game, others = state.finished.summary(), state.game.summary() + summary(state)
    draft = Journal(None, journal.image, end=0, has_header=False)
    blank = b"\xff" * 128
    for at in range(0, SIZE, len(blank)):
        draft.image[at : at + len(blank)] = blank
    for record in last_game:
        draft.append(record)
    game_at = draft.end
    for record in others:
        draft.append(record)
    if journal.store is not None:
        journal.store[0:SIZE] = draft.image
    journal.header, journal.game_at, journal.last_game = b"", game_at, (0, game_at)
    journal.end = journal.place = journal.checkpoint_at = draft.end


def _tables(state: "SavedState") -> list[int]:
    """Those that hold anything, and even if empty those in which reading counts the two games."""
    tables = {table for table, totals in state.statistics.tables.items() if totals.games}
    for game in (state.finished, state.game):
        if game.start.table is not None:
            tables.add(game.start.table)
    return sorted(tables)
