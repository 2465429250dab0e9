"""Follows imports through the files of a drive, without running any of them."""

import ast
import functools
import importlib.util
from collections.abc import Iterable, Iterator, Mapping

from host_sim.common.errors import Failure
from host_sim.common.sources import LIB

_SEARCHED = (LIB, "")
_LOADER = "firmware/modules.py"  # it imports the screens by name, for the router


def reachable(files: Mapping[str, bytes], roots: Iterable[str]) -> set[str]:
    """The paths of the modules named in `roots`, and of all that those import in turn.

    A name that is in no file is passed over: it is built in, or is no module at all.
    """
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        module = waiting.pop()
        if "." in module:
            waiting.append(module.rpartition(".")[0])
        path = _path_of(module, files)
        if path and path not in found:
            found.add(path)
            waiting += imported_by(path, files[path])
    return found


def module_name(path: str) -> str:
    """`firmware.app` for `firmware/app.py` or `firmware/app.mpy`."""
    return path.removeprefix(LIB).rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def does_nothing(source: bytes) -> bool:
    """It holds a docstring at most."""
    tree = ast.parse(source)
    return len(tree.body) == (ast.get_docstring(tree) is not None)


def _path_of(module: str, files: Mapping[str, bytes]) -> str | None:
    stem = module.replace(".", "/")
    spellings = (f"{top}{stem}{end}" for top in _SEARCHED for end in ("/__init__.py", ".py"))
    return next((path for path in spellings if path in files), None)


def named_as_text(node: ast.AST) -> list[str]:
    """The module in a text such as `"firmware.extra"`, which may be imported by that name."""
    text = getattr(node, "value", None)
    return [text] if isinstance(text, str) and text.startswith("firmware.") else []


@functools.cache
def imported_by(path: str, source: bytes) -> tuple[str, ...]:
    return tuple(_imports(ast.parse(source, path), path))


def _imports(node: ast.AST, path: str) -> Iterator[str]:
    children = ast.iter_child_nodes(node)
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            package = path.removeprefix(LIB).rpartition("/")[0].replace("/", ".")
            module = importlib.util.resolve_name("." * level + (module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in names)
        case ast.If(ast.Name("TYPE_CHECKING"), _, otherwise):
            children = iter(otherwise)
        case ast.Call(ast.Name("__import__"), [name, *_]) if path != _LOADER:
            if not isinstance(name, ast.Constant):
                raise Failure(
                    f"{path}, line {node.lineno}: the build cannot tell which module this imports;"
                    ' write an import statement for each, or a whole name such as "firmware.extra"'
                )
    yield from named_as_text(node)
    for child in children:
        yield from _imports(child, path)
