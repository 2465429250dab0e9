"""The current game, the settings and the statistics. Each change is saved before it is shown."""

from firmware.engine.rules import Rules
from firmware.setup.config import Fix
from firmware.state.journal import Journal, encode
from firmware.state.modes.against_device import Challenge, SharedGame, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.records import (
    CHOICES,
    TABLES,
    Assist,
    Ladder,
    Marks,
    Match,
    Race,
    Reset,
    Settings,
    Start,
    Totals,
    changed,
)
from firmware.state.saved_game import NoGame, SavedGame
from firmware.state.statistics import Statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Iterator, Move, Record

# A mode's place here is its number in the save, so a new one goes at the end.
MODES = (Solo, Challenge, Duel, Reverse, SharedGame, PuzzleGame)

_SPARE = 270  # bytes for a game's start and ten changes of settings, beyond its own reserve
_BACKLOG = 340  # bytes of games between checkpoints: more would slow power-on


class Session:
    """The state is what the journal's records add up to, in play just as at power-on.

    No erase is begun while `may_erase` says no. What then finds no room waits in RAM.
    """

    def __init__(
        self,
        journal: Journal,
        records: "Iterator[Record]",
        may_erase: "Callable[[], bool]" = lambda: True,
    ) -> None:
        self.settings = Settings(Rules(), 1, 2, 0, 0, 0, 0)
        self.fix: Fix | None = None
        self.ladder = Ladder(1, 0, False)
        self.statistics = Statistics()
        self.game: SavedGame = NoGame(255)
        self.journal = journal
        self.stalled = False  # the journal is full and may not be erased, so nothing is saved
        self._waiting = False  # a change is in RAM alone, until the next compaction
        self._may_erase = may_erase
        for record in records:
            try:
                self._apply(record)
            except ValueError:
                pass  # it followed from a record that has been damaged, or it never made sense
        self._checkpoint()
        if not self.game.resumes:
            self.game = NoGame(self.game.serial)

    def start(
        self,
        mode: type[SavedGame],
        number: int = 0,
        rules: Rules | None = None,
        secret: int | None = None,
    ) -> None:
        """A new game: by default under the chosen rules, and with the secret of its number."""
        rules = rules or self.settings.rules
        secret = mode.secret_for(rules, number) if secret is None else secret
        self._start(mode, rules, number, secret, mode.new_match())

    def go_on(self, secret: int | None, match: Match) -> None:
        """The next step of a match."""
        self._start(type(self.game), self.game.rules, 0, secret, match)

    def move(self, kind: "Callable[..., Move]", *fields: int) -> None:
        """Makes a move in the current game, such as `move(Row, 1122, 1, 0)`."""
        self._save(kind(self.game.serial, *fields))

    def take_help(self) -> None:
        move = self.game.help_taken()
        if move:
            self._save(move)

    def hear_coach(self) -> None:
        if self.settings.coach and not self.game.assisted:
            self.move(Assist)

    def choose(self, name: str, value: object) -> None:
        """Changes one of the settings."""
        self._save_if_room(changed(self.settings, name, value))

    def step_setting(self, name: str) -> None:
        """Gives a setting its next value, and after the last one its first."""
        self.choose(name, (getattr(self.settings, name) + 1) % dict(CHOICES)[name])

    def choose_rules(self, rules: Rules) -> None:
        """A game on show that has nothing to lose is dealt again under them.

        Not one that was given up: its number would deal the secret that has just been shown.
        """
        self.choose("rules", rules)
        game = self.game
        begun = game.rows or game.over or game.at_stake
        if rules != game.rules and not (begun or game.keeps_rules):
            self.start(type(game), game.number)

    def mark(self, absent: int, present: int) -> None:
        self._save_if_room(Marks(self.game.serial, absent, present))

    def keep_fix(self, fix: Fix) -> None:
        self._save(fix)

    def reset_statistics(self) -> None:
        self._save(Reset(0))

    def flush(self) -> None:
        """Saves what waits in RAM, at the cost of an erase."""
        if self._waiting:
            self._compact()

    def _start(
        self,
        mode: type[SavedGame],
        rules: Rules,
        number: int,
        secret: int | None,
        match: Match | None,
    ) -> None:
        name = mode.table_for(rules)
        table = TABLES.index(name) if name in TABLES else None
        serial = (self.game.serial + 1) % 256
        start = Start(serial, MODES.index(mode), table, rules, number, secret, match)
        # Now, with a hand on the keys and not on the plug, so that no erase falls inside a game.
        if self._waiting or self.journal.free < mode(start).reserve + _SPARE:
            self._compact()
        self._save(start)
        self._checkpoint()

    def _save(self, record: "Record") -> None:
        size = len(encode(record))
        if self.stalled or self.journal.free < size:
            self._compact()  # first, since compacting saves the game as it stands
        self._apply(record)
        self.stalled = self.stalled or self.journal.free < size
        if not self.stalled:
            self.journal.append(record)

    def _save_if_room(self, record: "Record") -> None:
        """A change that would take the room of the game's own moves waits for the next game."""
        done = self.game.over and not self.game.resumes
        if done or self.journal.free - len(encode(record)) >= self.game.reserve:
            self._save(record)
        else:
            self._apply(record)
            self._waiting = True

    def _apply(self, record: "Record") -> None:
        """Raises ValueError, and changes nothing, if the record does not fit the state."""
        if isinstance(record, Start):
            self._apply_start(record)
        elif hasattr(record, "serial"):
            self._apply_move(record)
        elif isinstance(record, Settings):
            self.settings = record
        elif isinstance(record, Totals):
            self.statistics.restore(record)
        elif isinstance(record, Reset):
            self.statistics = Statistics()
        elif isinstance(record, Fix):
            self.fix = record
        elif isinstance(record, Ladder):
            self.ladder = record

    def _apply_start(self, start: Start) -> None:
        if start.mode >= len(MODES):
            raise ValueError("There is no such mode")
        left, self.game = self.game, MODES[start.mode](start)
        if left.start.table is not None and left.rows and not left.over:
            self.statistics.count(left.start.table, left)

    def _apply_move(self, move: "Move") -> None:
        game, table = self.game, self.game.start.table
        if move.serial != game.serial:
            raise ValueError("That move is from another game")
        game.apply(move)
        self.ladder = game.climb(self.ladder)
        if table is None:
            return
        if isinstance(move, Race):
            self.statistics.count_race(table, len(game.rows), move.tries)
        elif game.over:
            self.statistics.count(table, game)

    def _summary(self) -> "list[Record]":
        """All but the current game. It must follow that game, which the totals already count."""
        records: list[Record] = [self.settings]
        records += self.statistics.summary(self.game.start.table)
        if any(self.ladder[1:]) or self.ladder.place > 1:
            records.append(self.ladder)
        return records + ([self.fix] if self.fix else [])

    def _checkpoint(self) -> None:
        if self.journal.backlog > _BACKLOG and not self.stalled:
            self.journal.checkpoint(self._summary(), self.game.reserve)

    def _compact(self) -> None:
        if self._may_erase():
            self.journal.rewrite(self.game.summary() + self._summary())
            self._waiting = self.stalled = False
