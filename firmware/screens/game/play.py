"""The player breaks a code."""

from firmware.engine.candidates import Candidates
from firmware.engine.codes import evaluate
from firmware.state.records import Row
from firmware.ui import sounds
from firmware.ui.actions import DELETE, ENTER, MENU, UP
from firmware.ui.lights import BLUE
from firmware.ui.navigation import Go, Visit
from firmware.ui.screen import Screen
from firmware.ui.widgets.grid import Grid
from firmware.ui.words import codes_left, notes_text, objection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans, Work
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device


class Play(Screen):
    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        self._game = game = self.session.game
        self._grid = Grid(device.canvas, game)
        self._candidates = Candidates(game.rules)
        self._notes = notes_text(game.rules, game.absent, game.present)
        self._coached = self.session.settings.coach and not game.start.match  # there, help costs
        self._begin_row()

    def loans(self) -> "Loans":
        rows, draft = self._game.rows, self._game.draft
        if self._recalled < len(rows) and draft == self._game.rules.text(rows[self._recalled][0]):
            return ((ENTER, UP),)  # it cannot be played again as it is
        return () if draft else ((DELETE, MENU),)

    def on_digit(self, digit: str) -> None:
        game = self._game
        game.rules.check_digit(digit)
        if len(game.draft) == game.rules.pegs:
            raise ValueError("Full: [enter]Enter or [delete]Delete")
        if digit in game.draft and not game.rules.guess_repeats:
            raise ValueError(f"No repeats: {digit} is there")
        if game.absent >> int(digit) & 1:
            self.message = f"You have crossed out {digit}"
        self._enter(game.draft + digit)

    def on_delete(self) -> None:
        self._enter(self._game.draft[:-1])

    def on_up(self) -> None:
        self._recall(-1)

    def on_down(self) -> None:
        self._recall(1)

    def on_hint(self) -> Go:
        self.work = self.work and self._count()  # the hint overtakes a count that is half done
        return Visit("game.hint", self.draw, self._candidates, self._take_hint)

    def on_enter(self) -> Go | None:
        game, device = self._game, self.device
        guess = game.rules.check_guess(game.draft)
        for number, row in enumerate(game.rows, 1):
            if row[0] == guess:
                raise ValueError(f"Already played in row {number}")
        assert game.secret is not None
        black, white = evaluate(game.secret, guess, game.rules.pegs)
        if self._coached:
            self.session.hear_coach()
        self.session.move(Row, guess, black, white)
        game.draft = ""
        device.lights.show_last_row()
        if game.over:
            return Go(game.screen, True)
        device.sounds.play(sounds.result(black, white))
        if device.blind:
            device.lights.flash([BLUE])  # or the same score twice would show no change
        self._grid.update(len(game.rows) - 1)
        self._begin_row()
        return None

    def draw(self, canvas: "Canvas") -> None:
        canvas.bar(0, self._title, self._status)
        self._grid.draw()

    def footer(self) -> tuple[str, str]:
        if self._notes:
            return self._notes, "[menu]Menu"
        return "[enter]Enter [delete]Del [hint]Hint [menu]Menu", ""

    def _begin_row(self) -> None:
        game = self._game
        self._title = f"Try {len(game.rows) + 1}/{game.rules.tries}"
        if self._coached and game.rows:
            self.session.hear_coach()
            self.work = self._count()
        self._status = "Assisted" if game.assisted else game.caption
        self._recalled, self._set_aside = len(game.rows), ""
        self._enter(game.draft)

    def _recall(self, step: int) -> None:
        """Steps through the earlier guesses, and round again to what was being typed."""
        game, rows = self._game, self._game.rows
        if not rows:
            raise ValueError("No guess to recall yet")
        if self._recalled == len(rows):
            self._set_aside = game.draft
        self._recalled = at = (self._recalled + step) % (len(rows) + 1)
        self._enter(game.rules.text(rows[at][0]) if at < len(rows) else self._set_aside)
        if at < len(rows):
            self.message = f"Row {at + 1} again: [delete]to edit"

    def _enter(self, draft: str) -> None:
        game = self._game
        game.draft = draft
        self._grid.show_draft(draft, self.device.keymap)
        if len(draft) == game.rules.pegs and self._coached:
            self.message = objection(game.rules, game.rows, int(draft)) or self.message

    def _count(self) -> "Work[None]":
        self._status = codes_left((yield from self._candidates.follow(self._game.rows)))

    def _take_hint(self, guess: int, count: int) -> None:
        self._status = codes_left(count)
        self._enter(self._game.rules.text(guess))
