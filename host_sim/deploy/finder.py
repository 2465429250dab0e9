"""Finds a board's drive, and checks that it can be written to."""

import os
import platform
import re
from pathlib import Path

import psutil

from host_sim.common.errors import Failure, WrongCall
from host_sim.common.sources import drive_files
from host_sim.deploy.board import INSTALL, Board

# Only a FAT volume can be a board, and looking into a network mount may hang. WSL 1 lists the
# drives of Windows as drvfs, and WSL 2 as 9p or virtiofs.
_FILE_SYSTEMS = re.compile("fat|msdos|drvfs|9p|virtiofs", re.IGNORECASE)


def find_drive() -> Path:
    volumes = {
        Path(volume.mountpoint)
        for volume in psutil.disk_partitions(all=True)
        if _FILE_SYSTEMS.search(volume.fstype) or "CIRCUITPY" in volume.mountpoint
    }
    boards = sorted(
        one for one in volumes if one.name.startswith("CIRCUITPY") or Board.of_drive(one)
    )
    if len(boards) > 1:
        raise Failure(f"there are several boards; name one of {', '.join(map(str, boards))}")
    if boards:
        return boards[0]
    for volume in volumes:
        _refuse_boot_loader(volume)
    if "microsoft" in platform.release().lower():
        raise Failure(
            "no CIRCUITPY drive found; WSL does not mount a drive that is plugged in later."
            " If Windows calls it E:, run: sudo mkdir -p /mnt/e && sudo mount -t drvfs E: /mnt/e"
        )
    raise Failure(
        "no CIRCUITPY drive found; plug the board in with a cable that carries data,"
        " or name its folder"
    )


def check_drive(folder: Path) -> None:
    if not os.path.isdir(folder):
        raise WrongCall(f"{folder} is not an existing folder")
    # Any checkout counts, and not only the one that is running: its source would be moved aside.
    # But a board's drive does not, even if a checkout has been copied onto it.
    is_a_checkout = os.path.isdir(folder / "host_sim") and not Board.of_drive(folder)
    if is_a_checkout or any(
        os.path.realpath(folder / name) == os.path.realpath(source)
        for name, source in drive_files().items()
    ):
        raise WrongCall(f"{folder} is the project itself, not a board's drive")
    _refuse_boot_loader(folder)
    _refuse_folder_on_a_drive(folder)
    if not os.access(folder, os.W_OK):
        raise Failure(
            f"{folder} is read-only; plug it in again, and see that no boot.py remounts it"
        )


def _refuse_folder_on_a_drive(folder: Path) -> None:
    if not Board.of_drive(folder):
        for drive in Path(os.path.realpath(folder)).parents:
            if Board.of_drive(drive) or (
                drive.name.startswith("CIRCUITPY") and os.path.ismount(drive)
            ):
                raise WrongCall(f"{folder} is a folder on a board's drive; name {drive}")


def _refuse_boot_loader(folder: Path) -> None:
    if os.path.exists(folder / "INFO_UF2.TXT"):
        raise Failure(f"{folder} is the board's boot loader; {INSTALL} first")
