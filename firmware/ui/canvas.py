"""The 128x64 picture, as eight lines of text.

A screen states all its lines each time. Only those that differ from the last time become
pixels, by joining ready-made glyph columns.
"""

from firmware.ui import font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Text

WIDTH = 128
ROOM = 124  # between the margins

_LINE, _BAR, _CENTER, _PIXELS = range(4)
_BLANK = (_LINE, "", "")
_DOUBLED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"


class Canvas:
    """In place of text, a line also takes columns of pixels."""

    def __init__(self) -> None:
        self._asked: list[tuple[int, Text, Text]] = [_BLANK] * 8
        self._drawn = self._asked[:]
        self._pages = [bytes(WIDTH)] * 8

    def line(self, number: int, left: "Text", right: "Text" = "") -> None:
        self._asked[number] = (_LINE, left, right)

    def bar(self, number: int, left: str, right: "Text" = "") -> None:
        """A line in dark on light."""
        self._asked[number] = (_BAR, left, right)

    def center(self, number: int, *lines: "Text") -> None:
        """One line, or several from there down."""
        for at, text in enumerate(lines, number):
            self._asked[at] = (_CENTER, text, "")

    def pixels(self, number: int, columns: bytes) -> None:
        """A line from edge to edge."""
        self._asked[number] = (_PIXELS, columns, "")

    def flip(self) -> list[bytes]:
        """Ends a picture and gives its pages. One that is unchanged stays the same object."""
        if self._asked != self._drawn:
            for number, line in enumerate(self._asked):
                if line != self._drawn[number]:
                    self._pages[number] = self._page(*line)
        self._drawn, self._asked = self._asked, [_BLANK] * 8
        return self._pages

    def columns(self, text: "Text") -> bytes:
        """A byte for each column, with the top pixel in its lowest bit."""
        return b"".join(self.glyphs(text))[:-1] if isinstance(text, str) else text

    def fit(self, text: "Text", width: int) -> bytes:
        """Exactly so many columns. Text that is too long for them ends in »."""
        columns = self.columns(text)
        if len(columns) > width:
            mark = b"\0\0" + self.columns("»")
            columns = columns[: width - len(mark)] + mark
        return columns + bytes(width - len(columns))

    def glyphs(self, text: str) -> list[bytes]:
        """The columns of each letter, with the blank one after it."""
        # The chip steps through bytes eight times as fast as through a string's letters.
        data = text.encode()
        numbers = data if len(data) == len(text) else _glyph_numbers(data)
        columns, starts = font.GLYPHS, font.STARTS
        return [columns[starts[one] : starts[one + 1]] for one in numbers]

    def large(self, text: str) -> tuple[bytes, bytes]:
        """The upper and lower line of text at twice the size."""
        columns = self.columns(text)
        upper, lower = bytearray(2 * len(columns)), bytearray(2 * len(columns))
        for at, column in enumerate(columns):
            upper[2 * at] = upper[2 * at + 1] = _DOUBLED[column & 15]
            lower[2 * at] = lower[2 * at + 1] = _DOUBLED[column >> 4]
        return bytes(upper), bytes(lower)

    def _page(self, style: int, left: "Text", right: "Text") -> bytes:
        left, right = self.columns(left), self.columns(right)
        if style == _PIXELS:
            return self.fit(left, WIDTH)
        spare = ROOM - len(left) - len(right)
        if spare < (3 if right else 0):
            left, right, spare = (left + right)[: ROOM - 6], self.columns("»"), 0
        indent = spare // 2 if style == _CENTER else 0
        page = bytes(2 + indent) + left
        page += bytes(WIDTH - 2 - len(page) - len(right)) + right + b"\0\0"
        if style == _BAR:
            return (int.from_bytes(page, "big") ^ (1 << 8 * WIDTH) - 1).to_bytes(WIDTH, "big")
        return page


def _glyph_numbers(utf8: bytes) -> list[int]:
    letters: list[int] = []
    for byte in utf8:
        if byte >> 6 == 2:  # it continues a letter
            letters[-1] = letters[-1] << 8 | byte
        else:
            letters.append(byte)
    return [one if one < 128 else font.OTHERS.get(one, font.MISSING) for one in letters]
