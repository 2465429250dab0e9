"""Help, the self-test, and the text games on the serial port."""

from firmware.ui.navigation import Go, Visit
from firmware.ui.widgets.menu import Item, Menu


class ToolsMenu(Menu):
    title = "Help and tools"

    def items(self) -> list[Item]:
        return [
            Item(1, "Help", "", lambda: Visit("tools.help")),
            Item(2, "Self-test", "", self._self_test),
            self._text_item(3, "Text game", "classic"),
            self._text_item(4, "Text, same secrets", "classic", fresh=False),
            self._text_item(5, "Text with a board", "board"),
            self._text_item(6, "Text, I guess", "reverse"),
            Item(7, "Lesson", "", lambda: Visit("tools.lesson")),
        ]

    def _text_item(self, number: int, title: str, kind: str, fresh: bool = True) -> Item:
        return Item(number, title, "USB", lambda: self._text_game(kind, fresh))

    def _text_game(self, kind: str, fresh: bool) -> Go:
        if not self.device.hardware.port.present:
            raise ValueError("No serial port here")
        return Go("tools.text_game", kind, fresh)

    def _self_test(self) -> Go:
        if not self.device.hardware.wired:
            raise ValueError("No wiring to test here")
        return Go("tools.self_test")


SCREEN = ToolsMenu
