"""A finished game against the device, and how the computer would have done."""

from firmware.engine.game_number import game_number
from firmware.engine.hints import finish
from firmware.engine.race import computers_tries
from firmware.state.modes.against_device import Solo
from firmware.state.records import Race
from firmware.ui import sounds
from firmware.ui.lights import SPARKS
from firmware.ui.navigation import HOME, Go
from firmware.ui.widgets.ending import Ending
from firmware.ui.words import small_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans, Work
    from firmware.ui.device import Device


class Result(Ending):
    def __init__(self, device: "Device", fresh: bool = False) -> None:
        super().__init__(device, fresh)
        game = self._game
        if not game.won:
            self.title = "Secret was " + self.secret_text()
        else:
            self.title = ("Assisted win: {}" if game.assisted else "You win in {}!").format(
                len(game.rows)
            )
        self._number = small_text(game_number(game.rules, game.number))
        if not self._grid.is_full:
            self._grid.sign("No." + self._number)
        self._unaided = game.won and not game.assisted
        self.work = self._race(fresh)

    def loans(self) -> "Loans":
        return super().loans()[: 1 if self.device.blind else 2]  # blind, a 0 is a guess's

    def act(self, action: str) -> Go | None:
        if self.work and self._counts():  # or a quick key would dodge the comparison
            finish(self.work)
            self.work = None
        return super().act(action)

    def on_enter(self) -> Go:
        return self.device.start(Solo)

    def on_digit(self, digit: str) -> Go | None:
        """By the lights alone, the next guess is the next game."""
        if not self.device.blind:
            return None
        self.device.start(Solo)
        return Go(HOME, action=digit)

    def footer(self) -> tuple[str, str]:
        return "[enter]Again [hint]Review", self._number if self._grid.is_full else "[menu]Menu"

    def _counts(self) -> bool:
        game = self._game
        uncounted = isinstance(game, Solo) and not game.computer
        return self._unaided and uncounted and game.start.table is not None

    def _race(self, fresh: bool) -> "Work[None]":
        game = self._game
        assert game.secret is not None
        tries = yield from computers_tries(game.rules, game.secret)
        if self._counts():
            self.session.move(Race, tries)
        self.status = f"I'd win in {tries}"
        if self._unaided and len(game.rows) < tries:
            self.cheer("YOU", "WIN!", "You beat me!")
            if fresh:
                self.device.sounds.play(sounds.FANFARE)
                self.device.lights.celebrate(SPARKS)
