"""A finished game: its last rows, and beside them how it ended."""

from firmware.state.saved_game import SavedGame
from firmware.ui import sounds
from firmware.ui.canvas import ROOM, Canvas
from firmware.ui.device import Device
from firmware.ui.lights import MAGENTA
from firmware.ui.navigation import HOME, Go
from firmware.ui.outcome import Outcome
from firmware.ui.screen import Key, Screen
from firmware.ui.widgets.grid import HEIGHT, Grid, draw_halves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Text

_RIGHT_WIDTH = 54  # leaves room for the widest row


class Ending(Screen):
    """Where the rows are too many to stand beside the banner, up and down show them all instead."""

    def __init__(self, device: Device, game: SavedGame) -> None:
        super().__init__(device)
        self.game, self.outcome = game, Outcome(game, self.session)
        self._grid = Grid(device.canvas, game)
        self._banner: list[Text] = []
        for word in self.outcome.banner:
            self._banner += device.canvas.large(word)
        self._shows_all, self._blind = False, device.blind

    def announce(self) -> None:
        """For a game that has ended this moment."""
        device = self.device
        device.sounds.play(sounds.WIN if self.game.won else sounds.LOSS)
        if self.game.won:
            device.lights.celebrate()
        elif device.blind or self.session.settings.colors:
            device.lights.flash([MAGENTA], 500)

    def review_key(self, then: str = HOME) -> Key:
        refusal = "" if self.game.played else "No guess to review"
        review = Go("game.review", self.game, then)
        return Key("hint", review, "Review", refusal=refusal, borrows=self._spare("0"))

    def keys(self) -> list[Key]:
        hides_rows = self._hidden_rows() > 0
        return [Key("up down", self._switch_view, live=hides_rows, borrows=self._spare("1"))]

    def tick(self, ms: int) -> None:
        """The digits change their jobs as the OLED comes or goes."""
        if self._blind != self.device.blind:
            self._blind, self.changed = self.device.blind, True

    def draw(self, canvas: Canvas) -> None:
        outcome, grid = self.outcome, self._grid
        canvas.bar(0, outcome.title, outcome.status)
        if self._shows_all:
            draw_halves(canvas, grid.left(), grid.right())
            return
        hidden = self._hidden_rows()
        more = self.label("[up]All rows") if hidden else ""
        lines = self._banner + list(outcome.notes)
        lines += [""] * (HEIGHT - 1 - len(lines)) + [more]
        right = [canvas.columns(line) for line in lines]
        right = [line and line + bytes(max(0, _RIGHT_WIDTH - len(line))) for line in right]
        draw_halves(canvas, grid.left(hidden), right)
        if outcome.footnote:
            has_room = len(canvas.columns(more + " " + outcome.footnote)) <= ROOM
            canvas.line(HEIGHT, more if has_room else "", outcome.footnote)

    def _spare(self, digit: str) -> str:
        """By the lights alone, every digit is the next guess's."""
        return "" if self.device.blind else digit

    def _switch_view(self) -> None:
        self._shows_all = not self._shows_all

    def _hidden_rows(self) -> int:
        room = HEIGHT - 1 if self.outcome.footnote else HEIGHT
        return max(0, len(self.game.played) - room)
