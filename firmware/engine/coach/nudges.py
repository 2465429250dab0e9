"""Finds one thing that is certain about the secret, and the rows that prove it.

docs/coach.md says what a nudge can say, and in which order.
"""

from ..rules import Rules
from ..search.code_set import CodeSet
from ..search.facts import ANYWHERE, Fact
from ..search.pieces import Pieces
from .proofs import Prover

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..aliases import Row, Work

_PLACES = "first second third fourth fifth sixth"
_NUMBERS = "no one two three four five six"


class Nudge:
    """A `fact` about the secret, with the numbers, from 1, of the `rows` that prove it."""

    def __init__(self, rules: Rules, color: int, place: int, least: int, most: int) -> None:
        self._rules, self.fact = rules, Fact(color, place, least, most)
        self.rows: list[int] = []

    @property
    def text(self) -> str:
        color, place, least, most = self.fact
        digit = self._rules.digits[color]
        if place != ANYWHERE:
            return f"The {_PLACES.split()[place]} digit is {'' if least else 'not '}{digit}"
        if least > 1:
            words = f"There are {_NUMBERS.split()[least]} {digit}s"
            return words if least == most else words + " or more"
        if most == 0:
            return "There is no " + digit
        if most == 1:
            return "There is just one " + digit
        return ("There is an " if digit == "8" else "There is a ") + digit


def from_notes(rules: Rules, absent: int, present: int) -> list[Nudge]:
    """What the player's notes say. Each mask has bit d set for digit d."""
    notes = []
    for mask, least, most in ((absent, 0, 0), (present, 1, rules.pegs)):
        for color, digit in enumerate(rules.digits):
            if mask >> int(digit) & 1:
                notes.append(Nudge(rules, color, ANYWHERE, least, most))
    return notes


def find_nudge(rules: Rules, rows: "list[Row]", shown: list[Nudge]) -> "Work[Nudge | None]":
    """The best fact that is news after those `shown`; None if the rows tell nothing more."""
    prover = Prover(Pieces(rules), list(rows))
    facts = yield from _news(rules, prover, [nudge.fact for nudge in shown])
    if not facts:
        return None
    fact, proof = yield from prover.choose(facts)
    nudge = Nudge(rules, *fact)
    nudge.rows = [at + 1 for at in sorted(proof)]
    return nudge


def _news(rules: Rules, prover: Prover, shown: list[Fact]) -> "Work[list[Fact]]":
    """The facts that are certain and do not follow from those shown, the most telling first."""
    codes = yield from prover.fitting(range(len(prover.rows)))
    if not codes:
        return []
    certain = yield from _certain(rules, codes)
    trusted = []  # a note may be wrong, and must not hide the truth
    for fact in shown:
        if (yield from codes.proves(fact)):
            trusted.append(fact)

    codes = yield from prover.fitting(())  # from here on, the codes that the player has left
    for fact in trusted:
        yield from codes.keep([fact], 1)
    news, minor = [], []
    for fact in certain:
        if (yield from codes.proves(fact)):
            continue
        # Where a digit is not matters little until the player knows that it is somewhere.
        somewhere = Fact(fact.color, ANYWHERE, 1, rules.pegs)
        if fact.place == ANYWHERE or fact.least or (yield from codes.proves(somewhere)):
            news.append(fact)
        else:
            minor.append(fact)
    # Last of all, the places that follow from what was shown are spelled out.
    places = [fact for fact in certain if fact.place != ANYWHERE and fact.least]
    return news or minor or [fact for fact in places if fact not in shown]


def _certain(rules: Rules, codes: CodeSet) -> "Work[list[Fact]]":
    """The facts that are true of all `codes`, the most telling kind first."""
    absent, exact, here, at_least, not_here = [], [], [], [], []
    for color in range(rules.colors):
        if (yield from codes.proves(Fact(color, ANYWHERE, 0, 0))):
            absent.append(Fact(color, ANYWHERE, 0, 0))
            continue
        least = 0
        while (yield from codes.proves(Fact(color, ANYWHERE, least + 1, rules.pegs))):
            least += 1
            at_least.append(Fact(color, ANYWHERE, least, rules.pegs))
        exactly = Fact(color, ANYWHERE, least, least)
        if least and rules.repeats and (yield from codes.proves(exactly)):
            exact.append(exactly)
        for place in range(rules.pegs):
            if (yield from codes.proves(Fact(color, place, 0, 0))):
                not_here.append(Fact(color, place, 0, 0))
            elif least and (yield from codes.proves(Fact(color, place, 1, 1))):
                here.append(Fact(color, place, 1, 1))
    at_least.reverse()  # so that "two or more" comes before "a"
    return absent + exact + here + at_least + not_here
