"""What a board gets: the files that the handheld uses, and no others."""

import functools
from importlib.metadata import distribution
from pathlib import Path

from firmware.engine.book import OTHERS
from host_sim.books.encode import merge
from host_sim.deploy.bytecode import Compiler
from host_sim.deploy.imports import does_nothing, module_name, reachable
from host_sim.deploy.joining import LINES, join
from host_sim.deploy.slimming import Names, with_short_names, without_type_checking
from host_sim.errors import Failure
from host_sim.sources import DRIVERS, drive_files

LICENSES = "lib/licenses.txt"
JOINED = "firmware/joined.txt"  # where a traceback's line is in the source
PROGRAMS = ("boot.py", "code.py")  # CircuitPython runs these only as source
SCREENS = "firmware/screens/"  # the router loads these by name, which no import statement shows
# docs/api.md promises these on the board, whatever the game itself comes to need.
PUBLIC = (
    "firmware.console.classic",
    "firmware.console.text_game",  # its base class
    "firmware.engine.codes",
    "firmware.engine.dice",
    "firmware.engine.game",
    "firmware.engine.rules",
)
_ONE_BOOK = f"firmware/engine/books/{OTHERS}.book"
_PROBED = ("App", "step")  # a program may wrap the loop, as the benchmark's does
_ON_HARDWARE = ("firmware.distress", "firmware.packs.drivers", "firmware.packs.settings")


def payload(source: bool = False, compiler: Compiler | None = None) -> dict[str, bytes]:
    """Each path on the drive with its content: bytecode, unless `source`. `code.py` is last."""
    compiler = None if source else compiler or Compiler()
    files = {LICENSES: _licenses()}
    contents = {name: path.read_bytes() for name, path in used_files().items()}
    if compiler:
        contents = condensed(contents)
    for name, content in contents.items():
        is_module = name.endswith(".py") and name not in PROGRAMS
        if compiler and is_module and (compiled := compiler.compile(name, content)):
            name, content = name.removesuffix(".py") + ".mpy", compiled
        files[name] = content
    return files


def used_files() -> dict[str, Path]:
    """`drive_files`, less the modules that nothing imports and the empty `__init__.py` files.

    CircuitPython takes a bare folder for a package, and each import costs it a garbage collection.
    """
    files = drive_files()
    modules = {name: path.read_bytes() for name, path in files.items() if name.endswith(".py")}
    roots = [module_name(name) for name in modules if name in PROGRAMS or name.startswith(SCREENS)]
    try:
        used = reachable(modules, [*roots, *PUBLIC])
    except SyntaxError as error:
        raise Failure(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    used -= {name for name in used if name.endswith("/__init__.py") and does_nothing(modules[name])}
    return {name: path for name, path in files.items() if name in used or name not in modules}


def condensed(contents: dict[str, bytes]) -> dict[str, bytes]:
    """The same program, as source that takes the board less time and room once compiled."""
    return dict(_condensed(tuple(contents.items())))


@functools.cache
def _condensed(items: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    contents = dict(items)
    ours = [name for name in contents if name.startswith("firmware/") and name.endswith(".py")]
    # A Mac can add 4 kB to each file. The presets come first, where they are found soonest.
    books = sorted((name for name in contents if name.endswith(".book")), key=_ONE_BOOK.__eq__)
    others = {name: content for name, content in contents.items() if name not in ours + books}
    modules, parts = join({name: without_type_checking(contents[name]) for name in ours}, PUBLIC)
    made = with_short_names(modules, _kept_names(modules | others)) | {JOINED: _index(parts)}
    if books:
        made[_ONE_BOOK] = merge(contents[name] for name in books)
    return made | others


def _kept_names(files: dict[str, bytes]) -> set[str]:
    """Those of the public modules, of the libraries and programs, and of the board's own parts."""
    kept = set(_PROBED)
    for path, source in files.items():
        if module_name(path) in _ON_HARDWARE:
            kept |= Names(source).borrowed
        elif module_name(path) in PUBLIC:
            kept |= {name for name in Names(source).all if not name.startswith("_")}
        elif path.endswith(".py") and not path.startswith("firmware/"):
            kept |= Names(source).all
    return kept


def _index(parts: dict[str, list[str]]) -> bytes:
    lines = [f"Line {3 * LINES + 57} of a joined module is line 57 of its part 3."]
    for home, some in parts.items():
        names = (f"{at} {part.removeprefix('firmware.')}" for at, part in enumerate(some))
        lines.append(f"{home}: {', '.join(names)}")
    return "\n".join([*lines, ""]).encode()


def _licenses() -> bytes:
    """Compiling drops the comments that name the drivers' authors, so those are kept here."""
    notices = []
    for name, project in DRIVERS.items():
        package = distribution(project)
        source = Path(str(package.locate_file(name))).read_text(encoding="utf-8")
        authors = source.partition("\n\n")[0]
        terms = package.read_text("licenses/LICENSE") or package.read_text("LICENSE")
        if not terms:
            raise Failure(f"{project} has lost its license file; install it again")
        notices.append(f"{project} {package.version}\n\n{authors}\n\n{terms.strip()}\n")
    return f"\n{'-' * 78}\n\n".join(notices).encode()
