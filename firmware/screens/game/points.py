"""A finished game of a match, with both players' points."""

from firmware.state.modes.duel import Duel
from firmware.ui.navigation import HOME, Go
from firmware.ui.widgets.ending import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device


class Points(Ending):
    def __init__(self, device: "Device", fresh: bool = False) -> None:
        assert isinstance(device.session.game, Duel)
        self._duel = device.session.game
        super().__init__(device, self._duel)
        if fresh:
            self.announce()

    def on_enter(self) -> Go:
        if self._duel.ends_match:
            return Go("game.winner", self._duel.points)
        self.session.go_on(*self._duel.swapped())
        return Go(HOME)

    def on_hint(self) -> Go:
        return self.review()

    def footer(self) -> tuple[str, str]:
        next_step = "Winner" if self._duel.ends_match else "Swap"
        return f"[enter]{next_step} [hint]Review", "[menu]Menu"


SCREEN = Points
