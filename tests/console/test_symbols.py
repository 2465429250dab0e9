"""The player's own colors."""

import re

import pytest

from firmware.console.notation import Notation
from firmware.engine.rules import Rules
from host_sim.commands.symbols import Symbols


@pytest.mark.parametrize(
    ("symbols", "line", "code"),
    [
        ("RGBYOP", "RGBY", 1234),
        ("R, G, B, Y, O, P", "r-g-b-y", 1234),
        ("rgbyop", "Red, GREEN, blue, yellow", 1234),
        ("RGBYKW", "black blue white K", 5365),
        ("RGBYWO", "black black red red", 3311),
        ("KNBRGY", "black brown blue red", 1234),
        ("RGBYON", "brown blue red red", 6311),
        ("!~¡RGB", "!~¡R", 1234),
        ("RGBbYW", "bBbR", 4341),
        ("012345", "0 0 5 1", 1162),
        ("🔴🟢🔵🟡⚫️⚪️", "⚪️⚫🔴 🔴", 6511),
    ],
)
def test_a_code_in_own_symbols(symbols, line, code):
    notation = Symbols(Rules(), symbols)
    assert notation.guess(line) == notation.guess(notation.show(code)) == code


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1234", "Use RGBYOP, not 1"),
        ("RGB", "Type 4 colors, not 3"),
        ("red white red red", "not white"),
        ("blue black red red", "B cannot be both blue and black"),
        ("RG\x07BY", "not that character"),
    ],
)
def test_a_bad_code_is_refused_in_the_players_terms(line, cause):
    with pytest.raises(ValueError, match=cause):
        Symbols(Rules(), "RGBYOP").guess(line)


def test_the_classic_game_in_colors(mastermind):
    out = mastermind("classic", "--symbols", "RGBYOP", "--tries", 1, typed="OOPP\n").out
    assert "0 black pegs and 4 white pegs" in out
    assert "My combination was PPOO." in out


def test_the_board_in_colors(mastermind):
    out = mastermind(
        "board", "--symbols", "RGBYOP", "--tries", 1, "--seed", 3, typed="\nrrrr\n"
    ).out
    assert "4 different colors from RGBYOP" in out
    assert "| R R R R |" in out
    assert set(out.partition("The secret was ")[2][:4]) < set("RGBYOP")


def test_the_computer_guesses_from_0_to_5(mastermind):
    out = mastermind("reverse", "--symbols", "012345", typed="4\n").out
    assert "Think of 4 digits from 0 to 5." in out
    assert "Your code is 0012." in out


@pytest.mark.parametrize("line", ["RGBY", "red green blue yellow"])
def test_without_symbols_the_player_is_told_of_them(mastermind, line):
    assert "--symbols, such as RGBYOP" in mastermind("classic", typed=line + "\n").out


@pytest.mark.parametrize(
    ("symbols", "cause"),
    [
        ("RGBYO", "6 colors, and 5 symbols"),
        ("RGBYOR", "both be R"),
        ("RGBYO?", "cannot be ?"),
        ("RGBYO-", "cannot be -"),
        *[("RGBYO" + one, "cannot be that character") for one in "\x1f\x7f\x9f"],
    ],
)
def test_symbols_that_cannot_be_typed_in_a_row_are_refused(symbols, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Symbols(Rules(), symbols)


@pytest.mark.parametrize(
    ("options", "line", "said"),
    [
        ((), "0123", "Use digits 1-6, not 0. To count from 0, give --symbols 012345."),
        ((), "0126", "Use digits 1-6, not 0."),
        ((), "012", "Type 4 digits, not 3."),
        ((), "1230 0", "Type 4 digits, not 5."),
        ((), "RGB0", "Use digits only, not R."),
        ((), "RGB9", "Use digits only, not R."),
        ((), "~", "Use digits only, not ~. For colors, give --symbols, such as RGBYOP."),
        ((), "！1", "Use digits only, not !."),
        ((), "～1", "Use digits only, not ~."),
        (("--colors", 9), "0128", "not 0. To count from 0, give --symbols 012345678."),
        (("--colors", 10), "0129", "white pegs."),
        (("--symbols", "RGBYOP"), "", "Type 4 colors."),
    ],
)
def test_advice_on_symbols_is_given_only_where_it_would_help(mastermind, options, line, said):
    assert mastermind("classic", *options, typed=line + "\n").out.splitlines()[1].endswith(said)


def test_where_there_is_no_command_line_there_is_no_advice_on_it():
    for line, reason in (("RGBY", "Use digits only, not R"), ("0123", "Use digits 1-6, not 0")):
        with pytest.raises(ValueError, match=reason + "$"):
            Notation(Rules()).guess(line)
