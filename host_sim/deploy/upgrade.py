"""Puts files on a drive, and loses nothing that somebody else put there.

Cut off at any step, it leaves the old game, the new one, or a `code.py` that says to deploy
again. Every file is whole or absent, and every file of ours matches the manifest beside it, so
the next deploy still knows which are whose.
"""

import errno
from collections.abc import Callable, Mapping

from tqdm import tqdm

from host_sim.deploy.drive import Drive
from host_sim.deploy.manifest import SPARE
from host_sim.deploy.plan import STAND_IN, START, Plan, plan
from host_sim.errors import Failure, reason

_CAUSES = {errno.ENOSPC: "it is full", errno.EROFS: "it is read-only"}


def upgrade(drive: Drive, files: Mapping[str, bytes], tell: Callable[[str], None]) -> None:
    """`tell` hears of each file that is kept under another name, as soon as it is."""
    try:
        steps = plan(drive, files)
        free = drive.free
    except OSError as error:
        raise Failure(f"cannot read {error.filename or drive.folder}: {reason(error)}") from None
    if not steps.is_needed:
        return
    if steps.room_needed > free:
        raise Failure(
            f"{drive.folder} is too full: {-(-steps.room_needed // 1024)} kB needed,"
            f" {free // 1024} kB free; move other files off it"
        )

    renamed = []

    def kept(name: str, spare: str) -> None:
        renamed.append(f"your {name} is kept as {spare}")
        tell(f"Kept the {name} that was there as {spare}.")

    tell(f"Copying {len(steps.write) + 1 + bool(steps.spare)} files to {drive.folder}.")
    try:
        _clear_the_way(drive, steps, kept)
        _copy(drive, {**steps.write, START: files[START]})
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, reason(error))
        failure = f"cannot write to {drive.folder}: {cause}"
        raise Failure("; ".join([failure, *renamed, "deploy again"])) from None


def _clear_the_way(drive: Drive, steps: Plan, kept: Callable[[str, str], None]) -> None:
    if steps.spare:  # first, so that it is not scattered over the gaps that deleted files leave
        for name in ("firmware", SPARE):
            if drive.holds(name) and drive.is_folder(name) == (name == SPARE):
                kept(name, drive.set_aside(name))
        drive.write(SPARE, steps.spare)
    for name in steps.litter:
        drive.remove(name)
    if steps.start_is_theirs:  # copied, since the board would be dark without one
        spare = drive.spare_name(START)
        drive.write(spare, drive.read(START) or b"")
        kept(START, spare)
    elif START in steps.set_aside:  # it is no file at all
        kept(START, drive.set_aside(START))
    drive.write(START, STAND_IN)
    for name in steps.remove:
        drive.remove(name)
    for name in steps.set_aside:
        if name not in (START, "firmware") and drive.holds(
            name
        ):  # a folder goes with its last file
            kept(name, drive.set_aside(name))


def _copy(drive: Drive, files: Mapping[str, bytes]) -> None:
    # A file's time goes mostly into the drive's bookkeeping, so the bar counts files, not bytes.
    with tqdm(files.items(), unit="file", leave=False, disable=None) as progress:
        for name, content in progress:
            drive.write(name, content)
