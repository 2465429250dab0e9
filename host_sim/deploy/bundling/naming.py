"""Which names may become short ones: private attributes, and most functions and constants."""

import ast
import builtins
import itertools
import re
import string
from collections.abc import Iterator

from host_sim.deploy.bundling.module import Module, names_in
from host_sim.deploy.bundling.program import Program
from host_sim.deploy.bundling.scopes import own_nodes

_PRIVATE_WORD = re.compile(r"(?<!\w)_\w*")


class Names:
    """A name stays as it is if it is in a string, or if a string could be its prefix."""

    def __init__(self, program: Program, libraries: list[ast.Module]) -> None:
        self._taken: set[str] = set()
        self._kept: set[str] = set()
        self._kept_globals = set(dir(builtins))
        self._prefixes: set[str] = set()
        self.keeps_function_names = False  # since some code asks a function its name
        for node in (node for tree in libraries for node in ast.walk(tree)):
            self._kept.update(names_in(node))
        self._taken |= self._kept
        for module in program.modules.values():
            self._taken |= module.names
            self._analyze(module.nodes)
        for name in program.public:
            self._kept_globals.update(one for one in program.modules[name].bound if one[0] != "_")

    def is_free(self, name: str) -> bool:
        is_private = name.startswith("_") and not name.startswith("__")
        return is_private and name not in self._kept and not name.startswith(tuple(self._prefixes))

    def free_globals(self, module: Module) -> list[str]:
        """A class can tell its own name, and so can a function. A class's body may shadow one."""
        names = module.bound.keys() - self._kept_globals
        for node in module.nodes:
            if isinstance(node, ast.ClassDef):
                names.difference_update(*map(names_in, own_nodes(node)))
            elif isinstance(node, ast.FunctionDef) and self.keeps_function_names:
                names.discard(node.name)
        return sorted(name for name in names if self.is_free(name) or not name.startswith("_"))

    def short_names(self) -> Iterator[str]:
        for length in itertools.count(1):
            for letters in itertools.product(string.ascii_uppercase, repeat=length):
                if (name := "_" + "".join(letters)) not in self._taken:
                    yield name

    def _analyze(self, nodes: list[ast.AST]) -> None:
        # Without a name to look up, a lone `"_"` is only a character, such as a guess's blank.
        shortest = 1 if any(map(_looks_up_a_computed_name, nodes)) else 2
        for node in nodes:
            match node:
                case ast.Constant(str(text)):
                    self._kept_globals.add(text)
                    self._kept.update(_PRIVATE_WORD.findall(text))
                    if (start := _PRIVATE_WORD.match(text)) and len(start[0]) >= shortest:
                        self._prefixes.add(start[0])
                case ast.Import(aliases):
                    self._kept_globals.update(alias.name.partition(".")[0] for alias in aliases)
                case ast.ImportFrom(str(origin), aliases) if not origin.startswith("firmware"):
                    self._kept_globals.update(alias.name for alias in aliases)
                case ast.ClassDef(name):
                    self._kept_globals.add(name)
                case ast.keyword(str(name)):
                    self._kept.add(name)
                case ast.Attribute(ast.Call(ast.Name("type")) | ast.Attribute(attr="__class__")):
                    pass
                case ast.Attribute(attr="__name__"):
                    self.keeps_function_names = True


def _looks_up_a_computed_name(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("getattr" | "setattr" | "hasattr" | "delattr"), [_, name, *_]):
            return not isinstance(name, ast.Constant)
    return False
