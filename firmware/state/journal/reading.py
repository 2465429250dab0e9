"""Opens a save of any format. The board needs this only at power-on, and after a fault."""

import struct

from firmware.state.journal.old_formats import OLD_KINDS
from firmware.state.journal.records import KINDS, Checkpoint, Header, Start, pack
from firmware.state.journal.scanning import Scanner
from firmware.state.journal.unpacking import READERS
from firmware.state.journal.writing import MAGIC, SIZE, VERSION, Journal, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.aliases import Iterator, Record, Store

_PIECE = 512


def open_journal(store: "Store | None") -> "tuple[Journal, Reader]":
    """The journal, and the reader of its records. Neither has written anything."""
    reader = Reader(store)
    version, end = reader.version(), reader.scanner.end
    if version > VERSION:
        journal, reader = Journal(None), Reader(None)
        journal.is_newer = True
    elif version or any(reader.scanner.scan()):
        journal = Journal(store, end, version == VERSION)
        journal.checkpoint_at = reader.checkpoint_at
    else:
        journal = Journal(store)
        journal.is_foreign = end > 0
    return journal, reader


def _used_part(store: "Store") -> bytearray:
    """All bytes after it are blank. Read in pieces, a short save needs no large block of memory."""
    for at in range(SIZE - _PIECE, -1, -_PIECE):
        used = len(bytes(store[at : at + _PIECE]).rstrip(b"\xff"))
        if used:
            return store[0 : at + used]
    return bytearray()


class Reader:
    """As an iterable, it gives the records that the last checkpoint has left to read."""

    def __init__(self, store: "Store | None") -> None:
        self._layouts = {number: layout for number, _, layout, _ in KINDS}
        self._makers: dict[int, Any] = {number: make for number, make, _, _ in KINDS}
        checked: dict[Any, Any] = dict(READERS)
        self._readers = {number: checked[make] for number, make, _, _ in KINDS if make in checked}
        for number, layout, read in OLD_KINDS:
            self._layouts[number], self._readers[number] = layout, read
        self.scanner = Scanner(bytearray() if store is None else _used_part(store), self._layouts)
        self.checkpoint_at = self._last(Checkpoint, self.scanner.end)

    def __iter__(self) -> "Iterator[Record]":
        # The game that had just begun at the checkpoint, and the finished one before it.
        begin = self._last(Start, self._last(Start, self.checkpoint_at))
        for kind, body in self.scanner.scan(begin):
            yield from self._unpack(kind, body)

    def version(self) -> int:
        """That of the last whole header, or 0. A newer header counts with a flipped bit too."""
        ours = Header(MAGIC, VERSION)
        kind = pack(ours)[0]
        at, body = self.scanner.last(kind, self.scanner.end)
        header = self._unpack(kind, body)[0] if body else Header(MAGIC, 0)
        version: int = header.version if header.magic == MAGIC else 0
        for mended in self.scanner.like(encode(ours), at + 1 if body else 0):
            header = self._unpack(kind, mended)[0]
            if header.magic == MAGIC and header.version > VERSION:
                version = header.version
        return version

    def _last(self, record: "Record", before: int) -> int:
        """The offset of the latest such record, or 0."""
        return max(
            [self.scanner.last(kind, before)[0] for kind, make, _, _ in KINDS if make is record]
        )

    def _unpack(self, kind: int, body: bytes) -> "list[Record]":
        """The records that those bytes stand for, which are none if they make no sense."""
        fields = struct.unpack(self._layouts[kind], body)
        if kind not in self._readers:
            return [self._makers[kind](*fields)]
        try:
            records: list[Record] = self._readers[kind](*fields)
        except ValueError:
            return []
        return records
