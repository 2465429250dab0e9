import random
from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.engine import minimax
from firmware.engine.book import book_move
from firmware.engine.candidates import Candidates
from firmware.engine.hints import finish, solve, suggest
from firmware.engine.lanes import Lanes
from firmware.engine.misscoring import misscored
from firmware.engine.rules import Rules, preset
from firmware.engine.symmetry import Symmetry
from firmware.engine.tails import head_length
from tests.reference import all_codes, fitting, rank, rows_against, score


@st.composite
def positions(draw, most_codes):
    pegs = draw(st.integers(2, 6))
    colors = draw(st.sampled_from([n for n in range(10, 1, -1) if n**pegs <= most_codes]))
    kinds = [(False, False), (False, True)] if colors >= pegs else []
    rules = Rules(pegs, colors, 12, *draw(st.sampled_from([*kinds, (True, True)])))
    secret = draw(st.sampled_from(codes_left(rules, [])))
    guesses = draw(st.lists(st.sampled_from(legal_guesses(rules)), max_size=3))
    return rules, rows_against(secret, *guesses, pegs=pegs)


def codes_left(rules, rows):
    return fitting(all_codes(rules.pegs, rules.colors, rules.repeats), rows, rules.pegs)


def legal_guesses(rules):
    return all_codes(rules.pegs, rules.colors, rules.guess_repeats)


def after(rules, rows):
    candidates = Candidates(rules)
    finish(candidates.follow(rows))
    return candidates


def searched(rules, rows, limited):
    search = minimax.Search(after(rules, rows), limited)
    return finish(search.run()), search.judge.spent


def assert_is_minimax(rules, rows, limited):
    left, guess = codes_left(rules, rows), searched(rules, rows, limited)[0]
    best = min(rank(guess, left, rules.pegs) for guess in legal_guesses(rules))
    assert guess in legal_guesses(rules)
    assert rank(guess, left, rules.pegs) == best


@settings(max_examples=50)
@given(positions(most_codes=1300))
def test_the_candidates_are_the_codes_that_fit(position):
    rules, rows = position
    left = codes_left(rules, rows)
    assert Candidates(rules).count == len(codes_left(rules, []))
    # It must be able to start again.
    candidates = after(rules, rows_against(left[0], left[-1], pegs=rules.pegs))
    assert finish(candidates.follow(rows)) == len(left)
    assert finish(candidates.codes()) == left
    assert finish(candidates.worst_case(left[-1])) == rank(left[-1], left, rules.pegs)[0]


def test_the_candidates_among_32768_codes_and_an_even_sample_of_them():
    rules, rows = preset("super"), [(11234, 0, 2)]
    candidates, left = after(rules, rows), codes_left(rules, rows)
    assert finish(candidates.codes()) == left
    sample = finish(candidates.codes(about=400))
    assert len(set(sample) & set(left)) == 400
    for position, digit in product(range(5), "12345678"):
        few, many = ([str(code)[position] for code in codes] for codes in (sample, left))
        assert few.count(digit) / 400 == pytest.approx(many.count(digit) / len(left), abs=0.05)


@pytest.mark.parametrize("size", [100, 250, 500])
def test_lanes_that_are_packed_to_save_memory_hold_the_same(size):
    rules, codes = Rules(3, 10), random.Random(1).sample(range(1000), size)
    packed = Lanes(rules, size, limited=True)
    finish(packed.fill(codes))
    for guess in (9, 188, 777, 289):
        digits = [int(digit) for digit in rules.text(guess)]
        lanes = packed.totals(bytes(sorted(digits)))
        lanes += sum(packed.in_place[at][digit] for at, digit in enumerate(digits))
        scores = [score(code, guess, 3) for code in codes]
        assert list(lanes.to_bytes(size, "little")) == [9 * b + 8 * w for b, w in scores]


def test_work_may_be_dropped_after_any_slice():
    rules, rows = preset("bulls"), rows_against(987, 123, 4567, 5089, pegs=4)
    left = codes_left(rules, rows)
    for slices in range(len(list(after(rules, rows[:1]).follow(rows)))):
        candidates = after(rules, rows[:1])
        list(islice(candidates.follow([*rows[:2], (5089, 0, 0)]), slices))
        finish(candidates.follow(rows))
        assert finish(candidates.codes()) == left


@pytest.mark.parametrize("then", [1, 3])
def test_dropped_work_has_taken_no_code_from_earlier_rows_or_later_ones(then):
    rules, rows = preset("classic"), rows_against(3615, 1122, 3345, 6215, pegs=4)
    for slices in range(len(list(after(rules, rows[:1]).follow(rows))) + 1):
        candidates = after(rules, rows[:1])
        list(islice(candidates.follow(rows), slices))
        assert finish(candidates.codes()) == codes_left(rules, rows[:1])
        list(islice(candidates.follow(rows), slices))
        assert finish(candidates.follow(rows[:then])) == len(codes_left(rules, rows[:then]))


@pytest.mark.parametrize("name", ["classic", "bulls"])
def test_each_score_has_its_part_and_the_win_comes_last(name):
    rules, rows = preset(name), rows_against(3615, 1234, pegs=4)
    scores = [score(code, 3615, 4) for code in codes_left(rules, rows)]
    expected = [
        scores.count((black, pegs - black)) for pegs in range(5) for black in range(pegs + 1)
    ]
    assert finish(after(rules, rows).parts(3615)) == expected


