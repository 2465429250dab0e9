"""The end of a match."""

from firmware.state.modes.duel import Duel
from firmware.ui import sounds
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import Key, Screen
from firmware.ui.words import match_verdict, points_text


class Winner(Screen):
    """A match that is `fresh` has ended this moment."""

    def __init__(self, device: Device, fresh: bool = False) -> None:
        super().__init__(device)
        assert isinstance(self.session.game, Duel)
        self._points = points = self.session.game.points
        words = match_verdict(points)
        self._words = " ".join(words)
        self._verdict = device.canvas.large(words[0]) + device.canvas.large(words[1])
        if fresh:
            device.sounds.play(sounds.FANFARE)
            device.lights.celebrate()

    def keys(self) -> list[Key]:
        return [Key("enter", self._again, "Another match"), self.menu_key()]

    def _again(self) -> Go:
        self.device.start(Duel)
        return Go(HOME, message=("Last match: " + self._words) * self.is_unseen)

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, "Match over", points_text(self._points))
        canvas.center(2, *self._verdict)


SCREEN = Winner
