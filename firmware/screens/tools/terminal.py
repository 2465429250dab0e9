"""Sends the player to the computer at once, while the router loads the text games."""

from firmware.ui.navigation import Go
from firmware.ui.widgets.serial_sign import SerialSign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work
    from firmware.ui.device import Device


class Terminal(SerialSign):
    def __init__(self, device: "Device", game: Go) -> None:
        super().__init__(device)
        self.work = self._begin(game)

    def _begin(self, game: Go) -> "Work[Go]":
        yield 0  # work waits until all has been loaded ahead
        return Go(game.name, self.typed, *game.arguments)
