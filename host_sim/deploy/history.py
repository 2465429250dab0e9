"""What `deploy` has done to the owner's files, noted on the drive so that it can be undone."""

import json
import re
from dataclasses import dataclass

from host_sim.deploy import manifest
from host_sim.deploy.drive import Drive
from host_sim.deploy.ownership import BOOT, GUEST_START, SAFE_MODE, START, is_the_games, unedited

NAME = "firmware/history.json"

# The note is on a drive that anyone can write to, so no name in it may lead off the drive.
_BACKUP = re.compile(r"(\w+/)*\w+(\.\w+)?\.bak\d*", re.ASCII)


@dataclass(frozen=True)
class History:
    beside: bool  # the owner's program stays in charge
    backups: list[str]  # the owner's files that were in the way, as now named, the oldest first

    def encoded(self) -> bytes:
        return json.dumps({"beside": self.beside, "backups": self.backups}, indent=0).encode()


def read(drive: Drive) -> History:
    by_hand = is_the_games(drive.read(GUEST_START)) and not is_the_games(drive.read(START))
    try:
        noted = json.loads(drive.read(NAME) or b"")
        beside, backups = noted["beside"] is True, list(filter(_BACKUP.fullmatch, noted["backups"]))
    except (ValueError, TypeError, KeyError, RecursionError):
        beside, backups = False, _unnoted_backups(drive)
    there = [
        one for one in backups if drive.holds(one) and not manifest.is_linked(drive.folder, one)
    ]
    return History(beside or by_hand, there)


def original_name(backup: str) -> str:
    return backup.rpartition(".bak")[0]


def _unnoted_backups(drive: Drive) -> list[str]:
    """Version 3 kept no note, and nor does a zip: take the last backup of each file in the way."""
    ours = {*manifest.read(drive.folder), *unedited(drive)}
    listed = {name for name in ours if not name.startswith("firmware/")}
    if not listed and not is_the_games(drive.read(START)):
        return []
    names = {START, BOOT, "firmware.py", "firmware.mpy"} | listed
    if SAFE_MODE in listed:
        names |= {"README.txt", "lib/licenses.txt"}
        # Version 3 also moved whatever CircuitPython would import in place of its modules in lib/.
        for module in ("adafruit_ssd1306", "framebuf", "neopixel"):
            for stem in (module, f"lib/{module}"):
                names |= {stem, f"{stem}.py", f"{stem}.mpy"}
    found = []
    for name in sorted(names):
        theirs = [one for one in drive.backups_of(name) if not is_the_games(drive.read(one))]
        found += theirs[-1:]
    return found
