"""The menu behind the menu key."""

from firmware.state.modes.against_device import Challenge, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.ui.navigation import HOME, Go, Visit
from firmware.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.canvas import Canvas

_LINES, _RIGHT_WIDTH = 7, 53


class MainMenu(Menu):
    """It never scrolls: its last three items stand in a second column."""

    def items(self) -> list[Item]:
        offer, rules = self.device.offer, self.session.settings.rules
        return [
            Item(1, Solo.title, "", lambda: offer(Solo)),
            Item(2, Reverse.title, "", lambda: offer(Reverse)),
            Item(3, Duel.title, "", lambda: offer(Duel)),
            Item(4, Challenge.title, "", lambda: Visit("menus.challenge")),
            Item(5, "Rules: " + rules.name, "", lambda: Visit("menus.rules")),
            Item(6, "Records", "", lambda: Visit("menus.records")),
            Item(7, "Settings", "", lambda: Visit("menus.settings")),
            Item(8, "Help", "", lambda: Visit("menus.tools")),
            Item(9, PuzzleGame.title, "", self._puzzles),
            Item(0, "This game", "", lambda: Visit("menus.this_game")),
        ]

    def draw(self, canvas: "Canvas") -> None:
        names = [self._named(at, item) for at, item in enumerate(self.items())]
        beside = [b""] * (2 * _LINES - len(names)) + [canvas.columns(one) for one in names[_LINES:]]
        for line, right in enumerate(beside):
            canvas.line(line, names[line], right and right + bytes(_RIGHT_WIDTH - len(right)))

    def _puzzles(self) -> Go:
        game = self.session.game
        if isinstance(game, PuzzleGame) and not game.over:
            return Go(HOME)
        return self.device.offer(PuzzleGame, self.session.ladder.place)
