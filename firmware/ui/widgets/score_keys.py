"""How the player keys in a score for the device's guess. `keyed` has the digits pressed so far."""

from firmware.engine.rules import Rules
from firmware.engine.score import BLACK, NEITHER, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Score

_MARKS = NEITHER + BLACK + WHITE  # those that the keys 0, 1 and 2 give


class CountKeys:
    """First how many blacks, and then how many whites."""

    length = 2
    demand = "Type how many ●, then ○"
    advice = ("Then count my right digits:", "● those in their place,", "○ those elsewhere.")

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def introduction(self) -> tuple[str, ...]:
        """Five lines, of which the first two have only the left half."""
        rules = self._rules
        return (f"Think of {rules.pegs}", f"digits, {rules.span}.") + self.advice

    def check_digit(self, digit: str) -> None:
        """Raises ValueError for a digit that means nothing."""

    def is_whole(self, keyed: str) -> bool:
        return len(keyed) == 2 or int(keyed or "0") >= self._rules.pegs

    def score(self, keyed: str) -> "Score":
        counts = keyed + "00"
        return self._rules.counted(int(counts[0]), int(counts[1]))

    def question(self, keyed: str) -> str:
        return f"{keyed} in place. How many ○?" if keyed else "How many ●?"


class MarkKeys(CountKeys):
    """Where the marks go by place: a key for each digit, from the left."""

    demand = "Give each digit a mark"
    advice = (
        "Then mark each of my digits:",
        "● if it is in its place,",
        "○ if it belongs elsewhere.",
    )

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.length = rules.pegs

    def check_digit(self, digit: str) -> None:
        if digit not in "012":
            raise ValueError("Use " + self.question(""))

    def is_whole(self, keyed: str) -> bool:
        return len(keyed) == self.length

    def score(self, keyed: str) -> "Score":
        keyed += "0" * (self.length - len(keyed))
        return self._rules.marked("".join([_MARKS[int(key)] for key in keyed]))

    def question(self, keyed: str) -> str:
        return "[1]●   [2]○   [0]None"
