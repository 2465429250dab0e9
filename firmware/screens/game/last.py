"""The last finished game, once more. It only shows, and leaves the current game alone."""

from firmware.state.modes.against_device import Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.ui.actions import HINT, UP
from firmware.ui.navigation import BACK, HOME, Go
from firmware.ui.widgets.ending import Ending
from firmware.ui.words import match_verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans, Work
    from firmware.ui.device import Device


class LastGame(Ending):
    def __init__(self, device: "Device") -> None:
        game = device.session.last_game
        assert game
        super().__init__(device, game)
        self._has_review = not isinstance(game, PuzzleGame)
        if isinstance(game, Duel) and game.ends_match:
            self.outcome.footnote = "Match over: " + " ".join(match_verdict(game.points))
        if isinstance(game, Solo):
            self.work = self._race()

    def loans(self) -> "Loans":
        return (("0", HINT), ("1", UP))

    def takes(self, action: str) -> bool:
        return super().takes(action) and (action != HINT or self._has_review)

    def on_enter(self) -> Go:
        return Go(HOME)

    on_menu = on_enter

    def on_delete(self) -> Go:
        return Go(BACK)

    def on_hint(self) -> Go | None:
        return self.review(then="game.last") if self._has_review else None

    def footer(self) -> tuple[str, str]:
        return "Last game " + "[hint]Review" * self._has_review, "[delete]Back"

    def _race(self) -> "Work[None]":
        self.outcome.compare((yield from self.computers_tries()))


SCREEN = LastGame
