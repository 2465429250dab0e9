"""A numbered list to choose from, which scrolls when it is long."""

from collections import namedtuple

from firmware.ui.actions import DOWN, ENTER
from firmware.ui.navigation import BACK, HOME, Go
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans
    from firmware.ui.canvas import Canvas

# `value` stands to the right of the name. `action` takes nothing, and may give a Go.
# An item whose number is above 9 has no digit, and is chosen with the cursor.
Item = namedtuple("Item", "number name value action")

_ROOM = 6  # items on show


class Menu(Screen):
    """A subclass gives the `title` and `items`."""

    title = ""
    _at = _top = 0
    _more_below = False
    _has_digit = True  # the item at the cursor

    def items(self) -> list[Item]:
        raise NotImplementedError

    def status(self) -> str:
        """For the right of the title."""
        return ""

    def loans(self) -> "Loans":
        """Where the digits can do the choosing, enter is free to scroll."""
        return ((ENTER, DOWN),) if self._has_digit else ()

    def takes(self, action: str) -> bool:
        return not action.isdigit() or int(action) in [item.number for item in self.items()]

    def on_digit(self, digit: str) -> Go | None:
        for at, item in enumerate(self.items()):
            if item.number == int(digit):
                self._at = at
                go: Go | None = item.action()
                return go
        raise ValueError("There is no item " + digit)

    def on_enter(self) -> Go | None:
        go: Go | None = self.items()[self._at].action()
        return go

    def on_push(self) -> Go | None:
        return self.on_enter()

    def on_up(self) -> None:
        self._at = (self._at - 1) % len(self.items())

    def on_down(self) -> None:
        count = len(self.items())
        if not self.device.keymap.has(DOWN):  # the cursor is then of no use: a press scrolls
            self._at = max(self._at, min(self._top + _ROOM, count) - 1)
        self._at = (self._at + 1) % count

    def on_delete(self) -> Go:
        return Go(BACK)

    def on_hint(self) -> None:
        raise ValueError("Choose by number")

    def on_menu(self) -> Go:
        return Go(HOME)

    def draw(self, canvas: "Canvas") -> None:
        items = self.items()
        self._top = top = max(min(self._top, self._at), self._at - _ROOM + 1)
        self._more_below = top + _ROOM < len(items)
        self._has_digit = items[self._at].number <= 9
        canvas.bar(0, self.title, self.status())
        for at in range(top, min(top + _ROOM, len(items))):
            canvas.line(at - top + 1, self._named(at, items[at]), items[at].value)

    def footer(self) -> tuple[str, str]:
        return "[enter]Choose " + ("[down]More" if self._more_below else ""), "[delete]Back"

    def _named(self, at: int, item: Item) -> str:
        cursor = "▸" if at == self._at else "\xa0"
        digit = item.number if item.number <= 9 else "+"
        return f"{cursor}{digit} {item.name}"
