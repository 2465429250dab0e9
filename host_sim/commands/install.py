"""`deploy`, `remove` and `bundle`."""

import contextlib
import os
import shutil
from argparse import Namespace
from pathlib import Path

from host_sim.common.errors import Failure, WrongCall, printable, reason
from host_sim.common.files import write_whole
from host_sim.common.sources import PROGRAMS
from host_sim.deploy import bytecode, guest_lines, pinouts, removal, uf2, zip_and_uf2
from host_sim.deploy.board import Board
from host_sim.deploy.drive import Drive
from host_sim.deploy.finder import check_drive, find_drive
from host_sim.deploy.payload import payload
from host_sim.deploy.plan import Plan
from host_sim.deploy.upgrade import upgrade

_EJECT = "Eject the drive before you unplug the board."
_SLOWER = "Using source, which works the same but is slower"
_BOOT_LOADER = {
    uf2.PICO: "Hold BOOTSEL as you plug in a Pico",
    uf2.MACROPAD: "Hold the knob down as you plug in a MacroPad",
}
_TRAPS = {
    "code.txt": "CircuitPython runs code.txt in place of code.py: rename it to play.",
    "settings.toml.txt": (
        "settings.toml.txt is not read: rename it to settings.toml. Windows hides the .txt until"
        " you turn on File name extensions, under View."
    ),
}


def deploy(options: Namespace) -> None:
    folder = _folder(options)
    drive, board = Drive(folder), Board.of_drive(folder)
    if board:
        for warning in board.check(folder, options.force):
            _tell(warning)
    elif drive.holds("boot_out.txt"):
        _tell("boot_out.txt names no CircuitPython, so this is taken for a current Pico.")
    done = upgrade(drive, _files(options, board), _tell, options.beside)
    beside = done.history.beside
    for name, advice in _TRAPS.items():
        if drive.holds(name) and not (beside and name == "code.txt"):
            _tell(advice)
    where = f"{folder}, beside your program" if beside else folder
    print(printable(f"Mastermind is on {where}. {_EJECT}"))
    for line in [
        *(guest_lines.to_add(drive) if beside else _ways_back(drive, done)),
        *pinouts.report(folder),
    ]:
        _tell(line)


def remove(options: Namespace) -> None:
    drive = Drive(_folder(options))
    if removal.remove(drive, _tell):
        print(printable(f"Mastermind is off {drive.folder}. {_EJECT}"))
        _tell(
            "Then plug it in again, to restart it. The saved game and the records stay in its nvm."
        )
    else:
        print(printable(f"Mastermind is not on {drive.folder}."))
    for line in guest_lines.to_take_out(drive):
        _tell(line)


def bundle(options: Namespace) -> None:
    target: Path = options.file
    kind = target.suffix.lower()
    if kind == ".zip" and options.circuitpython:
        raise WrongCall("--circuitpython goes with a .uf2 file; a zip holds only the game")
    if kind == ".zip":
        _save(target, zip_and_uf2.as_zip(_files(options, None)))
        advice = (
            "On CIRCUITPY, rename your own code.py and boot.py to code.py.bak and boot.py.bak,"
            " and delete an older game's firmware folder. Then unpack the zip there."
        )
    elif kind == ".uf2":
        image = _circuitpython(options)
        _save(target, zip_and_uf2.as_uf2(_files(options, image.board), image))
        advice = (
            f"{_BOOT_LOADER[image.board.name]}, and drop it on RPI-RP2. It is for a board with"
            " no CIRCUITPY drive yet: it replaces the whole CIRCUITPY drive, settings.toml too,"
            " and keeps the saved game and the records."
        )
    else:
        raise WrongCall(f"a bundle's name ends in .zip or .uf2, and {target} does not")
    print(printable(f"Wrote {target}. {advice}"))


def _folder(options: Namespace) -> Path:
    if options.folder == "":  # as an unset shell variable gives; Path would take it for "."
        raise WrongCall("the folder's name is empty")
    folder = Path(options.folder) if options.folder else find_drive()
    check_drive(folder)
    return folder


def _ways_back(drive: Drive, done: Plan) -> list[str]:
    """If the game has taken the place of a program."""
    moved = [name for name in PROGRAMS if done.set_aside.get(name) in done.history.backups]
    program = moved[-1] if moved else guest_lines.hidden_program(drive)
    if not program:
        return []
    return [
        f"The game now runs in place of your {program}. You can change that:",
        "    mastermind remove             takes the game off, and puts your files back",
        "    mastermind deploy --beside    puts your program in charge, to start the game from it",
    ]


def _circuitpython(options: Namespace) -> uf2.Image:
    where = f"get {uf2.DOWNLOAD}"
    if not options.circuitpython:
        raise WrongCall(f"a .uf2 bundle needs --circuitpython UF2; {where}")
    path = Path(os.path.expanduser(options.circuitpython))  # make hands a ~ on as it is
    if os.path.realpath(path) == os.path.realpath(options.file):
        raise WrongCall(f"the bundle would replace {path}; give it another name")
    try:
        image = uf2.read(path)
    except OSError as error:
        raise WrongCall(f"cannot read {path}: {reason(error)}") from None
    except uf2.WrongImage as error:
        raise WrongCall(f"{path} {error}; {where}, or make a .zip, which suits any board") from None
    for warning in image.board.check(path):
        _tell(warning)
    return image


def _files(options: Namespace, board: Board | None) -> dict[str, bytes]:
    """Bytecode where that is asked for and safe. Otherwise source, with a line that says why."""
    if options.source:
        return _source(board)
    is_newer = board is not None and board.is_newer_than_known
    if options.mpy_cross is not None:
        return payload(compiler=_named_compiler(options.mpy_cross, any_format=is_newer))
    if board and is_newer:
        why = f"CircuitPython {board.version} is newer than those known to take this bytecode"
        return _source(board, f"{why}. --mpy-cross PATH takes its own compiler")
    try:
        compiler = bytecode.Compiler()
    except bytecode.NoCompiler as cause:
        return _source(board, f"{cause}. --mpy-cross PATH takes another compiler")
    return payload(compiler=compiler)


def _source(board: Board | None, why: str = "") -> dict[str, bytes]:
    if board and not board.takes_source:
        otherwise = (
            f", and {why}. The release's mastermind.zip needs none, on CircuitPython 9 or 10"
        )
        raise Failure(
            f"a {board.name} has too little room and memory for source"
            + (otherwise if why else "; deploy without --source")
        )
    if why:
        _tell(f"{_SLOWER}: {why}.")
    return payload(source=True)


def _named_compiler(name: str, any_format: bool) -> bytecode.Compiler:
    if not name:
        raise WrongCall("the name after --mpy-cross is empty")
    name = os.path.expanduser(name)
    try:
        compiler = bytecode.Compiler(name if os.path.isfile(name) else shutil.which(name) or name)
    except bytecode.NoCompiler as cause:
        raise WrongCall(f"--mpy-cross: {cause}") from None
    if compiler.format != bytecode.FORMAT and not any_format:
        raise WrongCall(
            f"{name} writes bytecode of format {compiler.format}, and CircuitPython 9 and 10"
            f" load format {bytecode.FORMAT}"
        )
    return compiler


def _save(target: Path, content: bytes) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, content)
    except OSError as error:
        raise Failure(f"cannot write {target}: {reason(error)}") from None


def _tell(line: str) -> None:
    with contextlib.suppress(OSError):  # a reader that has left must not cut a deploy off
        print(printable(line), flush=True)
