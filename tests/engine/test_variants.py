"""The rows of presets, and the rules of starter, hard and dodge."""

import random
from collections import defaultdict

import pytest

from firmware.engine import codes
from firmware.engine.game import Game
from firmware.engine.game_number import game_number, read_game_number
from firmware.engine.rules import PRESET_NAMES, PRESETS, Rules, preset
from firmware.engine.search.book import book_move
from firmware.engine.search.hints import fewest_guesses, finish
from firmware.engine.search.own_game import computers_tries
from tests.reference import all_codes, fitting, marks, score

CODES = all_codes()


def test_each_preset_keeps_its_number_in_the_save_and_in_the_menu():
    assert [(row.name, row.table, row.item) for row in PRESETS[:9]] == [
        ("classic", 0, 1),
        ("unique", 1, 2),
        ("easy", 2, 3),
        ("expert", 3, 4),
        ("super", 4, 6),
        ("bulls", 5, 7),
        ("starter", 7, 8),
        ("hard", 8, 9),
        ("dodge", 9, 0),
    ]


@pytest.mark.parametrize(
    ("field", "taken"), [("name", "custom"), ("table", 6), ("item", 5), ("fields", None)]
)
def test_no_two_presets_share_what_tells_them_apart(field, taken):
    values = [getattr(row, field) for row in PRESETS] + [taken]
    assert len(set(values)) == len(values)


@pytest.mark.parametrize("name", PRESET_NAMES)
def test_a_presets_game_number_carries_its_rules(name):
    rules = preset(name)
    assert rules.name == name
    assert read_game_number(game_number(rules, 0)) == (rules, 0)


def test_the_numbers_of_the_variants():
    numbers = [game_number(preset(name), 123) for name in ("starter", "hard", "dodge")]
    assert [number[:9] for number in numbers] == ["112000123", "113000123", "114000000"]
    with pytest.raises(ValueError, match="mistyped"):  # its check is right, but it has a deal
        read_game_number(str(11400012300 + (1 - 11400012300) % 97))


def test_a_variant_is_not_the_classic_game():
    assert len({preset(name) for name in ("classic", "hard", "dodge")}) == 3
    assert repr(preset("classic")) == "Rules(4, 6, 12, True, True)"


def test_exact_matches_are_marked_first_and_then_misplaced_digits_from_the_left():
    assert codes.marks(5616, 6615) == "○●●○"
    assert codes.marks("5616", "1166") == "○·○●"
    assert codes.marks("0123", 132) == codes.marks(123, 132, pegs=4) == "●●○○"
    for secret in all_codes(4, 3):
        for guess in all_codes(4, 4):
            assert codes.marks(secret, guess) == marks(secret, guess)


@pytest.mark.parametrize("guess", [12345, "123", "12a4", None, -123])
def test_marks_refuses_what_is_no_guess(guess):
    with pytest.raises(ValueError, match=r"guess|int or str"):
        codes.marks(5616, guess)


@pytest.mark.parametrize(
    ("name", "texts"), [("starter", ["○●●○", "○·○●"]), ("classic", ["●●○○", "●○○·"])]
)
def test_a_game_gives_counts_and_lists_its_marks(name, texts):
    game = Game(preset(name), 5616)
    assert [game.play(6615), game.play(1166)] == [(2, 2), (1, 2)]
    assert (game.rows, game.marks) == ([(6615, 2, 2), (1166, 1, 2)], texts)
    game.take_back()
    assert (game.rows, game.marks) == ([(6615, 2, 2)], texts[:1])
    game.play(5616)
    assert game.won


@pytest.mark.parametrize(
    ("name", "marks", "saved"), [("classic", "●○○·", (1, 2)), ("starter", "○·○●", (0b1000, 0b0101))]
)
def test_a_score_knows_its_counts_and_its_marks_and_comes_back_from_the_save(name, marks, saved):
    rules = preset(name)
    score = rules.score(5616, 1166)
    assert (score.black, score.white, score.marks) == (1, 2, marks)
    assert (rules.pack(score), rules.unpack(*saved)) == (saved, score)


def test_only_a_variant_that_exists_is_taken():
    with pytest.raises(ValueError, match="No variant is called soft"):
        Rules(variant="soft")


def test_counts_are_never_taken_for_places():
    game = Game(preset("starter"))
    with pytest.raises(ValueError, match="by place"):
        game.add_row(1234, 1, 2)
    for black, white in ((0b11, 0b10), (0b10000, 0), (0b0111, 0b1000)):
        with pytest.raises(ValueError, match=r"one mark|no white"):
            game.add(1234, game.rules.unpack(black, white))
    assert game.rows == game.played == []


def test_under_hard_a_guess_that_breaks_a_row_is_refused_and_costs_no_try():
    game = Game(preset("hard"), 5616)
    game.play(1122)
    game.play(3314)
    for guess, row in ((1122, 1), (3333, 1), (3341, 2)):
        with pytest.raises(ValueError, match=f"breaks row {row}"):
            game.play(guess)
    assert len(game.rows) == 2
    assert game.play(5615) == (3, 0)


def test_under_hard_a_correction_drops_the_guesses_that_no_longer_fit():
    game = Game(preset("hard"))
    game.add_row(1122, 0, 0)
    game.add_row(3344, 0, 0)
    game.correct(5616)
    assert game.rows == [(1122, 0, 1)]


def parts_of(guess, left):
    parts = defaultdict(list)
    for code in left:
        parts[score(code, guess)].append(code)
    return parts


def dodged(guess, left):
    """The score that a dodging maker gives, and the codes that it leaves."""
    return min(parts_of(guess, left).items(), key=lambda part: (-len(part[1]), part[0]))


def test_dodge_has_no_secret_until_the_last_code_is_played():
    with pytest.raises(ValueError, match="takes no secret"):
        Game(preset("dodge"), 1234)
    game = Game(preset("dodge"))
    for guess in (1122, 3345, 6636):
        game.play(guess)
    assert game.marks == ["····", "●○··", "●···"]
    while not game.over:
        assert game.secret is None
        left = fitting(CODES, game.rows)
        game.play(left[0])
    assert (game.won, [game.secret]) == (True, left)


@pytest.mark.parametrize("seed", range(4))
def test_dodge_leaves_the_most_codes_and_ends_with_one_that_fits(seed):
    game, left, dice = Game(preset("dodge")), CODES, random.Random(seed)
    while not game.over:
        guess = dice.choice(CODES)
        wanted, left = dodged(guess, left)
        assert game.play(guess) == wanted
    assert game.secret in left


def test_the_fewest_guesses_that_beat_dodge():
    def can_win(left, tries, guesses=CODES):
        if len(left) > 14 ** (tries - 1):  # a guess has 14 scores, and the largest part is left
            return False
        return len(left) == 1 or any(can_win(dodged(one, left)[1], tries - 1) for one in guesses)

    openings = (1111, 1112, 1122, 1123, 1234)  # any other is one of these in disguise
    assert not can_win(CODES, fewest_guesses(preset("dodge")) - 1, openings)
    game = Game(preset("dodge"))
    while not game.over:
        game.play(book_move(game.rules, game.played) or fitting(CODES, game.rows)[0])
    assert (
        len(game.rows)
        == fewest_guesses(preset("dodge"))
        == finish(computers_tries(game.rules, game.secret))
    )
