"""How hard the puzzle with each number is meant to be. docs/coach.md gives the measure."""

from collections import namedtuple

from ..arguments import integer

LAST_PUZZLE = 65535

# A puzzle's effort is 1 for each step from one clue, and COMPARISON for each step from two. Where
# those steps do not finish it, the effort is STUCK plus the codes that the notes still allow.
COMPARISON, STUCK = 20, 1000

# `last` is a level's last number on the ladder. `least` and `most` are the effort that it aims at.
# A draft begins with `bias` rows that say much by themselves: no black, and 0, 3 or 4 whites.
# Below 0, it begins with that many rows that have a black, which says little.
Level = namedtuple("Level", "name last least most bias")
_LEVELS = (
    Level("Easy", 6, 0, 6, 2),
    Level("Medium", 14, 8, COMPARISON - 1, 0),
    Level("Tricky", 24, COMPARISON, STUCK, 0),
    Level("Hard", 36, STUCK + 12, STUCK + 120, -3),
    Level("Expert", 40, STUCK + 121, STUCK + 700, -5),
)


def level(number: int) -> str:
    """One word for how hard the puzzle is."""
    return str(level_of(number).name)


def level_of(number: int) -> Level:
    if not 1 <= integer("Puzzle", number) <= LAST_PUZZLE:
        raise ValueError("A puzzle is 1 to 65535")
    for row in _LEVELS:
        if number <= row.last:
            return row
    return _LEVELS[-1 if number % 3 == 1 else -2]  # past the ladder, two hard to one expert
