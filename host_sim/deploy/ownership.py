"""Tells the game's files on a drive from its owner's."""

from collections import defaultdict
from pathlib import Path

from host_sim.common.sources import drive_files
from host_sim.deploy import manifest
from host_sim.deploy.drive import Drive

START, BOOT = "code.py", "boot.py"
# Where those two go when the owner's program stays in charge.
GUEST_START, GUEST_BOOT = "mastermind.py", "firmware/boot.py"
SAFE_MODE = "safemode.py"  # only version 3 had one, so ours is the sign that it was here
STAND_IN = (Path(__file__).with_name("programs") / "unfinished.py").read_bytes()

_VERSION_3 = Path(__file__).with_name("version3.txt")


def unedited(drive: Drive) -> set[str]:
    """The game's files that nobody has changed, so that to delete them loses nothing."""
    known = _known_digests(drive)
    found = {name for name in known if _matches(drive, name, known[name])}
    return found | {name for name in (START, GUEST_START) if _is_stand_in(drive.read(name))}


def is_the_games(content: bytes | None) -> bool:
    """It is our `code.py` or `boot.py`, edited or not, and so no program of the owner's own."""
    sources = drive_files()
    marks = (
        b"from firmware.app import",
        _first_line(STAND_IN),
        *(_first_line(sources[name].read_bytes()) for name in (START, BOOT)),
        b"The game is no keyboard",  # in the boot.py of version 3
    )
    return any(mark in (content or b"") for mark in marks)


def _known_digests(drive: Drive) -> dict[str, set[str]]:
    known = defaultdict(set)
    for name, digest in manifest.read(drive.folder).items():
        known[name].add(digest)
    # Files that were copied by hand from the project are in no manifest.
    sources = drive_files()
    for name, path in (sources | {GUEST_START: sources[START], GUEST_BOOT: sources[BOOT]}).items():
        known[name].add(manifest.digest(path.read_bytes()))
    # Nor are those of version 3, once its firmware folder has made way for a zip's.
    rows = [line.split() for line in _VERSION_3.read_text(encoding="utf-8").splitlines()[1:]]
    old = {name: digest for digest, name in rows}
    was_here = _matches(drive, SAFE_MODE, {old[SAFE_MODE]})
    for name, digest in old.items():
        if was_here or not name.startswith("lib/"):
            known[name].add(digest)
    return known


def _matches(drive: Drive, name: str, digests: set[str]) -> bool:
    content = drive.read(name)
    return (
        content is not None
        and manifest.digest(content) in digests
        and not manifest.is_linked(drive.folder, name)
    )


def _is_stand_in(content: bytes | None) -> bool:
    return _first_line(content or b"") == _first_line(STAND_IN)


def _first_line(content: bytes) -> bytes:
    return content.partition(b"\n")[0].strip()
