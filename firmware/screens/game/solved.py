"""A puzzle that has been solved, or given up."""

from firmware.state.modes.puzzle import PuzzleGame
from firmware.ui.device import Device
from firmware.ui.navigation import Go
from firmware.ui.screen import Key
from firmware.ui.widgets.ending import Ending


class Solved(Ending):
    """Its rows are not the player's guesses, so there is nothing to review."""

    def __init__(self, device: Device, fresh: bool = False) -> None:
        super().__init__(device, device.session.game)
        if not self.game.won:
            device.lights.paint([])
        if fresh:
            self.announce()

    def keys(self) -> list[Key]:
        place = self.session.ladder.place
        enter = Key("enter", self._next, f"Puzzle {place}")
        return super().keys() + [enter, self.menu_key()]

    def _next(self) -> Go:
        self.device.start(PuzzleGame, self.session.ladder.place)
        return self.go_on("Solved" if self.game.won else (self.outcome.notes or ("Gave up",))[0])


SCREEN = Solved
