"""The player works out a puzzle's one code."""

from firmware.state.records import Row
from firmware.ui.actions import DELETE, MENU
from firmware.ui.navigation import Go
from firmware.ui.screen import Screen
from firmware.ui.widgets.grid import Grid
from firmware.ui.words import notes_text, objection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device


class Puzzle(Screen):
    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        self._game = self.session.game
        self._objection = ""  # to the last wrong answer
        self._grid = Grid(device.canvas, self._game)
        self._enter(self._game.draft)
        device.lights.paint([])  # the rows are not the player's

    def loans(self) -> "Loans":
        return () if self._game.draft else ((DELETE, MENU),)

    def on_digit(self, digit: str) -> None:
        game = self._game
        game.rules.check_digit(digit)
        if len(game.draft) == game.rules.pegs:
            raise ValueError("Full: [enter]Answer or [delete]Delete")
        self._enter(game.draft + digit)

    def on_delete(self) -> None:
        self._enter(self._game.draft[:-1])

    def on_hint(self) -> Go:
        return Go("game.nudge")

    def on_enter(self) -> Go:
        game = self._game
        answer = game.rules.check_guess(game.draft)
        self._objection = objection(game.rules, game.rows, answer)
        if self._objection:
            raise ValueError(self._objection)
        self.session.move(Row, answer, game.rules.pegs, 0)
        self.device.lights.show_last_row()
        return Go(game.screen, True)

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        canvas.bar(0, f"Puzzle {game.number}", "Assisted" if game.assisted else game.caption)
        if self.message and self.message == self._objection:  # the bottom line ends the sentence
            aside = ("", f"Not {game.draft}.", "", "", "If it were", "the secret:")
        else:
            aside = ("", "One code", "fits all", "the rows.", "", "Digits " + game.rules.span)
        self._grid.draw(aside)

    def footer(self) -> tuple[str, str]:
        game = self._game
        notes = notes_text(game.rules, game.absent, game.present)
        return notes or "[enter]Answer [hint]Nudge", "[menu]Menu"

    def _enter(self, draft: str) -> None:
        self._game.draft = draft
        self._grid.show_draft(draft, self.device.keymap)
