from itertools import combinations, product

import pytest

from firmware.engine.game_number import game_number, read_game_number
from firmware.engine.rules import Rules, preset


def handheld_rules():
    kinds = [(True, True), (False, True), (False, False)]
    for pegs, colors, tries, kind in product((3, 4, 5), range(2, 11), range(1, 13), kinds):
        if colors**pegs <= 32768 and (kind[0] or colors >= pegs):
            yield Rules(pegs, colors, tries, *kind)


@pytest.mark.parametrize("deal", [0, 123, 999_999])
def test_a_number_carries_any_rules_of_the_handheld(deal):
    for rules in handheld_rules():
        number = game_number(rules, deal)
        assert len(str(int(number))) == len(number) == 11
        assert read_game_number(number) == (rules, deal)


def test_numbers_keep_their_meaning():
    # People pass them on, so a later version must read them alike.
    assert game_number(Rules(), 123) == "57900012369"
    assert read_game_number("74799999941") == (preset("bulls"), 999_999)


def test_up_to_six_digits_are_a_deal_alone():
    assert [read_game_number(digits) for digits in ("0", "000123", "999999")] == [
        (None, 0),
        (None, 123),
        (None, 999_999),
    ]


@pytest.mark.parametrize("rules", list(handheld_rules())[::60], ids=repr)
def test_every_wrong_digit_and_every_swap_is_caught(rules):
    number = game_number(rules, 804_271)
    slips = {number[:at] + digit + number[at + 1 :] for at in range(11) for digit in "0123456789"}
    for one, other in combinations(range(11), 2):
        digits = list(number)
        digits[one], digits[other] = digits[other], digits[one]
        slips.add("".join(digits))
    for slip in slips - {number}:
        with pytest.raises(ValueError, match="mistyped"):
            read_game_number(slip)


@pytest.mark.parametrize(
    ("digits", "cause"),
    [("1234567", "digits, not 7"), ("1" * 13, "not 13"), ("", "number"), ("-12", "number")],
)
def test_other_lengths_and_characters_are_refused(digits, cause):
    with pytest.raises(ValueError, match=cause):
        read_game_number(digits)


@pytest.mark.parametrize(
    ("rules", "deal"), [(Rules(2, 6), 1), (Rules(6, 2), 1), (Rules(5, 9), 1), (Rules(), 10**6)]
)
def test_what_no_number_can_carry_is_refused(rules, deal):
    with pytest.raises(ValueError, match=r"Pegs must be|5 pegs take|0 to 999999"):
        game_number(rules, deal)
