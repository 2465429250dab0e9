"""Two players: the maker keys in a secret."""

from firmware.state.modes.duel import Duel
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import Go
from firmware.ui.screen import Key
from firmware.ui.widgets.entry import Entry
from firmware.ui.words import points_text


class Secret(Entry):
    back_words = "Menu"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        assert isinstance(self.session.game, Duel)
        self._game = game = self.session.game
        self.title, self.status = f"Player {game.maker}", points_text(game.points)
        self.prompt = (
            f"Player {game.breaker}, look away!",
            f"Type a secret, digits {game.rules.span}",
        )
        self.length = game.rules.pegs

    def keys(self) -> list[Key]:
        is_new = not self._game.at_stake
        return super().keys() + [
            Key("hint", lambda: self.session.step_setting("rounds"), live=is_new)
        ]

    def check_digit(self, digit: str) -> None:
        self._game.rules.check_digit(digit)

    def read(self) -> int:
        return self._game.rules.check_secret(self.digits)

    def back(self) -> Go:
        return Go("menus.main")

    def on_enter(self) -> Go:
        self.session.go_on(*self._game.with_secret(self.read(), self.session.settings.rounds))
        return Go("game.hand_over", self._game.breaker)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        game = self._game
        if not game.at_stake:
            rounds = self.session.settings.rounds or "no limit"
            canvas.center(6, f"Rounds: {rounds} " + (self.label("[hint]Change") or "(Settings)"))
        elif game.match.rounds:
            canvas.center(6, f"Round {game.round} of {game.match.rounds}")


SCREEN = Secret
