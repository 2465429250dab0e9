"""A numbered list to choose from, which scrolls when it is long."""

from firmware.ui.canvas import Canvas
from firmware.ui.navigation import Go
from firmware.ui.screen import DIGITS, Key, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable

_ROOM = 6  # lines on show
LAST_IN_VIEW = _ROOM - 1  # of the items, when a menu of one column opens
_COLUMN = 71  # pixels, for the first of two


class Item(Key):
    """One choice, which is the row of its digit. Its `value` stands to the right of its name.

    In two columns there is room only for the value at the cursor, which stands under them.
    With a `number` above 9 it has no digit, and is chosen with the cursor.
    """

    def __init__(
        self,
        number: int,
        name: str,
        value: str,
        handler: "Callable[[], Go | None]",
        refusal: str = "",
    ) -> None:
        super().__init__(str(number) if number <= 9 else "", handler, refusal=refusal)
        self.number, self.name, self.value = number, name, value


class Menu(Screen):
    """A subclass gives the `title` and `items`."""

    title = ""
    paired = 0  # so many lines have a second column, which holds the items that come next
    _at = _top = 0  # the item at the cursor, and the first line on show

    def items(self) -> list[Item]:
        raise NotImplementedError

    def status(self) -> str:
        """For the right of the title."""
        return ""

    def keys(self) -> list[Key]:
        items = self.items()
        item, count = items[self._at], len(items)
        line = self._at if self._at < self.paired else self._at - self.paired
        self._top = max(min(self._top, line), line - _ROOM + 1)
        more = self._top + _ROOM + self.paired < count or (self.paired and item.value)
        if not (items[-1].actions or self.device.keymap.has("down")):
            more = True  # nothing else would tell how to get to an item that has no digit
        spare = "enter" if item.actions else ""  # the digits can do the choosing
        keys: list[Key] = list(items)
        keys += [
            Key(DIGITS, None, live=self.refuse_digit),
            Key("enter push", item.handler, "Choose", refusal=item.refusal),
            Key("up", lambda: self._move(-1, count)),
            Key("down", lambda: self._move(1, count), "More" if more else "", borrows=spare),
            Key("hint", None, refusal="Choose by number"),
        ]
        return keys + super().keys()

    def refuse_digit(self, digit: str) -> None:
        """For a digit that no item has."""
        raise ValueError("There is no item " + digit)

    def action_of(self, key: str) -> str:
        """The cursor goes to a digit's item, and so also shows which one a refusal is about."""
        for at, item in enumerate(self._shown_items()):
            if item.actions == key:
                self._at = at
                return key
        return super().action_of(key)

    def draw(self, canvas: Canvas) -> None:
        items = self._shown_items()
        canvas.bar(0, self.title, self.status())
        if self.paired and items[self._at].value:
            canvas.center(_ROOM, "▸ " + items[self._at].value)
        for number, line in enumerate(range(self._top, self._top + _ROOM), 1):
            at = line + self.paired
            if line < self.paired:
                first = canvas.fit(self._named(items, line), _COLUMN)
                canvas.line(number, first + canvas.columns(self._named(items, at)))
            elif at < len(items):
                canvas.line(number, self._named(items, at), items[at].value)

    def _shown_items(self) -> list[Item]:
        return [key for key in self._keys if isinstance(key, Item)]

    def _named(self, items: list[Item], at: int) -> str:
        item = items[at]
        cursor = "▸" if at == self._at else "\xa0"
        digit = item.actions or "+"
        return f"{cursor}{digit} {item.name}"

    def _move(self, step: int, count: int) -> None:
        is_paged = count > min(_ROOM + self.paired, 10)  # and so the cursor is of little use
        if step > 0 and is_paged and not self.device.keymap.has("down"):
            self._at = max(self._at, min(self._top + _ROOM, count) - 1)
        self._at = (self._at + step) % count
