"""Each change that a screen can make, and when it goes into the journal."""

from firmware.engine.rules import Rules
from firmware.setup.config import Fix
from firmware.state.journal import Journal, encode
from firmware.state.records import Assist, Choice, ChosenRules, Match, Note, Reset, Start
from firmware.state.saved_game import NoGame, SavedGame
from firmware.state.saved_state import MODES, SavedState
from firmware.state.settings import setting_called

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Move, Record
    from firmware.state.reading import Reader

_SPARE = 270  # bytes for a game's start and ten changes of settings, beyond its own reserve
_BACKLOG = 340  # bytes of games between checkpoints: more would slow power-on


class Session(SavedState):
    """The state, with its journal. Each change is saved before it is shown.

    No erase is begun while `may_erase` says no. What then finds no room waits in RAM.
    """

    def __init__(
        self,
        journal: Journal,
        reader: "Reader",
        may_erase: "Callable[[], bool]" = lambda: True,
    ) -> None:
        super().__init__()
        self.journal = journal
        self.stalled = False  # the journal is full and may not be erased, so nothing is saved
        self._unsaved = False  # a change is in RAM alone, until the next compaction
        self._put_off = False  # a compaction was due, but `may_erase` said no
        self._may_erase = may_erase
        reader.restore(self)
        if not self.game.resumes:
            self._replace_game(NoGame(self.game.serial))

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
        self.game.reveal()

    def take_help(self) -> None:
        move = self.game.help_taken()
        if move:
            self.save(move)

    def hear_coach(self) -> None:
        if self.settings.coach and not self.game.assisted:
            self.move(Assist)

    def mark(self, absent: int, present: int) -> None:
        """Changes the player's notes."""
        self._save_if_room(Note(self.game.serial, absent, present))

    def choose(self, name: str, value: int) -> None:
        """Changes one of the settings."""
        self._save_if_room(Choice(setting_called(name).number, value))

    def step_setting(self, name: str) -> None:
        """Gives a setting its next value, and after the last one its first."""
        values = [value for value, _ in setting_called(name).values]
        following = values.index(getattr(self.settings, name)) + 1
        self.choose(name, values[following % len(values)])

    def choose_rules(self, rules: Rules) -> None:
        """A game on show that has nothing to lose is dealt again under the new rules.

        Not one that was given up: its number would deal the secret that has just been shown.
        """
        self._save_if_room(ChosenRules(rules))
        game = self.game
        begun = game.rows or game.over or game.at_stake
        if game.rules_for(rules) != game.rules and not (begun or game.keeps_rules):
            self.start(type(game), game.start.number)

    def keep_fix(self, fix: Fix) -> None:
        self.save(fix)

    def reset_statistics(self) -> None:
        self.save(Reset(0))

    def save(self, record: "Record") -> None:
        """Makes the change that the record stands for, and appends the record."""
        size = len(encode(record))
        if self.stalled or self.journal.free < size:
            self._compact()  # first, since compacting saves the state as it stands
        self.apply(record)
        if self.stalled or self.journal.free < size:
            self.stalled = self._unsaved = True
        else:
            self.journal.append(record)

    def flush(self) -> None:
        """Saves what waits in RAM, at the cost of an erase."""
        if self._unsaved:
            self._compact()

    def catch_up(self) -> None:
        """Saves what waits in RAM only because no erase was allowed, if one is allowed now."""
        if self._put_off:
            self.flush()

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
        start = Start(serial, MODES.index(mode), table, rules, number, secret, match)
        # Now, with a hand on the keys and not on the plug, so that no erase falls inside a game.
        if self._unsaved or self.journal.free < mode(start).reserve + _SPARE:
            self._compact()
        self.save(start)
        if self.journal.backlog > _BACKLOG and not self.stalled:
            from firmware.state.restating import checkpoint

            checkpoint(self, self.journal)

    def _replace_game(self, game: SavedGame) -> None:
        """Also notes where the games are, for the next checkpoint to point to."""
        journal = self.journal
        if self.game.over:
            journal.last_game = journal.game_at, journal.place
        journal.game_at = journal.place
        super()._replace_game(game)

    def _save_if_room(self, record: "Record") -> None:
        """A change that would take the room of the game's own moves waits for the next game."""
        no_more_moves = self.game.over and not self.game.resumes
        if no_more_moves or self.journal.free - len(encode(record)) >= self.game.reserve:
            self.save(record)
        else:
            self.apply(record)
            self._unsaved = True

    def _compact(self) -> None:
        self._put_off = not self._may_erase()
        if not self._put_off:
            from firmware.state.restating import compact

            compact(self, self.journal)
            self._unsaved = self.stalled = False
