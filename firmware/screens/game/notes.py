"""The player's own notes: which digits the secret lacks, and which it has."""

from firmware.ui.canvas import Canvas
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import DIGITS, Key, Screen
from firmware.ui.words import marked


class Notes(Screen):
    def keys(self) -> list[Key]:
        return [
            Key(DIGITS, self._move, live=self.session.game.rules.check_digit),
            Key("enter", Go(HOME), "Done"),
        ] + super().keys()

    def _move(self, digit: str) -> None:
        """Moves it from unsure to absent, to present, and round again."""
        game, bit = self.session.game, 1 << int(digit)
        if game.present & bit:
            self.session.mark(game.absent, game.present ^ bit)
        else:
            self.session.mark(game.absent ^ bit, game.present | game.absent & bit)

    def draw(self, canvas: Canvas) -> None:
        game = self.session.game
        canvas.bar(0, "Notes")
        unsure = ~(game.absent | game.present)
        for line, (name, marks) in enumerate(
            (("Maybe", unsure), ("Not", game.absent), ("Has", game.present)), 1
        ):
            canvas.line(line, name, " ".join(list(marked(game.rules, marks))))
        canvas.center(5, "Press a digit to move it", "to the next line.")


SCREEN = Notes
