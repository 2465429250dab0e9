"""A game of each mode, as plain facts."""

from dataclasses import dataclass, field

from tests.model.rules import Rules, codes_left


@dataclass(eq=False)
class Game:
    """`mode` is solo, challenge, shared (a challenge with its own rules), reverse or puzzle."""

    mode: str
    rules: Rules
    number: int = 0
    secret: str | None = None
    rows: tuple = ()
    draft: str = ""
    notes: dict = field(default_factory=dict)  # "No" or "Has", by digit
    assisted: bool = False
    given_up: bool = False
    computer: int = 0  # its tries for this secret, once they count
    take_backs: int = 0
    slips: frozenset = frozenset()  # the numbers of the rows that have been corrected

    @property
    def won(self):
        return bool(self.rows) and self.rows[-1][1] == "●" * self.rules.pegs

    @property
    def over(self):
        return self.won or self.given_up or len(self.rows) == self.rules.tries

    @property
    def left(self):
        return codes_left(self.rules, self.rows)

    @property
    def shown_number(self):
        return self.rules.game_number(0 if self.rules.variant == "dodge" else self.number)

    @property
    def table(self):
        """The page of the records on which it counts, if any."""
        if self.rules.name == "custom":
            return None
        tables = {"solo": self.rules.name, "challenge": "challenges", "shared": "challenges"}
        return tables.get(self.mode)

    @property
    def at_stake(self):
        return "game" if self.rows and not self.over and self.mode != "puzzle" else ""

    @property
    def resumes(self):
        if self.mode == "reverse":
            return not self.won
        return not self.over and (self.mode != "solo" or bool(self.rows))

    def take_help(self):
        self.assisted = True


@dataclass(eq=False)
class Duel(Game):
    """One game of a match, after `played` others that have earned the players `before`."""

    rounds: int = 0
    played: int = 0
    before: tuple = (0, 0)
    helped_tries: set = field(default_factory=set)
    stopped: bool = False
    resumes = True

    @property
    def maker(self):
        return 1 + self.played % 2

    @property
    def breaker(self):
        return 2 - self.played % 2

    @property
    def points(self):
        earned = 2 * len(self.helped_tries)
        if self.over:
            earned += len(self.rows) if self.won else self.rules.tries + 1
        first, second = self.before
        return (first + earned, second) if self.maker == 1 else (first, second + earned)

    @property
    def ends_match(self):
        return self.stopped or (self.over and self.played + 1 == 2 * self.rounds)

    @property
    def between_rounds(self):
        return self.at_stake and (self.over if self.maker == 2 else not self.secret)

    @property
    def at_stake(self):
        return "match" if (self.secret or self.played) and not self.ends_match else ""

    def take_help(self):
        self.assisted = True
        self.helped_tries.add(len(self.rows))

    def swapped(self):
        return Duel(
            "duel", self.rules, rounds=self.rounds, played=self.played + 1, before=self.points
        )
