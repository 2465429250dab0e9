"""Two players: the secret is hidden, and the device changes hands."""

from firmware.state.modes.duel import HINT_PRICE
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device


class HandOver(Screen):
    def __init__(self, device: "Device", breaker: int) -> None:
        super().__init__(device)
        self._breaker = device.canvas.large(f"Player {breaker}")

    def takes(self, action: str) -> bool:
        return not action.isdigit() or action in self.session.game.rules.digits

    def on_enter(self) -> Go:
        return Go(HOME)

    def on_digit(self, digit: str) -> Go:
        """The breaker has begun to guess."""
        return Go(HOME, action=digit)

    def draw(self, canvas: "Canvas") -> None:
        canvas.bar(0, "The secret is hidden")
        canvas.center(1, "Hand the device to", *self._breaker)
        canvas.center(4, "Your rival scores 1 for a", f"guess, and {HINT_PRICE} for a hint.")

    def footer(self) -> tuple[str, str]:
        return "[enter]Start", "[menu]Menu"


SCREEN = HandOver
