"""Asks which puzzle to play, off the ladder."""

from firmware.engine.coach.levels import LAST_PUZZLE
from firmware.state.modes.puzzle import PuzzleGame
from firmware.ui.navigation import Go
from firmware.ui.widgets.entry import Entry


class PuzzleNumber(Entry):
    title = PuzzleGame.title
    prompt = ("Type a puzzle's number.", "They get harder up to 40.")
    length = 5

    def read(self) -> int:
        number = int(self.digits or "0")
        if not 0 < number <= LAST_PUZZLE:
            raise ValueError(f"Puzzles are 1 to {LAST_PUZZLE}")
        return number

    def on_enter(self) -> Go:
        return self.device.offer(PuzzleGame, self.read())


SCREEN = PuzzleNumber
