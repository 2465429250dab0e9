"""The menu behind the menu key."""

from firmware.state.modes.against_device import Challenge, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.saved_game import SavedGame
from firmware.ui.navigation import HOME, Go, Visit
from firmware.ui.widgets.menu import Item, Menu


class MainMenu(Menu):
    """Its first ten items stand in two columns, and any others under those."""

    title = "Menu"
    paired = 5

    def items(self) -> list[Item]:
        leave = [Item(11, "Back to your program", "", Visit("tools.restart"))]
        return [
            self._mode_item(1, Solo),
            self._mode_item(2, Reverse),
            self._mode_item(3, Duel),
            Item(4, Challenge.title, "", Visit("menus.challenge")),
            Item(5, "Rules", "", Visit("menus.rules")),
            Item(6, "Records", "", Visit("menus.statistics")),
            Item(7, "Settings", "", Visit("menus.settings")),
            Item(8, "Help", "", Visit("menus.tools")),
            Item(9, PuzzleGame.title, "", self._puzzles),
            Item(0, "This game", "", Visit("menus.this_game")),
        ] + (leave if self.device.hardware.startup.is_guest else [])

    def status(self) -> str:
        return "Rules: " + self.session.settings.rules.name

    def _mode_item(self, number: int, mode: type[SavedGame]) -> Item:
        rules = self.session.settings.rules
        refusal = "" if mode.rules_for(rules) is rules else "Dodge is for one player"
        return Item(number, mode.title, "", lambda: self.device.offer(mode), refusal)

    def _puzzles(self) -> Go:
        game = self.session.game
        if isinstance(game, PuzzleGame) and not game.over:
            return Go(HOME)
        return self.device.offer(PuzzleGame, self.session.ladder.place)


SCREEN = MainMenu
