"""The firmware's modules together: what each imports, and which of them may be joined."""

import ast
import itertools
from collections.abc import Collection, Iterator, Mapping

from host_sim.deploy.bundling.module import Module
from host_sim.deploy.bundling.scopes import own_nodes
from host_sim.deploy.imports import named_as_text

_IMPORTS = ast.Import | ast.ImportFrom


class Program:
    """A module that is `alone` keeps its own file, as do those that are `fixed` in place.

    So does one that is `active`: it does more than define names, or other code may change them. It
    matters when such a module is loaded, and what is loaded before and after it.

    Other programs import the `public` ones, so their names must be found at the usual place.
    """

    def __init__(
        self, files: Mapping[str, bytes], fixed: Collection[str] = (), public: Collection[str] = ()
    ) -> None:
        self.modules = {one.name: one for one in (Module(*item) for item in files.items())}
        self.imports: dict[str, list[str]] = {}  # at a module's top level, in their order
        self.opening: dict[str, int] = {}  # how many of those come before all its other code
        self.late_imports: dict[str, set[str]] = {}  # inside its functions, or only perhaps
        self._libraries: dict[str, set[str]] = {}
        self.fixed, self.public = self.modules.keys() & fixed, self.modules.keys() & public

        row_types = {name for one in self.modules.values() for name in _row_types(one.tree)}
        self.active = {one.name for one in self.modules.values() if not one.only_defines(row_types)}
        self.alone = {*fixed, *(n for n, one in self.modules.items() if one.needs_its_own_file())}
        self._note_whole_imports()
        for module in self.modules.values():
            self._note_imports(module)
        self.alone |= self.active

    def closure(self, name: str) -> set[str]:
        """That module, and all that importing it loads."""
        found, waiting = set(), [name]
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += self.imports[name]
        return found

    def libraries_of(self, modules: set[str]) -> set[str]:
        return {library for name in modules for library in self._libraries.get(name, ())}

    def meanings(self, name: str) -> dict[str, tuple[str, str]]:
        """Each global name that a module has or uses, with where that has come from."""
        module = self.modules[name]
        built_in = {use.id: ("builtins", use.id) for use in module.uses}
        return built_in | {one: self._origin(name, one) for one in module.bound}

    def _origin(self, module: str, name: str) -> tuple[str, str]:
        while module in self.modules and module not in self.alone:
            passed_on = self.modules[module].imported().get(name)
            if not passed_on:
                break
            module, name = passed_on
        return module, name

    def _note_whole_imports(self) -> None:
        """Whoever holds a module itself can change its names, or list them. Some only read them."""
        readers, taken = [], set()
        for module in self.modules.values():
            for node in module.nodes:
                if not isinstance(node, ast.ImportFrom):
                    self.active.update(self._imported_by(node))
                    continue
                for alias in node.names:
                    whole, local = f"{node.module}.{alias.name}", alias.asname or alias.name
                    taken.add(whole)
                    if whole in self.modules and module.only_reads(local):
                        readers.append((module, local, whole))
                    else:
                        self.active.update(self.modules.keys() & {whole.removesuffix(".*")})
        changing = set(self.active)
        for module, local, whole in readers:
            if changing & {module.name, whole} or f"{module.name}.{local}" in taken:
                self.active.add(whole)
            else:
                module.import_members(local, whole)

    def _note_imports(self, module: Module) -> None:
        if module.path.endswith("/__init__.py"):  # it runs before any of the package's files
            inside = [one for one in self.modules if one.startswith(module.name + ".")]
            self.alone.update([module.name], inside if module.name != "firmware" else [])
        name, top = module.name, module.tree.body
        self.imports[name] = [one for node in top for one in self._imported_by(node)]
        opening = itertools.takewhile(lambda node: isinstance(node, _IMPORTS), top)
        self.opening[name] = sum(len(self._imported_by(node)) for node in opening)
        nested = set(module.nodes) - set(top)
        self.late_imports[name] = {one for node in nested for one in self._imported_by(node)}
        for node in own_nodes(module.tree):
            if ours := self._imported_by(node):
                if node not in top:  # in a `try` or an `if`
                    self.active.update([name], ours)
            elif isinstance(node, _IMPORTS):
                library = getattr(node, "module", node.names[0].name)
                self._libraries.setdefault(name, set()).add(library)

    def _imported_by(self, node: ast.AST) -> list[str]:
        match node:
            case ast.Import(names):
                named = [alias.name for alias in names]
            case ast.ImportFrom(str(origin), names):
                named = [origin, *(f"{origin}.{alias.name}" for alias in names)]
            case _:
                named = named_as_text(node)
        return [name for name in named if name in self.modules]


def _row_types(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("namedtuple"))):
                yield name
