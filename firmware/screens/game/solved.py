"""A puzzle that has been solved, or given up."""

from firmware.state.modes.puzzle import PuzzleGame
from firmware.ui.navigation import Go
from firmware.ui.widgets.ending import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device


class Solved(Ending):
    def __init__(self, device: "Device", fresh: bool = False) -> None:
        super().__init__(device, fresh)
        game, ladder = self._game, self.session.ladder
        self.title = f"Puzzle {game.number}"
        if game.won:
            self.status = "Assisted" if game.assisted else "Solved!"
            counted = game.number + 1 == ladder.place  # off the ladder, the count would mislead
            self.cheer("GOT", "IT!", "Unaided" if counted else "")
            if counted:
                self._grid.sign(f"so far: {ladder.unaided}")
        else:
            to_come = game.number > ladder.place  # and it will count when the ladder gets there
            self.status = "Given up" if to_come else "It was " + self.secret_text()
            device.lights.paint([])  # the rows are not the player's

    def on_enter(self) -> Go:
        return self.device.start(PuzzleGame, self.session.ladder.place)

    def on_hint(self) -> None:
        """Its rows are not guesses, so there is nothing to review."""

    def footer(self) -> tuple[str, str]:
        return f"[enter]Puzzle {self.session.ladder.place}", "[menu]Menu"
