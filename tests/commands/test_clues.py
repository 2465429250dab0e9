"""`mastermind hint` beside the puzzles of newspapers, classrooms and other apps."""

import json
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest

from firmware.engine.rules import Rules, preset
from host_sim.commands.clues import read_clue
from tests.reference import all_codes, marks, score

LOCK = Rules(pegs=3, colors=10)

WRITTEN = {
    (0, 0): """
        All digits are wrong | All wrong | All three digits are wrong | Everything is wrong!
        None of the digits are correct | None of these numbers is in the code | no matches
        Not a single digit is right | Every number is incorrect | Bagels | 3 bagels | out""",
    (1, 0): """
        One digit is right and in its place | A digit is correct and correctly positioned
        Only one digit is correct and it is well-placed | One is well placed, the others are wrong
        Exactly one of the digits is right, and it's in the right place
        One of the three digits is correct and placed correctly
        One is correct and well placed, two are wrong | Fermi | 1S | one hit and no misses""",
    (0, 1): """
        One digit is correct but isn’t in the right place | One is right but not in its place
        One digit is correct, but its position is wrong | One is right, but at the wrong place
        Two digits are wrong, one is correct but misplaced | Pico | 0S 1B | 1 miss""",
    (0, 2): """
        Two digits are right but both are in the wrong place | 2 digits correct & 0 in place
        Two digits are correct but neither is in the right place | Both are right but out of place
        Two digits are correct but they are misplaced | Pico Pico | 0S2B | 2 misses
        Two numbers are in the code but in different positions""",
    (2, 0): """
        Two digits are correct and both are well placed | Two are both correct and well placed
        2 are correct, 2 are well placed | Fermi Fermi | 2S""",
    (1, 1): """
        Two numbers are correct, one well placed and one wrongly placed
        Two digits are correct, but only one is in the right place
        Two are right; one is in the right place, the other isn't
        Two digits are correct, one in the right place and the other in the wrong place
        Two digits are correct, of which one is misplaced | 2 correct digits, 1 correct position
        Two digits are correct, one is in the wrong place
        Two correct, one in the right place and one wrong
        One digit is correct and well placed, another is correct but wrongly placed
        Fermi Pico | Fermi Pico Bagel | 1 hit 1 miss | 1S 1B 1O | 1 hit, 1 near miss""",
    (1, 2): """
        Three digits are correct, one is well placed and the others are not
        Three are correct, one is well placed and the other two are wrongly placed
        All three are correct but only one is in the right place | 1 correct, 2 misplaced
        Pico, Pico, Fermi | 1 fermi 2 picos | FPP
        1S 2B | 1s2b | 2B 1S | S:1 B:2 | 1 strike 2B | Hits: 1, Misses: 2""",
    (0, 3): """
        All digits are correct but in the wrong place
        All digits are right but none is in the right place""",
    (3, 0): "All digits are correct and well placed | 3S | Fermi Fermi Fermi",
}
# Each says too little, contradicts itself, or has words that change what the others mean.
UNCLEAR = """
    1 correct, 1 misplaced | Two digits are correct | All digits are correct | One digit is wrong
    Nothing is wrong | None of the digits is well placed | All are not in the right place
    1 in the right place, 2 wrong | 3 wrong | One is correct and another is well placed
    One is correct and the other is misplaced | Two are correct and one is not
    Two are correct, the others are misplaced | One is correct but both are misplaced
    Two are correct, one well placed and two wrongly placed | One is correct, two are well placed
    One is well placed and one is wrong | One is right but wrong | One is not misplaced
    At least one digit is correct and well placed | One or two digits are well placed
    The first digit is correct and well placed | Not all digits are wrong
    All but one are correct and well placed | Two digits are correct but not both well placed
    Two digits are correct but in the wrong order | Each digit is either wrong or misplaced
    Two are correct, one is correct and well placed | One of the two digits is well placed
    One is well placed and the rest are misplaced | All digits are in the wrong place
    One is well placed and one is not in the right place | The 2 is in the right place
    2 bagels | 1 fermi bagels | Pico miss | 1S 1S | 1 out | boss | Pico Pico Pico Pico
    hit near miss miss | 1 hit 1 blow 1 miss | Fermi Fermi Pico"""


def lines_of(text):
    return [one.strip() for one in text.replace("\n", "|").split("|") if one.strip()]


@pytest.mark.parametrize("wanted", WRITTEN, ids=str)
def test_a_clue_as_puzzles_word_it(wanted):
    lines = lines_of(WRITTEN[wanted])
    assert {line: read_clue(line, LOCK)[:2] for line in lines} == dict.fromkeys(lines, wanted)


