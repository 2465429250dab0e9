"""Checksummed records, appended to any byte store. docs/saves.md gives the format."""

import struct
from binascii import b2a_base64, crc32

from firmware.state.records import Checkpoint, Header, pack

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
    """Writes to `store`, if there is one, and to `image`, which holds what that does.

    A rewrite needs all of the sector in one block. `reading.open_journal` makes a Journal.
    """

    is_newer = False  # the store is of a later format, and so is left alone
    checkpoint_at = 0  # the offset of the latest Checkpoint
    _game_at = 0  # where the current game begins
    _last_game = 0, 0  # where the last finished game begins and ends

    def __init__(self, store: "Store | None", image: bytearray, end: int, has_header: bool) -> None:
        self._store, self._image, self._end = store, image, end
        self._header = b"" if has_header else _header()
        self.place = end  # of the record in hand: the one being read, or the next to be written

    @property
    def free(self) -> int:
        return SIZE - self._end - len(self._header)

    @property
    def backlog(self) -> int:
        """The bytes since the last checkpoint, which power-on has to read."""
        return self._end - self.checkpoint_at

    def begin_game(self, keep_last: bool) -> None:
        """Notes that the record in hand begins a game, for the next checkpoint to point to."""
        if keep_last:
            self._last_game = self._game_at, self.place
        self._game_at = self.place

    def append(self, record: "Record") -> None:
        """Writes over blank bytes only, which needs no erase."""
        self._append(encode(record))

    def checkpoint(self, summary: "list[Record]", reserve: int) -> None:
        """Restates what all earlier games have come to, if that leaves `reserve` bytes free.

        It changes nothing but where reading begins, so a cut at any point in it is harmless.
        """
        last = Checkpoint(self._game_at, *self._last_game)
        records = [encode(record) for record in summary + [last]]
        if self.free - sum(map(len, records)) >= reserve:
            for data in records:
                self.checkpoint_at = self._end
                self._append(data)

    def rewrite(self, last_game: "list[Record]", others: "list[Record]") -> None:
        """Replaces everything, in one write and so with one erase."""
        store, self._store = self._store, None
        blank = b"\xff" * 128
        for at in range(0, SIZE, 128):
            self._image[at : at + 128] = blank
        self._end = self._game_at = self.place = 0
        self._header = _header()
        for record in last_game:
            self.append(record)
        self.begin_game(keep_last=True)
        for record in others:
            self.append(record)
        self._store, self.checkpoint_at = store, self._end
        if store is not None:
            store[0:SIZE] = self._image

    def _append(self, data: bytes) -> None:
        self._write(self._header)
        self._header = b""
        self._write(data)

    def _write(self, data: bytes) -> None:
        start, end = self._end, self._end + len(data)
        if data and self._store is not None:
            self._store[start:end] = data
        self._image[start:end] = data
        self._end = self.place = end


def _header() -> bytes:
    """Twice: older firmware does not mend a header, and would write over a save that had none."""
    return encode(Header(MAGIC, VERSION)) * 2
