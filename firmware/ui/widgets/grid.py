"""The rows of a game, in one or two columns of six."""

from firmware.engine.game import Game
from firmware.ui.canvas import Canvas
from firmware.ui.words import code_text, marks_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Sequence, Text

CURSOR = "◂"
HEIGHT = 6  # the lines between the bar and the bottom line

_RIGHT_WIDTH = 62


class Grid:
    """Keeps each row's pixels, so that typing a digit redraws one row and no more."""

    def __init__(self, canvas: Canvas, game: Game) -> None:
        self._canvas, self._game = canvas, game
        self._small = canvas.glyphs("₀₁₂₃₄₅₆₇₈₉")
        pegs = game.rules.pegs
        self._digits = canvas.glyphs(code_text("0123456789", pegs))
        self._blank, self._space = canvas.glyphs(code_text("", pegs)[0] + " ")
        self._cells = [b""] * (2 * HEIGHT)
        for at in range(len(game.played) if game.over else game.rules.tries):
            self.update(at)

    def update(self, at: int) -> None:
        """Draws a row, counted from 0, as the game has it now."""
        rows = self._game.played
        if at < len(rows):
            guess, score = rows[at]
            self._set(at, self._game.rules.text(guess), marks_text(score))
        else:
            self._cells[at] = self._number(at)

    def enter(self, digits: str, after: str) -> None:
        """Fills the first free row."""
        self._set(len(self._game.played), digits, after)

    def left(self, first: int = 0) -> list[bytes]:
        """Six lines for the left half, from that row on."""
        cells = (self._cells + [b""])[first : first + HEIGHT]
        if first:  # the numbers line up, whether or not they have a tens digit's room
            cells = [bytes(4 * (at < HEIGHT)) + cell for at, cell in enumerate(cells, first)]
        return cells

    def right(self) -> list[bytes]:
        """Rows 7 to 12, for the right half."""
        return [self._canvas.fit(cell, _RIGHT_WIDTH) for cell in self._cells[HEIGHT:]]

    def _set(self, at: int, digits: str, after: str) -> None:
        code = b"".join([self._digits[digit - 48] for digit in digits.encode()])
        code += self._blank * (self._game.rules.pegs - len(digits))
        self._cells[at] = self._number(at) + code + self._space + self._canvas.columns(after)

    def _number(self, at: int) -> bytes:
        units = self._small[(at + 1) % 10]
        if at < HEIGHT:
            return units + bytes(3)
        tens = self._small[1] if at >= 9 else bytes(4)
        return tens + units + bytes(2 if self._game.rules.pegs > 4 else 3)


def draw_halves(canvas: Canvas, left: "Sequence[Text]", right: "Sequence[Text]") -> None:
    for at in range(HEIGHT):
        canvas.line(at + 1, left[at], right[at])
