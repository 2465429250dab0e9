"""A guess's score against a secret, and the marks that show it."""

from collections import namedtuple

BLACK, WHITE, NEITHER = "●", "○", "·"

# `black` and `white` count the pegs, and `marks` is what the player sees, such as `●○··`. The
# blacks come first, unless the score is `by_place`: then each mark has the place of its digit.
Score = namedtuple("Score", "black white marks by_place")


def marks_for(secret: str, guess: str) -> str:
    """A mark for each digit. Exact matches come first, and then misplaced digits from the left."""
    unpaired = [one for one, other in zip(secret, guess) if one != other]
    text = ""
    for one, digit in zip(secret, guess):
        if digit == one:
            text += BLACK
        elif digit in unpaired:
            unpaired.remove(digit)
            text += WHITE
        else:
            text += NEITHER
    return text
