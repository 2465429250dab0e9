"""Asks for some digits: a game's number, or a secret."""

from firmware.ui.canvas import Canvas
from firmware.ui.navigation import BACK, Go
from firmware.ui.screen import DIGITS, Key, Screen
from firmware.ui.words import code_text


class Entry(Screen):
    """A subclass gives the words and the `length`, can `read` the digits, and has `on_enter`."""

    title = status = ""
    prompt = ("", "")
    length = 0  # the most digits that it can have
    digits = ""
    back_words = "Back"  # what delete does with nothing typed

    def check_digit(self, digit: str) -> None:
        """Raises ValueError for one that cannot be part of it."""

    def read(self) -> object:
        """What the `digits` stand for. It raises ValueError if they will not do."""
        raise NotImplementedError

    def on_enter(self) -> Go:
        raise NotImplementedError

    def back(self) -> Go:
        """Delete, with nothing typed."""
        return Go(BACK)

    def keys(self) -> list[Key]:
        delete = Key("delete", self.back, self.back_words)
        if self.digits:
            delete = Key("delete", self._delete, "Delete")
        return [
            Key(DIGITS, self._type, live=self._check_next),
            Key("enter", self.on_enter, "Enter", live=self.read),
            delete,
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, self.title, self.status)
        canvas.center(2, *self.prompt)
        canvas.center(5, "▸ " + code_text(self.digits, self.length) + " ◂")

    def _check_next(self, digit: str) -> None:
        self.check_digit(digit)
        if len(self.digits) == self.length:
            raise ValueError(f"{self.length} digits at most")

    def _type(self, digit: str) -> None:
        self.digits += digit

    def _delete(self) -> None:
        self.digits = self.digits[:-1]
