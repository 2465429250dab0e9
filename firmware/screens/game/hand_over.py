"""Two players: the secret is hidden, and the device changes hands."""

from firmware.state.modes.duel import HINT_PRICE
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import DIGITS, Key, Screen


class HandOver(Screen):
    def __init__(self, device: Device, breaker: int) -> None:
        super().__init__(device)
        self._breaker = device.canvas.large(f"Player {breaker}")

    def keys(self) -> list[Key]:
        return [
            Key("enter", Go(HOME), "Start"),
            Key(DIGITS, lambda digit: Go(HOME, action=digit)),  # the breaker has begun to guess
            self.menu_key(),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, "The secret is hidden")
        canvas.center(1, "Hand the device to", *self._breaker)
        canvas.center(4, "Your rival scores 1 for a", f"guess, and {HINT_PRICE} for a hint.")


SCREEN = HandOver
