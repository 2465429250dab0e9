"""The OLED in a terminal's character cells: as text that is read back from it, or as pixels."""

from dataclasses import dataclass

from rich.text import Text

from host_sim.parts.oled import HEIGHT, WIDTH
from host_sim.readback import ocr

TEXT_COLUMNS = 39
_PIXELS_PER_COLUMN = 10 / 3  # three columns to each bar of a histogram
_PHRASE_GAP = 7  # pixels; a space between words is narrower
_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
_BARS = {0xFF00 >> height & 0xFF: block for height, block in enumerate(" ▁▂▃▄▅▆▇█")}


@dataclass
class _Phrase:
    text: Text
    start: int  # in pixels
    end: int
    column: int | None  # in cells, where the game's grid settles that


def half_blocks(frame: bytes) -> Text:
    """128 columns by 32 rows."""

    def cell(x: int, y: int) -> str:
        return " ▀▄█"[_lit(frame, x, y) + 2 * _lit(frame, x, y + 1)]

    return Text("\n".join("".join(cell(x, y) for x in range(WIDTH)) for y in range(0, HEIGHT, 2)))


def braille(frame: bytes) -> Text:
    """64 columns by 16 rows."""

    def cell(x: int, y: int) -> str:
        dots = (_lit(frame, x + right, y + down) for right, down in _BRAILLE_DOTS)
        return chr(0x2800 + sum(dot << bit for bit, dot in enumerate(dots)))

    rows = ("".join(cell(x, y) for x in range(0, WIDTH, 2)) for y in range(0, HEIGHT, 4))
    return Text("\n".join(rows))


def text(frame: bytes) -> Text:
    """Eight rows. The font is proportional, so phrases are placed by their pixels to line up."""
    rows, under_chart = [], False
    for number, marks in enumerate(ocr.find_marks(frame)):
        page = frame[number * WIDTH : (number + 1) * WIDTH]
        chart = {glyph for _, _, glyph, _ in marks} == {ocr.UNKNOWN}
        row = _chart(page) if chart else _row(marks, 3 if under_chart else _PHRASE_GAP)
        if page[:2] == page[-2:] == b"\xff\xff":
            row.stylize("reverse bold")
        rows.append(row)
        under_chart = chart
    return Text("\n").join(rows)


def _lit(frame: bytes, x: int, y: int) -> int:
    return frame[y // 8 * WIDTH + x] >> y % 8 & 1


def _chart(page: bytes) -> Text:
    samples = (min(WIDTH - 1, int((at + 0.5) * _PIXELS_PER_COLUMN)) for at in range(TEXT_COLUMNS))
    return Text("".join(_BARS.get(page[x], ocr.UNKNOWN) for x in samples))


def _row(marks: tuple[ocr.Mark, ...], phrase_gap: int) -> Text:
    row = Text()
    phrases = _phrases(marks, phrase_gap)
    for phrase in phrases:
        row.pad_right(max(_column(phrase, len(phrases)) - len(row), 1))
        row.append(phrase.text)
    row.truncate(TEXT_COLUMNS, pad=True)
    return row


def _phrases(marks: tuple[ocr.Mark, ...], phrase_gap: int) -> list[_Phrase]:
    phrases: list[_Phrase] = []
    columns = ocr.second_column(marks)
    for before, mark in zip((None, *marks), marks, strict=False):
        start, end, glyph, large = mark
        column = columns.get(mark)
        if not before or column or start - before[1] >= phrase_gap * (1 + large):
            phrases.append(_Phrase(Text(), start, end, column))
        elif ocr.is_spaced(before, mark):
            phrases[-1].text.append(" ")
        is_key = glyph.endswith(" ")
        phrases[-1].text.append(glyph.strip(), "reverse bold" if is_key else "bold" * large)
        phrases[-1].end = end
    return phrases


def _column(phrase: _Phrase, count: int) -> int:
    """Where it begins, in a row of `count` phrases. More than three are spaced as a table."""
    left, right, spare = phrase.start, WIDTH - phrase.end, TEXT_COLUMNS - len(phrase.text)
    if phrase.column:
        return phrase.column + 1  # the first cell is a margin
    if count == 1 and left > 3 and abs(left - right) <= 2:
        return spare // 2
    if count <= 3 and left > 6 and right <= 3:
        return spare - 1
    return round(left / _PIXELS_PER_COLUMN)
