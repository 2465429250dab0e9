from itertools import islice, product

import pytest
from hypothesis import given, settings

from firmware.engine.rules import PRESET_NAMES, Rules, preset
from firmware.engine.search.candidates import Candidates
from firmware.engine.search.hints import finish
from firmware.engine.search.pieces import Pieces
from tests.engine.positions import after, codes_left, parts_of, placed, positions, rows_of, told
from tests.reference import rows_against


def digits_by_place(rules, codes):
    return ["".join(sorted(set(digits))) for digits in zip(*map(rules.text, codes), strict=True)]


@settings(max_examples=50)
@given(positions(most_codes=1300))
def test_the_candidates_are_the_codes_that_fit(position):
    rules, rows = position
    left = codes_left(rules, rows)
    assert Candidates(rules).count == len(codes_left(rules, []))
    # It must be able to start again.
    candidates = after(rules, rows_of(rules, left[0], left[-1]))
    assert finish(candidates.follow(rows)) == len(left)
    assert finish(candidates.codes()) == left
    assert finish(candidates.lowest()) == left[0]
    sizes = sorted(parts_of(rules, left, left[-1]).values())
    assert sorted(size for size, _ in finish(candidates.parts(left[-1]))) == sizes
    assert finish(candidates.worst_case(left[-1])) == sizes[-1]
    assert finish(candidates.digits_by_place()) == digits_by_place(rules, left)


def test_the_candidates_among_32768_codes_and_an_even_sample_of_them():
    rules, rows = preset("super"), told([(11234, 0, 2)], 5)
    candidates, left = after(rules, rows), codes_left(rules, rows)
    assert finish(candidates.codes()) == left
    sample = finish(candidates.codes(about=400))
    assert len(set(sample) & set(left)) == 400
    for position, digit in product(range(5), "12345678"):
        few, many = ([str(code)[position] for code in codes] for codes in (sample, left))
        assert few.count(digit) / 400 == pytest.approx(many.count(digit) / len(left), abs=0.05)


def test_work_may_be_dropped_after_any_slice():
    rules, rows = preset("bulls"), told(rows_against(987, 123, 4567, 5089, pegs=4))
    left = codes_left(rules, rows)
    for slices in range(len(list(after(rules, rows[:1]).follow(rows)))):
        candidates = after(rules, rows[:1])
        list(islice(candidates.follow(rows[:2] + told([(5089, 0, 0)])), slices))
        finish(candidates.follow(rows))
        assert finish(candidates.codes()) == left


@pytest.mark.parametrize("then", [1, 3])
def test_dropped_work_has_taken_no_code_from_earlier_rows_or_later_ones(then):
    rules, rows = preset("classic"), told(rows_against(3615, 1122, 3345, 6215, pegs=4))
    for slices in range(len(list(after(rules, rows[:1]).follow(rows))) + 1):
        candidates = after(rules, rows[:1])
        list(islice(candidates.follow(rows), slices))
        assert finish(candidates.codes()) == codes_left(rules, rows[:1])
        list(islice(candidates.follow(rows), slices))
        assert finish(candidates.follow(rows[:then])) == len(codes_left(rules, rows[:then]))


@pytest.mark.parametrize(
    ("rules", "heads", "secret", "guesses"),
    [
        (preset("classic"), 1, 3615, (1234, 3615)),
        (preset("bulls"), 10, 3615, (1234, 3615)),
        (preset("super"), 64, 22723, (22134, 22272)),
        (Rules(5, 7, repeats=False), 49, 21574, (11223, 12345)),
        (Rules(6, 5), 25, 551315, (555112, 135555)),
    ],
)
def test_sets_of_any_number_of_pieces_are_narrowed_and_split_alike(rules, heads, secret, guesses):
    assert Pieces(rules).heads == heads
    rows = rows_of(rules, secret, guesses[0])
    left, candidates = codes_left(rules, rows), after(rules, rows)
    assert finish(candidates.codes()) == left
    assert finish(candidates.digits_by_place()) == digits_by_place(rules, left)
    parts = parts_of(rules, left, guesses[1])
    pegs = rules.pegs
    expected = {(pegs - b) * (pegs + 1) + pegs - b - w: size for (b, w, *_), size in parts.items()}
    assert {key: size for size, key in finish(candidates.parts(guesses[1]))} == expected


@pytest.mark.parametrize("name", PRESET_NAMES)
def test_no_piece_needs_a_large_block_of_memory(name):
    assert Pieces(preset(name)).size <= 1296


@pytest.mark.parametrize("guess", [1111, 1211, 2121, 1234])
def test_marks_by_place_leave_the_codes_that_earn_them_and_impossible_marks_none(guess):
    rules = preset("starter")
    parts = parts_of(rules, codes_left(rules, []), guess)
    for marks in [placed("".join(one)) for one in product("●○·", repeat=4)]:
        assert after(rules, [(guess, marks)]).count == parts[marks]


def test_an_empty_place_earns_no_peg():
    assert after(Rules(), told([("12__", 1, 0)])).count == 250
    assert after(preset("starter"), [("1___", placed("○···"))]).count == 6**3 * 5 - 5**4
    assert after(preset("starter"), [("1___", placed("·○··"))]).count == 0


def test_with_no_code_left_there_is_nothing_to_list():
    candidates = after(Rules(), told([(1122, 1, 0), (1122, 1, 1)]))
    assert (finish(candidates.codes()), finish(candidates.lowest())) == ([], None)
    assert finish(candidates.digits_by_place()) == [""] * 4
    assert finish(candidates.worst_case(1122)) == 0
