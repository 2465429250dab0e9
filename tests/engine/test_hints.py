import random

import pytest
from hypothesis import given, settings

from firmware.engine.rules import Rules, preset
from firmware.engine.search import minimax
from firmware.engine.search.book import book_move
from firmware.engine.search.candidates import Candidates
from firmware.engine.search.hints import finish, hint, suggest
from firmware.engine.search.lanes import Lanes
from firmware.engine.search.own_game import solve
from firmware.engine.search.symmetry import Symmetry
from tests.engine.positions import (
    after,
    codes_left,
    legal_guesses,
    parts_of,
    positions,
    rows_of,
    told,
)
from tests.reference import all_codes, rows_against, score


def searched(rules, rows, limited):
    search = minimax.Search(after(rules, rows), limited)
    return finish(search.run()), search.budget.spent


def assert_is_minimax(rules, rows, limited):
    left, guess = codes_left(rules, rows), searched(rules, rows, limited)[0]
    allowed = left if rules.variant.must_fit else legal_guesses(rules)

    def rank(guess):
        parts = parts_of(rules, left, guess)
        return max(parts.values()), guess not in left, -len(parts)

    assert guess in allowed
    assert rank(guess) == min(map(rank, allowed))


@pytest.mark.parametrize(
    ("name", "rows", "released"),
    [
        ("classic", [(3342, 0, 2)], 2213),
        ("classic", [(6116, 0, 0), (1246, 0, 1)], 2352),
        ("classic", [(3321, 1, 1), (1365, 1, 2), (2364, 1, 1)], 3563),
        ("unique", [(4163, 0, 2)], 2125),
        ("unique", [(3152, 1, 3), (4216, 0, 2)], 1532),
        ("unique", [(1634, 0, 3), (5624, 1, 2), (3154, 0, 3)], 5346),
        ("easy", [(2343, 1, 1)], 1133),
        ("easy", [(3144, 0, 2), (2242, 1, 1)], 1112),
        ("easy", [(2111, 1, 0), (2114, 2, 0), (1111, 1, 0)], 3134),
        ("expert", [(3426, 0, 0)], 1157),
        ("expert", [(3482, 1, 1), (2879, 0, 3)], 3247),
        ("expert", [(4333, 0, 0), (4575, 1, 0), (3321, 0, 1)], 2677),
        ("super", [(38312, 0, 2), (42257, 2, 1)], 77261),
        ("super", [(57286, 0, 2), (13716, 0, 3), (67277, 0, 2)], 24163),
        ("super", [(36285, 1, 1), (33625, 0, 1), (52722, 0, 1), (21365, 0, 2)], 17886),
        ("bulls", [(4906, 0, 1)], 123),
        ("bulls", [(9468, 1, 1), (159, 0, 2)], 9280),
        ("bulls", [(5436, 0, 2), (1073, 0, 1), (5038, 0, 0)], 2614),
    ],
)
def test_of_equally_good_guesses_the_computer_plays_the_released_one(name, rows, released):
    rules = preset(name)
    assert finish(suggest(Candidates(rules), told(rows, rules.pegs))) == released


@pytest.mark.parametrize("room", [0, 3000, 100_000])
def test_lanes_give_the_same_scores_with_any_room_to_keep_facts(room):
    rules, codes = Rules(3, 10), random.Random(1).sample(range(1000), 100)
    lanes = Lanes(rules, 100, room)
    finish(lanes.fill(codes))
    finish(lanes.unpack(range(6)))
    for guess in (9, 188, 777, 289, 188):
        digits = [int(digit) for digit in rules.text(guess)]
        total = lanes.pegs_of(sorted(digits)) + sum(map(lanes.fact, range(3), digits))
        scores = [score(code, guess, 3) for code in codes]
        assert list(total.to_bytes(100, "little")) == [16 * (b + w) + b for b, w in scores]


@pytest.mark.parametrize("guesses", [(123, 4567), (9876, 5432, 1098)])
def test_a_hint_at_bulls_and_cows_is_the_best_without_repeats(guesses):
    assert_is_minimax(preset("bulls"), told(rows_against(1230, *guesses, pegs=4)), limited=True)


def test_digits_that_no_code_holds_can_pad_a_guess_without_repeats():
    rules = preset("bulls")
    symmetry = Symmetry(rules, told([(123, 0, 4)]))
    finish(symmetry.study(lambda digit: digit <= 3))
    guesses = [rules.text(symmetry.playable(bag)) for bag in symmetry.bags()]
    assert guesses == ["0123", "0124", "0145", "0456", "4567"]


@settings(max_examples=60)
@given(positions(most_codes=220))
def test_the_search_matches_brute_force_under_any_rules(position):
    assert_is_minimax(*position, limited=False)


