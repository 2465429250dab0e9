"""The player works out the one code that fits a few given rows."""

from firmware.engine.coach.levels import LAST_PUZZLE
from firmware.engine.rules import Rules
from firmware.state.journal.records import Ladder, PuzzleNote
from firmware.state.saved_game import SavedGame


class PuzzleGame(SavedGame):
    """Its rows are the clues, and its one try left is for the answer. Wrong ones are not saved."""

    title = "Puzzles"
    keeps_rules = True
    at_stake = ""  # its number makes it again

    @staticmethod
    def secret_for(rules: Rules, number: int) -> None:
        """Making a puzzle is long work, and so it is a screen's."""

    def is_well_formed(self) -> bool:
        return 0 < self.number <= LAST_PUZZLE

    @property
    def is_made(self) -> bool:
        """Whether it has its secret and all its clues."""
        return self.secret is not None and len(self.played) >= self.rules.tries - 1

    @property
    def screen(self) -> str:
        if not self.is_made:
            return "game.making"
        return "game.solved" if self.over else "game.puzzle"

    def note(self) -> PuzzleNote:
        """What it should have when it is next opened. Once it is over, it begins afresh."""
        if self.over:
            return PuzzleNote(self.number, 0, 0, False)
        return PuzzleNote(self.number, self.absent, self.present, self.assisted)

    def climb(self, ladder: Ladder) -> Ladder:
        """The ladder of puzzles, after a move in this one."""
        if self.number != ladder.place:
            return ladder
        helped = ladder.helped or self.assisted
        if not self.over:
            return Ladder(ladder.place, ladder.unaided, helped)
        return Ladder(
            ladder.place % LAST_PUZZLE + 1,
            min(0xFFFF, ladder.unaided + (self.won and not helped)),
            False,
        )
