"""Gives each global a name that no other has, so that modules can share one namespace."""

import ast
from collections.abc import Collection, Mapping
from importlib.util import resolve_name

from host_sim.deploy.condensing.scopes import bound_in, global_uses, own_nodes
from host_sim.deploy.condensing.trees import Modules, replace


def unique(module: str, name: str) -> str:
    return f"_{module.replace('.', '_')}__{name}"


def is_unique(name: str) -> bool:
    return name.startswith("_firmware_")


def spell_out(name: str, modules: Modules) -> list[str]:
    """Has a module import whole paths, and `sounds.WIN` by name. Gives the modules it imports."""
    tree, whole = modules[name], dict[str, ast.ImportFrom]()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            relative = "." * node.level + (node.module or "")
            node.module, node.level = resolve_name(relative, name.rpartition(".")[0]), 0
    for node in [one for one in tree.body if isinstance(one, ast.ImportFrom)]:
        for alias in [one for one in node.names if f"{node.module}.{one.name}" in modules]:
            by_name = ast.copy_location(ast.ImportFrom(f"{node.module}.{alias.name}", [], 0), node)
            whole[alias.asname or alias.name] = by_name
            node.names.remove(alias)
            tree.body.insert(tree.body.index(node), by_name)
    uses = {use for use in global_uses(tree) if use.id in whole} if whole else set()

    def imported(node: ast.AST) -> ast.AST | None:
        match node:
            case ast.Attribute(ast.Name(module) as use, member) if use in uses:
                whole[module].names.append(ast.alias(member, f"{module}__{member}"))
                return ast.Name(f"{module}__{member}", ast.Load())
        return None

    if whole:
        replace(tree, imported)
    origins = [one.module for one in tree.body if isinstance(one, ast.ImportFrom)]
    return [origin for origin in origins if origin in modules]


def link(modules: Modules, homes: Mapping[str, str]) -> None:
    """A module that stays in place keeps its public names, as does one that is a home itself."""
    renamed: dict[str, dict[str, str]] = {}  # by module, and then by the name that it had there
    for module, tree in modules.items():
        stays = homes.get(module, module) == module
        imports = [one for one in own_nodes(tree) if isinstance(one, ast.alias)]
        own = bound_in(tree) - {one.name for one in imports if not one.asname}
        renamed[module] = {
            name: unique(module, name)
            for name in own
            if not name.startswith("__") and (name.startswith("_") or not stays)
        }

    def origin(module: str, name: str) -> str:
        """The name where it is defined, or else where it is imported from outside."""
        for node in modules[module].body if module in modules else ():
            if isinstance(node, ast.ImportFrom) and node.module in modules:
                for alias in node.names:
                    if (alias.asname or alias.name) == name:
                        return origin(node.module, alias.name)
        return renamed.get(module, {}).get(name, name)

    final = {
        module: {name: origin(module, name) for name in bound_in(tree)}
        for module, tree in modules.items()
    }
    for module, tree in modules.items():
        _rename(tree, final[module], final)


def redirect(tree: ast.Module, homes: Mapping[str, str], own_parts: Collection[str]) -> None:
    """Points each import of a part at its home. Those at the top become one for each module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            if node.module in own_parts and node in tree.body:
                node.names = []
            node.module = homes.get(node.module, node.module)
    first: dict[str | None, ast.ImportFrom] = {}
    for node in [one for one in tree.body if isinstance(one, ast.ImportFrom) and one.names]:
        merged, names, node.names = first.setdefault(node.module, node), node.names, []
        aliases = {(one.name, one.asname): one for one in merged.names + names}
        merged.names = list(aliases.values())
    tree.body = [one for one in tree.body if not isinstance(one, ast.ImportFrom) or one.names]


def _rename(tree: ast.Module, own: dict[str, str], every: dict[str, dict[str, str]]) -> None:
    for use in list(global_uses(tree)):
        use.id = own.get(use.id, use.id)
    at_top = set(own_nodes(tree))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node in at_top:
            node.name = own[node.name]
        elif isinstance(node, ast.Global):
            node.names = [own.get(name, name) for name in node.names]
        elif isinstance(node, ast.Import | ast.ImportFrom):
            offered = every.get(getattr(node, "module", ""), {})
            for alias in node.names:
                here = alias.asname or alias.name
                here = own[here] if node in at_top else here
                alias.name = offered.get(alias.name, alias.name)
                alias.asname = None if here == alias.name else here
