"""One thing that is certain and not yet on show, with the rows that it follows from."""

from firmware.engine.coach.nudges import Nudge, find_nudge, from_notes
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import DIGITS, Key, Screen
from firmware.ui.words import code_text, marks_text, small_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work

_LINES = 4  # for the rows, in two columns


class NudgeScreen(Screen):
    """`_at` is the place in `game.nudged` of the one on show. Past the end, there is none."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._game = self.session.game
        self._another()

    def keys(self) -> list[Key]:
        game = self._game
        shows_one = self._at < len(game.nudged)
        alone = "" if self._has_others() else "No earlier nudge"
        spare = "" if "0" in game.rules.digits else "0"
        return [
            Key("enter hint", self._another, "Another" * shows_one, live=shows_one),
            Key("up", lambda: self._turn(-1), "Earlier", refusal=alone, borrows=spare),
            Key("down", lambda: self._turn(1), refusal=alone),
            Key("delete menu", Go(HOME), "Back"),
            Key(DIGITS, lambda digit: Go(HOME, action=digit)),
        ]

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        if self._at == len(game.nudged):
            canvas.bar(0, "Nudge")
            canvas.center(3, self.thinking() if self.work else "Nothing more is certain.")
            return
        fact, numbers = game.nudged[self._at]
        canvas.bar(0, Nudge(game.rules, *fact).text)
        place = f"{self._at + 1}/{len(game.nudged)}" if self._has_others() else ""
        canvas.line(1, "That follows from:", place)
        cells = [self._cell(number) for number in numbers]
        height = max(_LINES, (len(cells) + 1) // 2)
        for at, cell in enumerate(cells[:height]):
            canvas.line(7 - max(height, 5) + at, cell, "".join(cells[at + height :][:1]))

    def _another(self) -> None:
        self._at = len(self._game.nudged)
        self.work = self.work or self._find()

    def _has_others(self) -> bool:
        count = len(self._game.nudged)
        return count > 1 or self._at == count == 1

    def _turn(self, step: int) -> None:
        at = self._at + step
        self.work = None  # or the new one would take its place
        self._at = at % len(self._game.nudged) if at <= len(self._game.nudged) else 0

    def _cell(self, number: int) -> str:
        rules, (guess, score) = self._game.rules, self._game.played[number - 1]
        code = code_text(rules.text(guess), rules.pegs)
        return f"{small_text(number)} {code} {marks_text(score)}"

    def _find(self) -> "Work[None]":
        game, rules = self._game, self._game.rules
        shown = from_notes(rules, game.absent, game.present)
        shown += [Nudge(rules, *fact) for fact, _ in game.nudged]
        nudge = yield from find_nudge(rules, game.played, shown)
        if nudge:
            self.session.take_help()
            game.nudged.append((nudge.fact, nudge.rows))


SCREEN = NudgeScreen
