"""Joins modules that the board loads together, so that the source need not.

Each import costs the chip a garbage collection, and each module some memory of its own. Each of the
router's packs becomes one module, and so does each package's share of what is always loaded.
"""

import ast
import functools
import graphlib
import re
from collections.abc import Collection, Mapping
from importlib.util import resolve_name

from host_sim.deploy.imports import module_name
from host_sim.errors import Failure

LINES = 1000  # so that line 3057 of a joined module is line 57 of its part number 3
_ALWAYS = "firmware.app"  # with all that it imports
_ROUTER = "firmware.router"
_JOINED = "firmware.packs."
# Where what is always loaded goes, by its own name or else its package's. The last resort needs
# only the drivers and ui, so those do without the state. And a garbage collection starts from the
# module that is running: from the router's, more would overflow its stack, and double its time.
_HOMES = {
    "setup": "packs.drivers",
    "drivers": "packs.drivers",
    "state": "packs.state",
    "ui": "packs.ui",
    "router": "packs.ui",
    "ui.device": "app",
    "recovery": "app",
    "app": "app",
}


def join(
    modules: Mapping[str, bytes], public: Collection[str]
) -> tuple[dict[str, bytes], dict[str, list[str]]]:
    """The sources by their paths, and the parts of each that is joined. None is `public`."""
    sources = {module_name(path): source.decode() for path, source in modules.items()}
    parts = _always_loaded(sources)
    if _ROUTER in sources:
        sources[_ROUTER], packs = _repacked(sources[_ROUTER], public)
        for home, some in packs.items():
            parts[home] = [one for one in _in_import_order(some, sources) if one in some]
    # A module that is in several packs is imported from the first, except within the others.
    homes = {part: home for home, some in reversed(parts.items()) for part in some}
    joined = {
        path: _redirect(module_name(path), sources[module_name(path)], homes)
        for path in modules
        if module_name(path) not in homes
    }
    for home, some in parts.items():
        own = homes | dict.fromkeys(some, home)
        redirected = {part: _redirect(part, sources[part], own) for part in some}
        joined[home.replace(".", "/") + ".py"] = _concatenate(redirected)
    return {path: source.encode() for path, source in joined.items()}, parts


def _always_loaded(sources: Mapping[str, str]) -> dict[str, list[str]]:
    """The engine's share is left out: it stays as it is, for its public names."""
    parts: dict[str, list[str]] = {}
    for name in _in_import_order([_ALWAYS], sources):
        own = name.removeprefix("firmware.")
        if home := _HOMES.get(own) or _HOMES.get(own.partition(".")[0]):
            parts.setdefault(f"firmware.{home}", []).append(name)
    return parts


def _repacked(router: str, public: Collection[str]) -> tuple[str, dict[str, list[str]]]:
    """The router with a table that names the joined modules, and the parts of those."""
    table = re.search(r'^PACKS = (""".*?""")', router, re.MULTILINE | re.DOTALL)
    if not table:
        raise Failure("firmware/router.py has no table of PACKS")
    rows, packs = "\n", {}
    for pack, *words in map(str.split, ast.literal_eval(table[1]).strip().splitlines()):
        kept = [word for word in words if word[0] == "+" or f"firmware.{word}" in public]
        if parts := [f"firmware.{word}" for word in words if word not in kept]:
            packs[_JOINED + pack] = parts
            kept.append((_JOINED + pack).removeprefix("firmware."))
        rows += " ".join([pack, *kept]) + "\n"
    return router.replace(table[1], repr(rows) + "\n" * table[1].count("\n")), packs


def _in_import_order(roots: list[str], sources: Mapping[str, str]) -> list[str]:
    graph: dict[str, list[str]] = {}
    waiting = [root for root in roots if root in sources]
    while waiting:
        name = waiting.pop()
        graph[name] = [one for one in _imports(name, sources[name]) if one in sources]
        waiting += [one for one in graph[name] if one not in graph]
    return list(graphlib.TopologicalSorter(graph).static_order())


@functools.cache
def _imports(name: str, source: str) -> list[str]:
    found = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom):
            module = _origin(node, name)
            found += [module, *(f"{module}.{alias.name}" for alias in node.names)]
    return found


def _origin(node: ast.ImportFrom, importer: str) -> str:
    return resolve_name("." * node.level + (node.module or ""), importer.rpartition(".")[0])


def _redirect(name: str, source: str, homes: Mapping[str, str]) -> str:
    """Points each import of a part at its home, on the line where it stood."""
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.ImportFrom) or not node.end_lineno:
            continue
        module = _origin(node, name)
        wanted = {alias.asname or alias.name: alias.name for alias in node.names}
        moved = module in homes or any(f"{module}.{one}" in homes for one in wanted.values())
        if moved or (node.level and name in homes):
            bindings = (_bind(*pair, module, homes.get(name), homes) for pair in wanted.items())
            line = " " * node.col_offset + _merged([one for one in bindings if one])
            blanks = [""] * (node.end_lineno - node.lineno)
            lines[node.lineno - 1 : node.end_lineno] = [line, *blanks]
    return "\n".join(lines)


def _merged(statements: list[str]) -> str:
    """On one line, and where they import from one module, as one import."""
    heads = {one.partition(" import ")[0] for one in statements}
    if len(heads) > 1 or not all(one.startswith("from ") for one in statements):
        return "; ".join(statements)
    names = ", ".join(one.partition(" import ")[2] for one in statements)
    return names and f"{heads.pop()} import {names}"


def _bind(to: str, name: str, module: str, own_home: str | None, homes: Mapping[str, str]) -> str:
    if f"{module}.{name}" in homes:  # the part itself, whose names are all in its home
        return f"{to} = __import__({homes[f'{module}.{name}']!r}, None, None, ('__name__',))"
    if module in homes and homes[module] == own_home:
        return "" if to == name else f"{to} = {name}"
    return f"from {homes.get(module, module)} import {name} as {to}"


def _concatenate(parts: Mapping[str, str]) -> str:
    whole, owners = "", dict[str, str]()
    for number, (part, source) in enumerate(parts.items()):
        path = part.removeprefix("firmware.").replace(".", "/")
        source = source.replace("__file__", f'(__file__.rpartition("packs")[0] + "{path}.py")')
        for name, meaning in _globals(ast.parse(source)):
            if name.startswith("_"):
                source = re.sub(rf"(?<![.\w]){name}\b", f"{name}_{number}", source)
            elif owners.setdefault(name, meaning or part) != (meaning or part):
                raise Failure(f"{name} means one thing in {part}, and another beside it: rename it")
        whole += "\n" * (number * LINES - whole.count("\n")) + source
    return whole


def _globals(tree: ast.Module) -> set[tuple[str, str]]:
    """Each name that a module binds, with its origin if it has that from elsewhere."""
    found = set()
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found.add((node.name, ""))
        elif isinstance(node, ast.ImportFrom):
            found |= {(one.asname or one.name, f"{node.module}.{one.name}") for one in node.names}
        else:
            origin = ast.unparse(node) if "__import__" in ast.unparse(node) else ""
            names = (one for one in ast.walk(node) if isinstance(one, ast.Name))
            found |= {(one.id, origin) for one in names if isinstance(one.ctx, ast.Store)}
    return found
