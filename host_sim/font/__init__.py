"""Packs the font's drawings into the table that the firmware loads."""

import itertools
import textwrap
import unicodedata
from collections.abc import Iterable
from pathlib import Path

DRAWINGS = Path(__file__).with_name("glyphs.txt")
ROWS = 7

_NARROW_PEGS = str.maketrans("•◦∙", "●○·")


def glyphs() -> dict[str, bytes]:
    """Each glyph's columns, with the top pixel in the lowest bit."""
    found = {}
    for block in DRAWINGS.read_text(encoding="utf-8").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        if len(rows) != ROWS:  # a paragraph of notes
            continue
        for name, *drawing in zip(names, *rows, strict=True):
            found[name] = bytes(
                sum(2 << y for y, pixel in enumerate(column) if pixel == "#")
                for column in zip(*drawing, strict=True)
            )
    return found


def readings() -> dict[bytes, str]:
    """The plain text that each glyph's inked columns stand for."""
    return {
        columns.strip(b"\0"): f"{name[1]} "
        if name[0] == "["
        else unicodedata.normalize("NFKC", name).translate(_NARROW_PEGS)
        for name, columns in glyphs().items()
    }


def lettering() -> dict[str, bytes]:
    """The columns for each letter that the firmware can write. Key n is the letter `chr(1 + n)`."""
    drawn = glyphs()
    caps = {chr(1 + at): drawn.pop(f"[{key}]") + b"\0" for at, key in enumerate(keys())}
    # A no-break space is as wide as ▸ or a small digit, to line things up under those.
    spaces = {" ": bytes(2), "\xa0": bytes(3), '"': drawn["'"] + b"\0" + drawn["'"]}
    return {letter: columns + b"\0" for letter, columns in (spaces | caps | drawn).items()}


def keys() -> str:
    return "".join(name[1] for name in glyphs() if len(name) > 1)


def table() -> str:
    """The source of `firmware/ui/font.py`."""
    letters = lettering()
    others = [letter for letter in letters if not letter.isascii()]
    endings = [int.from_bytes(letter.encode()[-2:]) for letter in others]
    if len(set(endings)) < len(endings):
        raise ValueError("Two glyphs end in the same two bytes of UTF-8")
    ascii_glyphs = [letters.get(chr(code), letters["?"]) for code in range(1, 128)]
    ordered = [b"", *ascii_glyphs, *(letters[letter] for letter in others)]
    starts = itertools.accumulate(map(len, ordered), initial=0)
    columns = "".join(f"\\x{byte:02x}" for byte in b"".join(ordered))
    numbered = (f"0x{ending:04X}:{glyph}" for glyph, ending in enumerate(endings, 128))
    literal = "".join(f'    b"{columns[at : at + 92]}"\n' for at in range(0, len(columns), 92))
    return (
        '"""Made by `make font` from host_sim/font/glyphs.txt."""\n\n'
        "from array import array\n\n# fmt: off\n"
        f'KEYS = "{keys()}"  # the first is drawn for chr(1), and so on\n'
        "# Glyph 0 is empty, and up to 127 they are ASCII. Each of the rest is for a letter whose\n"
        "# UTF-8 ends in these two bytes.\n"
        f"OTHERS = {{\n{_listed(numbered)}}}\n"
        "# Where each glyph begins in COLUMNS. A tuple would take twice the memory.\n"
        f'STARTS = array("H", [\n{_listed(map(str, starts))}])\n'
        f"COLUMNS = (\n{literal})\n"
    )


def _listed(items: Iterable[str]) -> str:
    return "".join(f"    {line}\n" for line in textwrap.wrap(", ".join(items) + ",", 92))
