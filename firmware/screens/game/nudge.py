"""One thing that is certain and not yet on show, with the rows that it follows from."""

from firmware.engine.nudges import Nudge, find_nudge, from_notes
from firmware.ui.actions import DOWN, UP
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import Screen
from firmware.ui.words import code_text, marks_text, small_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans, Work
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device

_LINES = 4  # for the rows, in two columns


class NudgeScreen(Screen):
    """`_at` is the place in `game.nudged` of the one on show. Past the end, there is none."""

    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        self._game = self.session.game
        self.on_enter()

    def loans(self) -> "Loans":
        return () if "0" in self._game.rules.digits else (("0", UP),)

    def takes(self, action: str) -> bool:
        if action.isdigit():
            return action in self._game.rules.digits
        return self._has_others() if action in (UP, DOWN) else super().takes(action)

    def on_enter(self) -> None:
        self._at = len(self._game.nudged)
        self.work = self.work or self._find()

    on_hint = on_enter

    def on_up(self) -> None:
        self._turn_to(self._at - 1)

    def on_down(self) -> None:
        self._turn_to(self._at + 1)

    def on_delete(self) -> Go:
        return Go(HOME)

    on_menu = on_delete

    def on_digit(self, digit: str) -> Go:
        return Go(HOME, action=digit)

    def draw(self, canvas: "Canvas") -> None:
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

    def footer(self) -> tuple[str, str]:
        another = "[enter]Another " if self._at < len(self._game.nudged) else ""
        return another + ("[up]Earlier" if self._has_others() else ""), "[delete]Back"

    def _has_others(self) -> bool:
        count = len(self._game.nudged)
        return count > 1 or self._at == count == 1

    def _turn_to(self, at: int) -> None:
        if not self._has_others():
            raise ValueError("No earlier nudge")
        self.work = None  # or the new one would take its place
        self._at = at % len(self._game.nudged) if at <= len(self._game.nudged) else 0

    def _cell(self, number: int) -> str:
        rules, (guess, black, white) = self._game.rules, self._game.clues[number - 1]
        code = code_text(rules.text(guess), rules.pegs)
        return f"{small_text(number)} {code} {marks_text(rules, black, white)}"

    def _find(self) -> "Work[None]":
        game, rules = self._game, self._game.rules
        shown = from_notes(rules, game.absent, game.present)
        shown += [Nudge(rules, *fact) for fact, _ in game.nudged]
        nudge = yield from find_nudge(rules, game.clues, shown)
        if nudge:
            self.session.take_help()
            game.nudged.append((nudge.fact, nudge.rows))


SCREEN = NudgeScreen
