"""Puzzles, nudges and grades are the same on an interpreter of the board's own family."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

MICROPYTHON = os.environ.get("MICROPYTHON") or shutil.which("micropython")
PROGRAM = """
from firmware.engine.search.candidates import Candidates
from firmware.engine.coach.grades import grade_row
from firmware.engine.search.hints import finish
from firmware.engine.coach.nudges import find_nudge
from firmware.engine.coach.puzzles import make_puzzle
from firmware.engine.rules import preset

puzzles = [finish(make_puzzle(number)) for number in list(range(1, 46)) + [10562, 65535]]
print([(guess, score.black, score.white) for puzzle in puzzles for guess, score in puzzle.rows])
counts = [(123, 0, 2), (4567, 1, 0), (1289, 0, 2), (3018, 1, 1)]
bulls = [(guess, preset("bulls").counted(black, white)) for guess, black, white in counts]
for rules, rows in ((puzzles[29].rules, puzzles[29].rows), (preset("bulls"), bulls)):
    shown = []
    while nudge := finish(find_nudge(rules, rows, shown)):
        shown.append(nudge)
        print(nudge.text, nudge.rows)
    grade = finish(grade_row(Candidates(rules), rows, 3))
    print(grade.hint, grade.usual, grade.percent, grade.skill, grade.luck)
"""


@pytest.mark.skipif(not MICROPYTHON, reason="micropython is not installed")
def test_both_pythons_print_the_same():
    there, here = (
        subprocess.check_output([python, "-c", PROGRAM], cwd=Path(__file__).parents[2], timeout=100)
        for python in (MICROPYTHON, sys.executable)
    )
    assert b"The first digit is" in here
    assert there.splitlines() == here.splitlines()
