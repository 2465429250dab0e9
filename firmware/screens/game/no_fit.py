"""No code fits the player's scores, so the device asks for the secret."""

from firmware.state.journal.records import TakeBack
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.widgets.entry import Entry


class NoFit(Entry):
    title = "No code fits"
    prompt = ("A score must be wrong.", "Type your secret:")
    back_words = "Undo last score"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._rules = rules = self.session.game.rules
        self.status = "Digits " + rules.span
        self.length = rules.pegs
        device.refused()

    def check_digit(self, digit: str) -> None:
        self._rules.check_digit(digit)

    def read(self) -> int:
        return self._rules.check_secret(self.digits)

    def back(self) -> Go:
        self.session.move(TakeBack)
        return Go(HOME)

    def on_enter(self) -> Go:
        return Go("game.slips", self.read())


SCREEN = NoFit
