"""The player works out a puzzle's one code."""

from firmware.engine.coach.levels import level
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import Go
from firmware.ui.screen import Key
from firmware.ui.status import ASSISTED, rules_facts, status_text
from firmware.ui.widgets.grid import draw_halves
from firmware.ui.widgets.typing import Breaking
from firmware.ui.words import notes_text


class Puzzle(Breaking):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        game = self.game
        self._title = f"Puzzle {game.number}"
        facts = [(level(game.number),)] + rules_facts(game.rules) + [ASSISTED] * game.assisted
        self._status = status_text(device.canvas, self._title, facts)
        self._task = self.panel.words("", "One code fits", "all the rows.", "Which is it?")
        self._notes = notes_text(game.rules, game.absent, game.present)
        device.lights.paint([])  # the rows are not the player's
        self.retype(game.draft)

    def keys(self) -> list[Key]:
        return [
            Key("enter", self._answer, "Answer", live=self.read_draft),
            Key("delete", self.delete_digit, live=bool(self.draft)),
            Key("hint", Go("game.nudge"), "Nudge"),
        ] + super().keys()

    def _answer(self) -> None:
        objection = self.object_to_draft()
        if objection:
            raise ValueError(objection)
        self.add_row(int(self.draft), self.rules.counted(self.rules.pegs, 0))

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, self._title, self._status)
        large = self.panel.code(self.draft)
        draw_halves(canvas, self.grid.left(), large + (self.reason or self._task))

    def footer(self, left: str, right: str) -> tuple[str, str]:
        return self._notes or left, right


SCREEN = Puzzle
