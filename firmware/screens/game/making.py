"""Makes the puzzle that the game's number stands for."""

from firmware.engine.coach.levels import level
from firmware.engine.coach.puzzles import make_puzzle
from firmware.engine.rules import Rules
from firmware.state.journal.records import Row
from firmware.state.modes.puzzle import PuzzleGame
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import Key, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work


class Making(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._number = self.session.game.number
        self.work = self._make()

    def keys(self) -> list[Key]:
        return [self.menu_key()]

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, f"Puzzle {self._number}", level(self._number))
        canvas.center(3, self.thinking())

    def _make(self) -> "Work[Go]":
        puzzle = yield from make_puzzle(self._number)
        rules = Rules(puzzle.rules.pegs, puzzle.rules.colors, len(puzzle.rows) + 1)
        self.session.start(PuzzleGame, self._number, rules, puzzle.secret)
        self._bring_back_notes()  # before the rows: a puzzle that lacks one is made again
        for guess, score in puzzle.rows:
            self.session.move(Row, guess, *rules.pack(score))
        assert isinstance(self.session.game, PuzzleGame)
        return Go(HOME, message=self.message)

    def _bring_back_notes(self) -> None:
        """A puzzle that was left unfinished has its notes and its assisted mark again."""
        session, ladder = self.session, self.session.ladder
        if self._number == ladder.place and ladder.helped:
            session.take_help()
        for note in session.puzzle_notes:
            if note.number == self._number:
                session.mark(note.absent, note.present)
                if note.helped:
                    session.take_help()


SCREEN = Making
