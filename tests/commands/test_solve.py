import json
import re
import shlex
from pathlib import Path

import pytest

from tests.reference import all_codes, fitting, rank


def test_solve_as_json(mastermind):
    answer = json.loads(mastermind("solve", "3 6 3 2", "--json").out)
    guesses = answer["games"]["3632"]
    assert (guesses[0], guesses[-1]) == ("1123", "3632")
    assert answer["total"] == answer["worst"] == len(guesses)


def test_solve_all_prints_a_histogram(mastermind):
    *_, last, summary = mastermind("solve", "--all", "--preset", "easy").out.splitlines()
    assert last.split()[0] == "4"
    assert "#" in last
    assert summary.startswith("256 games, 905 guesses")


def test_the_examples_in_the_docs(mastermind):
    docs = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ mastermind ((?:hint|solve) .*)\n([^$`]*)", docs, re.M)
    assert len(examples) >= 4
    for call, printed in examples:
        assert mastermind(*shlex.split(call)).out == printed


def test_a_hint_as_json(mastermind):
    left = fitting(all_codes(), [(1122, 1, 0)])
    answer = json.loads(mastermind("hint", "1122=10", "--json").out)
    assert answer == {"remaining": 256, "guess": answer["guess"], "worst_case": 44}
    assert rank(int(answer["guess"]), left)[0] == 44


def test_the_largest_rules(mastermind):
    ran = mastermind("solve", 87612, "--pegs", 5, "--colors", 8)
    assert ran.out.endswith("87612  5 black, 0 white\n")


def test_a_leading_0_is_kept(mastermind):
    games = json.loads(mastermind("solve", "0987", "--preset", "bulls", "--json").out)["games"]
    assert (games["0987"][0], games["0987"][-1]) == ("0123", "0987")
    assert mastermind("solve", 0, 0, 0, "--pegs", 3, "--colors", 10).out.endswith(
        ". 000  3 black, 0 white\n"
    )


def test_a_lock_puzzle_as_the_newspaper_words_it(mastermind):
    clues = (
        "682 One number is correct and well placed 614 One number is correct but wrongly placed "
        "206 Two numbers are correct but wrongly placed 738 Nothing is correct "
        "780 One number is correct but in the wrong place"
    )
    ran = mastermind("hint", "--pegs", 3, "--colors", 10, *clues.split())
    assert ran.out.endswith("5. 780  0 black, 1 white\n1 code left: the secret is 042.\n")


@pytest.mark.parametrize(
    "call",
    [
        "1122=10 1344=12",
        "1122 1 0 1344 1 2",
        "'1122 1 0' '1344 1 2'",
        "'1122 = 1,0; 1344 = 1,2'",
        "1 1 2 2 1 0 1 3 4 4 1 2",
        "1122: 1 black 1344: 1 bull, 2 cows",
        "1122 X . . . 1344 X O O .",
        "1122X 1344XOO",
        "1122-10 1344/1/2",
        "1122 '1 bull(s), 0 cow(s)' 1344 'You earn 1 black pegs and 2 white pegs.'",
        "1122 + 1344 -+-",
        "1122 +1 1344 +1 -2",
        "'1122(1,0)' '1344 -> [1, 2]'",
        "1122=1:0 --tries 9 1344=1A2B",
        "'１１２２＝１０' '1-3-4-4 ●○○·'",
    ],
)
def test_rows_as_people_write_them(mastermind, call):
    *readings, answer = mastermind("hint", *shlex.split(call)).out.splitlines()
    assert readings == ["1. 1122  1 black, 0 white", "2. 1344  1 black, 2 white"]
    assert answer.startswith(f"{len(fitting(all_codes(), [(1122, 1, 0), (1344, 1, 2)]))} codes")


def test_beside_json_a_reading_goes_to_standard_error(mastermind):
    plain, worded = (mastermind("hint", row, "--json") for row in ("1122=20", "1122=2B"))
    assert (plain.out, plain.err) == (worded.out, "")
    assert worded.err.startswith("1. 1122  2 black, 0 white (B is black")


def test_the_codes_left_are_listed(mastermind):
    call = ("hint", "--preset", "bulls", "0123=22", "--list")
    codes = ["0132", "0213", "0321", "1023", "2103", "3120"]
    assert mastermind(*call).out.splitlines()[-1].split() == codes
    assert json.loads(mastermind(*call, "--json").out)["codes"] == codes
    assert json.loads(mastermind(*call, "0123=00", "--json").out)["codes"] == []


@pytest.mark.parametrize(
    ("symbols", "row"),
    [("RGBYOP", "rrgg=10"), ("RGBYOP", "red red green green R"), ("012345", "0011 1 0")],
)
def test_own_symbols_go_in_and_come_out(mastermind, symbols, row):
    usual = json.loads(mastermind("hint", "1122=10", "--list", "--json").out)
    own = json.loads(mastermind("hint", *row.split(), "--symbols", symbols, "--list", "--json").out)
    table = str.maketrans("123456", symbols)
    assert own["guess"] == usual["guess"].translate(table)
    assert own["codes"] == [code.translate(table) for code in usual["codes"]]


def test_the_symbols_give_the_number_of_colors(mastermind):
    answer = json.loads(mastermind("solve", "--all", "--symbols", "RGBY", "--json").out)
    assert (answer["total"], answer["games"]["RRGB"]) == (905, ["RRGB"])


def test_when_no_code_fits_the_suspects_are_named(mastermind):
    ran = mastermind("hint", "1111=20", "3456=00", "2222=10")
    assert ran.status == 1
    assert ran.err == "mastermind: no code fits those scores; check row 1 or 2 or 3\n"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("frobnicate", "frobnicate"),
        ("solve", "SECRET"),
        ("solve 1234 --all", "not allowed"),
        ("solve 1237", "1-6, not 7"),
        ("solve 1123 --preset unique", "no repeats"),
        ("solve --all --pegs 6 --colors 6", "46,656 codes"),
        ("hint 1122", "GUESS=BW"),
        ("hint =10", "GUESS=BW"),
        ("hint 1122=31", "no white"),
        ("hint 1122 1 0 1347 1 1", "1347 1 1: Use digits 1-6, not 7"),
        ("hint 112=2 1 0", "Type 4 digits, not 3"),
        ("hint 1122=great 1234=11", "1122 great: Type black, then white"),
        ("hint --pegs 2 --colors 10 01 0 1 0 0 0", "two ways"),
        ("hint 1122=10 --lsit", "unrecognized arguments: --lsit"),
        ("hint RGBY=10", "--symbols"),
        ("hint red green blue yellow 1 0", "--symbols"),
        ("hint 0123=10", "--symbols 012345"),
        ("hint --preset bulls 1123=10", "A guess has no repeats"),
        ("solve RGBX --symbols RGBYOP", "Use RGBYOP, not X"),
        ("solve --all --symbols RGBR", "cannot both be R"),
        ("solve --all --symbols R", "2 to 10 characters"),
        ("solve --all --symbols RG-", "cannot be -"),
        ("solve --all --symbols RGB --preset super", "8 colors, and 3 symbols"),
        ("classic --colors 11", "2 to 10"),
        ("classic --pegs four", "four"),
        ("classic --preset tough", "tough"),
        ("classic --variant easy", "invalid choice"),
        ("run --preset dodge --pegs 5", "Too big"),
        ("hint --preset starter 1234=10", "Type 4 marks"),
        ("hint --preset starter 1234=XO.", "Type 4 marks"),
        ("hint --preset starter 1234 Fermi Pico", "Type 4 marks"),
        ("hint --preset starter 1234=XXOX", "leaves no white"),
        ("hint --preset starter 12__=X.O.", "An empty place earns no peg"),
        ("hint 1122 one is well placed or two are", 'what "or" means'),
        ("hint 1122=10 RGBY=10", "--symbols"),
        ("hint 12__=21", "An empty place earns no peg"),
        ("hint 17__=10", "1-6, not 7"),
        ("hint 12___=10", "Type 4 digits, not 5"),
        ("hint --preset bulls 11__=10", "A guess has no repeats"),
        ("classic --random --seed 1", "not both"),
        ("board --colors 3", "needs 4 colors"),
        ("run --pegs 6", "must be 3 to 5"),
        ("run no-such-script", "no such file"),
        ("run --settings no-such-file", "no such file"),
        ("run --save .", "not a save"),
        ("play --terminal", "needs a terminal"),
        ("deploy no-such-folder", "not an existing folder"),
    ],
)
def test_a_wrong_call_exits_2_with_one_line(mastermind, call, cause):
    ran = mastermind(*call.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err
