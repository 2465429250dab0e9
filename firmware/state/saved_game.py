"""A game on the handheld, with the facts that its journal records give it."""

from firmware.engine.dice import Dice, mix
from firmware.engine.game import Game
from firmware.engine.rules import Rules
from firmware.state.journal.records import Assist, GiveUp, Hinted, Match, Note, Row, Start, TimedRow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Move, Record


class SavedGame(Game):
    """What all modes share. A mode is a subclass, which says how it differs.

    As it stands, the player breaks a secret that the game's number deals, and nothing counts.
    """

    title = ""  # in the menu
    keeps_rules = False  # True if choosing other rules must not deal it again
    plays_dodge = False  # True if it can do without a secret

    seconds = 0  # from the first digit to the latest row. It stays 0 if the rows have no time
    clock_ms = 0  # from the first digit to now. The loop advances it
    was_fastest = False  # of the wins that its table had counted
    hinted = 0  # a bit for each try on which a hint was shown, with bit 0 for the first

    def __init__(self, start: Start) -> None:
        super().__init__(start.rules, start.secret)
        self.start = start
        self.serial: int = start.serial
        self.number: int = start.number
        self.draft = ""  # the guess being typed, which is not saved
        # Nor are the facts that nudges have told, each with the rows that prove it.
        self.nudged: list[tuple[tuple[int, int, int, int], list[int]]] = []
        self.assisted = self.given_up = False
        self.absent = self.present = 0  # the player's notes, a bit for each digit
        if self.rules_for(self.rules) != self.rules or not self.is_well_formed():
            raise ValueError("That is no start for this mode")

    @classmethod
    def rules_for(cls, chosen: Rules) -> Rules:
        """A mode that needs a secret plays the same size without dodge."""
        drops = chosen.variant.dodges and not cls.plays_dodge
        return Rules(*chosen.fields[:5]) if drops else chosen

    @staticmethod
    def secret_for(rules: Rules, number: int) -> int | None:
        return rules.secret_from(Dice(mix(number)))

    @staticmethod
    def table_for(rules: Rules) -> int | None:
        """The number of the table of statistics in which such a game counts, if any."""
        return None

    @staticmethod
    def new_match() -> Match | None:
        return None

    def is_well_formed(self) -> bool:
        return self.has_maker

    @property
    def over(self) -> bool:
        return self.given_up or self.won or len(self.played) == self.rules.tries

    @property
    def tries_left(self) -> int:
        return 0 if self.over else self.rules.tries - len(self.played)

    @property
    def screen(self) -> str:
        """The router's name for the screen that shows it as it stands."""
        return "game.result" if self.over else "game.play"

    @property
    def resumes(self) -> bool:
        """Whether power-on goes back to it."""
        return not self.over

    @property
    def at_stake(self) -> str:
        """What would be lost by leaving: "game", "match" or nothing."""
        return "game" if self.played and not self.over else ""

    def help_taken(self) -> "Move | None":
        """The move, if any, that goes with taking a hint or a nudge now."""
        return None if self.assisted else Assist(self.serial)

    def apply(self, move: "Move") -> None:
        """Makes a move, or raises ValueError and changes nothing."""
        if self.over:
            raise ValueError("The game is over")
        if isinstance(move, (TimedRow, Row)):
            self.add(move.guess, self.rules.unpack(move.black, move.white))
            self.seconds = getattr(move, "seconds", 0)
        elif isinstance(move, Assist):
            self.assisted = True
        elif isinstance(move, Note):
            self.absent, self.present = move.absent, move.present & ~move.absent
        elif isinstance(move, GiveUp):
            self.given_up = True
        elif isinstance(move, Hinted):
            self.hinted = move.rows
        else:
            raise ValueError("This mode has no such move")

    def summary(self) -> "list[Record]":
        """The fewest records that give the game as it stands."""
        serial = self.serial
        records: list[Record] = [self.start]
        if self.assisted:
            records.append(Assist(serial))
        if self.absent or self.present:
            records.append(Note(serial, self.absent, self.present))
        if self.hinted:
            records.append(Hinted(serial, self.hinted))
        records += [Row(serial, guess, *self.rules.pack(score)) for guess, score in self.played]
        if self.seconds:
            records[-1] = TimedRow(*(records[-1][:4] + (self.seconds,)))
        return records + ([GiveUp(serial)] if self.given_up else [])


class NoGame(SavedGame):
    """Stands in until the first game since power-on, when there is none to go back to."""

    screen = "game.welcome"
    keeps_rules = True

    def __init__(self, last_serial: int) -> None:
        super().__init__(Start(last_serial, None, None, Rules(), 0, None, None))

    def is_well_formed(self) -> bool:
        return True

    def apply(self, move: "Move") -> None:
        raise ValueError("There is no game")

    def summary(self) -> "list[Record]":
        return []
