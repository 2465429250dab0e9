"""Help, the self-test, and the text games on the serial port."""

from firmware.ui.navigation import Go, Visit
from firmware.ui.widgets.menu import Item, Menu


class ToolsMenu(Menu):
    title = "Help and tools"

    def items(self) -> list[Item]:
        return [
            Item(1, "Help", "", lambda: Visit("tools.help")),
            Item(2, "Self-test", "", lambda: Go("tools.self_test")),
            _text_game(3, "Text game", "classic"),
            _text_game(4, "Text, same secrets", "classic", fresh=False),
            _text_game(5, "Text with a board", "board"),
            _text_game(6, "Text, I guess", "reverse"),
            Item(7, "Lesson", "", lambda: Visit("tools.lesson")),
        ]


def _text_game(number: int, title: str, kind: str, fresh: bool = True) -> Item:
    return Item(number, title, "USB", lambda: Go("tools.text_game", kind, fresh))
