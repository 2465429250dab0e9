"""Two players take turns to make a secret and to break it."""

from firmware.engine.rules import Rules
from firmware.state.journal.records import Charge, GiveUp, Match, Start
from firmware.state.saved_game import SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Move, Record

HINT_PRICE = 2  # points to the maker, for each try on which the breaker takes help
_MOST = 9999


class Duel(SavedGame):
    """One game of a match. Until the maker has keyed it in, it has no secret.

    In a round, each player makes one secret. A match of 0 rounds has no limit. Between two rounds
    there is no game to give up, and so a GiveUp ends the match.
    """

    title = "Two players"
    resumes = True

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.match: Match = start.match
        self._charged: list[int] = []  # the tries, from 0, that have been paid for
        self._stopped = False

    @staticmethod
    def secret_for(rules: Rules, number: int) -> None:
        return None

    @staticmethod
    def new_match() -> Match:
        return Match(0, (0, 0), 0, 0)

    def is_well_formed(self) -> bool:
        return self.start.match is not None

    @property
    def maker(self) -> int:
        """Player 1 or 2."""
        return int(self.match.maker + 1)

    @property
    def breaker(self) -> int:
        return 3 - self.maker

    @property
    def points(self) -> tuple[int, ...]:
        """The maker earns one for each guess, and one more if the code stays unbroken."""
        points = list(self.match.points)
        earned = HINT_PRICE * len(self._charged)
        if self.over:
            earned += len(self.played) if self.won else self.rules.tries + 1
        points[self.match.maker] = min(points[self.match.maker] + earned, _MOST)
        return tuple(points)

    @property
    def round(self) -> int:
        return int(self.match.games // 2 + 1)

    @property
    def ends_match(self) -> bool:
        return self._stopped or (self.over and 0 < 2 * self.match.rounds <= self.match.games + 1)

    @property
    def can_stop(self) -> bool:
        """Whether the match is between two rounds."""
        waits = self.over or self.secret is None
        return bool(waits and self.at_stake) and self.match.games % 2 == self.over

    @property
    def screen(self) -> str:
        if self.secret is None:
            return "game.winner" if self._stopped else "game.secret"
        return "game.points" if self.over else "game.play"

    @property
    def at_stake(self) -> str:
        begun = self.secret is not None or any(self.points)
        return "match" if begun and not self.ends_match else ""

    def with_secret(self, secret: int, rounds: int) -> tuple[int | None, Match]:
        """How the game goes on once it is keyed in. The first one fixes the match's length."""
        return secret, self.match if self.at_stake else Match(0, (0, 0), rounds, 0)

    def swapped(self) -> tuple[int | None, Match]:
        """How the match goes on, once this game is over."""
        games = min(self.match.games + 1, _MOST)
        return None, Match(1 - self.match.maker, self.points, self.match.rounds, games)

    def help_taken(self) -> "Move | None":
        return None if len(self.played) in self._charged else Charge(self.serial)

    def apply(self, move: "Move") -> None:
        if isinstance(move, GiveUp) and self.can_stop:
            self._stopped = True
        elif self.secret is None:
            raise ValueError("The game has no secret")
        elif isinstance(move, Charge) and not self.over and len(self.played) not in self._charged:
            self._charged.append(len(self.played))
            self.assisted = True
        else:
            super().apply(move)

    def summary(self) -> "list[Record]":
        """Each charge goes just before the row of its try."""
        records = super().summary()
        first_row = len(records) - len(self.played) - self.given_up
        for at in sorted(self._charged, reverse=True):
            records.insert(first_row + at, Charge(self.serial))
        return records + [GiveUp(self.serial)] * self._stopped
