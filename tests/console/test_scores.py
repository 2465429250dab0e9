"""Scores as boxed games, apps and newspapers write them."""

import pytest

from firmware.console.scores import read_score
from firmware.engine.rules import Rules

WRITTEN = {
    (1, 2): "12|1 2|1,2|1-2|1/2|1:2|1+2|(1, 2)|[1 2]|１２|1b2w|2W 1B|b1 w2|B:1 W:2|1 red 2 white|"
    "2 whites and 1 black peg|one black, two whites|black 1 - white 2|black white white|RWW|BWW|"
    "XOO|oxo|X O O .|XOO-|xoo_|●○○|●○○·|⚫️⚪️⚪️|🟩🟨🟨⬛|1A2B|1a 2b|１Ａ２Ｂ|1 bull 2 cows|1B2C|BCC|"
    "1 hit 2 blows|+--|[+--]|+1 -2|−2 +1|1+ 2-|1 exact, 2 near|1● 2○|"
    "1 in the right place and 2 in the wrong place|1 well placed, 2 misplaced",
    (
        0,
        0,
    ): "0|00|0 0|none|nothing|no pegs|....|_ _ _ _|0A0B|no blacks, no whites|Nothing is correct",
    (4, 0): "4|40|4 black|4A|XXXX|++++|win",
    (0, 2): "2W|-2|--|OO|oo..|0A2B|2 cows|two numbers are correct but wrongly placed",
    (1, 0): "10|1 black|b1|X|+|1 right place|one well placed|1 in the correct spot",
    (0, 3): "03|zero black, three white|3 wrong places|---|0 3",
    (1, 1): "1 in the wrong place, 1 in the right place|1 white 1 black|+-|w1 b1",
    (0, 4): "four whites|OOOO|4W",
    (2, 0): "2B|BB|+2|2A|2 bulls|RR--",
}


@pytest.mark.parametrize("score", WRITTEN, ids=str)
def test_a_score_as_people_write_it(score):
    lines = WRITTEN[score].split("|")
    assert {line: read_score(line, Rules()) for line in lines} == dict.fromkeys(lines, score)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *[
            (line, "Type black, then white")
            for line in (
                *(
                    "",
                    "()",
                    "2",
                    "121",
                    "great",
                    "1 red 2 black",
                    "1 black 2",
                    "X00",
                    "z",
                    "correct",
                    "1 correct",
                    "\x1b[2J",
                ),
                *("2 correct", "2 correct, 1 right", "1, 2 wrong", "3 correct 1 well placed"),
            )
        ],
        ("-", "white pegs or none: type 0 1, or 0"),
        ("----", "white pegs or none: type 0 4, or 0"),
        ("1 black 9 white", "only 4 pegs"),
        ("XXXO", "leaves no white"),
        ("XXOOO", "only 4 pegs"),
        ("X" * 1001, "over 1,000 characters"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_what_is_unclear_or_impossible_is_refused(line, cause):
    with pytest.raises(ValueError, match=cause):
        read_score(line, Rules())
