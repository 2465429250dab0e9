"""Takes out of the modules what would cost the board memory and do nothing there.

CircuitPython keeps every name that it has ever loaded, at about 16 bytes each, and searches them
all for each name of each import. So the firmware's give way to a few short ones, used over and
over. Every line keeps its number, and so tracebacks still lead to the source.
"""

import ast
import builtins
import io
import itertools
import re
import string
import types
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

_WORD = re.compile(r"\b[A-Za-z_]\w*")
_BUILT_IN = builtins, str, bytearray, int, list, dict, set, io.BytesIO, types.GeneratorType
_PYTHONS_OWN = {"self", "value"}.union(*map(dir, _BUILT_IN))


def without_type_checking(source: bytes) -> bytes:
    lines = source.splitlines(keepends=True)
    for node in filter(_is_for_type_checker, ast.parse(source).body):
        assert node.end_lineno
        lines[node.lineno - 1 : node.end_lineno] = [b"\n"] * (node.end_lineno - node.lineno + 1)
    return b"".join(lines)


def with_short_names(modules: Mapping[str, bytes], kept: Collection[str]) -> dict[str, bytes]:
    """`kept` are the names that code outside these modules may use, or give a meaning."""
    every = [Names(source) for source in modules.values()]
    fixed = _PYTHONS_OWN.union(kept, *map(_WORD.findall, modules), *(one.foreign for one in every))
    # A text such as "on_" begins names that are put together as the program runs.
    starts = ("__", *(word for word in fixed if word.endswith("_") and word != "_"))
    bound = {name for one in every for name in one.bound - fixed if not name.startswith(starts)}
    # One or two letters save nothing, and may be a string's prefix.
    short = _shorten({name for name in bound if len(name) > 2 or name[0] == "_"}, _meetings(every))
    return {
        path: _WORD.sub(lambda found: short.get(found[0], found[0]), source.decode()).encode()
        for path, source in modules.items()
    }


class Names:
    """What a module calls things: `all` its names, and those that it has `bound` itself.

    The `foreign` ones may be looked up as text, or belong to Python. It takes the `borrowed` ones
    from other objects than `self`.
    """

    def __init__(self, source: bytes) -> None:
        tree = ast.parse(source)
        self.bound = _assigned(tree.body)
        self.all: set[str] = set()
        self.foreign: set[str] = set()
        self.borrowed: set[str] = set()
        self.classes: list[ast.ClassDef] = []
        docstrings: set[ast.AST] = set()
        libraries: set[str] = set()
        for node in ast.walk(tree):
            for field in ("id", "attr", "arg", "name", "asname"):
                self.all.add(getattr(node, field, None) or "self")
            match node:
                case ast.Expr(value):
                    docstrings.add(value)
                case ast.arg(name) | ast.FunctionDef(name):
                    self.bound.add(name)
                case ast.ClassDef():
                    self.bound |= _assigned(node.body) | {node.name}
                    self.classes.append(node)
                case ast.Attribute(ast.Name("self"), name, context):
                    self.bound |= {name} if isinstance(context, ast.Store) else set()
                case ast.Attribute(ast.Name(owner), name) if owner in libraries:
                    self.foreign.add(name)
                case ast.Attribute(attr=name):
                    self.borrowed.add(name)
                case ast.keyword(str(name)):
                    self.foreign.add(name)
                case ast.ImportFrom(str(module), level=level) if level or "firmware" in module:
                    self.foreign.update(module.split("."))
                case ast.Import() | ast.ImportFrom():
                    libraries.update(alias.name for alias in node.names)
                    self.foreign.update(_WORD.findall(ast.unparse(node)))
                case ast.Constant(str() | bytes() as value) if node not in docstrings:
                    # As it is written, and as it reads: either may be looked up by name.
                    self.foreign.update(_WORD.findall(f"{value!r} {value!s}"))


def _meetings(modules: list[Names]) -> list[set[str]]:
    """For each module, the names that must differ: its own, and those that its classes inherit."""
    classes = defaultdict(list)
    for node in (node for module in modules for node in module.classes):
        classes[node.name].append(node)
    meetings = []
    for module in modules:
        names, waiting, seen = set(module.all), list(module.classes), set(module.classes)
        while waiting:
            node = waiting.pop()
            names |= _members(node)
            bases = {one for base in node.bases for one in classes[ast.unparse(base)]} - seen
            seen |= bases
            waiting += bases
        meetings.append(names)
    return meetings


def _shorten(names: set[str], meetings: list[set[str]]) -> dict[str, str]:
    """Gives each name the first short one that is free wherever it occurs."""
    taken = [meeting - names for meeting in meetings]
    places = {name: [at for at, one in enumerate(meetings) if name in one] for name in names}
    short = {}
    for name in sorted(names, key=lambda name: (-len(places[name]), name)):
        near = set[str]().union(*(taken[at] for at in places[name]))
        short[name] = next(one for one in _short_names() if one not in near)
        for at in places[name]:
            taken[at].add(short[name])
    return short


def _members(node: ast.ClassDef) -> set[str]:
    methods = {one.name for one in node.body if isinstance(one, ast.FunctionDef)}
    attributes = {one.attr for one in ast.walk(node) if isinstance(one, ast.Attribute)}
    return methods | attributes | _assigned(node.body)


def _assigned(body: list[ast.stmt]) -> set[str]:
    statements = (one for one in body if isinstance(one, ast.Assign | ast.AnnAssign))
    nodes = (node for one in statements for node in ast.walk(one) if isinstance(node, ast.Name))
    return {node.id for node in nodes if isinstance(node.ctx, ast.Store)}


def _is_for_type_checker(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
    return isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "TYPE_CHECKING"


def _short_names() -> Iterator[str]:
    for length in itertools.count(1):
        for letters in itertools.product(string.ascii_letters, repeat=length):
            yield "_" + "".join(letters)
