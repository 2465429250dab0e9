"""Asks before the secret is shown."""

from firmware.state.journal.records import GiveUp
from firmware.ui.navigation import HOME, Go
from firmware.ui.stakes import cost_of_losing
from firmware.ui.widgets.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device


class GiveUpQuestion(Question):
    question = "Give up?"

    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        game = self.session.game
        if game.screen == "game.puzzle" and game.number > self.session.ladder.place:
            self.consequences = ("Its secret stays hidden:", "this puzzle is still to come.")
        else:
            shown = "a code that fits" if game.secret is None else "the secret"
            self.consequences = (f"You will see {shown}.",) + cost_of_losing(self.session)

    def on_enter(self) -> Go:
        self.session.move(GiveUp)
        return Go(HOME, True)


SCREEN = GiveUpQuestion
