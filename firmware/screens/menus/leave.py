"""Asks before a new game takes the place of one in progress."""

from firmware.ui.navigation import HOME, Go
from firmware.ui.stakes import cost_of_losing
from firmware.ui.widgets.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.engine.rules import Rules
    from firmware.state.saved_game import SavedGame
    from firmware.ui.device import Device


class Leave(Question):
    def __init__(
        self, device: "Device", mode: "type[SavedGame]", number: int, rules: "Rules | None"
    ) -> None:
        super().__init__(device)
        self._next = mode, number, rules
        stake = self.session.game.at_stake
        self.question = f"Leave this {stake}?"
        self.consequences = (
            ("Its points will be lost.",)
            if stake == "match"
            else cost_of_losing(self.session) or ("It will be lost.",)
        )

    def on_enter(self) -> Go:
        return self.device.start(*self._next)

    def on_delete(self) -> Go:
        return Go(HOME)