@pytest.mark.parametrize("line", lines_of(UNCLEAR))
def test_a_clue_that_is_not_fully_understood_is_refused(line):
    with pytest.raises(ValueError, match=r"Type black, then white|leaves no white"):
        read_clue(line, LOCK)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("At least one is well placed", 'what "least" means'),
        ("Two are correct, one is misplaced", "1 black, 1 white; or 2 black, 1 white"),
        ("One is correct, two are well placed", "more digits well placed than correct"),
        ("Digit 3 correct and well placed", '"digit 3" may be a count, or a digit'),
    ],
)
def test_a_refusal_names_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        read_clue(line, Rules())


@pytest.mark.parametrize(
    ("call", "read_as", "left"),
    [
        ("--pegs 3 --colors 10 '482=All digits are wrong'", "482  0 black, 0 white", 343),
        (
            "--pegs 3 --colors 10 482 Two are right but both are misplaced",
            "482  0 black, 2 white",
            69,
        ),
        ("--preset bulls --pegs 3 517 Fermi Pico", "517  1 black, 1 white", 42),
        ("--preset bulls --pegs 3 517 Bagels", "517  0 black, 0 white", 210),
        ("--preset bulls --pegs 3 517 1S 2B", "517  1 black, 2 white", 3),
        ("--preset bulls 5170 1 hit 1 miss", "5170  1 black, 1 white", 720),
        ("--preset bulls --pegs 5 12345=00", "12345  0 black, 0 white", 120),
        ("12__=10", "12__  1 black, 0 white", 250),
        ("1 2 ? ? 1 0", "12__  1 black, 0 white", 250),
        ("--symbols RGBYOP red _ blue _ 1 black", "R_B_  1 black, 0 white", 250),
        ("--symbols RGBY_P RG__=00", "RG__  0 black, 0 white", 81),
        ("--preset starter 1234 🟩🟨⬛⬛", "1234  ●○··  1 black, 1 white", 21),
        ("--preset dodge 1122=10", "1122  1 black, 0 white", 256),
    ],
)
def test_hint_shows_how_it_read_a_clue_and_counts_the_codes(mastermind, call, read_as, left):
    reading, answer = mastermind("hint", *shlex.split(call)).out.splitlines()
    assert reading == f"1. {read_as}"
    assert answer.startswith(f"{left} codes left")


@pytest.mark.parametrize(
    "clue",
    ["no digit is in the right place", "nothing is well placed", "no blacks", "0/4", "🟢⚪⚪⚪"],
)
def test_a_doubtful_clue_is_refused_with_its_meanings_and_what_to_type(mastermind, clue):
    ran = mastermind("hint", "1122=10", f"1234={clue}")
    assert (ran.status, ran.out) == (2, "")
    assert re.search(r"1234 .*may mean . black, . white; or .* such as . . or . .$", ran.err)


def test_the_article_a_is_no_peg(mastermind):
    rows = (
        "682=A number is correct and well placed",
        "614=A number is correct but wrongly placed",
        "206=Two numbers are correct but wrongly placed",
        "738=Nothing is correct",
        "780=A number is correct but wrongly placed",
    )
    assert mastermind("hint", "--pegs", 3, "--colors", 10, *rows).out.endswith("secret is 042.\n")


@pytest.mark.parametrize("cut", [lambda row: [row], str.split], ids=["quoted", "bare"])
def test_a_clue_that_ends_in_a_count_is_refused_as_a_whole(mastermind, cut):
    ran = mastermind("hint", "--pegs", 3, "--colors", 10, *cut("682=1 in the right place, 2 wrong"))
    assert ran.status == 2
    assert '682 1 in the right place 2 wrong: "2 wrong" may mean absent, or in the wrong' in ran.err


@pytest.mark.parametrize(
    ("call", "is_told"),
    [
        ("682=One number is correct and well placed", True),
        ("--pegs 3 682=One number is correct and well placed", True),
        ("--pegs 3 --colors 10 682=Two digits are correct", False),
        ("112=10", False),
    ],
)
def test_a_lock_puzzle_under_other_rules_is_told_the_options(mastermind, call, is_told):
    ran = mastermind("hint", *call.split())
    assert ran.status == 2
    assert ("add --pegs 3 --colors 10" in ran.err) == is_told


def test_a_whole_lock_puzzle_with_no_quotes(mastermind):
    clues = (
        "682: One digit is right and in its place. 614: One digit is right but in the wrong place. "
        "206: Two digits are right but both are in the wrong place. 738: All digits are wrong. "
        "380: One digit is right but in the wrong place."
    )
    ran = mastermind("hint", "--pegs", 3, "--colors", 10, *clues.split())
    assert ran.out.endswith("1 code left: the secret is 042.\n")


