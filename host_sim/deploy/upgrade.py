"""Puts files on a drive, and loses nothing that somebody else put there.

Cut off at any step, it leaves the old game, the new one, or a program that says to deploy
again. Every file is whole or absent, every file of ours matches the manifest beside it, and each
backup is noted before it is made. So the next `deploy` or `remove` still knows which are whose.
"""

from collections.abc import Callable, Mapping

from tqdm import tqdm

from host_sim.common.errors import Failure
from host_sim.deploy import history, manifest
from host_sim.deploy.drive import Drive
from host_sim.deploy.ownership import STAND_IN
from host_sim.deploy.plan import Plan, plan


def upgrade(
    drive: Drive, files: Mapping[str, bytes], tell: Callable[[str], None], beside: bool = False
) -> Plan:
    """`tell` hears of each file that gets another name, as soon as it does."""
    try:
        steps = plan(drive, files, beside)
        free = drive.free
    except OSError as error:
        raise Failure(drive.cannot_read(error)) from None
    if not steps.is_needed:
        return steps
    if steps.room_needed > free:
        raise Failure(
            f"{drive.folder} is too full: {-(-steps.room_needed // 1024)} kB needed,"
            f" {free // 1024} kB free; move other files off it"
        )

    renamed: dict[str, str] = {}

    def set_aside(name: str) -> None:
        if name in steps.set_aside and name not in renamed and drive.holds(name):
            drive.back_up(name, steps.set_aside[name], keep=name == steps.start)
            renamed[name] = steps.set_aside[name]
            tell(f"Kept the {name} that was there as {renamed[name]}.")

    count = len(steps.write) + len(steps.replace) + bool(steps.spare)
    tell(f"Copying {count} files to {drive.folder}.")
    try:
        _clear_the_way(drive, steps, set_aside)
        steps.give_back.carry_out(drive, tell)
        _copy(drive, steps.write)
    except OSError as error:
        kept = [f"your {name} is kept as {backup}" for name, backup in renamed.items()]
        raise Failure("; ".join([drive.cannot_write(error), *kept, "deploy again"])) from None
    return steps


def _clear_the_way(drive: Drive, steps: Plan, set_aside: Callable[[str], None]) -> None:
    # A file in a folder's place, or the reverse.
    for name in ("firmware", manifest.SPARE, history.NAME):
        set_aside(name)
    if steps.spare:  # first, so that it is not scattered over the gaps that deleted files leave
        drive.write(manifest.SPARE, steps.spare)
    for name in steps.litter:
        drive.remove(name)
    drive.write(history.NAME, steps.history.encoded())
    set_aside(steps.start)
    drive.write(steps.start, STAND_IN)
    for name in steps.remove:
        drive.remove(name)
    drive.prune(manifest.read(drive.folder))  # those that an earlier cut has left empty
    for name in steps.set_aside:
        set_aside(name)
    for name, content in steps.replace.items():
        drive.write(name, content)


def _copy(drive: Drive, files: Mapping[str, bytes]) -> None:
    # A file's time goes mostly into the drive's bookkeeping, so the bar counts files, not bytes.
    with tqdm(files.items(), unit="file", leave=False, disable=None) as progress:
        for name, content in progress:
            drive.write(name, content)
