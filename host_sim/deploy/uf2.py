"""Reads CircuitPython's UF2 file for the Pico or the MacroPad, and writes one of our own."""

import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from host_sim.deploy.board import Board

FLASH_ADDRESS = 0x10000000
# The flash holds CircuitPython, then one sector of nvm, and then the drive up to its end.
NVM_AT, DRIVE_AT = 0xFF000, 0x100000
PICO, MACROPAD = "Raspberry Pi Pico", "Adafruit Macropad RP2040"  # as CircuitPython names them
DOWNLOAD = (
    "the Pico's from https://circuitpython.org/board/raspberry_pi_pico/"
    " or the MacroPad's from https://circuitpython.org/board/adafruit_macropad_rp2040/"
)

_BLOCK = struct.Struct("<8s6I476s4s")
_MAGIC = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY, _RP2040 = 0x2000, 0xE48BFF56
_PAGE, _SECTOR = 256, 4096
_LARGEST = 16 << 20
_BANNER = re.compile(rb"Adafruit CircuitPython \d[ -~]+ with [ -~]+")
_FLASH_SIZES = {PICO: 2 << 20, MACROPAD: 8 << 20}
_DRIVE_RECORD = re.compile(b"\x07\0CP...\x10" + re.escape(struct.pack("<I", DRIVE_AT)), re.DOTALL)


class WrongImage(ValueError):
    """Its message goes on from the file's name, as in "is cut short"."""


@dataclass(frozen=True)
class Image:
    board: Board
    flash: bytes  # from its start, and no further than NVM_AT

    @property
    def drive_size(self) -> int:
        return _FLASH_SIZES[self.board.name] - DRIVE_AT


def read(path: Path) -> Image:
    with path.open("rb") as file:
        flash = _unpack(file.read(_LARGEST))
    banner = _BANNER.search(flash)
    board = Board.from_banner(banner[0]) if banner else None
    if not board:
        raise WrongImage("is not CircuitPython")
    if board.name not in _FLASH_SIZES:
        raise WrongImage(f"is for the {board.name}, whose flash layout is not known here")
    if flash[DRIVE_AT + 510 : DRIVE_AT + 512] == b"\x55\xaa":
        raise WrongImage("already holds a drive, as a bundle does")
    # A later version may move the drive. Its record for Raspberry Pi's picotool says where it is.
    if len(flash) > NVM_AT or (board.is_newer_than_known and not _DRIVE_RECORD.search(flash)):
        raise WrongImage(f"is CircuitPython {board.version}, whose flash layout is not known here")
    return Image(board, flash)


def pack(regions: Mapping[int, bytes]) -> bytes:
    """A file that writes each content at its offset in the flash, and leaves the rest alone."""
    pages = []
    for offset, content in sorted(regions.items()):
        # The boot loader can skip an erase after a sector that is only partly given (RP2040-E14).
        whole = content + b"\xff" * (-len(content) % _SECTOR)
        address = FLASH_ADDRESS + offset
        pages += [(address + at, whole[at : at + _PAGE]) for at in range(0, len(whole), _PAGE)]
    start, end = _MAGIC
    return b"".join(
        _BLOCK.pack(start, _HAS_FAMILY, address, _PAGE, number, len(pages), _RP2040, page, end)
        for number, (address, page) in enumerate(pages)
    )


def _unpack(data: bytes) -> bytes:
    if not data.startswith(_MAGIC[0]):
        raise WrongImage("is not a UF2 file")
    if len(data) % _BLOCK.size:
        raise WrongImage("is cut short")
    flash = bytearray()
    for start, _, address, size, _, blocks, family, payload, end in _BLOCK.iter_unpack(data):
        at = address - FLASH_ADDRESS
        if (start, end) != _MAGIC or size > len(payload):
            raise WrongImage("is damaged")
        if family != _RP2040:
            raise WrongImage("is for another chip than the RP2040")
        if blocks * _BLOCK.size > len(data):
            raise WrongImage("is cut short")
        if not 0 <= at < _LARGEST:
            raise WrongImage("is not CircuitPython")
        flash += b"\xff" * (at - len(flash))
        flash[at : at + size] = payload[:size]
    return bytes(flash)
