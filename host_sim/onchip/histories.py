"""Finds on the laptop the games whose hints are worth timing on the chip."""

from collections.abc import Iterator
from typing import NamedTuple

from firmware.engine.dice import Dice, mix
from firmware.engine.rules import Rules, preset
from firmware.engine.search import hints
from firmware.engine.search.book import book_move
from firmware.engine.search.candidates import Candidates
from firmware.engine.search.minimax import Search
from firmware.engine.solver import checked_rows
from host_sim.onchip.saves import Row, scored

_GAMES = {"classic": 400, "expert": 40}
# The costliest that longer hunts have turned up.
_HARD: dict[str, list[list[Row]]] = {
    "classic": [
        [(2134, 0, 2), (3241, 1, 1)],
        [(2663, 1, 1), (4214, 1, 1)],
        [(2211, 1, 0), (6454, 0, 2)],
    ],
    "expert": [[(3275, 1, 1), (1496, 0, 1)]],
}
# Likewise under the largest rules, where the laptop takes too long to hunt at each run.
HARDEST: dict[Rules, list[Row]] = {
    preset("super"): [(75284, 0, 3), (28731, 0, 2)],
    preset("bulls"): [(8309, 0, 2), (7214, 0, 2)],
    Rules(5, 8, variant="starter"): [(67614, "·○··○"), (11328, "··○··")],
    Rules(5, 8, variant="hard"): [(46245, 0, 2), (82418, 0, 2)],
}
# The work that the search counts leaves out its set-up, which grows with the codes left.
POOR_OPENING: list[Row] = [(6666, 0, 0)]
# And what it costs to keep many codes packed: this is the slowest of those that are.
PACKED_OPENING: list[Row] = [(1234, 0, 2)]


class Ranking(NamedTuple):
    costliest: list[list[Row]]  # the costliest first
    middle: list[list[Row]]  # the median, between its two neighbors


def rank(rules: Rules) -> Ranking:
    """Orders histories by the work that their search takes."""
    sample = sorted((_work(rules, rows), rows) for rows in _random_histories(rules))
    hard = [(_work(rules, rows), rows) for rows in _HARD[rules.name]]
    half = len(sample) // 2
    return Ranking(
        costliest=[rows for _, rows in sorted(sample + hard, reverse=True)],
        middle=[rows for _, rows in sample[half - 1 : half + 2]],
    )


def candidates_after(rules: Rules, rows: list[Row]) -> Candidates:
    candidates = Candidates(rules)
    hints.finish(candidates.follow(checked_rows(rules, rows)))
    return candidates


def hint_after(rules: Rules, rows: list[Row]) -> int | None:
    return hints.finish(hints.suggest(Candidates(rules), checked_rows(rules, rows), limited=True))


def _random_histories(rules: Rules) -> Iterator[list[Row]]:
    """Games of random guesses, at each row where a hint needs a search. Other hints are quicker."""
    for game in range(_GAMES[rules.name]):
        dice = Dice(mix(game))
        secret = rules.deal(dice)
        rows: list[Row] = [*scored(rules, secret, [rules.deal(dice)])]
        while candidates_after(rules, rows).count > 2 and len(rows) < rules.tries:
            in_the_book = book_move(rules, checked_rows(rules, rows))
            if not in_the_book and len({row[0] for row in rows}) == len(rows):
                yield rows
            rows = [*rows, *scored(rules, secret, [rules.deal(dice)])]


def _work(rules: Rules, rows: list[Row]) -> int:
    search = Search(candidates_after(rules, rows), limited=True)
    hints.finish(search.run())
    return search.budget.spent
