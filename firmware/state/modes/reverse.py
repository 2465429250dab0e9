"""The device guesses, and the player scores."""

from firmware.engine.rules import Rules
from firmware.state.journal.records import Ask, Correct, Corrected, Row, TakeBack
from firmware.state.saved_game import SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Move, Record


class Reverse(SavedGame):
    """`asked` is the guess that awaits its score, if the device had to search for it."""

    title = "Device plays"
    screen = "game.scoring"
    asked: int | None = None
    _corrected = 0  # a bit for each row whose score has been put right, with bit 0 for the first

    @staticmethod
    def secret_for(rules: Rules, number: int) -> None:
        return None

    def is_well_formed(self) -> bool:
        return self.secret is None

    @property
    def resumes(self) -> bool:
        """A loss may be a wrong score."""
        return not self.won

    @property
    def slips(self) -> list[int]:
        """The numbers of the rows that have been corrected, or that a win shows to be wrong."""
        rows = self.played
        wrong = [one.number for one in self.rules.misfits(rows, rows[-1][0])] if self.won else []
        return [at + 1 for at in range(len(rows)) if at + 1 in wrong or self._corrected >> at & 1]

    def apply(self, move: "Move") -> None:
        if isinstance(move, Ask):
            self.asked = self.rules.check_guess(move.guess)
            return
        if isinstance(move, Row):
            self.add(move.guess, self.rules.unpack(move.black, move.white))
        elif isinstance(move, TakeBack):
            self.take_back()
        elif isinstance(move, Correct):
            keyed = self.played[:]
            self.correct(move.secret)
            for at, row in enumerate(self.played):
                if row != keyed[at]:
                    self._corrected |= 1 << at
        elif isinstance(move, Corrected):
            self._corrected = move.rows
        else:
            raise ValueError("This mode has no such move")
        self._corrected &= (1 << len(self.played)) - 1  # a row that is gone takes its bit along
        self.asked = None

    def summary(self) -> "list[Record]":
        records = super().summary()
        if self._corrected:
            records.append(Corrected(self.serial, self._corrected))
        if self.asked is not None:
            records.append(Ask(self.serial, self.asked))
        return records
