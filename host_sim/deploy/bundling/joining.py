"""Makes one module of each group, and points the imports at the new files."""

import ast
import itertools
from collections import defaultdict

from host_sim.deploy.bundling.loading import SCREENS
from host_sim.deploy.bundling.module import Module
from host_sim.deploy.bundling.naming import Names
from host_sim.deploy.bundling.program import Program

_GROUPS = "firmware.groups."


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
            by_origin = defaultdict[tuple[str, str], str](names.short_names().__next__)
            for part in group:
                self._targets[part], self.offsets[target][part] = target, line
                line += self._modules[part].lines
                origins, free = program.origins(part), names.free_globals(self._modules[part])
                self.short[part] = {name: by_origin[origins[name]] for name in free}

    def join(self) -> dict[str, ast.Module]:
        """The trees of the new files, by their paths."""
        files = {one.replace(".", "/") + ".py": self._join_parts(one) for one in self.offsets}
        for module in self._modules.values():
            if module.name not in self._targets:
                self._redirect(module)
                files[module.path] = module.tree
            elif module.name in self._public:
                names = ", ".join(sorted(one for one in module.bound if not one.startswith("_")))
                files[module.path] = ast.parse(f"from {self._targets[module.name]} import {names}")
        for path, tree in files.items():
            _make_imports_relative(path, tree)
        return files

    def _target_for(self, group: list[str]) -> str:
        """A screen stays where the router looks for it. Other groups take their shortest name."""
        screens = [part for part in group if part.startswith(SCREENS)]
        name = _GROUPS + min((part.rpartition(".")[2] for part in group), key=len)
        names = itertools.chain(screens, [name], (f"{name}{n}" for n in itertools.count(2)))
        return next(one for one in names if one not in self.offsets)

    def _join_parts(self, target: str) -> ast.Module:
        """Each name is imported once, and each other group by one statement."""
        body: list[ast.stmt] = []
        imported: set[str] = set()
        first: dict[str | None, ast.ImportFrom] = {}
        for part, offset in self.offsets[target].items():
            module = self._modules[part]
            module.rename_globals(self.short[part])
            self._redirect(module)
            for node in ast.increment_lineno(module.tree, offset).body:
                if not isinstance(node, ast.ImportFrom):
                    body.append(node)
                elif node.module == target:  # the names are there, and only an `as` is left to do
                    copies = [f"{one.asname} = {one.name}" for one in node.names if one.asname]
                    body += [ast.copy_location(ast.parse(one).body[0], node) for one in copies]
                elif new := [one for one in node.names if (one.asname or one.name) not in imported]:
                    node.names = new
                    bound_once = all(module.bound[one.asname or one.name] == 1 for one in new)
                    can_move = bound_once and node.module in self.offsets
                    if can_move and first.setdefault(node.module, node) is not node:
                        first[node.module].names += new
                    else:
                        body.append(node)
            imported.update(module.imported())
        return ast.Module(body, [])

    def _redirect(self, module: Module) -> None:
        for node in module.nodes:
            if isinstance(node, ast.ImportFrom) and node.module in self._targets:
                short, node.module = self.short[node.module], self._targets[node.module]
                for alias in node.names:
                    local = alias.asname or alias.name
                    alias.name = short.get(alias.name, alias.name)
                    alias.asname = None if local == alias.name else local


def _make_imports_relative(path: str, tree: ast.Module) -> None:
    """A file spells out each group that it imports. To leave out `firmware.` saves 3 kB in all."""
    package = _GROUPS if path.replace("/", ".").startswith(_GROUPS) else "firmware."
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(_GROUPS):
            node.module = node.module.removeprefix(package)
            node.level = 1 + path.count("/") - package.count(".")
