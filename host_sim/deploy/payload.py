"""What a board gets: the files that the handheld uses, and no others."""

import functools
from importlib.metadata import distribution
from pathlib import Path

from firmware.engine.search.book import OTHERS
from host_sim.books.encode import merge
from host_sim.common.errors import Failure
from host_sim.common.sources import DRIVERS, LIB, PROGRAMS, drive_files, installed_file
from host_sim.deploy.bundling import Bundle, bundle
from host_sim.deploy.bytecode import Compiler, Rejected
from host_sim.deploy.imports import does_nothing, imported_by, module_name, reachable
from host_sim.deploy.manifest import SPARE

LICENSES = LIB + "licenses.txt"
BETWEEN_NOTICES = f"\n{'-' * 78}\n\n"
README = "MASTERMIND.txt"
SIZES = "firmware/sizes.txt"  # `cut_files.py` checks the files against it
# These run before that check, and so stay source.
AS_SOURCE = (*PROGRAMS, "firmware/cut_files.py", "firmware/guest.py")
SPARE_SIZE = 3 * 4096  # room for a save, with a flash sector of margin on each side
SCREENS = "firmware/screens/"  # the router loads these by name, which no import statement shows
# docs/api.md promises these on the board, whatever the game itself comes to need.
PUBLIC = (
    "firmware.console.classic",
    "firmware.engine.codes",
    "firmware.engine.dice",
    "firmware.engine.game",
    "firmware.engine.rules",
)
_README_TEXT = (Path(__file__).with_name("programs") / README).read_bytes()
_ONE_BOOK = f"firmware/engine/search/books/{OTHERS}.book"


def payload(source: bool = False, compiler: Compiler | None = None) -> dict[str, bytes]:
    """Each path on the drive with its content: bytecode, unless `source`.

    The spare file is first, and `code.py` is last.
    """
    contents = {name: path.read_bytes() for name, path in used_files().items()}
    first = {SPARE: bytes(SPARE_SIZE), README: _README_TEXT}
    if source:
        return first | {LICENSES: _licenses()} | contents
    compiler, files = compiler or Compiler(), {LICENSES: _licenses()}
    for name, content in bundled(contents).items():
        is_module = name.endswith(".py") and name not in AS_SOURCE
        try:
            if is_module and (compiled := compiler.compile(name, content)):
                name, content = name.removesuffix(".py") + ".mpy", compiled
        except Rejected as error:
            module, line = bundle_of(contents).source_of(module_name(name), error.line)
            raise Failure(
                f"{module.replace('.', '/')}.py, line {line}: CircuitPython does not take this"
                f" ({error.cause}); docs/changing.md says what to write instead"
            ) from None
        files[name] = content
    return first | {SIZES: _sizes(files)} | files


def used_files() -> dict[str, Path]:
    """`drive_files`, less the modules that nothing imports and the empty `__init__.py` files.

    CircuitPython takes a bare folder for a package, and each import costs it a garbage collection.
    """
    files = drive_files()
    modules = {name: path.read_bytes() for name, path in files.items() if name.endswith(".py")}
    roots = [module_name(name) for name in modules if name in AS_SOURCE or name.startswith(SCREENS)]
    try:
        used = reachable(modules, [*roots, *PUBLIC])
    except SyntaxError as error:
        raise Failure(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    used -= {name for name in used if name.endswith("/__init__.py") and does_nothing(modules[name])}
    return {name: path for name, path in files.items() if name in used or name not in modules}


def bundled(contents: dict[str, bytes]) -> dict[str, bytes]:
    """The same program in fewer files, still as source."""
    # A Mac can add 4 kB to each file. The presets come first, where they are found soonest.
    books = sorted((name for name in contents if name.endswith(".book")), key=_ONE_BOOK.__eq__)
    one_book = {_ONE_BOOK: merge(contents[name] for name in books)} if books else {}
    others = {name: contents[name] for name in contents if not _is_ours(name) and name not in books}
    return bundle_of(contents).files | one_book | others


def bundle_of(contents: dict[str, bytes]) -> Bundle:
    return _bundle_of(tuple(item for item in contents.items() if item[0].endswith(".py")))


@functools.cache
def _bundle_of(sources: tuple[tuple[str, bytes], ...]) -> Bundle:
    others = {name: source for name, source in sources if not _is_ours(name)}
    # Nothing changes in a program or a library, so what it imports has to stay where it is.
    imported = [one for name, source in others.items() for one in imported_by(name, source)]
    fixed = {*imported, *(one.rpartition(".")[0] for one in imported)}
    ours = {name: source for name, source in sources if _is_ours(name)}
    return bundle(ours, [*others.values()], fixed, PUBLIC)


def license_notice(project: str, *credits: str) -> str:
    """An installed project's name and version, any credits, and its terms."""
    package = distribution(project)
    terms = package.read_text("licenses/LICENSE") or package.read_text("LICENSE")
    if not terms:
        raise Failure(f"{project} has lost its license file; install it again")
    return "\n\n".join([f"{project} {package.version}", *credits, terms.strip()]) + "\n"


def _sizes(files: dict[str, bytes]) -> bytes:
    binary = [name for name in files if name.endswith((".mpy", ".book"))]
    return "".join(f"/{one} {len(files[one])}\n" for one in binary).encode()


def _is_ours(name: str) -> bool:
    return name.endswith(".py") and not name.startswith((LIB, *AS_SOURCE))


def _licenses() -> bytes:
    """Compiling drops the comments that name the drivers' authors, so those are kept here."""
    notices = []
    for name, project in DRIVERS.items():
        source = installed_file(project, name).read_text(encoding="utf-8")
        authors = source.partition("\n\n")[0]
        notices.append(license_notice(project, authors))
    return BETWEEN_NOTICES.join(notices).encode()
