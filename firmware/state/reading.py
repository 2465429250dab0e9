"""Opens a save of any format. The board needs this only at power-on, and after a fault."""

import struct

from firmware.state.journal import MAGIC, SIZE, VERSION, Journal, encode
from firmware.state.old_formats import OLD_CHECKPOINT, OLD_KINDS
from firmware.state.records import KINDS, Checkpoint, Header, Start, pack
from firmware.state.scanning import Scanner
from firmware.state.unpacking import READERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.aliases import Iterator, Record, Store

_PIECE = 512


def open_journal(
    store: "Store | None", image: bytearray | None = None
) -> "tuple[Journal, Iterator[Record]]":
    """The journal, and the records that its last checkpoint has left to read.

    With an `image` of SIZE bytes to fill, it needs no large block of memory.
    """
    image = image or bytearray(SIZE)
    end = _copy(store, image)
    reader = _Reader(image, end)
    version = reader.version()
    if version > VERSION:
        journal = Journal(None, image, end, has_header=False)
        journal.is_newer = True
        journal.rewrite([], [])  # of the image alone
        return journal, iter(())
    journal = Journal(store, image, end, has_header=version == VERSION)
    journal.checkpoint_at, checkpoint = reader.checkpoint()
    return journal, reader.records(journal, checkpoint)


def _copy(store: "Store | None", image: bytearray) -> int:
    """Fills the image. Gives the journal's end, after which all bytes are blank."""
    end = 0
    for at in range(0, SIZE, _PIECE):
        piece = b"\xff" * _PIECE if store is None else bytes(store[at : at + _PIECE])
        image[at : at + _PIECE] = piece
        used = len(piece.rstrip(b"\xff"))
        if used:
            end = at + used
    return end


class _Reader:
    """Finds the header, the checkpoint and the records in the image of a save."""

    def __init__(self, image: bytearray, end: int) -> None:
        self._layouts = {number: layout for number, _, layout, _ in KINDS}
        self._makers: dict[int, Any] = {number: make for number, make, _, _ in KINDS}
        checked: dict[Any, Any] = dict(READERS)
        self._readers = {number: checked[make] for number, make, _, _ in KINDS if make in checked}
        for number, layout, read in OLD_KINDS:
            self._layouts[number], self._readers[number] = layout, read
        self._scanner, self._end = Scanner(image, end, self._layouts), end

    def version(self) -> int:
        """That of the last whole header, or 0. A newer header counts with a flipped bit too."""
        ours = Header(MAGIC, VERSION)
        kind = pack(ours)[0]
        at, body = self._scanner.last(kind)
        header = self._unpack(kind, body)[0] if body else Header(MAGIC, 0)
        version: int = header.version if header.magic == MAGIC else 0
        for mended in self._scanner.like(encode(ours), at + 1 if body else 0):
            header = self._unpack(kind, mended)[0]
            if header.magic == MAGIC and header.version > VERSION:
                version = header.version
        return version

    def checkpoint(self) -> tuple[int, Checkpoint]:
        """The last one, with its offset. With none that makes sense, all has to be read."""
        everything = Checkpoint(0, 0, 0)
        for kind in (pack(everything)[0], OLD_CHECKPOINT):
            at, body = self._scanner.last(kind)
            if body:
                found = self._unpack(kind, body)[0]
                return at, found if found.game_at <= at else everything
        return 0, everything

    def records(self, journal: Journal, checkpoint: Checkpoint) -> "Iterator[Record]":
        """The last finished game, and then all from the current game on."""
        game_at, first, last = checkpoint
        for record in self._between(journal, first, min(last, game_at)):
            if isinstance(record, Start):  # the checkpoint's totals have counted this game
                serial, mode, _, rules, number, secret, match = record
                yield Start(serial, mode, None, rules, number, secret, match)
            elif hasattr(record, "serial"):
                yield record
        yield from self._between(journal, game_at, self._end)
        journal.place = self._end

    def _between(self, journal: Journal, first: int, last: int) -> "Iterator[Record]":
        for at, kind, body in self._scanner.scan(first, last):
            journal.place = at
            yield from self._unpack(kind, body)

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
