"""The computer thinks of a guess, over the picture of the game."""

from firmware.ui import sounds
from firmware.ui.actions import DELETE, ENTER, HINT
from firmware.ui.navigation import BACK, Go
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Loans, Work
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device


class Hint(Screen):
    """`deliver` takes the guess, and the count of the codes left."""

    def __init__(
        self,
        device: "Device",
        backdrop: "Callable[[Canvas], None]",
        deliver: "Callable[[int, int], None]",
    ) -> None:
        super().__init__(device)
        self._backdrop = backdrop
        self._play_it = False
        self.work = self._think(deliver)
        device.sounds.play(())  # it clicks when the hint is there

    def loans(self) -> "Loans":
        return ()

    def takes(self, action: str) -> bool:
        return action in (ENTER, DELETE)

    def act(self, action: str) -> Go | None:
        """Enter plays the hint once it is there. Any other key stops it, and then does its job."""
        if action in (ENTER, HINT):
            self._play_it = action == ENTER
            return None
        return Go(BACK, action="" if action == DELETE else action)

    def draw(self, canvas: "Canvas") -> None:
        self._backdrop(canvas)

    def footer(self) -> tuple[str, str]:
        return self.thinking(), "[delete]Stop"

    def _think(self, deliver: "Callable[[int, int], None]") -> "Work[Go]":
        # These take a while to load, and so the screen shows first.
        from firmware.engine.candidates import Candidates
        from firmware.engine.hints import hint

        rows, candidates = self.session.game.clues, Candidates(self.session.game.rules)
        count = yield from candidates.follow(rows)
        guess = yield from hint(candidates, rows, limited=True)
        if guess is None:  # only a forged save has such rows
            return Go(BACK, message="No code fits these rows")
        self.session.take_help()
        deliver(guess, count)
        self.device.sounds.play(sounds.CLICK)
        if self._play_it:
            return Go(BACK, action=ENTER)
        return Go(BACK, message="Hint ready: [enter]to play it")


SCREEN = Hint
