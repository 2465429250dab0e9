"""Reads the OLED's pixels back as text, by matching them against the font.

The browser page runs this on MicroPython, so it keeps to what both Pythons have.
"""

from host_sim import font
from host_sim.parts.oled import WIDTH

UNKNOWN = "▒"  # pixels that are no glyph, such as a chart
_TOP_HALF_DOUBLED = {sum(3 << 2 * y for y in range(4) if n >> y & 1): n for n in range(16)}
_GLYPHS = font.readings()
_LOW_AND_LARGE = (b"\xc0" * 10, b"\x03" * 2)  # `_` and `·`, which leave their upper line blank
_MIDDLE = WIDTH // 2  # where a game's second column of rows begins
_ROW_NUMBERS = ((2, 5), (6, 9))  # where a small digit stands, without and with room for tens
_SECOND_COLUMN = 20  # in characters: that of row 7's number

TYPE_CHECKING = False
if TYPE_CHECKING:
    Mark = tuple[int, int, str, bool]  # first column, end column, text, whether it is large
    Line = tuple[tuple[Mark, ...], str]
else:
    Mark = Line = tuple  # MicroPython cannot subscript a type

_MOST_REMEMBERED = 512
_remembered: dict[bytes, tuple[Line, bytes]] = {}  # a key changes few lines, so each is read once


def read(frame: bytes) -> str:
    """Eight lines. Large letters, which are two lines tall, are given on the upper one."""
    return "\n".join(text for _, text in _lines(frame))


def find_marks(frame: bytes) -> list[tuple[Mark, ...]]:
    """The glyphs on each of the eight lines, from the left. A key's text ends with a space."""
    return [marks for marks, _ in _lines(frame)]


def is_spaced(before: Mark, mark: Mark) -> bool:
    """Whether there is a space between two marks. The dot for no peg is narrow, and has none."""
    both, widest = before[2] + mark[2], 2
    if all(one in "●○·" for one in both):  # MicroPython's `strip` would cut a character in two
        widest = (5 if both == "··" else 3) * (2 if before[3] and mark[3] else 1)
    return mark[0] - before[1] > widest or before[2].endswith(" ")


def second_column(marks: tuple[Mark, ...]) -> dict[Mark, int]:
    """The mark that begins a game's second column, if one does, with its place in characters.

    Gaps cannot tell: five pegs leave no more room before it than there is between two words.
    """
    right = [mark for mark in marks if mark[0] >= _MIDDLE]
    numbered = bool(marks) and marks[0][:2] in _ROW_NUMBERS and marks[0][2].isdigit()
    if not right or not (numbered or right[0] == marks[0]):
        return {}
    start, _, _, large = first = right[0]
    before = marks[: -len(right)]
    if before and not (before[-1][1] < _MIDDLE and is_spaced(before[-1], first)):
        return {}
    if start < _MIDDLE + 2:  # a tens digit
        return {first: _SECOND_COLUMN - 1}
    # A banner's words differ in width, and a game's number is set from the right.
    return {first: _SECOND_COLUMN} if large or start < _MIDDLE + 8 else {}


def _lines(frame: bytes) -> list[Line]:
    pages = [frame[at : at + WIDTH] for at in range(0, len(frame), WIDTH)]
    lines, page = [], _plain(pages[0])
    pages.append(bytes(WIDTH))
    for below in pages[1:]:
        pair = page + below
        if pair not in _remembered:
            if len(_remembered) == _MOST_REMEMBERED:
                _remembered.clear()
            _remembered[pair] = _read_line(page, _plain(below))
        line, page = _remembered[pair]
        lines.append(line)
    return lines


def _plain(page: bytes) -> bytes:
    """Turns a bar, which is dark text on light, back into light on dark."""
    return bytes(255 - byte for byte in page) if page[:2] == page[-2:] == b"\xff\xff" else page


def _read_line(page: bytes, below: bytes) -> tuple[Line, bytes]:
    """The line, and the page below without the large letters that reach into it."""
    upper, lower = bytearray(page), bytearray(below)
    found: list[Mark] = []
    for start, end in _inked(bytes([page[x] | below[x] for x in range(WIDTH)])):
        if letter := _large_letter(page[start:end], below[start:end]):
            found.append((start, end + 1, letter, True))
            upper[start:end] = lower[start:end] = bytes(end - start)
    for start, end in _inked(bytes(upper)):
        found.append((start, end, _GLYPHS.get(page[start:end], UNKNOWN), False))
    marks = tuple(sorted(found))
    return (marks, _spaced(marks)), bytes(lower)


def _spaced(marks: tuple[Mark, ...]) -> str:
    text, before, columns = "", None, second_column(marks)
    for mark in marks:
        start, _, glyph, _ = mark
        gap, column = start - (before[1] if before else 0), columns.get(mark)
        spaced = not before or is_spaced(before, mark)
        if column or (spaced and gap > 8):
            text = text.rstrip() + "  "
            text += " " * ((column or start * 3 // 10) - len(text))
        elif before and spaced:
            text = text.rstrip() + " "
        text, before = text + glyph, mark
    return text.rstrip().replace("''", '"')


def _inked(columns: bytes) -> list[tuple[int, int]]:
    """The start and end of each run of columns that are not blank."""
    spans, at = [], 0
    for run in columns.split(b"\0"):
        if run:
            spans.append((at, at + len(run)))
        at += len(run) + 1
    return spans


def _large_letter(upper: bytes, lower: bytes) -> str | None:
    if len(upper) % 2 or not (any(upper) or lower in _LOW_AND_LARGE):
        return None
    columns = bytearray()
    for x in range(0, len(upper), 2):
        top, bottom = _TOP_HALF_DOUBLED.get(upper[x]), _TOP_HALF_DOUBLED.get(lower[x])
        if top is None or bottom is None or upper[x] != upper[x + 1] or lower[x] != lower[x + 1]:
            return None
        columns.append(top | bottom << 4)
    return _GLYPHS.get(bytes(columns))
