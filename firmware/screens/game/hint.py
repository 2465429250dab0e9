"""The computer thinks of a guess, over the picture of the game."""

from firmware.engine.search.hints import hint, narrow
from firmware.state.journal.records import Hinted
from firmware.ui import sounds
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import BACK, Go
from firmware.ui.screen import ANY, Key, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Work

_WHY = ("It cannot win,", "but it is good", "at telling the", "codes apart.")


class Hint(Screen):
    """`deliver` takes the guess, the count of the codes left, and why a guess that cannot be the
    secret is good. It gives True if that needs saying and it has no room to.
    """

    def __init__(
        self,
        device: Device,
        backdrop: "Callable[[Canvas], None]",
        deliver: "Callable[[int, int, tuple[str, ...]], bool]",
    ) -> None:
        super().__init__(device)
        self._backdrop = backdrop
        self._play_it = False
        self.work = self._think(deliver)
        device.sounds.play(())  # it clicks when the hint is there

    def keys(self) -> list[Key]:
        """Enter plays the hint once it is there, and hint takes that back."""
        return [
            Key("enter", self._change_mind, live=not self._play_it),
            Key("hint", self._change_mind, live=self._play_it),
            Key("delete", Go(BACK), "Stop"),
            Key(ANY, lambda action: Go(BACK, action=action)),  # stops it, and then does its job
        ]

    def draw(self, canvas: Canvas) -> None:
        self._backdrop(canvas)

    def footer(self, left: str, right: str) -> tuple[str, str]:
        return self.thinking(), right

    def _change_mind(self) -> None:
        self._play_it = not self._play_it

    def _think(self, deliver: "Callable[[int, int, tuple[str, ...]], bool]") -> "Work[Go]":
        game = self.session.game
        candidates = yield from narrow(game.rules, game.played)
        guess = yield from hint(candidates, game.played, limited=True)
        if guess is None:  # only a forged save has such rows
            return Go(BACK, message="No code fits these rows")
        self.session.take_help()
        hinted = game.hinted | 1 << len(game.played)  # for the review
        if hinted != game.hinted:
            self.session.move(Hinted, hinted)
        is_unexplained = deliver(guess, candidates.count, _WHY)
        self.device.sounds.play(sounds.CLICK)
        if self._play_it:
            return Go(BACK, action="enter")
        if candidates.lacked_memory:
            return Go(BACK, message="Too little memory to think")
        if is_unexplained:
            return Go(BACK, message="[enter]Can't win, but tells most")
        return Go(BACK, message="Hint ready: [enter]to play it")


SCREEN = Hint
