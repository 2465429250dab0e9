"""A finished game of a match, with both players' points."""

from firmware.state.modes.duel import Duel
from firmware.ui.navigation import HOME, Go
from firmware.ui.widgets.ending import Ending
from firmware.ui.words import points_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device


class Points(Ending):
    def __init__(self, device: "Device", fresh: bool = False) -> None:
        super().__init__(device, fresh)
        assert isinstance(self._game, Duel)
        self._duel = game = self._game
        if not game.won:  # the points need half the line
            self.title = "It was " + self.secret_text()
        else:
            self.title = ("Assisted: {}" if game.assisted else "Broken in {}").format(
                len(game.rows)
            )
            earned = game.points[game.maker - 1] - game.match.points[game.maker - 1]
            self.cheer("GOT", "IT!", f"P{game.maker} gets {earned}")
        self.status = points_text(game.points)

    def on_enter(self) -> Go:
        if self._duel.ends_match:
            return Go("game.winner", self._duel.points)
        self.session.go_on(*self._duel.swapped())
        return Go(HOME)

    def footer(self) -> tuple[str, str]:
        next_step = "Winner" if self._duel.ends_match else "Swap"
        return f"[enter]{next_step} [hint]Review", "[menu]Menu"
