"""The last finished game, once more. It only shows, and leaves the current game alone."""

from firmware.engine.search.own_game import computers_tries
from firmware.state.modes.against_device import Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.ui.device import Device
from firmware.ui.navigation import BACK, HOME, Go
from firmware.ui.screen import Key
from firmware.ui.widgets.ending import Ending
from firmware.ui.words import match_verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work


class LastGame(Ending):
    def __init__(self, device: Device) -> None:
        game = device.session.last_game
        assert game
        super().__init__(device, game)
        if isinstance(game, Duel) and game.ends_match:
            self.outcome.footnote = "Match over: " + " ".join(match_verdict(game.points))
        device.lights.show(game.played[-1][1].marks if game.played else "", is_news=False)
        if isinstance(game, Solo):
            self.work = self._race()

    def keys(self) -> list[Key]:
        review = [] if isinstance(self.game, PuzzleGame) else [self.review_key(then="game.last")]
        return (
            super().keys() + review + [Key("enter menu", Go(HOME)), Key("delete", Go(BACK), "Back")]
        )

    def footer(self, left: str, right: str) -> tuple[str, str]:
        return "Last game " + left, right

    def _race(self) -> "Work[None]":
        assert self.game.secret is not None
        self.outcome.compare((yield from computers_tries(self.game.rules, self.game.secret)))


SCREEN = LastGame
