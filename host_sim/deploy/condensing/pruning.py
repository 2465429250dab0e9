"""Takes out what nothing on the board uses, such as a method that is only for the laptop."""

import ast
from collections import defaultdict
from collections.abc import Collection

from host_sim.deploy.condensing.constants import is_literal
from host_sim.deploy.condensing.naming import is_free
from host_sim.deploy.condensing.trees import Modules


def prune(modules: Modules, kept: Collection[str]) -> None:
    """`kept` are the names that may be used in ways that the code does not show."""
    unused = _Unused(kept)
    while unused.drop(modules):  # what has gone may have been the last use of something else
        pass


class _Unused:
    def __init__(self, kept: Collection[str]) -> None:
        self._kept = kept

    def drop(self, modules: Modules) -> bool:
        """False if there was nothing to drop."""
        used, attributes = defaultdict[str | None, set[str]](set), set()
        for module, tree in modules.items():
            for node in ast.walk(tree):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                    used[module].add(node.id)
                elif isinstance(node, ast.Attribute):
                    attributes.add(node.attr)
                elif isinstance(node, ast.ImportFrom):
                    used[node.module].update(alias.name for alias in node.names)
        dropped = False
        for module, tree in modules.items():
            dropped |= self._drop_from(tree.body, used[module])
            for node in tree.body:
                if isinstance(node, ast.ClassDef):
                    dropped |= self._drop_from(node.body, attributes | used[module])
        return dropped

    def _drop_from(self, body: list[ast.stmt], used: set[str]) -> bool:
        def is_unused(name: str) -> bool:
            return name not in used and is_free(name, self._kept)

        before = _size(body)
        for node in list(body):
            match node:
                case ast.FunctionDef(name) | ast.ClassDef(name) if is_unused(name):
                    body.remove(node)
                case ast.Assign([ast.Name(name)], value) if is_literal(value) and is_unused(name):
                    body.remove(node)
                case ast.ImportFrom(names=names):
                    node.names = [one for one in names if not is_unused(one.asname or one.name)]
                    if not node.names:
                        body.remove(node)
        return _size(body) < before


def _size(body: list[ast.stmt]) -> int:
    return sum(len(node.names) if isinstance(node, ast.ImportFrom) else 1 for node in body)
