"""What a board gets: the files that the handheld uses, and no others."""

import functools
from importlib.metadata import distribution
from pathlib import Path

from firmware.engine.book import OTHERS
from host_sim.books.encode import merge
from host_sim.deploy.bytecode import Compiler
from host_sim.deploy.condensing import PUBLIC, condense
from host_sim.deploy.imports import does_nothing, module_name, reachable
from host_sim.errors import Failure
from host_sim.sources import DRIVERS, drive_files

LICENSES = "lib/licenses.txt"
PROGRAMS = ("boot.py", "code.py")  # CircuitPython runs these only as source
SCREENS = "firmware/screens/"  # the router loads these by name, which no import statement shows
_ONE_BOOK = f"firmware/engine/books/{OTHERS}.book"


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
    outside = [content for name, content in others.items() if name.endswith(".py")]
    made = condense({name: contents[name] for name in ours}, outside)
    if books:
        made[_ONE_BOOK] = merge(contents[name] for name in books)
    return made | others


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
