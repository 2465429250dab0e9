"""Pages of text to read through."""

from firmware.ui.canvas import ROOM, Canvas
from firmware.ui.navigation import BACK, HOME, Go
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans, Sequence

LINES = 6


class Pager(Screen):
    """A subclass gives the `title` and `pages`. Enter on the last page calls `finish`."""

    title = ""
    pages: "Sequence[Sequence[str]]" = ((),)
    last_words = "OK"  # what enter does on the last page
    _at = 0

    @property
    def at_end(self) -> bool:
        return self._at == len(self.pages) - 1

    def finish(self) -> Go:
        return Go(BACK)

    def loans(self) -> "Loans":
        return ()

    def takes(self, action: str) -> bool:
        return not action.isdigit() or len(self.pages) > 1

    def on_enter(self) -> Go | None:
        return self.finish() if self.at_end else self.on_down()

    def on_up(self) -> None:
        self._at = (self._at - 1) % len(self.pages)

    def on_down(self) -> Go | None:
        self._at = (self._at + 1) % len(self.pages)
        return None

    # Any other key turns the page too, so that a miswired keypad can.
    def on_digit(self, digit: str) -> Go | None:
        return self.on_down()

    def on_hint(self) -> Go | None:
        return self.on_down()

    def on_delete(self) -> Go:
        return Go(BACK)

    def on_menu(self) -> Go:
        return Go(HOME)

    def draw(self, canvas: Canvas) -> None:
        count = len(self.pages)
        canvas.bar(0, self.title, f"{self._at + 1}/{count}" if count > 1 else "")
        for number, line in enumerate(self.pages[self._at], 1):
            canvas.line(number, self.label(line))

    def footer(self) -> tuple[str, str]:
        return "[enter]" + (self.last_words if self.at_end else "More"), "[delete]Back"


def paginate(canvas: Canvas, paragraphs: list[str]) -> list[list[str]]:
    """Wraps the paragraphs, and keeps each on one page where it can."""
    pages: list[list[str]] = [[]]
    for paragraph in paragraphs:
        lines = _wrap(canvas, paragraph.replace("[", "(").replace("]", ")"))
        if pages[-1] and len(pages[-1]) + len(lines) > LINES:
            pages.append([])
        for line in lines:
            if len(pages[-1]) == LINES:
                pages.append([])
            pages[-1].append(line)
    return pages


def _wrap(canvas: Canvas, paragraph: str) -> list[str]:
    lines, width, words = [], ROOM, paragraph.split()
    letters = canvas.glyphs("".join(words))
    for word in words:
        needed = sum(map(len, letters[: len(word)])) - 1  # less the blank column after the last
        del letters[: len(word)]
        if width + 4 + needed > ROOM:
            lines.append(word)
            width = needed
        else:
            lines[-1] += " " + word
            width += 4 + needed
    return lines
