"""Screens on which the player types a guess."""

from firmware.engine.rules import Rules
from firmware.state.journal.records import Row, TimedRow
from firmware.ui import sounds
from firmware.ui.device import Device
from firmware.ui.navigation import Go
from firmware.ui.screen import DIGITS, Key, Screen
from firmware.ui.widgets.grid import CURSOR, Grid
from firmware.ui.widgets.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Score


class Typing(Screen):
    """A subclass extends `retype` to draw the `draft`, and adds a key that takes the draft."""

    def __init__(self, device: Device, rules: Rules) -> None:
        super().__init__(device)
        self.rules, self.draft = rules, ""

    def keys(self) -> list[Key]:
        return [Key(DIGITS, self.type_digit, live=self._check_digit)]

    @property
    def is_whole(self) -> bool:
        return len(self.draft) == self.rules.pegs

    def type_digit(self, digit: str) -> None:
        self.retype(self.draft + digit)

    def delete_digit(self) -> None:
        self.retype(self.draft[:-1])

    def retype(self, draft: str) -> None:
        self.draft = draft
        if self.session.settings.colors:
            self.device.lights.show_guess(draft)

    def _check_digit(self, digit: str) -> None:
        self.rules.check_digit(digit)
        if self.is_whole:
            raise ValueError("Full: [enter]Enter or [delete]Delete")
        if digit in self.draft and not self.rules.guess_repeats:
            raise ValueError(f"No repeats: {digit} is there")


class Breaking(Typing):
    """The player breaks the current game's code.

    The draft stands in the `grid`, and the `panel` beside it can show it in large digits.
    `reason` has the panel's lines on why the draft cannot be the secret, once that has been said.
    """

    def __init__(self, device: Device) -> None:
        self.game = game = device.session.game
        super().__init__(device, game.rules)
        self.grid, self.panel = Grid(device.canvas, game), Panel(device.canvas, game.rules)
        self.reason: list[bytes] = []

    def keys(self) -> list[Key]:
        return super().keys() + [self.menu_key(borrows="" if self.draft else "delete")]

    def read_draft(self) -> int:
        """The draft as a code. It raises ValueError for one that cannot be played."""
        return self.rules.check_guess(self.draft)

    def retype(self, draft: str) -> None:
        super().retype(draft)
        self.game.draft = draft
        self.grid.enter(draft, self.device.keymap.label("[enter]") if self.is_whole else CURSOR)
        self.reason = []

    def add_row(self, guess: int, score: "Score") -> None:
        """Saves a scored guess, and shows it. The last one leaves the tune to the result."""
        game, device = self.game, self.device
        black, white = self.rules.pack(score)
        if game.seconds or not game.played:
            seconds = min(game.clock_ms // 1000 or 1, 0xFFFF)
            self.session.move(TimedRow, guess, black, white, seconds)
        else:  # a puzzle, or a game that an older version began
            self.session.move(Row, guess, black, white)
        game.draft = ""
        self.grid.update(len(game.played) - 1)
        device.lights.show_last_row()
        device.sounds.play(() if game.over else sounds.result(score.marks))

    def tick(self, ms: int) -> Go | None:
        """The last score is drawn like any other, and shows while the result's screen loads."""
        return Go(self.game.screen, True) if self.game.over else None

    def object_to_draft(self) -> str:
        """Why the whole draft cannot be the secret, or nothing. The panel then says more."""
        rules = self.rules
        for number, _, _, would in rules.misfits(self.game.played, int(self.draft)):
            self.reason = self.panel.words(
                "If it were the", f"secret, row {number}", "would score", would.marks
            )
            return f"Does not fit row {number}. [delete]Delete"
        if not rules.repeats and len(set(self.draft)) < rules.pegs:
            return "The secret has no repeats"
        return ""
