"""Help, the self-test, and the text games on the serial port."""

from firmware.ui.navigation import Go, Visit
from firmware.ui.widgets.menu import Item, Menu


class ToolsMenu(Menu):
    title = "Help and tools"

    def items(self) -> list[Item]:
        unwired = "" if self.device.hardware.wired else "No wiring to test here"
        return [
            Item(1, "Help", "", Visit("tools.help")),
            Item(7, "Lesson", "", Visit("tools.lesson")),
            Item(2, "Self-test", "", Go("self_test.start"), unwired),
            self._text_item(3, "Text game", "classic"),
            self._text_item(4, "Text, same secrets", "classic", fresh=False),
            self._text_item(5, "Text with a board", "board"),
            self._text_item(6, "Text, I guess", "reverse"),
        ]

    def _text_item(self, number: int, title: str, kind: str, fresh: bool = True) -> Item:
        no_port = "" if self.device.hardware.port.present else "No serial port here"
        return Item(number, title, "USB", Go("tools.text_game", kind, fresh), no_port)


SCREEN = ToolsMenu
