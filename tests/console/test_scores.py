"""Scores on the board's serial port, which takes numbers, marks and `1 black 2 white`."""

import pytest

from firmware.console.scores import read_score
from firmware.engine.rules import Rules
from host_sim.commands.clues import read_clue
from tests.project.test_micropython import MICROPYTHON, micropython

WRITTEN = {
    (1, 2): "12|1 2|1,2|1-2|1/2|1:2|1+2|(1, 2)|[1 2]|１２|1 and 2|1b2w|2W 1B|b1 w2|B:1 W:2|BWW|"
    "2 whites and 1 black|black 1 - white 2|XOO|oxo|X O O .|XOO-|xoo_|●○○|●○○·|“XOO”|"
    "+--|[+--]|+1 -2|−2 +1|1+ 2-|1● 2○",
    (0, 0): "0|00|0 0|none|....|_ _ _ _|0 black 0 white",
    (4, 0): "4|40|4 black|XXXX|++++|win",
    (0, 2): "2W|-2|--|OO|oo..",
    (1, 0): "10|1 black|b1|X|+",
    (2, 1): "-1 +2|+-+",
    (0, 4): "04|OOOO|4W",
    (2, 0): "2B|BB|+2",
}


@pytest.mark.parametrize("read", [read_score, read_clue], ids=["board", "laptop"])
@pytest.mark.parametrize("score", WRITTEN, ids=str)
def test_a_score_as_people_write_it(score, read):
    lines = WRITTEN[score].split("|")
    assert {line: read(line, Rules())[:2] for line in lines} == dict.fromkeys(lines, score)


@pytest.mark.parametrize("read", [read_score, read_clue], ids=["board", "laptop"])
@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("|()|2|121|great|1 red 2 black|1 black 2|X00|z|\x1b[2J|² black|²²", "^Type black, then"),
        ("a|A B|box|book|blacks|4 pegs|XW|X○|black 1, 2 white", "^Type black, then"),
        ("-", "0 black, 0 white; or 0 black, 1 white.* such as 0 0 or 0 1"),
        ("----|0/4|0 black|0B", "0 black, 0 white; or 0 black, 4 white.* such as 0 0 or 0 4"),
        ("1 black 9 white|XXOOO", "only 4 pegs"),
        ("XXXO", "leaves no white"),
        ("X" * 1001, "over 1,000 characters"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_what_is_unclear_or_impossible_is_refused(lines, cause, read):
    for line in lines.split("|"):
        with pytest.raises(ValueError, match=cause):
            read(line, Rules())


@pytest.mark.skipif(not MICROPYTHON, reason="micropython is not installed")
def test_the_reader_agrees_on_micropython():
    lines = {line: score for score, some in WRITTEN.items() for line in some.split("|")}
    program = f"""
from firmware.console.scores import read_score
from firmware.engine.rules import Rules
print([read_score(line, Rules())[:2] for line in {list(lines)}])
"""
    assert micropython("-c", program) == f"{list(lines.values())}\n"


@pytest.mark.parametrize("line", ["1A2B", "GBBB", "1 bull", "a white", "one is well placed"])
def test_the_board_refuses_the_laptops_notations_and_says_what_to_type(line):
    with pytest.raises(ValueError, match="Type black, then white"):
        read_score(line, Rules())
