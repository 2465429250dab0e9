"""Checksummed records, appended to any byte store. docs/saves.md gives the format."""

import struct
from binascii import b2a_base64, crc32

from firmware.state.journal.records import Checkpoint, Header, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Record, Store

SIZE = 4096
HALF = SIZE // 2  # power-on tidies a save that is longer
VERSION = 4

# Free bytes. A journal that is short still has room for a game or two. No tidied one is short.
SHORT = 1000
_FULL = 350  # room for a game's end, all that one more key leads to (a puzzle), and a restart

MAGIC = b"MMND"
MARKER = 0x80


def encode(record: "Record") -> bytes:
    """A marker byte, then base64: no marker and no blank byte can turn up inside a record."""
    kind, body = pack(record)
    marker = bytes([MARKER + kind])
    return marker + b2a_base64(body + struct.pack("<I", crc32(marker + body)))[:-1]


class Journal:
    """Appends to `store`, after the `end` of what is there. With no store, nothing is saved."""

    is_newer = False  # the store is of a later format, and so is left alone
    is_foreign = False  # the store has another program's bytes, which the first change erases
    checkpoint_at = 0  # the offset of the latest Checkpoint

    def __init__(self, store: "Store | None", end: int = 0, has_header: bool = False) -> None:
        self.store, self.end = store, end
        # Twice, since older firmware mends no header, and would write over a save that had none.
        self._header = b"" if has_header else encode(Header(MAGIC, VERSION)) * 2

    @property
    def free(self) -> int:
        return SIZE - self.end - len(self._header)

    @property
    def is_short(self) -> bool:
        return self.free < SHORT

    @property
    def is_full(self) -> bool:
        return self.free < _FULL

    def append(self, record: "Record") -> None:
        """Writes over blank bytes, which needs no erase."""
        if self.store is None:
            return
        if self.is_foreign:
            self.store[0:SIZE], self.is_foreign = b"\xff" * SIZE, False
        if isinstance(record, Checkpoint):
            self.checkpoint_at = self.end
        data = self._header + encode(record)
        self.store[self.end : self.end + len(data)] = data
        self.end += len(data)
        self._header = b""
