"""All that the journal's records add up to."""

from firmware.setup.config import Fix
from firmware.state.journal.records import (
    Choice,
    ChosenRules,
    HasWon,
    Ladder,
    PuzzleNote,
    Race,
    Reset,
    Restart,
    Start,
    Totals,
)
from firmware.state.modes.against_device import Challenge, SharedGame, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.preferences import Settings
from firmware.state.saved_game import NoGame, SavedGame
from firmware.state.statistics import Statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from firmware.aliases import Move, Record

# A mode's place here is its number in the save, so a new one goes at the end.
MODES = (Solo, Challenge, Duel, Reverse, SharedGame, PuzzleGame)

_NOTED_PUZZLES = 8  # so many unfinished puzzles keep their notes and their help


class SavedState:
    """Only `apply` changes it, in play just as at power-on."""

    def __init__(self, records: "Iterable[Record]") -> None:
        self.settings = Settings()
        self.fix: Fix | None = None
        self.has_won = False  # ever: a reset of the statistics leaves this alone
        self.ladder = Ladder(1, 0, False)
        self.puzzle_notes: list[PuzzleNote] = []  # the latest last
        self.statistics = Statistics()
        self.game: SavedGame = NoGame(255)
        self.finished: SavedGame = self.game  # the last game to end before the current one
        self.restart: Restart | None = None  # while the board restarts to tidy the save
        for record in records:
            try:
                self.apply(record)
            except ValueError:
                pass  # it followed from a record that has been damaged, or it never made sense

    @property
    def last_game(self) -> SavedGame | None:
        """The last game that was won, lost or given up. It may be the current one."""
        game = self.game if self.game.over else self.finished
        return game if game.over else None

    def apply(self, record: "Record") -> None:
        """Raises ValueError, and changes nothing, if the record does not fit the state."""
        if isinstance(record, Start):
            if record.mode >= len(MODES):
                raise ValueError("There is no such mode")
            self._replace_game(MODES[record.mode](record))
        elif hasattr(record, "serial"):
            self._apply_move(record)
        elif isinstance(record, Choice):
            self.settings.apply(record)
        elif isinstance(record, ChosenRules):
            self.settings.rules = record.rules
        elif isinstance(record, Totals):
            self.statistics.restore(record)
        elif isinstance(record, Reset):
            self.statistics = Statistics()
        elif isinstance(record, HasWon):
            self.has_won = True
        elif isinstance(record, Ladder):
            self.ladder = record
        elif isinstance(record, PuzzleNote):
            self._keep_note(record)
        elif isinstance(record, Fix):
            self.fix = record
        self.restart = record if isinstance(record, Restart) else None

    def _replace_game(self, game: SavedGame) -> None:
        left, self.game = self.game, game
        if left.over:
            self.finished = left
        elif left.played and left.start.table is not None:
            self.statistics.count(left.start.table, left)  # as a loss

    def _apply_move(self, move: "Move") -> None:
        game, table = self.game, self.game.start.table
        if move.serial != game.serial:
            raise ValueError("That move is from another game")
        game.apply(move)
        if game.won and not isinstance(game, Reverse):
            self.has_won = True
        if isinstance(game, PuzzleGame) and game.is_made:
            self.ladder = game.climb(self.ladder)
            self._keep_note(game.note())
        if table is not None:
            if isinstance(move, Race):
                self.statistics.count_race(table, len(game.played), move.tries)
            elif game.over:
                self.statistics.count(table, game)

    def _keep_note(self, note: PuzzleNote) -> None:
        notes = [one for one in self.puzzle_notes if one.number != note.number]
        if note.absent or note.present or note.helped:
            notes.append(note)
        self.puzzle_notes = notes[-_NOTED_PUZZLES:]
