"""Works out what must change on a drive, and touches nothing."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from host_sim.deploy import manifest
from host_sim.deploy.drive import Drive
from host_sim.deploy.fat import room

_ENDS = (".py", ".mpy")
_FOLDER_ROOM = 2048  # about twenty long names

START = "code.py"
STAND_IN = (Path(__file__).with_name("programs") / "unfinished.py").read_bytes()


@dataclass(frozen=True)
class Plan:
    """`code.py` is in none of the lists: it goes first, and comes back last."""

    spare: bytes | None  # unless the drive has it
    litter: list[str]  # of use to no version of the game
    remove: list[str]  # ours, and out of date
    set_aside: list[str]  # somebody's, and in the way
    write: dict[str, bytes]  # the manifest first
    start_is_theirs: bool
    is_needed: bool
    room_needed: int  # more than is taken now, in bytes


def plan(drive: Drive, files: Mapping[str, bytes]) -> Plan:
    listed = manifest.read(drive.folder)
    wanted = {manifest.NAME: manifest.describe(files), **files}
    # A drive may ignore letter case, and then another spelling is the same file.
    spellings = {name.lower() for name in wanted}
    dropped = [name for name in listed if name.lower() not in spellings]
    present = {name: data for name in [*wanted, *dropped] if (data := drive.read(name)) is not None}
    spare = wanted.pop(manifest.SPARE, None)
    if spare and len(present.pop(manifest.SPARE, b"")) == len(spare):
        spare = None
    write = {name: data for name, data in wanted.items() if present.get(name) != data}
    outdated = {name for name, data in present.items() if wanted.get(name) != data}
    ours = {name for name in outdated if manifest.digest(present[name]) == listed.get(name)}
    if present.get(START, b"").partition(b"\n")[0] == STAND_IN.partition(b"\n")[0]:
        ours.add(START)
    theirs = outdated - ours - {manifest.NAME}
    in_the_way = {name for name in write if drive.holds(name) and name not in present}
    in_the_way |= set(_rivals(drive, files)) - ours

    litter = drive.litter([*present, manifest.SPARE, *_folders(present)])
    remove = sorted(ours - {START})
    # The stand-in and a copy of their code.py are written before any of the old game can go.
    at_first = (
        room(spare or b"") + room(STAND_IN) + (room(present[START]) if START in theirs else 0)
    )
    at_first -= sum(room(drive.read(name) or b"") for name in litter)
    later = sum(map(room, (write | {START: files[START]}).values()))
    later += _FOLDER_ROOM * len(_folders(write)) - sum(room(present[name]) for name in remove)
    return Plan(
        spare=spare,
        litter=litter,
        remove=remove,
        set_aside=sorted(
            (theirs - {START}) | in_the_way, reverse=True
        ),  # each folder's files first
        write={name: data for name, data in write.items() if name != START},
        start_is_theirs=START in theirs,
        is_needed=bool(spare or write or outdated or in_the_way or litter),
        room_needed=at_first + max(later, 0),
    )


def _rivals(drive: Drive, files: Mapping[str, bytes]) -> Iterator[str]:
    """What CircuitPython would import in place of these files, and what blocks their folders."""
    names, folders = [], _folders(files)
    for folder in folders:
        if drive.holds(folder) and not drive.is_folder(folder):
            yield folder
        if folder != "lib":
            names += [stem + end for stem in (folder, f"{folder}/__init__") for end in _ENDS]
    for name in files:
        stem, _, suffix = name.rpartition(".")
        if suffix not in ("py", "mpy") or "/" not in name:
            continue
        names.append(f"{stem}.py")
        if drive.is_folder(stem) and stem not in folders:
            yield stem
        if name.startswith("lib/"):  # the drive's top is searched first
            names += [stem.removeprefix("lib/") + end for end in _ENDS]
    yield from (name for name in names if name not in files and drive.holds(name))


def _folders(names: Iterable[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}
