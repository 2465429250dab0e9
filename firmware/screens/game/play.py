"""The player breaks a code."""

from firmware.engine.search.hints import finish, narrow
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.lights import BLUE
from firmware.ui.navigation import Visit
from firmware.ui.play_words import game_facts, introduction, reminder
from firmware.ui.screen import Key
from firmware.ui.status import status_text
from firmware.ui.widgets.grid import HEIGHT, draw_halves
from firmware.ui.widgets.typing import Breaking
from firmware.ui.words import notes_text, score_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Text, Work
    from firmware.engine.search.candidates import Candidates

_SHORT_NOTES = 20  # letters. Longer notes need the whole of the bottom line
_TAUGHT_ROWS = 3  # whose scores say what the pegs' order means, until the player has won once


class Play(Breaking):
    """The rows are on the left. While six are enough, the right half is the panel's.

    Until the first guess, five lines of `news` can take the place of the introduction.
    """

    def __init__(self, device: Device, news: tuple[str, ...] = ()) -> None:
        super().__init__(device)
        game = self.game
        self._opening = news or introduction(game.rules)
        self._notes = notes_text(game.rules, game.absent, game.present)
        self._coached = self.session.settings.coach and not game.start.match  # there, help costs
        self._left: Candidates | None = None  # the codes of a maker that has no secret yet
        self._begin_row()
        if self.work:  # or its import may collect twice, and hold a digit up for 77 ms
            device.hardware.heap.tidy()

    def keys(self) -> list[Key]:
        rows, at = self.game.played, self._recalled
        no_rows = "" if rows else "No guess to recall yet"
        # A recalled guess cannot be played again as it is, which leaves enter free.
        spare = "enter" if at < len(rows) and self.draft == self.rules.text(rows[at][0]) else ""
        return [
            Key("enter", self._play, "Enter", live=self.read_draft),
            Key("delete", self.delete_digit, "Del", live=bool(self.draft)),
            Key("hint", lambda: Visit("game.hint", self.draw, self._take_hint), "Hint"),
            Key("up", lambda: self._recall(-1), refusal=no_rows, borrows=spare),
            Key("down", lambda: self._recall(1), refusal=no_rows),
        ] + super().keys()

    def type_digit(self, digit: str) -> None:
        super().type_digit(digit)
        if self.game.absent >> int(digit) & 1:
            self.message = self.message or f"You have crossed out {digit}"

    def read_draft(self) -> int:
        guess = super().read_draft()
        for number, row in enumerate(self.game.played, 1):
            if row[0] == guess:
                raise ValueError(f"Already in row {number}. [delete]Delete")
        return guess

    def retype(self, draft: str) -> None:
        super().retype(draft)
        if self.is_whole and self._coached:
            self.message = self.object_to_draft() or self.message

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, self._title, self._status)
        left: list[Text] = list(self.grid.left())
        if not (self.game.played or self.reason):
            left[1:] = self._opening
        draw_halves(canvas, left, self._right_half())

    def footer(self, left: str, right: str) -> tuple[str, str]:
        if self._notes:
            return self._notes, right if len(self._notes) <= _SHORT_NOTES else ""
        words = reminder(self, self._teaches_order and not self.draft, right)
        return words or (left + " " + right, "")

    def _play(self) -> None:
        game, device, guess = self.game, self.device, int(self.draft)
        if self.rules.forbidding(game.played, guess):
            raise ValueError(self.object_to_draft())
        score = finish(game.answer(guess, self._left))
        if self._coached:
            self.session.hear_coach()
        self.add_row(guess, score)
        if game.over:
            return
        if device.blind:
            device.lights.flash([BLUE])  # or the same score twice would show no change
        self._begin_row()
        if len(game.played) >= HEIGHT:  # the panel has gone
            self.message = ", ".join(score_words(score))

    def _right_half(self) -> list[bytes]:
        if len(self.game.played) >= HEIGHT:
            cells = self.grid.right()
            if self._last_marks and self.rules.tries <= HEIGHT + 2:  # the rows leave room
                cells[3:] = self._last_score[1:]
            return cells
        if self._last_marks and not self.draft:
            return self._last_marks
        return self.panel.code(self.draft) + (self.reason or self._last_score)

    def _begin_row(self) -> None:
        game, rules, panel = self.game, self.rules, self.panel
        played = len(game.played)
        self._title = f"Try {played + 1}/{rules.tries}"
        self._teaches_order = 0 < played <= _TAUGHT_ROWS and not self.session.has_won
        self._last_score = panel.row(game) if played else [b""] * 4
        self._last_marks: list[bytes] = []  # large, under their digits, until the next is typed
        for guess, score in game.played[-1:]:
            if score.by_place:
                large = panel.code(rules.text(guess)) + panel.large(score.marks)
                self._last_marks = large + panel.counts(score)
        counts = bool(self._coached and played)
        if counts:
            self.session.hear_coach()
        if counts or game.secret is None:
            self.work = self._think(counts)
        self._show_status()
        self._recalled, self._set_aside = played, ""
        self.retype(game.draft)

    def _show_status(self, count: int = 0) -> None:
        facts = game_facts(self.game, count)
        self._status = status_text(self.device.canvas, self._title, facts)

    def _recall(self, step: int) -> None:
        """Steps through the earlier guesses, and round again to what was being typed."""
        rows = self.game.played
        if self._recalled == len(rows):
            self._set_aside = self.draft
        self._recalled = at = (self._recalled + step) % (len(rows) + 1)
        self.retype(self.rules.text(rows[at][0]) if at < len(rows) else self._set_aside)
        if at < len(rows):
            self.message = f"Row {at + 1} again: [delete]to edit"

    def _think(self, counts: bool) -> "Work[None]":
        """The codes left: for the coach to count, and for a maker that dodges to score sooner."""
        candidates = yield from narrow(self.rules, self.game.played, self._left)
        if self.game.secret is None:
            self._left = candidates
        if counts:
            self._show_status(candidates.count)

    def _take_hint(self, guess: int, count: int, why: tuple[str, ...]) -> bool:
        self._show_status(count)
        self.retype(self.rules.text(guess))
        if self.object_to_draft():
            self.reason = self.panel.words(*why)
        return bool(self.reason) and len(self.game.played) >= HEIGHT


SCREEN = Play
