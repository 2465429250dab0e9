"""Works out what must change on a drive, and touches nothing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from host_sim.deploy import history, manifest
from host_sim.deploy.drive import Drive, folders_of
from host_sim.deploy.fat import room
from host_sim.deploy.giving_back import GivingBack, giving_back
from host_sim.deploy.history import History, original_name
from host_sim.deploy.manifest import SPARE
from host_sim.deploy.ownership import (
    BOOT,
    GUEST_BOOT,
    GUEST_START,
    STAND_IN,
    START,
    is_the_games,
    unedited,
)

_ENDS = (".py", ".mpy")
_FOLDER_ROOM = 2048  # about twenty long names
_IMPORTED_BY_THE_OWNER = ("firmware/guest.py", GUEST_BOOT)


@dataclass(frozen=True)
class Plan:
    """The steps, in the order in which they are taken."""

    spare: bytes | None  # unless the drive has it
    litter: list[str]  # of use to no version of the game
    history: History
    start: str  # the program that gives way to the stand-in, and is written last
    set_aside: dict[str, str]  # somebody's and in the way, with the new name
    replace: dict[str, bytes]  # never to be absent, since the owner's programs import them
    give_back: GivingBack
    remove: list[str]  # ours, and out of date
    write: dict[str, bytes]  # the manifest first
    is_needed: bool
    room_needed: int  # more than is taken now, in bytes


def plan(drive: Drive, files: Mapping[str, bytes], beside: bool = False) -> Plan:
    past, ours = history.read(drive), unedited(drive)
    beside = beside or past.beside
    start = GUEST_START if beside else START
    if beside:
        files = _as_a_guest(drive, files, past, ours)
    wanted = {manifest.NAME: manifest.describe(files), **files}
    spare = wanted.pop(SPARE, None)
    if spare and len(drive.read(SPARE) or b"") == len(spare):
        spare = None

    # A drive may ignore letter case, and then another spelling is the same file.
    spellings = {name.lower() for name in wanted}
    listed = {name for name in manifest.read(drive.folder) if name.startswith("firmware/")}
    dropped = [name for name in listed | ours if name.lower() not in spellings]
    present = {name: data for name in [*wanted, *dropped] if (data := drive.read(name)) is not None}
    write = {name: data for name, data in wanted.items() if present.get(name) != data}
    outdated = {name for name, data in present.items() if wanted.get(name) != data}
    theirs = outdated - ours - {manifest.NAME}
    theirs |= {name for name in write if drive.holds(name) and name not in present}
    theirs |= {name for name in (SPARE, history.NAME) if drive.is_folder(name)}
    theirs |= set(_rivals(drive, files)) - ours
    # In this order, a folder's files come before the folder.
    set_aside = {name: drive.backup_name(name) for name in sorted(theirs, reverse=True)}
    backups = [new for name, new in set_aside.items() if not is_the_games(drive.read(name))]

    no_longer_in_the_way = [
        one
        for one in past.backups
        if original_name(one) not in wanted and not one.startswith("firmware")
    ]
    give_back = giving_back(drive, no_longer_in_the_way, ours)
    is_needed = bool(spare or write or outdated or theirs or give_back.put_back)
    replace = {
        name: write.pop(name) for name in _IMPORTED_BY_THE_OWNER if name in {*write} - theirs
    }
    write.pop(start, None)
    write[start] = files[start]
    remove = sorted((outdated & ours) - {start, *replace, *give_back.put_back})
    litter = drive.litter([*({*present} - theirs), SPARE, history.NAME])
    future = History(beside, past.backups + backups)

    # These are written before any of the old game can go.
    first = [spare or b"", future.encoded(), STAND_IN, *replace.values()]
    at_first = sum(map(room, first)) + (room(present.get(start, b"")) if start in theirs else 0)
    at_first -= sum(room(drive.read(name) or b"") for name in litter)
    later = sum(map(room, write.values())) + _FOLDER_ROOM * len(folders_of(write))
    later -= sum(room(present[name]) for name in remove)
    return Plan(
        spare=spare,
        litter=litter,
        history=future,
        start=start,
        set_aside=set_aside,
        replace=replace,
        give_back=give_back,
        remove=remove,
        write=write,
        is_needed=is_needed or bool(litter) or beside != past.beside,
        room_needed=at_first + max(later, 0),
    )


def _as_a_guest(
    drive: Drive, files: Mapping[str, bytes], past: History, ours: set[str]
) -> dict[str, bytes]:
    """Our `boot.py` is at the top only if the owner has none."""
    placed = {GUEST_BOOT: files[BOOT], **files, GUEST_START: files[START]}
    del placed[START]
    has_one = (drive.holds(BOOT) and BOOT not in ours) or drive.holds("boot.txt")
    if has_one or BOOT in map(original_name, past.backups):
        del placed[BOOT]
    return placed


def _rivals(drive: Drive, files: Mapping[str, bytes]) -> Iterator[str]:
    """What CircuitPython would import in place of these files, and what blocks their folders."""
    names, folders = [], folders_of(files)
    for folder in folders:
        if drive.holds(folder) and not drive.is_folder(folder):
            yield folder
        names += [stem + end for stem in (folder, f"{folder}/__init__") for end in _ENDS]
    for name in files:
        stem, _, suffix = name.rpartition(".")
        if suffix not in ("py", "mpy") or "/" not in name:
            continue
        names.append(f"{stem}.py")
        if drive.is_folder(stem) and stem not in folders:
            yield stem
    yield from (name for name in names if name not in files and drive.holds(name))
