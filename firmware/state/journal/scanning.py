"""Finds the whole records in a sector, whatever else is there."""

import struct
from binascii import a2b_base64, crc32

from firmware.state.journal.writing import MARKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Iterator

_CHECKSUM_BYTES = 4


class Scanner:
    """`layouts` has each kind's layout for `struct`, by its number.

    A record's `body` is the bytes of its fields.
    """

    def __init__(self, image: bytearray, layouts: dict[int, str]) -> None:
        self._image, self.end = image, len(image)
        self._lengths = {kind: struct.calcsize(layout) for kind, layout in layouts.items()}
        # A marker, and four letters of base64 for each three bytes, rounded up.
        self._sizes = {
            kind: 1 + (length + _CHECKSUM_BYTES + 2) // 3 * 4
            for kind, length in self._lengths.items()
        }

    def last(self, kind: int, before: int) -> tuple[int, bytes]:
        """The offset and body of the latest whole record of a kind, or 0 and nothing."""
        at = before
        while True:
            at = self._image.rfind(bytes([MARKER + kind]), 0, at)
            if at < 0:
                return 0, b""
            body = self._body(self._image, at)
            if body:
                return at, body

    def like(self, sample: bytes, after: int) -> "Iterator[bytes]":
        """The bodies of records that begin with the sample's six bytes, but for a flipped bit.

        One bit cannot spoil both halves of those bytes, so either half finds the record.
        """
        for half in (0, 3):
            found = self._image.find(sample[half : half + 3], after + half, self.end)
            while found >= 0:
                kind, body = self._mended(found - half)
                if body and kind == sample[0] - MARKER:
                    yield body
                found = self._image.find(sample[half : half + 3], found + 1, self.end)

    def scan(self, at: int = 0) -> "Iterator[tuple[int, bytes]]":
        """The kind and body of each record that is whole, or one bit short of it.

        Mending is slow, so it is tried only where a record is due: right after another.
        """
        image, due = self._image, at
        while at < self.end:
            kind, body = image[at] - MARKER, self._body(image, at)
            if not body and at == due:
                kind, body = self._mended(at)
            if body:
                yield kind, body
                due = at = at + self._sizes[kind]
            else:
                at += 1

    def has_more_than(self, *others: bytearray) -> bool:
        """Whether it has a whole record that none of the others has. No torn write makes one."""
        for at in range(self.end):
            body = self._body(self._image, at)
            if body and body not in [self._body(other, at) for other in others]:
                return True
        return False

    def _mended(self, at: int) -> tuple[int, bytes]:
        """Tries each bit the other way. The checksum keeps any two records further apart."""
        damaged = self._image[at : at + max(self._sizes.values())]
        size = self._sizes.get(damaged[0] - MARKER, 1)  # with no kind, the marker has the bad bit
        for place in range(min(size, len(damaged))):
            for bit in range(8):
                damaged[place] ^= 1 << bit
                body = self._body(damaged, 0)
                if body:
                    return damaged[0] - MARKER, body
                damaged[place] ^= 1 << bit
        return 0, b""

    def _body(self, image: bytearray, at: int) -> bytes:
        """That of the record at an offset, or nothing if no whole one begins there."""
        kind = image[at] - MARKER
        if kind not in self._sizes:
            return b""
        try:
            data = a2b_base64(image[at + 1 : at + self._sizes[kind]])
        except ValueError:
            return b""
        body, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
        wanted = struct.pack("<I", crc32(body, crc32(image[at : at + 1])))
        return body if checksum == wanted and len(body) == self._lengths[kind] else b""
