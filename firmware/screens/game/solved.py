"""A puzzle that has been solved, or given up."""

from firmware.state.modes.puzzle import PuzzleGame
from firmware.ui.screen import Key
from firmware.ui.widgets.ending import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device


class Solved(Ending):
    """Its rows are not the player's guesses, so there is nothing to review."""

    def __init__(self, device: "Device", fresh: bool = False) -> None:
        super().__init__(device, device.session.game)
        if not self.game.won:
            device.lights.paint([])
        if fresh:
            self.announce()

    def keys(self) -> list[Key]:
        place = self.session.ladder.place
        enter = Key("enter", lambda: self.device.start(PuzzleGame, place), f"Puzzle {place}")
        return super().keys() + [enter, self.menu_key()]


SCREEN = Solved
