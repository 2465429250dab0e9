"""Help with the game in progress, and all that a keypad with fewer keys has no key for."""

from firmware.state.journal.records import TakeBack
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.ui.navigation import HOME, Go, Visit
from firmware.ui.widgets.menu import LAST_IN_VIEW, Item, Menu


class ThisGameMenu(Menu):
    """It lists only what the game has a use for just now."""

    title = "This game"

    def items(self) -> list[Item]:
        game, items = self.session.game, self._aids()
        if isinstance(game, Duel) and game.can_stop:
            items.append(Item(7, "End the match", "", Visit("menus.give_up")))
        items.append(Item(8, "Puzzle by number", "", Visit("menus.puzzle_number")))
        no_game = "" if self.session.last_game else "No game has ended yet"
        items.insert(LAST_IN_VIEW, Item(9, "Last finished game", "", Visit("game.last"), no_game))
        return items

    def refuse_digit(self, digit: str) -> None:
        if digit in "123456" and not self._aids():
            raise ValueError("No game is being played")
        super().refuse_digit(digit)

    def _aids(self) -> list[Item]:
        game = self.session.game
        if isinstance(game, Reverse):
            no_score = "" if game.played else "No score to undo yet"
            return [Item(7, "Undo my last score", "", self._undo, no_score)]
        if game.screen not in ("game.play", "game.puzzle"):
            return []
        cost = "costs points" if game.start.match else "counts as help"
        rows_cost, no_rows = (cost, "") if game.played else ("", "Make a guess first")
        items = [
            Item(1, "Nudge", rows_cost, Go("game.nudge"), no_rows),
            Item(2, "Codes left", rows_cost, Visit("game.codes")),
            Item(3, "Notes", "", Visit("game.notes")),
            Item(4, "Give up", "", Visit("menus.give_up")),
        ]
        if isinstance(game, PuzzleGame):
            return items
        return items + [
            Item(5, "Hint", cost, Go(HOME, action="hint")),
            Item(6, "Recall a guess", "", Go(HOME, action="up")),
        ]

    def _undo(self) -> Go:
        self.session.move(TakeBack)
        return Go(HOME)


SCREEN = ThisGameMenu
