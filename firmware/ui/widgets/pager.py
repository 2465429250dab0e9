"""Pages of text to read through."""

from firmware.ui.canvas import ROOM, Canvas
from firmware.ui.navigation import BACK, Go
from firmware.ui.screen import DIGITS, Key, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Sequence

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

    def keys(self) -> list[Key]:
        turns = len(self.pages) > 1
        enter = Key("enter", self.turn, "More")
        if self.at_end:
            enter = Key("enter", self.finish, self.last_words)
        return [
            enter,
            Key("up", lambda: self.turn(-1), live=turns),
            # So many keys turn the page that a miswired keypad can.
            Key(DIGITS + " down hint", lambda _: self.turn(), live=turns),
        ] + super().keys()

    def turn(self, step: int = 1) -> None:
        self._at = (self._at + step) % len(self.pages)

    def draw(self, canvas: Canvas) -> None:
        count = len(self.pages)
        canvas.bar(0, self.title, f"{self._at + 1}/{count}" if count > 1 else "")
        for number, line in enumerate(self.pages[self._at], 1):
            canvas.line(number, self.label(line))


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
