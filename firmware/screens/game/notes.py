"""The player's own notes: which digits the secret lacks, and which it has."""

from firmware.ui.navigation import BACK, HOME, Go
from firmware.ui.screen import Screen
from firmware.ui.words import marked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans
    from firmware.ui.canvas import Canvas


class Notes(Screen):
    def loans(self) -> "Loans":
        return ()

    def takes(self, action: str) -> bool:
        return not action.isdigit() or action in self.session.game.rules.digits

    def on_digit(self, digit: str) -> None:
        """Moves it from unsure to absent, to present, and round again."""
        game, bit = self.session.game, 1 << int(digit)
        game.rules.check_digit(digit)
        if game.present & bit:
            self.session.mark(game.absent, game.present ^ bit)
        else:
            self.session.mark(game.absent ^ bit, game.present | game.absent & bit)

    def on_enter(self) -> Go:
        return Go(HOME)

    on_menu = on_enter

    def on_delete(self) -> Go:
        return Go(BACK)

    def draw(self, canvas: "Canvas") -> None:
        game = self.session.game
        canvas.bar(0, "Notes")
        unsure = ~(game.absent | game.present)
        for line, (name, marks) in enumerate(
            (("Maybe", unsure), ("No", game.absent), ("Has", game.present)), 1
        ):
            canvas.line(line, name, " ".join(list(marked(game.rules, marks))))
        canvas.center(5, "Press a digit to move it", "to the next line.")

    def footer(self) -> tuple[str, str]:
        return "[enter]Done", "[delete]Back"


SCREEN = Notes
