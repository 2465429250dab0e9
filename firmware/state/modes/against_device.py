"""The player breaks a code that the device has dealt."""

from firmware.engine.rules import PRESETS, Rules
from firmware.state.journal.records import Race
from firmware.state.saved_game import SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Move, Record

CHALLENGES = 6  # the number of their table of statistics. A preset's row gives its own


class Solo(SavedGame):
    """The device picks the number. `computer` is its own tries for that secret, once saved."""

    title = "New game"
    plays_dodge = True
    computer = 0

    @staticmethod
    def table_for(rules: Rules) -> int | None:
        return {row.name: row.table for row in PRESETS}.get(rules.name)

    @property
    def resumes(self) -> bool:
        return bool(self.played) and not self.over

    def apply(self, move: "Move") -> None:
        if isinstance(move, Race) and self.won and move.tries and not self.computer:
            self.computer = move.tries
        else:
            super().apply(move)

    def summary(self) -> "list[Record]":
        return super().summary() + ([Race(self.serial, self.computer)] if self.computer else [])


class Challenge(Solo):
    """The player types the number. Its secret may be known, so it counts apart."""

    title = "Challenge"
    plays_dodge = False  # a short number stands for a secret

    @staticmethod
    def table_for(rules: Rules) -> int | None:
        return None if rules.name == "custom" else CHALLENGES

    @property
    def resumes(self) -> bool:
        return not self.over


class SharedGame(Challenge):
    """A challenge whose number has brought its own rules, which new ones leave alone."""

    keeps_rules = plays_dodge = True
