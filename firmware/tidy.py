"""Rewrites the save with the fewest records, so that no power cut can lose it. `boot.py` calls it.

An erase of `nvm` takes all of the save. So the old save is first copied into the spare file, with
a seal, and the seal is wiped once the new save is whole. docs/saves.md gives the reasons.
"""

import os
import struct
import time
from binascii import crc32

import microcontroller
import storage

from firmware.state.journal.compacting import compacted
from firmware.state.journal.reading import Reader, open_journal
from firmware.state.journal.writing import HALF, MAGIC, SIZE
from firmware.state.saved_state import SavedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Store

_SPARE = "/firmware/spare.bin"
# Its first and last bytes are never written. They keep other files out of the erased sectors.
_COPY_AT, _SEAL_AT, _SPARE_SIZE = SIZE, 2 * SIZE, 3 * SIZE
_BLOCK = 512  # a part of one would stay in RAM


def tidy(feed_watchdog: "Callable[[], None]") -> None:
    """Returns only if there is nothing to do."""
    nvm: Store = microcontroller.nvm  # type: ignore[assignment]
    copy, seal = _read_spare()
    now = nvm[0:SIZE]
    if seal == _seal(copy):
        new = _tidied(copy)
        if new and not Reader(now).scanner.has_more_than(copy, new):
            _rewrite(nvm, None, new, feed_watchdog)
    new = _tidied(now)
    if new:
        _rewrite(nvm, now, new, feed_watchdog)
    if seal.startswith(MAGIC):  # it is of no use, and must not be taken up later
        _rewrite(nvm, None, now, feed_watchdog)


def _read_spare() -> tuple[bytearray, bytes]:
    with open(_SPARE, "rb") as spare:
        if spare.seek(0, 2) != _SPARE_SIZE:  # to make it longer would write to the FAT
            raise OSError("The spare file has the wrong size")
        spare.seek(_COPY_AT)
        return bytearray(spare.read(SIZE)), spare.read(_BLOCK)


def _seal(copy: bytearray) -> bytes:
    """It fits no other save, and no other board."""
    checksum = struct.pack("<I", crc32(copy, crc32(microcontroller.cpu.uid)))
    return MAGIC + checksum + bytes(_BLOCK - 8)


def _tidied(image: bytearray) -> bytearray | None:
    """None unless it is a save of ours that is over half full, and that can be made shorter."""
    journal, reader = open_journal(image)
    if journal.end <= HALF:  # as it counts, a newer save and another program's bytes are empty
        return None
    new, shorter = compacted(SavedState(reader))
    return new if shorter.end < journal.end else None


def _rewrite(
    nvm: "Store", old: bytearray | None, new: bytearray, feed_watchdog: "Callable[[], None]"
) -> None:
    """Ends in a reset, with the file still open: to close it would erase its folder's sector."""
    feed_watchdog()
    try:
        storage.remount("/", readonly=False)
        spare = open(_SPARE, "r+b")  # noqa: SIM115
        if old:
            spare.seek(_COPY_AT)
            spare.write(old + _seal(old))
            os.sync()
        if nvm[0:SIZE] != new:
            nvm[0:SIZE] = new
        if nvm[0:SIZE] == new:
            spare.seek(_SEAL_AT)
            spare.write(bytes(_BLOCK))
            os.sync()
            if not any(_read_spare()[1]):
                microcontroller.reset()
    except Exception:
        pass
    # The flash has failed. After the watchdog's reset, `boot.py` does not try again.
    while True:
        time.sleep(1)