@pytest.mark.parametrize("seed", range(6))
def test_the_handhelds_classic_hint_matches_brute_force(seed):
    dice, codes = random.Random(seed), all_codes()
    guesses = dice.sample(codes, dice.choice([2, 2, 3]))
    assert_is_minimax(Rules(), rows_of(Rules(), dice.choice(codes), *guesses), limited=True)


@pytest.mark.parametrize("row", [(1111, 3, 0), (5565, 0, 2)])
def test_poor_openings_too(row):
    assert_is_minimax(Rules(), told([row]), limited=True)


@pytest.mark.parametrize("name", ["starter", "hard"])
@pytest.mark.parametrize(
    ("secret", "guesses"), [(2115, (1122,)), (2446, (1114, 3553)), (5616, (1166,))]
)
def test_the_handhelds_hint_under_a_variant_matches_brute_force(name, secret, guesses):
    assert_is_minimax(preset(name), rows_of(preset(name), secret, *guesses), limited=True)


@pytest.mark.parametrize("name", ["classic", "starter", "hard", "bulls"])
def test_on_the_last_try_a_hint_can_win_and_before_it_is_the_computers_guess(name):
    rules = preset(name)
    rows = rows_of(rules, 3615, *[1234] * (rules.tries - 1))
    assert finish(hint(Candidates(rules), rows)) in codes_left(rules, rows)
    assert finish(hint(Candidates(rules), rows[:1])) == finish(suggest(Candidates(rules), rows[:1]))


def test_the_last_hint_differs_from_the_computers_guess_where_that_cannot_win():
    guesses = 2152, 3155, 6155, 2222, 3333, 6666, 2223, 2233, 2333, 2226, 2266
    rows = rows_of(Rules(), 1155, *guesses)
    assert finish(suggest(Candidates(Rules()), rows)) == 1145
    assert codes_left(Rules(), rows) == [1155, 4155, 5155]
    assert finish(hint(Candidates(Rules()), rows)) == 1155


@pytest.mark.parametrize("opening", [1111, 1112, 1122, 1123, 1234])
def test_the_handhelds_limits_change_no_classic_hint_after_an_opening(opening):
    # Up to symmetry, these are all the openings. They leave the most codes there can be.
    for pegs in {score(secret, opening) for secret in all_codes()}:
        rows = told([(opening, *pegs)])
        assert searched(Rules(), rows, True)[0] == searched(Rules(), rows, False)[0]


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("expert", [(5378, 0, 1), (2294, 0, 1)]),
        ("bulls", [(2385, 0, 2), (7106, 0, 2)]),
        ("super", [(51528, 0, 1), (37543, 1, 1)]),
        ("super", [(12345, 0, 2)]),
    ],
)
def test_a_large_hint_settles_for_a_good_guess_within_its_work(name, rows):
    rules = preset(name)
    rows = told(rows, rules.pegs)
    (guess, spent), (best, _) = searched(rules, rows, True), searched(rules, rows, False)
    candidates = after(rules, rows)
    assert spent < 1_350_000  # about 3 microseconds each, on the chip
    assert finish(candidates.worst_case(guess)) <= 1.2 * finish(candidates.worst_case(best))


@pytest.mark.parametrize("secret", [0, 1, 990])
def test_the_code_0_is_a_guess_like_any_other(secret):
    rules = Rules(3, 10)
    assert finish(solve(rules, secret))[-1] == secret
    rows = told([(111, 0, 0), (234, 0, 0), (567, 0, 0), (889, 0, 0)], 3)
    assert finish(suggest(Candidates(rules), rows)) == 0


def test_the_hint_is_the_books_move_only_on_its_path():
    opening = book_move(Rules(), [])
    on_path = told([(opening, 0, 2)])
    assert finish(suggest(Candidates(Rules()), on_path)) == book_move(Rules(), on_path)
    assert book_move(Rules(), told([(1111, 0, 0)])) is None
    assert book_move(Rules(6, 9), []) is None


def test_there_is_no_hint_when_no_code_fits():
    assert finish(suggest(Candidates(Rules()), told([(1122, 1, 0), (1122, 1, 1)]))) is None


@pytest.mark.parametrize(
    ("room", "most_left"), [(625, 120), (120, 150), (50, 160), (20, 200), (0, 256)]
)
def test_short_of_memory_a_hint_rests_on_fewer_codes(room, most_left, monkeypatch):
    sizes = []

    def lanes(rules, size, spare):
        sizes.append(size)
        if size > room:
            raise MemoryError
        return Lanes(rules, size, spare)

    monkeypatch.setattr(minimax, "Lanes", lanes)
    candidates = after(Rules(), told([(6666, 0, 0)]))
    guess = finish(suggest(candidates, candidates.rows, limited=True))
    assert (sizes[-1], candidates.lacked_memory) == (max(room, 20), room == 0)
    assert finish(candidates.worst_case(guess)) <= most_left
