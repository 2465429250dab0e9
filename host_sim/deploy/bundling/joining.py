"""Makes one module of each group, and points the imports at the new files."""

import ast
import itertools
from collections import defaultdict

from host_sim.deploy.bundling.loading import SCREENS
from host_sim.deploy.bundling.module import Module
from host_sim.deploy.bundling.naming import Names
from host_sim.deploy.bundling.program import Program


class Joiner:
    """A group's modules are its parts, and the module that they become is their target."""

    def __init__(self, program: Program, groups: list[list[str]], names: Names) -> None:
        self._modules, self._public = program.modules, program.public
        self._targets: dict[str, str] = {}
        self.offsets: dict[str, dict[str, int]] = {}  # by target: the shift of each part's lines
        self.short: dict[str, dict[str, str]] = {}  # by part: its globals' new names
        for group in groups:
            target = self._target_for(group)
            self.offsets[target], line = {}, 0
            # Parts that share a global call it by one short name.
            by_origin = defaultdict[tuple[str, str], str](names.short_names().__next__)
            for part in group:
                self._targets[part], self.offsets[target][part] = target, line
                line += self._modules[part].lines
                origins, free = program.origins(part), names.free_globals(self._modules[part])
                self.short[part] = {name: by_origin[origins[name]] for name in free}

    def join(self) -> dict[str, ast.Module]:
        """The trees of the new files, by their paths."""
        files: dict[str, ast.Module] = {}
        for target, offsets in self.offsets.items():
            whole = files[target.replace(".", "/") + ".py"] = ast.Module([], [])
            imported: set[str] = set()
            for part, offset in offsets.items():
                module = self._modules[part]
                module.rename_globals(self.short[part])
                self._redirect(module)
                for node in ast.increment_lineno(module.tree, offset).body:
                    whole.body += _within(target, node, imported)
                imported.update(module.imported())
        for module in self._modules.values():
            if module.name not in self._targets:
                self._redirect(module)
                files[module.path] = module.tree
            elif module.name in self._public:
                names = ", ".join(sorted(one for one in module.bound if not one.startswith("_")))
                files[module.path] = ast.parse(f"from {self._targets[module.name]} import {names}")
        return files

    def _target_for(self, group: list[str]) -> str:
        """A screen stays where the router looks for it. Any other group is named for its last."""
        screens = [part for part in group if part.startswith(SCREENS)]
        name = "firmware.groups." + group[-1].rpartition(".")[2]
        names = itertools.chain(screens, [name], (f"{name}{n}" for n in itertools.count(2)))
        return next(one for one in names if one not in self.offsets)

    def _redirect(self, module: Module) -> None:
        for node in module.nodes:
            if isinstance(node, ast.ImportFrom) and node.module in self._targets:
                short, node.module = self.short[node.module], self._targets[node.module]
                for alias in node.names:
                    local = alias.asname or alias.name
                    alias.name = short.get(alias.name, alias.name)
                    alias.asname = None if local == alias.name else local


def _within(target: str, node: ast.stmt, imported: set[str]) -> list[ast.stmt]:
    """A statement, less its imports of what the earlier parts have defined or `imported`."""
    if not isinstance(node, ast.ImportFrom):
        return [node]
    if node.module == target:
        renamed = [f"{alias.asname} = {alias.name}" for alias in node.names if alias.asname]
        return [ast.copy_location(one, node) for one in ast.parse("\n".join(renamed)).body]
    node.names = [alias for alias in node.names if (alias.asname or alias.name) not in imported]
    return [node] if node.names else []
