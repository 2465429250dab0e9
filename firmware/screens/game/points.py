"""A finished game of a match, with both players' points."""

from firmware.state.modes.duel import Duel
from firmware.ui.device import Device
from firmware.ui.navigation import Go
from firmware.ui.screen import Key
from firmware.ui.widgets.ending import Ending


class Points(Ending):
    def __init__(self, device: Device, fresh: bool = False) -> None:
        assert isinstance(device.session.game, Duel)
        self._duel = device.session.game
        super().__init__(device, self._duel)
        if self._duel.can_stop and not self._duel.match.rounds:
            menu = "[menu]" if device.keymap.has("menu") else "[delete]"
            self.outcome.footnote = self.label(menu + "[0][7]End the match")
        if fresh:
            self.announce()

    def keys(self) -> list[Key]:
        enter = Key("enter", self._swap, "Swap")
        if self._duel.ends_match:
            enter = Key("enter", Go("game.winner", True), "Winner")
        return super().keys() + [enter, self.review_key(), self.menu_key()]

    def _swap(self) -> Go:
        self.session.go_on(*self._duel.swapped())
        return self.go_on(self.outcome.title)


SCREEN = Points
