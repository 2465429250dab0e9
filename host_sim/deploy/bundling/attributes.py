"""Shortens private attributes. Those that can never be on one object share a short name."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Collection

from host_sim.deploy.bundling.module import Module
from host_sim.deploy.bundling.naming import Names
from host_sim.deploy.bundling.scopes import bindings, own_nodes

_ATTRIBUTE_HOOKS = ("__getattr__", "__setattr__")


def shorten_attributes(modules: Collection[Module], names: Names) -> dict[str, str]:
    """Changes the trees. Gives each name that it has changed, with the new one."""
    classes = _Classes(modules, names)
    short: dict[str, str] = {}
    hierarchies = classes.hierarchies()
    for name in sorted(set[str]().union(*hierarchies) - classes.kept):
        if names.is_free(name):
            near = {short.get(other) for some in hierarchies if name in some for other in some}
            short[name] = next(one for one in names.short_names() if one not in near)
    for node, field in classes.references:
        setattr(node, field, short.get(getattr(node, field), getattr(node, field)))
    return short


class _Classes:
    """What each class calls its members. Classes of one name count as one, to be safe.

    A member is `kept` unless it is reached only as `self._name`, from within a class.
    """

    def __init__(self, modules: Collection[Module], names: Names) -> None:
        self.kept: set[str] = set()
        self.references: list[tuple[ast.AST, str]] = []  # each node, with its field for the name
        self._members: dict[str, set[str]] = defaultdict(set)
        self._bases: dict[str, set[str]] = defaultdict(set)
        self._exposed: set[str] = set()  # other code may list or use their members
        self._all_exposed = False
        for module in modules:
            self._analyze(module, names)

    def hierarchies(self) -> list[set[str]]:
        """The members of each class, with those that it inherits."""
        hierarchies = []
        for name in list(self._members):
            ancestors = [name]
            for one in ancestors:
                ancestors += self._bases[one] - {*ancestors}
            hierarchies.append(set[str]().union(*(self._members.get(one, ()) for one in ancestors)))
            is_known = all(one in self._members or hasattr(builtins, one) for one in ancestors)
            if self._all_exposed or self._exposed.intersection(ancestors) or not is_known:
                self.kept |= hierarchies[-1]
        return hierarchies

    def _analyze(self, module: Module, names: Names) -> None:
        owners = {}  # the class that each node is in
        for node in module.nodes:
            if isinstance(node, ast.ClassDef):
                owners.update(dict.fromkeys(ast.walk(node), node.name))
                self._analyze_body(node, names)
                self.kept |= module.bound.keys() & bindings(node)  # as in `_SIZE = _SIZE + 1`
        libraries = {name for name, (origin, _) in module.imported().items() if not origin}
        for node in module.nodes:
            match node:
                case ast.Attribute(held, "__dict__") | ast.Call(ast.Name("vars" | "dir"), [held]):
                    root = ast.unparse(held).partition(".")[0]
                    if ast.unparse(held) == "self" and node in owners:
                        self._exposed.add(owners[node])
                    elif root not in libraries or root == "firmware":
                        self._all_exposed = True
                case ast.Attribute(ast.Name("self"), name) if node in owners:
                    self._members[owners[node]].add(name)
                    self.references.append((node, "attr"))
                case ast.Attribute(holder, name):
                    self.kept.add(name)
                    self._exposed.add(getattr(holder, "id", ""))  # as in `Other.method(self)`
                case ast.Call(ast.Name("type"), [_, _, _]):
                    self._all_exposed = True

    def _analyze_body(self, node: ast.ClassDef, names: Names) -> None:
        own = set(bindings(node))
        self._members[node.name] |= own
        self._bases[node.name].update(map(ast.unparse, node.bases))
        if own.intersection(_ATTRIBUTE_HOOKS) or node.decorator_list:
            self._exposed.add(node.name)
        for one in own_nodes(node):
            if isinstance(one, ast.FunctionDef) and not names.keeps_function_names:
                self.references.append((one, "name"))
            elif isinstance(one, ast.Name) and one.id in own:
                self.references.append((one, "id"))
            elif name := getattr(one, "asname", None) or getattr(one, "name", None):
                self.kept.add(name)
