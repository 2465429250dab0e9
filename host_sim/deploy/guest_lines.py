"""The lines by which an owner's programs start the game: what to add, and what to take out."""

import re
from collections.abc import Iterator

from host_sim.deploy.drive import Drive
from host_sim.deploy.ownership import BOOT, GUEST_BOOT, GUEST_START

# Of each kind, CircuitPython runs the first that it finds.
_PROGRAMS = ("code.txt", "code.py", "main.py", "main.txt")
_BOOTS = ("boot.py", "boot.txt")

FOR_THE_PROGRAM = (
    "from firmware.guest import resume_game, start_game",
    "",
    "resume_game()  # before anything else: goes back to the game after it has tidied its save",
    "start_game()  # wherever you want the game to start, such as on a key",
)
FOR_BOOT = "import firmware.boot"
_IMPORT = re.compile(r"^[^#\n]*\bfirmware(\.| import )(guest|boot)\b", re.MULTILINE)
_CALL = re.compile(r"[^#]*\b(resume_game|start_game)\b")


def to_add(drive: Drive) -> Iterator[str]:
    """What to say after a deploy beside the owner's program. Nothing if the lines are there."""
    texts = _texts(drive)
    if not any("guest" in _imported(text) for text in texts.values()):
        program = next(filter(drive.holds, _PROGRAMS), "code.py")
        yield f"To start the game from your program, add these lines to {program}:"
        yield from _indented(*FOR_THE_PROGRAM)
    boot = next(filter(drive.holds, _BOOTS), BOOT)
    if drive.read(boot) != drive.read(GUEST_BOOT) and "boot" not in _imported(texts.get(boot, "")):
        yield f"To keep the game's save safe from power cuts, put this line at the top of {boot}:"
        yield from _indented(FOR_BOOT)


def to_take_out(drive: Drive) -> Iterator[str]:
    for name, text in _texts(drive).items():
        if _imported(text):
            yield f"Your {name} will fail until you take these lines out of it:"
            numbered = enumerate(text.split("\n"), 1)
            ours = [(at, line) for at, line in numbered if _IMPORT.match(line) or _CALL.match(line)]
            yield from _indented(*(f"line {at}: {line.strip()}" for at, line in ours))


def hidden_program(drive: Drive) -> str | None:
    """One of the owner's that stays where it is, but no longer runs once there is a code.py."""
    return next(filter(drive.holds, _PROGRAMS[2:]), None)


def _texts(drive: Drive) -> dict[str, str]:
    """The owner's programs and modules at the top of the drive."""
    names = {*_PROGRAMS, *_BOOTS, *drive.files_like("[!.]*.py")}
    contents = {name: drive.read(name) for name in sorted(names)}
    ours = {drive.read(GUEST_BOOT), drive.read(GUEST_START)}
    return {
        name: content.decode(errors="replace")
        for name, content in contents.items()
        if content and content not in ours
    }


def _imported(text: str) -> set[str]:
    return {found[2] for found in _IMPORT.finditer(text)}


def _indented(*lines: str) -> list[str]:
    return ["", *(f"    {line}".rstrip() for line in lines), ""]
