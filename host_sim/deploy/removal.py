"""Takes the game off a drive, and puts back what was set aside for it.

It needs no free room. The programs go first, so a board never runs a game with files missing.
The lists of which files are whose go last, so that the next `remove` finishes one that is cut off.
"""

from collections.abc import Callable

from host_sim.common.errors import Failure
from host_sim.deploy import history, manifest
from host_sim.deploy.drive import Drive
from host_sim.deploy.giving_back import giving_back
from host_sim.deploy.history import original_name
from host_sim.deploy.ownership import BOOT, GUEST_START, SAFE_MODE, START, unedited

_PROGRAMS = (BOOT, START, GUEST_START)
_LAST = (manifest.SPARE, manifest.NAME, history.NAME)


def remove(drive: Drive, tell: Callable[[str], None]) -> bool:
    """False if none of the game was there. `tell` hears of each file that is kept or put back."""
    try:
        ours, listed = unedited(drive), manifest.read(drive.folder)
        ours |= {name for name in _LAST if drive.read(name) is not None}
        backups, litter = history.read(drive).backups, drive.litter(ours)
    except OSError as error:
        raise Failure(drive.cannot_read(error)) from None
    was_there = bool(ours)
    edited = {name for name in listed if name not in ours and drive.holds(name)}

    def give_back(names: set[str]) -> None:
        due = [one for one in backups if original_name(one) in names and drive.holds(one)]
        steps = giving_back(drive, due, ours)
        steps.carry_out(drive, tell)
        ours.difference_update(steps.put_back)
        edited.difference_update(steps.put_back)

    others = {*ours, *listed, *map(original_name, backups)} - {*_PROGRAMS, SAFE_MODE, *_LAST}
    try:
        for name in litter:
            drive.remove(name)
        for names in ({*_PROGRAMS}, others, {SAFE_MODE}, *({name} for name in _LAST)):
            give_back(names)  # over our files, so that their names are never missing
            for name in sorted(names & ours):
                drive.remove(name)
            ours -= names
            drive.prune(names)
        give_back({*others, *_LAST})  # where we had a folder
    except OSError as error:
        raise Failure(f"{drive.cannot_write(error)}; run remove again") from None

    if was_there:
        for name in sorted({*edited, *drive.files_like("firmware/**/[!.]*")}):
            tell(f"Kept {name}, which you have written or edited.")
        older = drive.files_like(*(f"{name}.bak*" for name in listed if "/" not in name))
        for name in sorted({*older, *filter(drive.holds, backups)}):
            tell(f"Kept {name}, an earlier {original_name(name)}.")
    return was_there
