"""What the build has to know about one module of the firmware."""

import ast
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from importlib.util import resolve_name

from host_sim.common.errors import Failure
from host_sim.deploy.bundling import trees
from host_sim.deploy.bundling.scopes import bindings, global_uses, own_nodes
from host_sim.deploy.imports import module_name

# To call one of these at a module's top level changes nothing outside it.
_PURE_CALLS = """array bytes chr classmethod dict enumerate frozenset int len list max min
    namedtuple object ord property range set sorted staticmethod str sum tuple zip"""
_MODULE_ATTRIBUTES = ("__name__", "__file__", "__getattr__")
_INTROSPECTION = ("globals", "locals", "vars", "dir")  # when given no argument


class Module:
    """Its `tree`, in which each `from` names a module in full."""

    def __init__(self, path: str, source: bytes) -> None:
        self.path, self.name, self.tree = path, module_name(path), trees.read(source)
        self.analyze()
        for node in self.nodes:
            if isinstance(node, ast.Attribute) and node.attr in ("__module__", "__globals__"):
                raise Failure(
                    f"{path}, line {node.lineno}: {node.attr} would tell of the file that this is"
                    " joined into; write __name__ or globals() in the module that you mean"
                )
            if isinstance(node, ast.ImportFrom):
                package = path.rpartition("/")[0].replace("/", ".")
                node.module = resolve_name("." * node.level + (node.module or ""), package)
                node.level = 0
        self.size = sum(isinstance(node, ast.expr | ast.stmt) for node in self.nodes)
        self.names = {name for node in self.nodes for name in names_in(node)}
        self.lines = source.count(b"\n") + 1

    def imported(self) -> dict[str, tuple[str, str]]:
        """The module and the name behind each global that only a plain import binds."""
        found = {}
        for node in self.tree.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    found[alias.asname or alias.name] = getattr(node, "module", ""), alias.name
        return {name: origin for name, origin in found.items() if self.bound[name] == 1}

    def needs_its_own_file(self) -> bool:
        """It asks for its own name or path, or has `async` code, which stays source."""
        return any(use.id in _MODULE_ATTRIBUTES for use in self.uses) or any(
            isinstance(node, ast.AsyncFunctionDef) for node in self.nodes
        )

    def only_defines(self, namedtuples: Collection[str]) -> bool:
        """Whether it only defines names, and never changes them. It may call `namedtuples`."""
        for node in self.nodes:
            match node:
                case ast.Global() | ast.alias("*") | ast.Name("eval" | "exec"):
                    return False
                case ast.Call(ast.Name(name), []) if name in _INTROSPECTION:
                    return False
        pure = {*_PURE_CALLS.split(), *namedtuples}
        for node in _run_on_import(self.tree):
            match node:
                case ast.Call(ast.Name(name)) if name in pure:
                    pass
                case ast.Call(ast.Attribute(ast.Constant() | ast.Name("__file__"))):
                    pass
                case ast.Call() | ast.AugAssign() | ast.Delete() | ast.Raise() | ast.Assert():
                    return False
                case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                    return False
            for decorator in map(ast.unparse, getattr(node, "decorator_list", ())):
                if decorator not in pure and not decorator.endswith(".setter"):
                    return False
        return True

    def only_reads(self, local: str) -> set[ast.AST]:
        """Each `local.name`, if it does nothing else with the module that it calls `local`."""
        uses = {use for use in self.uses if use.id == local}
        reads = {node for node in self.nodes if _reads_member(node, uses)}
        return reads if len(reads) == len(uses) and local in self.imported() else set()

    def import_members(self, local: str, module: str) -> None:
        """After `from firmware.ui import sounds`, has `sounds.WIN` imported by its own name."""
        reads = self.only_reads(local)
        members: dict[str, str] = {}

        def by_name(node: ast.AST) -> ast.AST | None:
            if node in reads and isinstance(node, ast.Attribute):
                return ast.Name(members.setdefault(node.attr, f"_{local}__{node.attr}"), ast.Load())
            return None

        trees.replace(self.tree, by_name)
        body = self.tree.body
        imports = [node for node in body if isinstance(node, ast.ImportFrom)]
        old = next(node for node in imports if local in bindings(node))
        new = ast.ImportFrom(module, [ast.alias(*pair) for pair in members.items()], 0)
        old.names = [alias for alias in old.names if (alias.asname or alias.name) != local]
        body[body.index(old) : body.index(old) + (not old.names)] = [ast.copy_location(new, old)]
        self.analyze()

    def rename_globals(self, new: Mapping[str, str]) -> None:
        for use in self.uses:
            use.id = new.get(use.id, use.id)
        for node in own_nodes(self.tree):
            if isinstance(node, ast.alias) and (node.asname or node.name) in new:
                node.asname = new[node.asname or node.name]
            elif isinstance(node, ast.FunctionDef | ast.ExceptHandler) and node.name in new:
                node.name = new[str(node.name)]
        self.analyze()

    def analyze(self) -> None:
        self.nodes = list(ast.walk(self.tree))
        self.bound = Counter(bindings(self.tree))
        self.uses: list[ast.Name] = list(global_uses(self.tree))


def names_in(node: ast.AST) -> list[str]:
    fields = (getattr(node, field, None) for field in ("id", "attr", "name", "asname", "arg"))
    return [name for name in fields if isinstance(name, str)]


def _reads_member(node: ast.AST, uses: Collection[ast.Name]) -> bool:
    match node:
        case ast.Attribute(owner, member, ast.Load()):
            return owner in uses and not member.startswith("_")
    return False


def _run_on_import(scope: ast.AST) -> Iterator[ast.AST]:
    for node in own_nodes(scope):
        yield node
        if isinstance(node, ast.ClassDef) or hasattr(node, "generators"):
            yield from _run_on_import(node)
