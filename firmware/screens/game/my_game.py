"""The computer's own game against the secret that the player has just faced."""

from firmware.engine.game import Game
from firmware.engine.rules import Rules
from firmware.engine.search.hints import narrow, suggest
from firmware.state.saved_game import SavedGame
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import BACK, Go
from firmware.ui.screen import Key, Screen
from firmware.ui.widgets.grid import HEIGHT, Grid, draw_halves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work


class MyGame(Screen):
    def __init__(self, device: Device, faced: SavedGame) -> None:
        super().__init__(device)
        self._grid: Grid | None = None
        self._title = (
            "How I would beat dodge" if faced.rules.variant.dodges else "How I would find it"
        )
        self.work = self._play(faced.rules, faced.start.secret)

    def keys(self) -> list[Key]:
        return [Key("enter", Go(BACK))] + super().keys()

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, self._title)
        if self._grid:
            draw_halves(canvas, self._grid.left(), self._grid.right())

    def footer(self, left: str, right: str) -> tuple[str, str]:
        return "" if self._grid else self.thinking(), right

    def _play(self, rules: Rules, secret: int | None) -> "Work[None]":
        # The computer may need more tries than the rules gave the player.
        longer = Rules(rules.pegs, rules.colors, 2 * HEIGHT, *rules.fields[3:])
        game = Game(longer, secret)
        candidates = yield from narrow(rules, [])
        while not game.over:
            guess = yield from suggest(candidates, game.played, limited=True)
            assert guess is not None  # the secret itself always fits
            game.add(guess, (yield from game.answer(guess, candidates)))
            yield 0
        self._grid = Grid(self.device.canvas, game)


SCREEN = MyGame
