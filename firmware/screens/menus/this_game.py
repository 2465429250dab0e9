"""Help with the game in progress, and all that a keypad with fewer keys has no key for."""

from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.records import TakeBack
from firmware.ui.actions import HINT, UP
from firmware.ui.navigation import HOME, Go, Visit
from firmware.ui.widgets.menu import Item, Menu


class ThisGameMenu(Menu):
    title = "This game"

    def items(self) -> list[Item]:
        if isinstance(self.session.game, Reverse):
            return [Item(7, "Undo my last score", "", self._undo)]
        cost = "costs points" if self.session.game.start.match else "assists"
        items = [
            self._in_play(1, "Nudge", cost, Go("game.nudge")),
            self._in_play(2, "Codes left", cost, Visit("game.codes")),
            self._in_play(3, "Notes", "", Visit("game.notes")),
            self._in_play(4, "Give up", "", Visit("menus.give_up")),
        ]
        if isinstance(self.session.game, PuzzleGame):
            return items + [Item(8, "Another puzzle", "", lambda: Visit("menus.puzzle_number"))]
        return items + [
            self._in_play(5, "Hint", cost, Go(HOME, action=HINT)),
            self._in_play(6, "Recall a guess", "", Go(HOME, action=UP)),
        ]

    def _in_play(self, number: int, name: str, value: str, go: Go) -> Item:
        def choose() -> Go:
            game = self.session.game
            if game.over or game.secret is None or game.screen == "game.making":
                raise ValueError("No game is being played")
            return go

        return Item(number, name, value, choose)

    def _undo(self) -> Go:
        if not self.session.game.rows:
            raise ValueError("No score to undo yet")
        self.session.move(TakeBack)
        return Go(HOME)
