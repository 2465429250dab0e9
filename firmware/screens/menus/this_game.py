"""Help with the game in progress, and all that a keypad with fewer keys has no key for."""

from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.records import TakeBack
from firmware.ui.actions import HINT, UP
from firmware.ui.navigation import HOME, Go, Visit
from firmware.ui.widgets.menu import Item, Menu


class ThisGameMenu(Menu):
    """It lists only what the game has a use for just now."""

    title = "This game"

    def items(self) -> list[Item]:
        return self._aids() + [
            Item(8, "Puzzle by number", "", lambda: Visit("menus.puzzle_number")),
            Item(9, "Last finished game", "", self._last_game),
        ]

    def on_digit(self, digit: str) -> Go | None:
        if digit in "123456" and not self._aids():
            raise ValueError("No game is being played")
        return super().on_digit(digit)

    def _aids(self) -> list[Item]:
        game = self.session.game
        if isinstance(game, Reverse):
            return [Item(7, "Undo my last score", "", self._undo)]
        if game.screen not in ("game.play", "game.puzzle"):
            return []
        cost = "costs points" if game.start.match else "counts as help"
        items = [
            Item(1, "Nudge", cost, lambda: Go("game.nudge")),
            Item(2, "Codes left", cost if game.rows else "", lambda: Visit("game.codes")),
            Item(3, "Notes", "", lambda: Visit("game.notes")),
            Item(4, "Give up", "", lambda: Visit("menus.give_up")),
        ]
        if isinstance(game, PuzzleGame):
            return items
        return items + [
            Item(5, "Hint", cost, lambda: Go(HOME, action=HINT)),
            Item(6, "Recall a guess", "", lambda: Go(HOME, action=UP)),
        ]

    def _undo(self) -> Go:
        if not self.session.game.rows:
            raise ValueError("No score to undo yet")
        self.session.move(TakeBack)
        return Go(HOME)

    def _last_game(self) -> Go:
        if not self.session.last_game:
            raise ValueError("No game has ended yet")
        return Visit("game.last")


SCREEN = ThisGameMenu