def test_outside_starter_squares_are_counted_and_it_says_so(mastermind):
    reading, answer = mastermind("hint", 1234, "🟩🟨⬛⬛").out.splitlines()
    assert reading.startswith("1. 1234  1 black, 1 white (the squares are only counted")
    assert "--preset starter" in reading
    assert answer.startswith("252 codes left")


@pytest.mark.parametrize(
    ("other", "clue", "wanted"),
    [
        *[(other, "2B", "2 black, 0 white") for other in ("11", "1B", "1B1W", "1H1M", "4 gray")],
        *[(other, "2B", "0 black, 2 white") for other in ("1A1B", "1S", "1H1B", "1 eat", "out")],
        ("0A0B", "BB", "0 black, 2 white"),
        ("GYBB", "BBBB", "0 black, 0 white"),
        ("BW", "BBBB", "4 black, 0 white"),
        ("🟢🟡⚪⚪", "🟢⚪⚪⚪", "1 black, 0 white"),
        ("⚫⚪", "⚪⚪⚪⚪", "0 black, 4 white"),
    ],
)
def test_another_row_shows_the_notation_before_or_after(mastermind, other, clue, wanted):
    rows = [f"1234={clue}", f"5566={other}"]
    for order in (rows, rows[::-1]):
        assert f"1234  {wanted}" in mastermind("hint", *order).out


def test_rows_that_show_b_as_both_settle_nothing(mastermind):
    assert "1234 2B: That may mean" in mastermind("hint", "1122=1A1B", "3344=1B1W", "1234=2B").err


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("classic", [("12__", (1, 0))]),
        ("classic", [("1_1_", (0, 1)), ("_23_", (1, 0))]),
        ("hard", [("__12", (0, 2))]),
        ("starter", [("1_2_", "○···")]),
    ],
)
def test_with_empty_places_the_hint_leaves_few_codes(mastermind, name, rows):
    rules = preset(name)
    scored = marks if rules.variant.by_place else score
    left = [code for code in all_codes() if all(scored(code, row[0]) == row[1] for row in rows)]
    typed = [f"{guess}={''.join(map(str, got))}" for guess, got in rows]
    answer = json.loads(mastermind("hint", "--preset", name, *typed, "--list", "--json").out)
    assert answer["codes"] == list(map(str, left))

    def worst(guess):
        return max(Counter(scored(code, guess) for code in left).values())

    guesses = (left if rules.variant.must_fit else all_codes())[::37]
    assert answer["worst_case"] == worst(answer["guess"]) <= min(map(worst, guesses))


def test_five_different_digits_of_ten_are_found_by_hints(mastermind):
    rows, guess = [], None
    while guess != "90417":
        answer = json.loads(
            mastermind("hint", "--preset", "bulls", "--pegs", 5, *rows, "--json").out
        )
        assert rows or answer["remaining"] == 30240
        guess = answer["guess"]
        rows.append("{}={}{}".format(guess, *score("90417", guess)))
    assert len(rows) <= 8


def test_the_computer_guesses_from_these_wordings_too(mastermind):
    out = mastermind("reverse", typed="Fermi Pico\nAll digits are wrong\n").out
    assert "Read as 1 black, 1 white." in out
    assert "Read as 0 black, 0 white." in out


def test_the_wordings_in_the_manual():
    page = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")

    def examples(heading):
        return re.findall("`(.*?)`", page.partition(heading)[2].partition("\n\n")[0])

    assert {read_clue(line, Rules())[:2] for line in examples("| Notation |")} == {(1, 2)}
    assert examples("| Refused |")
    for line in examples("| Refused |"):
        with pytest.raises(ValueError, match="Type black, then white"):
            read_clue(line, LOCK)


@pytest.mark.parametrize(
    "row",
    [
        *("1122 - +", "1122 - ++", "1234 - 4", "1122 – 2", "1122-1", "1122-+"),
        *("1234=hit miss miss miss", "1234=1 right color, 1 right place"),
    ],
)
def test_a_dash_a_miss_or_a_color_with_two_meanings_is_refused(mastermind, row):
    ran = mastermind("hint", row)
    assert (ran.status, ran.out, " may " in ran.err) == (2, "", True)


@pytest.mark.parametrize(
    "row",
    ["1122 - XO", "1122-11", "1122 - 1 1", "1122=-+", "1122 +-", "1122 - X - O", "1122 -1 +1"],
)
def test_a_dash_with_one_meaning_is_read(mastermind, row):
    assert "1 black, 1 white" in mastermind("hint", row).out
