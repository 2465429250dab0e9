"""The search against a plain brute force, and against published optima."""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from math import inf

import pytest

from firmware.engine.rules import Rules, preset
from firmware.engine.search.book import score_number
from host_sim.books.recipes import Recipe
from host_sim.books.search import Search
from host_sim.common.errors import Failure
from tests.engine.positions import scored
from tests.reference import all_codes


class BruteForce:
    """Tries every guess in every position: no bounds and no symmetry."""

    def __init__(self, rules):
        self.rules = rules
        self.guesses = all_codes(rules.pegs, rules.colors, rules.guess_repeats)
        self.secrets = tuple(all_codes(rules.pegs, rules.colors, rules.repeats))
        self.score = cache(self._score)
        self.best = cache(self._best)

    def _score(self, secret, guess):
        return score_number(scored(self.rules, secret, guess))

    def split(self, codes, guess):
        parts = defaultdict(tuple)
        for code in codes:
            if code != guess:
                parts[self.score(code, guess)] += (code,)
        return parts

    def _best(self, codes, tries):
        """The least total and its guess: one that could be the secret, then the lowest."""
        if tries == 0:
            return inf, None

        def total(guess):
            parts = self.split(codes, guess).values()
            return len(codes) + sum(self.best(part, tries - 1)[0] for part in parts)

        allowed = codes if self.rules.variant.must_fit else self.guesses
        guess = min(allowed, key=lambda guess: (total(guess), guess not in codes, guess))
        return total(guess), guess

    def check(self, strategy, codes, tries):
        guess = self.rules.code(strategy.guess)
        assert (strategy.total, guess) == self.best(codes, tries)
        parts = self.split(codes, guess)
        assert strategy.replies.keys() == parts.keys()
        for number, part in parts.items():
            self.check(strategy.replies[number], part, tries - 1)


@pytest.fixture
def search(program):
    return lambda *recipe: Search(program).run(Recipe(*recipe))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(pegs=2, colors=2, tries=3),
        Rules(pegs=2, colors=4, tries=4),
        Rules(pegs=2, colors=5, tries=4),
        Rules(pegs=2, colors=5, tries=4, repeats=False),
        Rules(pegs=3, colors=3, tries=4),
        Rules(pegs=3, colors=3, tries=4, repeats=False),
        Rules(pegs=3, colors=4, tries=4, repeats=False, guess_repeats=False),
        Rules(pegs=4, colors=4, tries=5, repeats=False, guess_repeats=False),
        Rules(pegs=4, colors=2, tries=4),
        Rules(pegs=5, colors=2, tries=4),
        Rules(pegs=2, colors=5, tries=4, variant="starter"),
        Rules(pegs=3, colors=3, tries=3, variant="starter"),
        Rules(pegs=2, colors=5, tries=6, variant="hard"),
        Rules(pegs=3, colors=4, tries=5, variant="hard"),
    ],
    ids=lambda rules: str(rules.fields),
)
def test_every_guess_is_the_one_that_brute_force_picks(search, rules):
    brute_force = BruteForce(rules)
    brute_force.check(search(rules), brute_force.secrets, rules.tries)


@pytest.mark.parametrize(
    "rules", [Rules(2, 2, tries=2), Rules(2, 5, tries=3), Rules(3, 3, tries=2)]
)
def test_too_few_tries_are_refused_where_brute_force_fails_too(search, rules):
    brute_force = BruteForce(rules)
    assert brute_force.best(brute_force.secrets, rules.tries)[0] == inf
    with pytest.raises(Failure, match=f"always wins by guess {rules.tries}"):
        search(rules)


def test_a_sixth_try_saves_one_guess_as_koyama_and_lai_found(search):
    strategy = search(Rules(pegs=4, colors=6, tries=6))
    assert (strategy.total, strategy.worst_case) == (5625, 6)


@pytest.mark.parametrize(("name", "total"), [("starter", 4211), ("hard", 5660)])
def test_all_the_tries_of_a_variant_do_no_better_than_its_book(search, name, total):
    assert search(preset(name)).total == total


def test_a_wider_margin_closes_in_on_the_optimum(search):
    rules = Rules(pegs=4, colors=5, tries=5)
    assert search(rules, 0).total > search(rules, 20).total == 2463


def test_an_opening_can_be_given(search):
    strategy = search(Rules(), None, "1234")
    assert Rules().code(strategy.guess) == 1234
    assert strategy.total > 5625


def test_a_stopped_search_gives_no_strategy(program):
    search = Search(program)
    with pytest.raises(Failure, match="ended early"):
        search.run(Recipe(Rules(4, 9)), lambda done: search.stop())
    with pytest.raises(Failure, match="stopped"):
        search.run(Recipe(Rules()))


def test_progress_rises_to_one(program):
    heard = []
    Search(program).run(Recipe(Rules(pegs=4, colors=5, tries=5)), heard.append)
    assert all(later > earlier - 1e-9 for earlier, later in pairwise(heard))
    assert heard[0] < 0.1
    assert heard[-1] == pytest.approx(1)
