"""Packs the font's drawings into the table that the firmware loads."""

import itertools
import textwrap
import unicodedata
from collections.abc import Iterable
from pathlib import Path

DRAWINGS = Path(__file__).with_name("glyphs.txt")
ROWS = 7
MISSING = "□"  # stands for any letter that has no drawing

_PRIVATE_USE = 0xE000  # Unicode leaves the letters from here on to us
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
    """The columns for each letter that the firmware can write."""
    drawn = glyphs()
    keys = {letter: drawn.pop(f"[{key}]") + b"\0" for key, letter in caps().items()}
    # A no-break space is as wide as ▸ or a small digit, to line things up under those.
    spaces = {" ": bytes(2), "\xa0": bytes(3), '"': drawn["'"] + b"\0" + drawn["'"]}
    return {letter: columns + b"\0" for letter, columns in (spaces | keys | drawn).items()}


def caps() -> dict[str, str]:
    """The letter that stands for the picture of each key."""
    keys = [name[1:-1] for name in glyphs() if len(name) > 1]
    return {key: chr(code) for code, key in enumerate(keys, _PRIVATE_USE)}


def table() -> str:
    """The source of `firmware/ui/font.py`."""
    letters = lettering()
    others = [letter for letter in letters if not letter.isascii()]
    ordered = [*map(chr, range(128)), *others]
    drawings = [letters.get(letter, letters[MISSING]) for letter in ordered]
    starts = itertools.accumulate(map(len, drawings), initial=0)
    columns = "".join(f"\\x{byte:02x}" for byte in b"".join(drawings))
    numbered = (f"0x{letter.encode().hex().upper()}:{ordered.index(letter)}" for letter in others)
    keys = (f'"{key}":"\\u{ord(letter):04x}"' for key, letter in caps().items())
    literal = "".join(f'    b"{columns[at : at + 92]}"\n' for at in range(0, len(columns), 92))
    return (
        '"""Made by `make font` from host_sim/font/glyphs.txt."""\n\n'
        "from array import array\n\n# fmt: off\n"
        "# The letter that is drawn as each key.\n"
        f"CAPS = {{\n{_listed(keys)}}}\n"
        "# An ASCII letter's glyph has its own number. These are the others', by their UTF-8.\n"
        f"OTHERS = {{\n{_listed(numbered)}}}\n"
        f"MISSING = {ordered.index(MISSING)}  # the glyph for a letter that has none\n"
        "# Where each glyph begins in GLYPHS. A tuple would take twice the memory.\n"
        f'STARTS = array("H", [\n{_listed(map(str, starts))}])\n'
        f"GLYPHS = (\n{literal})\n"
    )


def _listed(items: Iterable[str]) -> str:
    return "".join(f"    {line}\n" for line in textwrap.wrap(", ".join(items) + ",", 92))
