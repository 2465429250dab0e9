"""A variant at sizes that no preset has."""

import itertools

import pytest

from firmware.engine.game import Game
from firmware.engine.game_number import game_number, read_game_number
from firmware.engine.rules import Rules, check_playable
from firmware.engine.search.hints import fewest_guesses, finish
from firmware.engine.search.own_game import computers_tries, solve
from firmware.engine.solver import computer_guess
from tests.engine.test_hints import assert_is_minimax


@pytest.mark.parametrize("variant", [0, 1, True, False, "", "Hard", "classic", ["hard"]])
def test_a_variant_is_given_by_its_name_alone(variant):
    with pytest.raises(ValueError, match="No variant"):
        Rules(variant=variant)


@pytest.mark.parametrize("variant", ["starter", "hard"])
@pytest.mark.parametrize(
    ("size", "secret", "guess"),
    [
        ((3, 4), 412, 113),
        ((4, 5, 12, False, False), 5132, 1245),
        ((5, 3), 31223, 11112),
        ((5, 3), 12312, 23133),
        ((6, 2), 122121, 111111),
        ((6, 3), 312231, 111122),
    ],
)
def test_the_live_search_finds_the_best_guess(variant, size, secret, guess):
    rules = Rules(*size, variant=variant)
    assert_is_minimax(rules, [(guess, rules.score(secret, guess))], limited=True)


@pytest.mark.parametrize("variant", ["starter", "hard"])
def test_the_handheld_plays_the_largest_size_by_the_rules(variant):
    game = Game(Rules(5, 8, variant=variant), 81827)
    for guess in finish(solve(game.rules, 81827, limited=True)):
        game.play(guess)
    assert game.won


def test_where_perfect_play_is_not_known_the_computer_plays_against_the_dodger():
    game = Game(Rules(3, 4, variant="dodge"))
    while not game.won:
        game.play(computer_guess(game.rules, game.rows))
    assert not fewest_guesses(game.rules)
    assert finish(computers_tries(game.rules, game.secret)) == len(game.rows) < 5
    assert fewest_guesses(Rules(tries=7, variant="dodge")) == 5
    assert not fewest_guesses(Rules(repeats=False, variant="dodge"))


def test_all_rules_that_the_handheld_plays_have_a_number_of_their_own():
    repeats = [(True, True), (False, True), (False, False)]
    variants = ("starter", "hard", "dodge")
    sizes = itertools.product(range(3, 6), range(2, 11), (1, 8, 12), repeats, variants)
    lengths = set()
    for pegs, colors, tries, both, variant in sizes:
        try:
            rules = check_playable(Rules(pegs, colors, tries, *both, variant))
        except ValueError:
            continue
        number = game_number(rules, 0)
        assert read_game_number(number) == (rules, 0)
        lengths.add((rules.name == "custom", len(number)))
    assert lengths == {(False, 11), (True, 12)}


@pytest.mark.parametrize("prefix", [3615, 4579, 2579, 579])
def test_a_right_check_does_not_make_a_number_of_twelve_digits(prefix):
    """Too big to dodge; no such variant; a preset, which has its own; a leading zero."""
    unchecked = prefix * 10**8
    with pytest.raises(ValueError, match="mistyped"):
        read_game_number(f"{unchecked + (1 - unchecked) % 97:012}")
