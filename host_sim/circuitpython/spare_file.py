"""The one file that the firmware writes, with the traps that CircuitPython sets for that."""

import errno
import io

from host_sim.parts import Flash

from .chip import Chip

PATH = "/firmware/spare.bin"
_BLOCK = 512


class DriveHarmed(BaseException):
    """On a real board, this would have written to the drive outside the spare file."""


class SpareFile(io.BytesIO):
    """What is written reaches the flash at `os.sync`, and then only if it is in whole blocks."""

    def __init__(self, chip: Chip, mode: str) -> None:
        if chip.kit.spare is None:
            raise OSError(errno.ENOENT, "No such file/directory")
        if mode != "rb" and not chip.may_write:
            raise OSError(errno.EROFS, "Read-only filesystem")
        super().__init__(chip.kit.spare.data)
        self._chip, self._is_written = chip, False
        self._flash: Flash = chip.kit.spare

    def write(self, data: bytes) -> int:  # type: ignore[override]
        at, self._is_written = self.tell(), True
        if at % _BLOCK or len(data) % _BLOCK or at + len(data) > len(self._flash):
            raise DriveHarmed("a write to part of a block, or past the file's end")
        self._chip.unsynced.append((self._flash, at, bytes(data)))
        self._chip.has_open_file = True
        return super().write(data)

    def __exit__(self, *_: object) -> None:
        if self._is_written:
            raise DriveHarmed("the file was closed")
