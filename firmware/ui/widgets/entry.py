"""Asks for some digits: a game's number, or a secret."""

from firmware.ui.actions import ENTER
from firmware.ui.navigation import BACK, Go
from firmware.ui.screen import Screen
from firmware.ui.words import code_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans
    from firmware.ui.canvas import Canvas


class Entry(Screen):
    """A subclass gives the words and the `length`, and takes `digits` in its `on_enter`."""

    title = status = ""
    prompt = ("", "")
    least, length = 1, 0  # the fewest digits that it can have, and the most
    digits = ""
    back_words = "Back"  # what delete does with nothing typed

    def check_digit(self, digit: str) -> None:
        """Raises ValueError for one that cannot be part of it."""

    def back(self) -> Go:
        """Delete, with nothing typed."""
        return Go(BACK)

    def loans(self) -> "Loans":
        return ()

    def takes(self, action: str) -> bool:
        if not action.isdigit():
            return action != ENTER or len(self.digits) >= self.least
        try:
            self.check_digit(action)
        except ValueError:
            return False
        return len(self.digits) < self.length

    def on_digit(self, digit: str) -> None:
        self.check_digit(digit)
        if len(self.digits) == self.length:
            raise ValueError(f"{self.length} digits at most")
        self.digits += digit

    def on_delete(self) -> Go | None:
        if not self.digits:
            return self.back()
        self.digits = self.digits[:-1]
        return None

    def draw(self, canvas: "Canvas") -> None:
        canvas.bar(0, self.title, self.status)
        canvas.center(2, *self.prompt)
        canvas.center(5, "▸ " + code_text(self.digits, self.length) + " ◂")

    def footer(self) -> tuple[str, str]:
        return "[enter]Enter", "[delete]" + ("Delete" if self.digits else self.back_words)
