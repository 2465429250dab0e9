"""Each change that a screen can make, as a record in the journal."""

from firmware.engine.rules import Rules
from firmware.setup.config import Fix
from firmware.state.journal.records import (
    Assist,
    Choice,
    ChosenRules,
    Match,
    Note,
    Reset,
    Restart,
    Resumed,
    Start,
)
from firmware.state.journal.writing import HALF, SIZE, Journal, encode
from firmware.state.preferences import setting_called
from firmware.state.saved_game import NoGame, SavedGame
from firmware.state.saved_state import MODES, SavedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from firmware.aliases import Callable, Move, Record

# Bytes between checkpoints. With none, power-on would take 2.18 s, and a MacroPad's 2.5 s.
_BACKLOG = 340
_RESTART_BYTES = 58  # for a Restart and a Resumed


class NoRoom(ValueError):
    """The save is full, and low batteries make it unsafe to erase. Nothing has changed."""


class Session(SavedState):
    """The state, with its journal. Each change is appended before it is shown."""

    is_locked = False  # what little room is left is kept for changes that no key has asked for

    def __init__(self, journal: Journal, records: "Iterable[Record]") -> None:
        super().__init__(records)
        self.journal = journal
        if not (self.game.resumes or self.restart):
            self._replace_game(NoGame(self.game.serial))
        self.game.clock_ms = 1000 * self.game.seconds

    def start(
        self,
        mode: type[SavedGame],
        number: int = 0,
        rules: Rules | None = None,
        secret: int | None = None,
    ) -> None:
        """A new game: by default under the chosen rules, and with the secret of its number."""
        rules = mode.rules_for(rules or self.settings.rules)
        if secret is None:
            secret = mode.secret_for(rules, number)
        self._start(mode, rules, number, secret, mode.new_match())

    def go_on(self, secret: int | None, match: Match) -> None:
        """The next step of a match."""
        self._start(type(self.game), self.game.rules, 0, secret, match)

    def move(self, kind: "Callable[..., Move]", *fields: int) -> None:
        """Makes a move in the current game, such as `move(Row, 1122, 1, 0)`."""
        self.save(kind(self.game.serial, *fields))

    def take_help(self) -> None:
        move = self.game.help_taken()
        if move:
            self.save(move)

    def hear_coach(self) -> None:
        if self.settings.coach and not self.game.assisted:
            self.move(Assist)

    def mark(self, absent: int, present: int) -> None:
        """Changes the player's notes."""
        self.save(Note(self.game.serial, absent, present))

    def choose(self, name: str, value: int) -> None:
        """Changes one of the settings."""
        self.save(Choice(setting_called(name).number, value))

    def step_setting(self, name: str) -> None:
        """Gives a setting its next value, and after the last one its first."""
        values = [value for value, _ in setting_called(name).values]
        following = values.index(getattr(self.settings, name)) + 1
        self.choose(name, values[following % len(values)])

    def choose_rules(self, rules: Rules) -> None:
        """A game on show that has nothing to lose is dealt again under the new rules.

        Not one that was given up: its number would deal the secret that has just been shown.
        """
        self.save(ChosenRules(rules))
        game = self.game
        begun = game.played or game.over or game.at_stake
        if game.rules_for(rules) != game.rules and not (begun or game.keeps_rules):
            self.start(type(game), game.start.number)

    def keep_fix(self, fix: Fix) -> None:
        self.save(fix)

    def reset_statistics(self) -> None:
        self.save(Reset(0))

    def pause(self, screen: str) -> None:
        """Notes where to come back to after a restart. An older save may have no room for that."""
        if self.journal.free >= _RESTART_BYTES:
            self.save(Restart(screen, self.game.draft))

    def resume(self) -> str:
        """After that restart. Gives the screen."""
        assert self.restart
        screen, self.game.draft = self.restart
        self.save(Resumed(0))
        return str(screen)

    def save(self, record: "Record") -> None:
        """Makes the change that the record stands for, and appends the record."""
        if self.is_locked or self.journal.free < len(encode(record)):
            raise NoRoom("Batteries too low to save")
        self.apply(record)
        self.journal.append(record)

    def compact(self) -> None:
        """Erases in place. A power cut in that moment loses the save, unless it is a file."""
        from firmware.state.journal.compacting import compacted

        image, journal = compacted(self)
        journal.store = store = self.journal.store
        assert store is not None
        store[0:SIZE], self.journal = image, journal

    def _start(
        self,
        mode: type[SavedGame],
        rules: Rules,
        number: int,
        secret: int | None,
        match: Match | None,
    ) -> None:
        serial = (self.game.serial + 1) % 256
        table = mode.table_for(rules)
        self.save(Start(serial, MODES.index(mode), table, rules, number, secret, match))
        follows_an_end = self.finished.over and (self.finished.serial + 1) % 256 == serial
        if follows_an_end and self.journal.checkpoint_at + _BACKLOG < self.journal.end < HALF:
            from firmware.state.journal.compacting import checkpoint

            checkpoint(self, self.journal)
