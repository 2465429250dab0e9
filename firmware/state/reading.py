"""Opens a save of any format. The board needs this only at power-on, and after a fault."""

import struct

from firmware.state.journal import MAGIC, SIZE, VERSION, Journal, encode
from firmware.state.old_formats import OLD_CHECKPOINT, OLD_KINDS
from firmware.state.records import KINDS, Checkpoint, Header, pack
from firmware.state.saved_state import SavedState
from firmware.state.scanning import Scanner
from firmware.state.unpacking import READERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.aliases import Iterator, Record, Store

_PIECE = 512


def open_journal(store: "Store | None", image: bytearray | None = None) -> "tuple[Journal, Reader]":
    """The journal, and the reader of its records. Neither has written anything.

    With an `image` of SIZE bytes to fill, it needs no large block of memory.
    """
    image = image or bytearray(SIZE)
    journal = Journal(store, image, _copy(store, image), has_header=False)
    reader = Reader(journal)
    version = reader.version()
    if version > VERSION:
        journal = Journal(None, image, _copy(None, image), has_header=False)
        journal.is_newer = True
        return journal, Reader(journal)
    if version == VERSION:
        journal.header = b""
    return journal, reader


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


def _apply_all(state: SavedState, records: "Iterator[Record]") -> None:
    for record in records:
        try:
            state.apply(record)
        except ValueError:
            pass  # it followed from a record that has been damaged, or it never made sense


class Reader:
    """As an iterable, it gives the records that the last checkpoint has left to read."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._layouts = {number: layout for number, _, layout, _ in KINDS}
        self._makers: dict[int, Any] = {number: make for number, make, _, _ in KINDS}
        checked: dict[Any, Any] = dict(READERS)
        self._readers = {number: checked[make] for number, make, _, _ in KINDS if make in checked}
        for number, layout, read in OLD_KINDS:
            self._layouts[number], self._readers[number] = layout, read
        self._scanner = Scanner(journal.image, journal.end, self._layouts)
        self._checkpoint_kind = self._find_checkpoint()
        self._earlier = journal.last_game

    def __iter__(self) -> "Iterator[Record]":
        journal = self._journal
        for at, kind, body in self._scanner.scan(journal.game_at, journal.end):
            journal.place = at
            yield from self._unpack(kind, body)
        journal.place = journal.end

    def restore(self, state: SavedState) -> None:
        """Brings a new state up to date."""
        _apply_all(state, iter(self))
        has_last_game = state.finished.over or (state.game.over and not state.game.resumes)
        if not (has_last_game and state.has_won):
            earlier = SavedState()
            _apply_all(earlier, self._earlier_games(state.has_won))
            state.has_won = state.has_won or earlier.has_won
            if not has_last_game:
                state.finished = earlier.game if earlier.game.over else earlier.finished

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

    def _find_checkpoint(self) -> int | None:
        """Gives the last checkpoint's offsets to the journal. With none, all has to be read."""
        journal = self._journal
        for kind in (pack(Checkpoint(0, 0, 0))[0], OLD_CHECKPOINT):
            at, body = self._scanner.last(kind)
            if body:
                game_at, first, last = self._unpack(kind, body)[0]
                if max(game_at, last) <= at:
                    journal.checkpoint_at, journal.game_at = at, game_at
                    journal.last_game = first, last
                return kind
        return None

    def _earlier_games(self, has_won: bool) -> "Iterator[Record]":
        """The starts and moves from before the checkpoint that hold the last finished game."""
        first, last = self._earlier
        if self._checkpoint_kind == OLD_CHECKPOINT and not has_won:
            first = 0  # a win that no table has counted can be anywhere
        for _, kind, body in self._scanner.scan(first, last):
            yield from [one for one in self._unpack(kind, body) if hasattr(one, "serial")]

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
