"""A finished game against the device, and how the computer would have done."""

from firmware.state.modes.against_device import Solo
from firmware.state.records import Race
from firmware.ui import sounds
from firmware.ui.actions import DELETE, MENU
from firmware.ui.lights import SPARKS
from firmware.ui.navigation import HOME, Go
from firmware.ui.widgets.ending import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans, Work
    from firmware.ui.device import Device


class Result(Ending):
    """A game that is `fresh` has ended this moment."""

    def __init__(self, device: "Device", fresh: bool = False) -> None:
        super().__init__(device, device.session.game)
        if fresh:
            self.announce()
        self.work = self._race(fresh)

    def loans(self) -> "Loans":
        return ((DELETE, MENU),) if self.device.blind else super().loans()  # a digit is a guess's

    def takes(self, action: str) -> bool:
        return self.device.blind if action.isdigit() else super().takes(action)

    def act(self, action: str) -> Go | None:
        if self.work and self._counts():  # or a quick key would escape the comparison
            for _ in self.work:
                pass
            self.work = None
        return super().act(action)

    def on_enter(self) -> Go:
        return self.device.start(Solo)

    def on_hint(self) -> Go:
        return self.review()

    def on_digit(self, digit: str) -> Go | None:
        """By the lights alone, the next guess is the next game."""
        if not self.device.blind:
            return None
        self.device.start(Solo)
        return Go(HOME, action=digit)

    def footer(self) -> tuple[str, str]:
        return "[enter]Again [hint]Review", "[menu]Menu"

    def _counts(self) -> bool:
        game = self.game
        uncounted = isinstance(game, Solo) and not game.computer
        return game.won and not game.assisted and uncounted and game.start.table is not None

    def _race(self, fresh: bool) -> "Work[None]":
        tries = yield from self.computers_tries()
        if self._counts():
            self.session.move(Race, tries)
        if self.outcome.compare(tries) and fresh:
            self.device.sounds.play(sounds.FANFARE)
            self.device.lights.celebrate(SPARKS)


SCREEN = Result
