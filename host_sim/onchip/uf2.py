"""The CircuitPython image that the user has downloaded, ready for the emulated flash."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from host_sim.deploy import fat, uf2
from host_sim.deploy.uf2 import FLASH_ADDRESS as FLASH_ADDRESS
from host_sim.deploy.uf2 import NVM_AT as NVM_AT
from host_sim.onchip import Unusable
from host_sim.parts import Kit
from host_sim.parts.board import BOARDS, config_on
from host_sim.parts.flash import BLANK

_WHERE = f"Get {uf2.DOWNLOAD}"
_DRIVE_SIZE = 1 << 20  # a Pico's


@dataclass(frozen=True)
class CircuitPython:
    version: str
    flash: bytes  # up to NVM_AT
    board: str  # as `Bench` and `--board` name it

    def kit(self) -> Kit:
        """The parts of that board, but for the flash, which the chip has itself."""
        board = BOARDS[self.board]
        kit = Kit.built_as(config_on(board), board=board)
        kit.flash = None
        return kit

    def with_drive(self, files: Mapping[str, bytes]) -> bytes:
        """The whole flash. The files' dates are fixed, since the chip's time depends on them."""
        return self.flash + BLANK + fat.image(files, _DRIVE_SIZE).ljust(_DRIVE_SIZE, b"\0")


def locate(name: str) -> Path:
    """A path as make hands it on: empty if it was left out, and with any `~` still there."""
    if not name:
        raise Unusable(f"Name a CircuitPython UF2 file. {_WHERE}")
    return Path(os.path.expanduser(name))


def load(path: Path) -> CircuitPython:
    try:
        image = uf2.read(path)
    except OSError as error:
        raise Unusable(f"Cannot read {path}: {error.strerror}. {_WHERE}") from None
    except uf2.WrongImage as reason:
        raise Unusable(f"{path} {reason}. {_WHERE}") from None
    board = "macropad" if image.board.name == uf2.MACROPAD else "pico"
    return CircuitPython(image.board.version, image.flash.ljust(NVM_AT, b"\xff"), board)
