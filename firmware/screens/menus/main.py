"""The menu behind the menu key."""

from firmware.state.modes.against_device import Challenge, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.ui.navigation import HOME, Go, Visit
from firmware.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable
    from firmware.state.saved_game import SavedGame
    from firmware.ui.canvas import Canvas

_HEIGHT = 5  # items in a column
_LEFT_WIDTH = 71


class MainMenu(Menu):
    """It has two columns, so that it never scrolls."""

    title = "Menu"

    def items(self) -> list[Item]:
        return [
            Item(1, Solo.title, "", self._offer(Solo)),
            Item(2, Reverse.title, "", self._offer(Reverse)),
            Item(3, Duel.title, "", self._offer(Duel)),
            Item(4, Challenge.title, "", lambda: Visit("menus.challenge")),
            Item(5, "Rules", "", lambda: Visit("menus.rules")),
            Item(6, "Records", "", lambda: Visit("menus.records")),
            Item(7, "Settings", "", lambda: Visit("menus.settings")),
            Item(8, "Help", "", lambda: Visit("menus.tools")),
            Item(9, PuzzleGame.title, "", self._puzzles),
            Item(0, "This game", "", lambda: Visit("menus.this_game")),
        ]

    def draw(self, canvas: "Canvas") -> None:
        canvas.bar(0, self.title, "Rules: " + self.session.settings.rules.name)
        names = [canvas.columns(self._named(at, item)) for at, item in enumerate(self.items())]
        for at in range(_HEIGHT):
            left, right = names[at], names[at + _HEIGHT]
            canvas.line(at + 1, left + bytes(_LEFT_WIDTH - len(left)) + right)

    def _offer(self, mode: "type[SavedGame]") -> "Callable[[], Go]":
        def offer() -> Go:
            if self.session.settings.rules.dodges and not mode.plays_dodge:
                raise ValueError("Dodge is for one player")
            return self.device.offer(mode)

        return offer

    def _puzzles(self) -> Go:
        game = self.session.game
        if isinstance(game, PuzzleGame) and not game.over:
            return Go(HOME)
        return self.device.offer(PuzzleGame, self.session.ladder.place)


SCREEN = MainMenu
