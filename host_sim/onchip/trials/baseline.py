"""The same jobs done the obvious way, for comparison."""

import json
import random
import re
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from firmware.engine.rules import Rules, preset
from firmware.engine.search import hints
from host_sim import font
from host_sim.common.sources import drive_files
from host_sim.onchip import Samples, histories
from host_sim.onchip.handheld import Handheld
from host_sim.onchip.saves import Row
from host_sim.onchip.stopwatch import Stopwatch
from host_sim.onchip.trials import program

_SCORES_TIMED, _CODES_TIMED = 500, 50  # at most, for each search
_GLYPH_WIDTH = 5


class _Part(NamedTuple):
    guesses: list[int]
    codes: list[int]
    fraction: float  # of the whole search's scores


def stock_drivers(uf2: Path) -> Samples:
    pins = "firmware/setup/wiring.py"  # which `deploy` joins with others
    files = {"font5x8.bin": _font_file(), pins: drive_files()[pins].read_bytes()}
    # The driver takes Adafruit's drawing code only if it cannot import the game's stand-in.
    drawing = distribution("adafruit-circuitpython-framebuf").locate_file("adafruit_framebuf.py")
    files["firmware/lib/adafruit_framebuf.py"] = Path(str(drawing)).read_bytes()
    files["firmware/lib/framebuf.py"] = b"raise ImportError"
    handheld = Handheld(uf2, files=program("stock") | files)
    watch = Stopwatch(handheld)
    watch.note("stock welcome", "#")
    for key in "12*234#":
        watch.tap(key)
        watch.note("stock score" if key == "#" else "stock digit")
    return watch.samples


def textbook_search(uf2: Path) -> Samples:
    """Times a small part of each search on the chip, and scales it up by the number of scores."""
    classic, expert = preset("classic"), preset("expert")
    costliest, middle = histories.rank(classic)
    cases = [
        ("textbook median", classic, middle[1]),
        ("textbook classic", classic, costliest[0]),
        ("textbook large", expert, histories.rank(expert).costliest[0]),
    ]
    parts = [_part_of_search(rules, rows) for _, rules, rows in cases]
    searches = json.dumps([(part.guesses, part.codes) for part in parts]).encode()
    handheld = Handheld(uf2, files=program("textbook") | {"searches.json": searches})
    handheld.wait_until(lambda: len(_numbers(handheld, "took")) == len(cases))
    samples: Samples = {}
    for (name, _, _), part, ms in zip(cases, parts, _numbers(handheld, "took"), strict=True):
        samples.setdefault(name, []).append(ms / part.fraction)
    return samples


def _part_of_search(rules: Rules, rows: list[Row]) -> _Part:
    legal = hints.finish(histories.candidates_after(rules, []).codes())
    left = hints.finish(histories.candidates_after(rules, rows).codes())
    chance = random.Random(0)
    codes = chance.sample(left, min(len(left), _CODES_TIMED))
    guesses = chance.sample(legal, _SCORES_TIMED // len(codes))
    return _Part(guesses, codes, len(guesses) * len(codes) / (len(legal) * len(left)))


def _font_file() -> bytes:
    """Our glyphs in the form that adafruit_framebuf reads. Its wheel comes without a font."""
    glyphs = font.glyphs()
    columns = (glyphs.get(chr(code), b"").ljust(_GLYPH_WIDTH, b"\0") for code in range(256))
    return bytes([_GLYPH_WIDTH, 8]) + b"".join(glyph[:_GLYPH_WIDTH] for glyph in columns)


def _numbers(handheld: Handheld, word: str) -> list[float]:
    return [float(number) for number in re.findall(rf"{word} ([\d.]+)\n", handheld.serial)]
