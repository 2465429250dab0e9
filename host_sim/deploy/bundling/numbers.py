"""Puts each named whole number in the places where it is used, which saves its name and bytes."""

import ast
from collections.abc import Iterator

from host_sim.deploy.bundling import trees
from host_sim.deploy.bundling.module import Module
from host_sim.deploy.bundling.naming import Names
from host_sim.deploy.bundling.program import Program


def inline_numbers(program: Program, names: Names) -> None:
    """Only those that are given their value once, and that no other module imports."""
    nodes = (node for module in program.modules.values() for node in module.nodes)
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    for module in program.modules.values():
        shared = {one.name for node in imports if node.module == module.name for one in node.names}
        own = {name for name in names.free_globals(module) if module.bound[name] == 1} - shared
        if module.name not in program.unjoined:
            _inline(module, own)


def _inline(module: Module, own: set[str]) -> None:
    numbers: dict[str, int] = {}
    for node in module.tree.body[:]:
        pairs = dict(_numbers_in(node))
        if pairs and pairs.keys() <= own:
            numbers |= pairs
            module.tree.body.remove(node)
    values: dict[ast.AST, ast.AST] = {
        use: ast.Constant(numbers[use.id]) for use in module.uses if use.id in numbers
    }
    trees.replace(module.tree, values.get)
    module.analyze()


def _numbers_in(node: ast.stmt) -> Iterator[tuple[str, int]]:
    """Of `A = 1` or `A, B = 1, 2`. Any other statement has none."""
    if isinstance(node, ast.Assign) and len(node.targets) == 1:
        targets, values = (getattr(one, "elts", [one]) for one in (node.targets[0], node.value))
        names = [one.id for one in targets if isinstance(one, ast.Name)]
        numbers = [one.value for one in values if isinstance(one, ast.Constant)]
        same_shape = isinstance(node.targets[0], ast.Name) == isinstance(node.value, ast.Constant)
        if same_shape and len(names) == len(targets) == len(values) == len(numbers):
            whole = [one for one in numbers if type(one) is int]
            yield from zip(names, whole, strict=True) if len(whole) == len(names) else ()
