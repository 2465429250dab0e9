"""A text game on the USB serial port, while the loop keeps running."""

from firmware.console.editor import LineEditor
from firmware.engine.dice import Dice
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import Key, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work
    from firmware.console.text_game import TextGame

_MOST_TYPED = 4096


class Conversation(Screen):
    """`kind` is "classic", "board" or "reverse". Unless `fresh`, the secrets never change."""

    def __init__(self, device: Device, kind: str, fresh: bool = True) -> None:
        super().__init__(device)
        self._port = port = device.hardware.port
        self._editor = LineEditor(port.write)
        self._typed = b""  # and not yet dealt with
        self._connected = False
        self._farewell = ""
        self.work = self._begin(kind, Dice(device.hardware.random(1 << 31)) if fresh else Dice())

    def keys(self) -> list[Key]:
        return [
            Key("delete menu", self._leave, "Leave"),
            Key("push", lambda: self._leave("menus.main")),
        ]

    def tick(self, ms: int) -> None:
        """A terminal may come or go at any time."""
        self.changed = self.changed or self._connected != self._port.connected

    def receive(self, typed: bytes) -> None:
        self._typed = (self._typed + typed)[:_MOST_TYPED]
        self.work = self.work or self._converse()

    def draw(self, canvas: Canvas) -> None:
        self._connected = self._port.connected
        canvas.bar(0, "Text game on USB")
        if self._connected:
            canvas.center(3, "Play it on the computer.")
        else:
            canvas.center(3, "Open the serial port", "on a computer.")

    def _leave(self, to: str = HOME) -> Go:
        self._port.write(self._farewell)
        return Go(to)

    def _begin(self, kind: str, dice: Dice) -> "Work[Go | None]":
        game = self._load(kind, dice)
        self._dialogue, self._farewell = game.dialogue(), game.farewell
        return (yield from self._converse(thinking=True))

    def _load(self, kind: str, dice: Dice) -> "TextGame":
        """A text game is a lot of code. So only one is imported, once this screen is on show."""
        rules = self.session.settings.rules
        if kind == "reverse":
            from firmware.console.guesser import ReverseGame

            return ReverseGame(write=self._port.write, rules=rules)
        # The others have rules of their own, which give way only to starter, hard and dodge.
        variant = rules if rules.variant.name else None
        if kind == "board":
            from firmware.console.board import BoardGame

            return BoardGame(write=self._port.write, rules=variant, dice=dice)
        from firmware.console.classic import ClassicGame

        return ClassicGame(write=self._port.write, rules=variant, dice=dice)

    def _converse(self, thinking: bool = False) -> "Work[Go | None]":
        try:
            while thinking or self._typed:
                if thinking:
                    request = next(self._dialogue)
                else:
                    byte, self._typed = self._typed[0], self._typed[1:]
                    line = self._editor.feed(byte)
                    if line is None:
                        continue
                    request = self._dialogue.send(line)
                thinking = isinstance(request, int)
                if isinstance(request, str):
                    self._port.write(request)
                yield 0
        except EOFError:
            return self._leave()
        except StopIteration:
            return Go(HOME)
        return None


SCREEN = Conversation
