"""Turns the bytes from a serial terminal into lines, and echoes what is safe to echo."""

from firmware.console.typed import LINE_LIMIT, UNDECODED
from firmware.setup.plain_text import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable

_CTRL_D, _ESCAPE, _RETURN, _NEWLINE = 4, 27, 13, 10
_ECHOED = 40  # characters of a line


class LineEditor:
    """Keeps the line being typed. It knows Backspace, and skips the arrow keys."""

    def __init__(self, write: "Callable[[str], None]") -> None:
        self._write = write
        self._line = ""
        self._partial = b""  # of a character of several bytes
        self._previous = 0
        self._escaping = False

    def feed(self, byte: int) -> str | None:
        """Gives the line once it is complete. Ctrl-D raises EOFError."""
        previous, self._previous = self._previous, byte
        if previous == _ESCAPE and chr(byte) in "[O":  # an arrow key or the like: up to a letter
            self._escaping = True
            return None
        if self._escaping and byte >= 32:
            self._escaping = byte < 64
            return None
        self._escaping = False
        if byte == _CTRL_D:
            raise EOFError
        if byte == _RETURN or (byte == _NEWLINE and previous != _RETURN):
            self._write("\n")
            line, self._line, self._partial = self._line, "", b""
            return line
        if len(self._line) > LINE_LIMIT:  # enough to have it refused; the rest is not kept
            return None
        if byte in (8, 127):
            if 0 < len(self._line) <= _ECHOED:
                self._write("\b \b")
            self._line = self._line[:-1]
        elif byte >= 32 or byte == 9:
            self._add(byte)
        return None

    def _add(self, byte: int) -> None:
        self._partial += bytes([byte])
        lead = self._partial[0]
        if len(self._partial) <= (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0):
            return
        try:
            letter = fold(self._partial.decode())
        except UnicodeError:
            letter = UNDECODED
        self._partial = b""
        self._line += letter
        if letter and len(self._line) <= _ECHOED:
            self._write(letter if letter <= "~" else "?" if letter == UNDECODED else " ")
