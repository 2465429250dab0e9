"""What the Records screen shows, counted from the games in the journal.

So one append both ends a game and counts it, and no power cut can part the two.
"""

from firmware.state.journal.records import Totals
from firmware.state.saved_game import SavedGame

_MOST = 65535
_MOST_TABLES = 24  # a save with more, of presets unknown here, could outgrow the journal


class Statistics:
    """The Totals of each table, by its number.

    `by_tries[n - 1]` counts the unassisted wins in n tries.
    `better`, `level` and `worse` set the player against the computer, on the same secrets.
    `seconds` is the best time of an unassisted win, or 0.
    """

    def __init__(self) -> None:
        self.tables: dict[int, Totals] = {}

    def __getitem__(self, table: int) -> Totals:
        return self.tables.get(table) or Totals(table, 0, 0, 0, 0, (0,) * 12, 0, 0, 0, 0)

    def restore(self, totals: Totals) -> None:
        if totals.table in self.tables or len(self.tables) < _MOST_TABLES:
            self.tables[totals.table] = totals

    def count(self, table: int, game: SavedGame) -> None:
        """Counts a game that was won, lost or left. The computer always wins a preset's game."""
        old, won = self[table], game.won
        streak, by_tries = old.streak if won else 0, list(old.by_tries)
        best = old.seconds
        if won and not game.assisted:
            streak = _plus(streak, True)
            by_tries[len(game.played) - 1] = _plus(by_tries[len(game.played) - 1], True)
            if game.seconds and (game.seconds < best or not best):
                best, game.was_fastest = game.seconds, True
        self.tables[table] = Totals(
            table,
            _plus(old.games, True),
            _plus(old.assisted, won and game.assisted),
            streak,
            max(old.best_streak, streak),
            tuple(by_tries),
            old.better,
            old.level,
            _plus(old.worse, not won),
            best,
        )

    def count_race(self, table: int, player: int, computer: int) -> None:
        old = self[table]
        races = (
            _plus(old.better, player < computer),
            _plus(old.level, player == computer),
            _plus(old.worse, player > computer),
        )
        self.tables[table] = Totals(*(old[:6] + races + old[9:]))


def _plus(count: int, counts: bool) -> int:
    return min(count + counts, _MOST)
