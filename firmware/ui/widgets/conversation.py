"""A text game on the USB serial port, while the loop keeps running."""

from firmware.console.editor import LineEditor
from firmware.ui.navigation import HOME, Go
from firmware.ui.widgets.serial_sign import SerialSign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work
    from firmware.console.text_game import TextGame
    from firmware.ui.device import Device


class Conversation(SerialSign):
    """Each text game has a screen of its own, since all of them at once take too much memory."""

    def __init__(self, device: "Device", game: "TextGame", typed: bytes) -> None:
        super().__init__(device)
        self._write = write = device.hardware.port.write
        self._game = game
        self._editor = LineEditor(write)
        self._dialogue = self._game.dialogue()
        self.typed = typed
        self.work = self._converse(thinking=True)

    def on_delete(self) -> Go:
        self._write(self._game.farewell)
        return Go(HOME)

    def receive(self, typed: bytes) -> None:
        super().receive(typed)
        self.work = self.work or self._converse()

    def _converse(self, thinking: bool = False) -> "Work[Go | None]":
        try:
            while thinking or self.typed:
                if thinking:
                    request = next(self._dialogue)
                else:
                    byte, self.typed = self.typed[0], self.typed[1:]
                    line = self._editor.feed(byte)
                    if line is None:
                        continue
                    request = self._dialogue.send(line)
                thinking = isinstance(request, int)
                if isinstance(request, str):
                    self._write(request)
                yield 0
        except EOFError:
            return self.on_delete()
        except StopIteration:
            return Go(HOME)
        return None
