"""Asks before a new game takes the place of one in progress."""

from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.stakes import cost_of_losing
from firmware.ui.widgets.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable


class Leave(Question):
    """Only a yes calls `start`, so a no changes nothing."""

    after_no = HOME

    def __init__(self, device: Device, start: "Callable[[], Go]") -> None:
        super().__init__(device)
        self._start = start
        stake = self.session.game.at_stake
        self.question = f"Leave this {stake}?"
        if stake == "match":
            self.consequences = ("Its points will be lost.",)
        else:
            self.consequences = cost_of_losing(self.session) or ("It will be lost.",)

    def on_enter(self) -> Go:
        return self._start()


SCREEN = Leave
