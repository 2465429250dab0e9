"""Swaps the firmware's names for a few short ones, used over and over.

CircuitPython keeps every name that it has ever loaded, at about 16 bytes each, and searches them
all for each name of each import. Past 620 of them, its table grows by 4 kB at once.
"""

import ast
import builtins
import io
import itertools
import re
import string
import types
from collections import defaultdict
from collections.abc import Collection, Iterator

from host_sim.deploy.condensing.scopes import SCOPES, bound_in, own_nodes
from host_sim.deploy.condensing.trees import Modules

_BUILT_IN = builtins, str, bytearray, int, list, dict, set, io.BytesIO, types.GeneratorType
_PYTHONS_OWN = {"self"}.union(*map(dir, (*_BUILT_IN, StopIteration)))
_FIELDS = ("id", "attr", "arg", "name", "asname")  # where a node may hold a name
_WORD = re.compile(r"\w+")


def is_free(name: str, kept: Collection[str]) -> bool:
    """Whether only the firmware's own code needs it. `"on_"` begins names put together later."""
    start = name[: name.find("_", 1) + 1]
    return not (name.startswith("__") or name in _PYTHONS_OWN or name in kept or start in kept)


def shorten(modules: Modules, kept: Collection[str]) -> dict[str, str]:
    """Gives each name that it has changed, with the new one."""
    bound = set[str]().union(*(Names(tree).bound for tree in modules.values()))
    short = _allot({name for name in bound if is_free(name, kept)}, _meetings(modules))
    for node in (node for tree in modules.values() for node in ast.walk(tree)):
        for field in _FIELDS:
            if getattr(node, field, None) in short:
                setattr(node, field, short[getattr(node, field)])
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [short.get(name, name) for name in node.names]
        for text in _tuple_names(node):
            text.value = " ".join(short.get(word, word) for word in str(text.value).split())
    return short


class Names:
    """What a module calls things: `all` its names, and those that it has `bound` itself.

    The `foreign` ones may be looked up as text, or belong to Python. It takes the `borrowed` ones
    from other objects than `self`.
    """

    def __init__(self, tree: ast.Module) -> None:
        self.bound = bound_in(tree)
        self.all: set[str] = set()
        self.foreign: set[str] = set()
        self.borrowed: set[str] = set()
        declared: list[ast.Constant] = []
        libraries: set[str] = set()
        for node in ast.walk(tree):
            self.all |= _held_by(node)
            for text in _tuple_names(node):
                declared.append(text)
                self.bound.update(str(text.value).split())
            match node:
                case ast.arg(name):
                    self.bound.add(name)
                case ast.ClassDef():
                    self.bound |= _members(node)
                case ast.Attribute(ast.Name(owner), name) if owner in libraries:
                    self.foreign.add(name)
                case ast.Attribute(ast.Name("self")):
                    pass
                case ast.Attribute(attr=name, ctx=ast.Store()):  # on who knows what object
                    self.foreign.add(name)
                case ast.Attribute(attr=name):
                    self.borrowed.add(name)
                case ast.keyword(str(name)):
                    self.foreign.add(name)
                case ast.ImportFrom(str(module)) if module.startswith("firmware"):
                    pass
                case ast.Import(names) | ast.ImportFrom(names=names):
                    libraries.update(alias.asname or alias.name for alias in names)
                    self.foreign.update(_WORD.findall(" ".join(alias.name for alias in names)))
                case ast.Constant(str(name)) if name.isidentifier() and node not in declared:
                    self.foreign.add(name)


def _meetings(modules: Modules) -> list[set[str]]:
    """Sets of names that must differ: a module's globals, a function's names, an object's."""
    meetings: list[set[str]] = []
    classes = defaultdict(list)
    for tree in modules.values():
        meetings.append(bound_in(tree))
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                classes[node.name].append(node)
                meetings.append(_variables(own_nodes(node)) | bound_in(node))
            elif isinstance(node, SCOPES):
                meetings.append(_variables(ast.walk(node)) | bound_in(node))
            meetings += [set(str(text.value).split()) for text in _tuple_names(node)]
    for family in ([node] for some in list(classes.values()) for node in some):
        for node in family:
            bases = [one for base in node.bases for one in classes[ast.unparse(base)]]
            family += [one for one in bases if one not in family]
        meetings.append(set[str]().union(*map(_members, family)))
    return meetings


def _allot(names: set[str], meetings: list[set[str]]) -> dict[str, str]:
    """Gives each name the first short one that is free wherever it occurs."""
    places = defaultdict(list)
    for meeting in meetings:
        taken = meeting - names
        for name in meeting & names:
            places[name].append(taken)
    short = {}
    for name in sorted(names, key=lambda name: (-len(places[name]), name)):
        near = set[str]().union(*places[name])
        short[name] = next(one for one in _short_names() if one not in near)
        for taken in places[name]:
            taken.add(short[name])
    return short


def _held_by(node: ast.AST) -> set[str]:
    return {name for field in _FIELDS if isinstance(name := getattr(node, field, None), str)}


def _variables(nodes: Iterator[ast.AST]) -> set[str]:
    return set[str]().union(*(_held_by(one) for one in nodes if not isinstance(one, ast.Attribute)))


def _members(node: ast.ClassDef) -> set[str]:
    attributes = (one for one in ast.walk(node) if isinstance(one, ast.Attribute))
    stored = (one for one in attributes if isinstance(one.ctx, ast.Store))
    return bound_in(node) | {one.attr for one in stored if getattr(one.value, "id", "") == "self"}


def _tuple_names(node: ast.AST) -> list[ast.Constant]:
    """The texts that name a named tuple and its fields, if this makes one."""
    match node:
        case ast.Call(ast.Name("namedtuple"), [ast.Constant() as name, ast.Constant() as fields]):
            return [name, fields]
    return []


def _short_names() -> Iterator[str]:
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_uppercase, repeat=length))
