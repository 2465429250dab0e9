"""Checksummed records, appended to any byte store. docs/saves.md gives the format."""

import struct
from binascii import b2a_base64, crc32

from firmware.state.records import Header, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Record, Store

SIZE = 4096
VERSION = 3

MAGIC = b"MMND"
MARKER = 0x80


def encode(record: "Record") -> bytes:
    """A marker byte, then base64: no marker and no blank byte can turn up inside a record."""
    kind, body = pack(record)
    marker = bytes([MARKER + kind])
    return marker + b2a_base64(body + struct.pack("<I", crc32(marker + body)))[:-1]


class Journal:
    """Writes to `store`, if there is one, and to `image`, which holds what the store does.

    A compaction needs all of the sector in one block. `reading.open_journal` makes a Journal.
    """

    is_newer = False  # the store is of a later format, and so is left alone
    checkpoint_at = 0  # the offset of the latest Checkpoint
    game_at = 0  # where the current game begins
    last_game = 0, 0  # where the last finished game begins and ends

    def __init__(self, store: "Store | None", image: bytearray, end: int, has_header: bool) -> None:
        self.store, self.image, self.end = store, image, end
        self.place = end  # of the record in hand: the one being read, or the next to be written
        # Twice, since older firmware mends no header, and would write over a save that had none.
        self.header = b"" if has_header else encode(Header(MAGIC, VERSION)) * 2

    @property
    def free(self) -> int:
        return SIZE - self.end - len(self.header)

    @property
    def backlog(self) -> int:
        """The bytes since the last checkpoint, which power-on has to read."""
        return self.end - self.checkpoint_at

    def append(self, record: "Record") -> None:
        """Writes over blank bytes only, which needs no erase."""
        if self.header:
            self._write(self.header)
            self.header = b""
        self._write(encode(record))

    def _write(self, data: bytes) -> None:
        start, end = self.end, self.end + len(data)
        if self.store is not None:
            self.store[start:end] = data
        self.image[start:end] = data
        self.end = self.place = end
