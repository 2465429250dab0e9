"""Every set of rules that has a strategy in the books, and how hard to search for it."""

from typing import NamedTuple

from firmware.engine.rules import MOST_CODES, Rules


class Recipe(NamedTuple):
    """The tries of `rules` are the most guesses that a game may take.

    With no `margin` the search is exhaustive. `opening` spares it the choice of a first guess,
    which a narrow search makes poorly.
    """

    rules: Rules
    margin: int | None = None
    opening: str | None = None


# By pegs, from 2 colors up: the shortest worst case of a published strategy, which ours keeps to.
# For the classic game, a sixth guess would save just one guess over all 1,296 games.
_TRIES = {
    2: (3, 3, 4, 4, 5, 5, 6, 6, 7),
    3: (3, 4, 4, 5, 5, 6, 6, 7, 7),
    4: (4, 4, 4, 5, 5, 6, 6, 7, 7),
    5: (4, 4, 5, 6, 6, 7, 7),
    6: (5, 5, 6, 6),
}
_TRIES_WITHOUT_REPEATS = 7

# The exhaustive search takes over ten times longer for each added color: too long for these.
_NARROWED = (
    Recipe(Rules(4, 8, 6), 30, "1234"),
    Recipe(Rules(4, 9, 7), 20, "1234"),
    Recipe(Rules(4, 10, 7), 8, "0123"),
    Recipe(Rules(5, 6, 6), 15, "11223"),
    Recipe(Rules(5, 7, 7), 6, "11223"),
    Recipe(Rules(5, 8, 7), 3, "11234"),
    Recipe(Rules(6, 4, 6), 20, "111223"),
    Recipe(Rules(6, 5, 6), 5, "111223"),
    Recipe(Rules(4, 9, 7, repeats=False), 10),
    Recipe(Rules(4, 10, 7, repeats=False), 10),
    Recipe(Rules(5, 6, 7, repeats=False), 5),
    Recipe(Rules(5, 7, 7, repeats=False), 3),
    Recipe(Rules(5, 8, 7, repeats=False), 2),
    Recipe(Rules(5, 7, 7, repeats=False, guess_repeats=False), 10),
    Recipe(Rules(5, 8, 7, repeats=False, guess_repeats=False), 5),
)

# `starter` and `hard`, with the fewest tries that cost nothing: all of theirs give the same totals.
_VARIANTS = (Recipe(Rules(tries=4, variant="starter")), Recipe(Rules(tries=6, variant="hard")))


def all_recipes() -> list[Recipe]:
    """One for each size that the solver takes, with each choice of repeats; then the variants."""
    every = []
    for pegs, limits in _TRIES.items():
        for colors, tries in enumerate(limits, 2):
            assert colors**pegs <= MOST_CODES
            every.append(Rules(pegs, colors, tries))
            if colors >= pegs:
                # `unique` has an optimal strategy that is as short as the classic one.
                tries = 5 if (pegs, colors) == (4, 6) else _TRIES_WITHOUT_REPEATS
                every.append(Rules(pegs, colors, tries, False))
                every.append(Rules(pegs, colors, _TRIES_WITHOUT_REPEATS, False, False))
    narrowed = {recipe.rules: recipe for recipe in _NARROWED}
    return [narrowed.get(rules, Recipe(rules)) for rules in every] + list(_VARIANTS)
