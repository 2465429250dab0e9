import pytest

from firmware.engine.dice import Dice
from firmware.engine.game import Game
from firmware.engine.rules import PRESET_NAMES, Rules, preset
from tests.engine.positions import counted, rows_of
from tests.reference import all_codes

OLED_LINE = 26


def test_the_presets():
    assert {name: preset(name).fields[:5] for name in PRESET_NAMES} == {
        "classic": (4, 6, 12, True, True),
        "unique": (4, 6, 8, False, True),
        "easy": (4, 4, 12, True, True),
        "expert": (4, 9, 12, True, True),
        "super": (5, 8, 12, True, True),
        "bulls": (4, 10, 12, False, False),
        "starter": (4, 6, 8, True, True),
        "hard": (4, 6, 12, True, True),
        "dodge": (4, 6, 12, True, True),
    }
    assert Rules() == preset("classic")
    assert Rules(tries=11).name == "custom"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"pegs": 1}, "Pegs must be 2 to 6"),
        ({"colors": 11}, "Colors must be 2 to 10"),
        ({"tries": 2.5}, "Tries.*not float"),
        ({"pegs": "4"}, "Pegs.*not str"),
        ({"tries": True}, "Tries.*not bool"),
        ({"repeats": "no"}, "True or False"),
        ({"guess_repeats": False}, "Repeats need guess_repeats"),
        ({"tries": 0}, "Tries must be 1 to 12"),
        ({"colors": 3, "repeats": False}, "needs 4 colors"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(fields, reason):
    with pytest.raises(ValueError, match=reason) as refusal:
        Rules(**fields)
    assert len(str(refusal.value)) <= OLED_LINE


@pytest.mark.parametrize(
    ("pegs", "colors", "repeats"), [(4, 2, True), (2, 9, True), (2, 10, False), (4, 4, False)]
)
def test_every_legal_secret_is_dealt_and_no_other(pegs, colors, repeats):
    rules, dice = Rules(pegs, colors, 12, repeats), Dice()
    assert {rules.deal(dice) for _ in range(2000)} == set(all_codes(pegs, colors, repeats))


@pytest.mark.parametrize("guess", [123, 12345, 1237, 1230, -123])
def test_a_bad_guess_costs_no_try(guess):
    game = Game(Rules(), 1234)
    with pytest.raises(ValueError, match="digits"):
        game.play(guess)
    assert game.rows == []


def test_a_guess_may_repeat_where_the_secret_may_not():
    assert Game(preset("unique"), 1234).play(1111) == (1, 0)
    with pytest.raises(ValueError, match="no repeats"):
        Game(preset("unique"), 1123)


@pytest.mark.parametrize(("last", "won"), [(1234, True), (1243, False)])
def test_the_last_try_ends_the_game(last, won):
    game = Game(Rules(tries=2), 1234)
    game.play(1111)
    assert not game.over
    game.play(last)
    assert (game.over, game.won) == (True, won)
    with pytest.raises(ValueError, match="over"):
        game.play(1234)


def test_a_correction_that_makes_a_win_drops_the_later_rows():
    game = Game(Rules())
    for guess in (1122, 1234, 5555):
        game.add_row(guess, 0, 0)
    game.correct(1234)
    assert game.rows == [(1122, 1, 1), (1234, 4, 0)]


def test_each_row_that_rules_a_code_out_is_named_with_the_score_that_it_would_have():
    rules = Rules()
    rows = rows_of(rules, 6511, 1234, 2556)
    assert [one.number for one in rules.misfits(rows, 1234)] == [1, 2]
    assert rules.misfits(rows, 6365) == [(2, 2556, counted(1, 1), counted(0, 2))]
    assert rules.misfits(rows, 6511) == []


def test_a_secret_may_begin_with_0_or_be_nothing_else():
    game = Game(preset("bulls"), "0123")
    assert [game.play(guess) for guess in (132, "1230", 123)] == [(2, 2), (0, 4), (4, 0)]
    assert (game.secret, game.rules.text(game.secret), game.rules.span) == (123, "0123", "0-9")
    assert game.rules.misfits(game.played[:2], 123) == []
    game.correct(321)
    assert game.rows == [(132, 1, 3), (1230, 0, 4), (123, 2, 2)]
    assert Game(Rules(3, 10), 0).play(0) == (3, 0)


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        (1123, "A guess has no repeats"),
        (12, "A guess has no repeats"),
        ("123", "Type 4 digits, not 3"),
        (12345, "Type 4 digits, not 5"),
        (-123, "Use digits 0-9, not -"),
        ((1, 2, 3, 4), "Use int or str, not tuple"),
        (None, "Use int or str, not NoneType"),
    ],
)
def test_a_bad_guess_at_bulls_and_cows_is_named(guess, cause):
    with pytest.raises(ValueError, match=cause):
        Game(preset("bulls"), 1234).play(guess)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game("classic"), "Rules, not str"),
        (lambda: preset("tough"), "called tough; there are classic"),
        (lambda: Game(Rules()).add_row(1122, "1", 0), "Black.*not str"),
        (lambda: Game(Rules()).add_row(1122, 1, -1), "never negative"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_integers_of_other_types_are_taken():
    class Whole:  # as NumPy's are
        def __init__(self, digits):
            self.digits = digits

        def __str__(self):
            return self.digits

    assert Game(Rules(colors=Whole("6")), 1234).play(Whole("1243")) == (2, 2)
