"""The firmware's modules together: what each imports, and which of them may be joined."""

import ast
import itertools
from collections.abc import Collection, Iterator, Mapping

from host_sim.deploy.bundling.module import Module
from host_sim.deploy.bundling.scopes import own_nodes
from host_sim.deploy.imports import named_as_text

_IMPORTS = ast.Import | ast.ImportFrom


class Program:
    """An `unjoined` module keeps its own file, as do those that are `fixed` in place.

    So does an `impure` one: importing it has side effects, or other code may change its names. The
    order of imports matters for such a module.

    Other programs import the `public` ones, so their names must be found at the usual place.
    """

    def __init__(
        self, files: Mapping[str, bytes], fixed: Collection[str] = (), public: Collection[str] = ()
    ) -> None:
        self.modules = {one.name: one for one in (Module(*item) for item in files.items())}
        self.imports: dict[str, list[str]] = {}  # at a module's top level, in their order
        self.leading_imports: dict[str, int] = {}  # how many come before its other code
        self.lazy_imports: dict[str, set[str]] = {}  # inside a function, `if` or `try`
        self._libraries: dict[str, set[str]] = {}
        self.fixed, self.public = self.modules.keys() & fixed, self.modules.keys() & public

        modules = self.modules.values()
        namedtuples = {name for one in modules for name in _namedtuples(one.tree)}
        self.impure = {one.name for one in modules if not one.only_defines(namedtuples)}
        self.unjoined = {one.name for one in modules if one.needs_its_own_file()}
        self._note_module_objects()
        for module in modules:
            self._note_imports(module)
        self.unjoined |= self.impure | self.fixed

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

    def origins(self, name: str) -> dict[str, tuple[str, str]]:
        """Each global name that a module has or uses, with the module and name that define it."""
        module = self.modules[name]
        built_in = {use.id: ("builtins", use.id) for use in module.uses}
        return built_in | {one: self._origin(name, one) for one in module.bound}

    def _origin(self, module: str, name: str) -> tuple[str, str]:
        while module in self.modules and module not in self.unjoined:
            passed_on = self.modules[module].imported().get(name)
            if not passed_on:
                break
            module, name = passed_on
        return module, name

    def _note_module_objects(self) -> None:
        """Whoever holds a module itself can change its names, or list them. Some only read them."""
        readers, taken = [], set()
        for module in self.modules.values():
            for node in module.nodes:
                if not isinstance(node, ast.ImportFrom):
                    self.impure.update(self._imported_by(node))
                    continue
                for alias in node.names:
                    whole, local = f"{node.module}.{alias.name}", alias.asname or alias.name
                    taken.add(whole)
                    if whole in self.modules and module.only_reads(local):
                        readers.append((module, local, whole))
                    else:
                        self.impure.update(self.modules.keys() & {whole.removesuffix(".*")})
        changing = set(self.impure)
        for module, local, whole in readers:
            if changing & {module.name, whole} or f"{module.name}.{local}" in taken:
                self.impure.add(whole)
            else:
                module.import_members(local, whole)

    def _note_imports(self, module: Module) -> None:
        if module.path.endswith("/__init__.py"):  # it runs before any of the package's files
            inside = [one for one in self.modules if one.startswith(module.name + ".")]
            self.unjoined.update([module.name], inside if module.name != "firmware" else [])
        name, top = module.name, module.tree.body
        self.imports[name] = [one for node in top for one in self._imported_by(node)]
        leading = itertools.takewhile(lambda node: isinstance(node, _IMPORTS), top)
        self.leading_imports[name] = sum(len(self._imported_by(node)) for node in leading)
        nested = set(module.nodes) - set(top)
        self.lazy_imports[name] = {one for node in nested for one in self._imported_by(node)}
        for node in own_nodes(module.tree):
            if ours := self._imported_by(node):
                if node not in top:  # in a `try` or an `if`
                    self.impure.update([name], ours)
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


def _namedtuples(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("namedtuple"))):
                yield name