@pytest.mark.parametrize(
    "rules, secret, guesses",
    [
        (preset("super"), 22723, (22134, 22272)),
        (Rules(5, 7, repeats=False), 21574, (11223, 12345)),
        (Rules(6, 5), 551315, (555112, 135555)),
    ],
)
def test_pieces_with_two_digits_in_the_head_are_narrowed_and_split_alike(rules, secret, guesses):
    assert head_length(rules) == 2
    rows = rows_against(secret, guesses[0], pegs=rules.pegs)
    left, candidates = codes_left(rules, rows), after(rules, rows)
    assert finish(candidates.codes()) == left
    scores = [score(code, guesses[1], rules.pegs) for code in left]
    totals = range(rules.pegs + 1)
    expected = [scores.count((black, pegs - black)) for pegs in totals for black in range(pegs + 1)]
    assert finish(candidates.parts(guesses[1])) == expected


@pytest.mark.parametrize("guesses", [(123, 4567), (9876, 5432, 1098)])
def test_a_hint_at_bulls_and_cows_is_the_best_without_repeats(guesses):
    assert_is_minimax(preset("bulls"), rows_against(1230, *guesses, pegs=4), limited=True)


def test_digits_that_no_code_holds_can_pad_a_guess_without_repeats():
    rules, rows = preset("bulls"), [(123, 0, 4)]
    codes = finish(after(rules, rows).codes())
    lanes = Lanes(rules, len(codes))
    finish(lanes.fill(codes))
    symmetry = Symmetry(lanes, rows)
    finish(symmetry.study())
    guesses = [rules.text(symmetry.playable(bytes(bag))) for bag in symmetry.bags() if bag]
    assert guesses == ["0123", "0124", "0145", "0456", "4567"]


@settings(max_examples=60)
@given(positions(most_codes=220))
def test_the_search_matches_brute_force_under_any_rules(position):
    assert_is_minimax(*position, limited=False)


@pytest.mark.parametrize("seed", range(6))
def test_the_handhelds_classic_hint_matches_brute_force(seed):
    dice, codes = random.Random(seed), all_codes()
    guesses = dice.sample(codes, dice.choice([2, 2, 3]))
    assert_is_minimax(Rules(), rows_against(dice.choice(codes), *guesses), limited=True)


@pytest.mark.parametrize("row", [(1111, 3, 0), (5565, 0, 2), (1111, 1, 0)])
def test_poor_openings_too(row):
    assert_is_minimax(Rules(), [row], limited=True)


def test_the_handhelds_limits_never_bind_under_classic_rules():
    # Up to symmetry, these are all the openings. They leave the most codes there can be.
    for opening in (1111, 1112, 1122, 1123, 1234):
        for pegs in {score(secret, opening) for secret in all_codes()}:
            rows = [(opening, *pegs)]
            assert searched(Rules(), rows, True) == searched(Rules(), rows, False)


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
    (guess, spent), (best, _) = searched(rules, rows, True), searched(rules, rows, False)
    candidates = after(rules, rows)
    assert spent < 2_200_000  # microseconds on the chip, near enough
    assert finish(candidates.worst_case(guess)) <= 1.2 * finish(candidates.worst_case(best))


@pytest.mark.parametrize("secret", [0, 1, 990])
def test_the_code_0_is_a_guess_like_any_other(secret):
    rules = Rules(3, 10)
    assert finish(solve(rules, secret))[-1] == secret
    rows = [(111, 0, 0), (234, 0, 0), (567, 0, 0), (889, 0, 0)]
    assert finish(suggest(Candidates(rules), rows)) == 0


def test_the_hint_is_the_books_move_only_on_its_path():
    opening = book_move(Rules(), [])
    on_path = [(opening, 0, 2)]
    assert finish(suggest(Candidates(Rules()), on_path)) == book_move(Rules(), on_path)
    assert book_move(Rules(), [(1111, 0, 0)]) is None
    assert book_move(Rules(6, 9), []) is None


def test_there_is_no_hint_when_no_code_fits():
    assert finish(suggest(Candidates(Rules()), [(1122, 1, 0), (1122, 1, 1)])) is None


def test_a_misscored_row_is_named_with_its_right_score():
    assert misscored(Rules(), [(5566, 0, 0), (1122, 0, 2)], 1234) == [(2, 1, 1)]
    assert misscored(Rules(4, 10), [(132, 1, 2)], 123) == [(1, 2, 2)]


@pytest.mark.parametrize(("room", "most_left"), [(625, 120), (120, 150), (50, 160), (0, 256)])
def test_short_of_memory_a_hint_rests_on_fewer_codes(room, most_left, monkeypatch):
    sizes = []

    def lanes(rules, size, limited):
        sizes.append(size)
        if size > room:
            raise MemoryError
        return Lanes(rules, size, limited)

    monkeypatch.setattr(minimax, "Lanes", lanes)
    candidates = after(Rules(), [(6666, 0, 0)])
    guess = finish(suggest(candidates, candidates.rows, limited=True))
    assert sizes[-1] == max(room, 50)
    assert finish(candidates.worst_case(guess)) <= most_left
