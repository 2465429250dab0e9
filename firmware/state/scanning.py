"""Finds the whole records in a sector, whatever else is there."""

import struct
from binascii import a2b_base64, crc32

from firmware.state.journal import MARKER
from firmware.state.records import LAYOUTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Iterator


class Scanner:
    """A record comes as its offset, its kind and the bytes of its fields."""

    def __init__(self, image: bytearray, end: int) -> None:
        self._image, self._end = image, end
        self._lengths = [struct.calcsize(layout) for layout in LAYOUTS.split()]
        self._sizes = [1 + (length + 6) // 3 * 4 for length in self._lengths]

    def last(self, kind: int) -> tuple[int, bytes]:
        """The offset and bytes of the latest whole record of a kind, or 0 and nothing."""
        at = self._end
        while True:
            at = self._image.rfind(bytes([MARKER + kind]), 0, at)
            if at < 0:
                return 0, b""
            body = self._body(self._image, at)
            if body:
                return at, body

    def scan(self, at: int) -> "Iterator[tuple[int, int, bytes]]":
        """Each record from there on that is whole, or one bit short of it."""
        image, due = self._image, at
        while at < self._end:
            kind, body = image[at] - MARKER, self._body(image, at)
            if not body and at == due:
                kind, body = self._mend(image[at : at + max(self._sizes)])
            if body:
                yield at, kind, body
                due = at = at + self._sizes[kind]
            else:
                at += 1

    def _mend(self, damaged: bytearray) -> tuple[int, bytes]:
        """Tries each bit the other way. The checksum keeps any two records further apart."""
        kind = damaged[0] - MARKER
        size = self._sizes[kind] if 0 <= kind < len(self._sizes) else 1
        for bit in range(8 * min(size, len(damaged))):
            damaged[bit >> 3] ^= 1 << (bit & 7)
            body = self._body(damaged, 0)
            if body:
                return damaged[0] - MARKER, body
            damaged[bit >> 3] ^= 1 << (bit & 7)
        return 0, b""

    def _body(self, image: bytearray, at: int) -> bytes:
        """The fields of the record at an offset, or nothing if no whole one begins there."""
        kind = image[at] - MARKER
        if not 0 <= kind < len(self._sizes):
            return b""
        try:
            data = a2b_base64(image[at + 1 : at + self._sizes[kind]])
        except ValueError:
            return b""
        body = data[:-4]
        checksum = struct.pack("<I", crc32(body, crc32(image[at : at + 1])))
        return body if data[-4:] == checksum and len(body) == self._lengths[kind] else b""
