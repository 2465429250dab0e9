"""The right half of a game's screen: large digits, and the score in words."""

from firmware.engine.game import Game
from firmware.engine.rules import Rules
from firmware.engine.score import BLACK, WHITE
from firmware.ui.canvas import Canvas
from firmware.ui.words import code_text, score_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Score

_WIDTH = 60


class Panel:
    """Gives lines of pixels that all begin in the same column."""

    def __init__(self, canvas: Canvas, rules: Rules) -> None:
        self._canvas, self._rules = canvas, rules
        self._large: dict[str, tuple[bytes, bytes]] = {}  # enlarging is too slow for each key

    def words(self, *lines: str) -> list[bytes]:
        fitted = []
        for line in lines:  # a comprehension is one more call, and the stack is deepest here
            fitted.append(self._canvas.fit(line, _WIDTH))
        return fitted

    def large(self, text: str) -> list[bytes]:
        """Two lines. The text is a code, with `_` for digits still to come, or its marks."""
        for letter in text:
            if letter not in self._large:
                styled = code_text(letter, 1) if letter.isdigit() else letter
                self._large[letter] = self._canvas.large(styled)
        halves = [[self._large[letter][half] for letter in text] for half in (0, 1)]
        return [self._canvas.fit(b"\0\0".join(half), _WIDTH) for half in halves]

    def code(self, digits: str) -> list[bytes]:
        return self.large(digits + "_" * (self._rules.pegs - len(digits)))

    def counts(self, score: "Score") -> list[bytes]:
        """Two lines, with a score in words."""
        in_place, elsewhere = score_words(score)
        return self.words(f"{BLACK} {in_place}", f"{WHITE} {elsewhere}")

    def row(self, game: Game) -> list[bytes]:
        """Four lines, on the game's last row. Marks that go by place stand under their digits."""
        rules, (guess, score) = self._rules, game.played[-1]
        if score.by_place:
            digits = code_text(rules.text(guess), 1)  # as wide as the marks
            verb, lines = "was", [self._spread(digits), self._spread(score.marks)]
        else:
            verb, lines = "has", self.counts(score)
        return self.words("", f"Row {len(game.played)} {verb}") + lines

    def _spread(self, text: str) -> bytes:
        """Sets small letters as far apart as large ones."""
        return self._canvas.fit(bytes(3) + bytes(6).join(self._canvas.glyphs(text)), _WIDTH)
