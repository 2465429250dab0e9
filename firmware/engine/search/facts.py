"""Facts about a code, and a score as a count of the facts that are true.

Only this file knows what a row tells under each variant. A color is a digit's place in
`Rules.digits`. A guess given as text may have an empty place, whose color is -1.
"""

from collections import namedtuple

from ..rules import Rules
from ..score import BLACK, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..aliases import Row

    # Some facts, and how many of them are true.
    Clue = tuple[list["Fact"], int]

ANYWHERE = -1

# A code has `least` to `most` of a color, at one place or ANYWHERE.
Fact = namedtuple("Fact", "color place least most")


def questions_of(rules: Rules, guess: int) -> list[list[Fact]]:
    """Groups of facts. The guess's score tells how many of each group are true, and no more."""
    colors = [rules.digits.find(digit) for digit in rules.text(guess)]
    blacks, pegs = [], []
    for place, color in enumerate(colors):
        blacks.append(Fact(color, place, 1, 1))
        # The second 3 of a guess earns a peg, black or white, from a code with two 3s or more.
        pegs.append(Fact(color, ANYWHERE, colors[: place + 1].count(color), rules.pegs))
    return [[fact] for fact in blacks + pegs] if rules.variant.by_place else [blacks, pegs]


def clues_of(rules: Rules, row: "Row") -> "list[Clue]":
    """All that a row tells: a code fits the row just when it fits each clue."""
    guess, (black, white, marks, by_place) = row
    questions = questions_of(rules, guess)
    if not by_place:
        return [(questions[0], black), (questions[1], black + white)]

    clues = [(facts, mark == BLACK) for facts, mark in zip(questions, marks)]
    # The blacks take their share of a color first. Any more of it gives whites, from the left.
    taken = [facts[0].color for facts, is_black in clues if is_black]
    for facts, mark in zip(questions, marks):
        if mark != BLACK:
            color = facts[0].color
            taken.append(color)
            clues.append(([Fact(color, ANYWHERE, taken.count(color), rules.pegs)], mark == WHITE))
    return clues
