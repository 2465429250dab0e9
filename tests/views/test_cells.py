import itertools
import random
import re

import pytest

from firmware.ui.canvas import Canvas
from host_sim.readback import ocr
from host_sim.views import cells


def rows(bench):
    return cells.text(bench.kit.oled.frame()).plain.split("\n")


@pytest.mark.parametrize("keys", ["", "#1122#3", "D", "D2", "D3", "D4", "D5", "D7", "D81", "D82#"])
def test_the_text_says_what_the_screen_says(bench, keys):
    bench.press(keys)
    assert [row.split() for row in rows(bench)] == [row.split() for row in bench.screen.split("\n")]
    assert {len(row) for row in rows(bench)} == {cells.TEXT_COLUMNS}


@pytest.mark.parametrize(("keys", "secret"), [("", "5616"), ("D56D", "56183")])
@pytest.mark.parametrize("misses", [2, 5, 6, 10])
def test_the_second_column_stays_in_line_to_the_end_of_a_game(bench, keys, secret, misses):
    def places(lines):
        """Where the second column begins on each line, but for a row number's tens digit."""
        start = r"(?<=.{8}\s\s)(1?(\d)\b|[●○]|Row|YOU|WIN)"
        found = (re.search(start, line) for line in lines[1:7])
        return {one.start(2 if one[2] else 1) for one in found if one}

    guesses = [f"1{a}{b}{a}{b}"[-len(secret) :] for a in "1234" for b in "234"]
    bench.press(keys + "D4123#" + "#".join(guesses[:misses]) + "#" + secret, hold=15, gap=15)
    assert (places(bench.screen.split("\n")), places(rows(bench))) == ({20}, {21})
    bench.press("#")
    bench.wait(1000)
    assert "You win" in bench.screen
    assert (places(bench.screen.split("\n")), places(rows(bench))) == ({20}, {21})


@pytest.mark.parametrize("line", ["Row 1 got ○···, not ●○··", "In the review, skill is how"])
def test_a_sentence_is_not_taken_for_a_row(line):
    canvas = Canvas()
    canvas.line(0, line)
    frame = b"".join(canvas.flip())
    assert "  " not in ocr.read(frame) + cells.text(frame).plain.strip()


def test_the_list_of_codes_is_evenly_spaced(bench):
    bench.press("D4123#1122#3345#D02")
    bench.wait(500)
    starts = {
        tuple(code.start() for code in re.finditer(r"\d{4}", row)) for row in rows(bench)[1:7]
    }
    (places,) = starts
    assert {right - left for left, right in itertools.pairwise(places)} <= {7, 8}
    assert len(places) == 5


def test_a_histogram_has_its_bar_over_its_number(bench):
    bench.press("#1111#2222#6153#D6")
    bars, axis = rows(bench)[5:7]
    assert bars.count("█") == 2
    assert bars[axis.index("3")] == "█"


def test_half_blocks_and_braille_keep_every_pixel():
    frame = random.Random(0).randbytes(1024)
    lit = {(x, y) for x in range(128) for y in range(64) if frame[y // 8 * 128 + x] >> y % 8 & 1}
    blocks, dots = (draw(frame).plain.split("\n") for draw in (cells.half_blocks, cells.braille))
    bits = ((1, 8), (2, 16), (4, 32), (64, 128))
    for x in range(128):
        for y in range(64):
            assert (blocks[y // 2][x] in ("▀█", "▄█")[y % 2]) == ((x, y) in lit)
            assert bool(ord(dots[y // 4][x // 2]) & bits[y % 4][x % 2]) == ((x, y) in lit)
