"""Tells a module's global names from the local ones that are spelled alike."""

import ast
from collections.abc import Iterator

_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
SCOPES = ast.FunctionDef | ast.Lambda | ast.ClassDef | _COMPREHENSIONS


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """All that runs in a module, class, function or comprehension, but not in one within it."""
    waiting = _inside(scope)
    while waiting:
        node = waiting.pop()
        yield node
        waiting += _outside(node) if isinstance(node, SCOPES) else ast.iter_child_nodes(node)


def bindings(scope: ast.AST) -> list[str]:
    """Each of its own names, as many times as it is given a value."""
    names, outer = [], set()
    for node in own_nodes(scope):
        match node:
            case ast.Global(some) | ast.Nonlocal(some):
                outer.update(some)
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
                names.append(name)
            case ast.arg(name) | ast.ExceptHandler(name=str(name)):
                names.append(name)
            case ast.alias(name, other):
                names.append(other or name.partition(".")[0])
    return [name for name in names if name not in outer]


def global_uses(module: ast.Module) -> Iterator[ast.Name]:
    waiting: list[tuple[ast.AST, set[str]]] = [(module, set())]
    while waiting:
        scope, enclosing = waiting.pop()
        local = enclosing if scope is module else enclosing.union(bindings(scope))
        for node in own_nodes(scope):
            if isinstance(node, SCOPES):  # a method does not see its class's names
                waiting.append((node, enclosing if isinstance(scope, ast.ClassDef) else local))
            elif isinstance(node, ast.Name) and node.id not in local:
                yield node


def _inside(scope: ast.AST) -> list[ast.AST]:
    outside = _outside(scope)
    parts = [part for part in ast.iter_child_nodes(scope) if not isinstance(part, ast.arguments)]
    if isinstance(scope, ast.FunctionDef | ast.Lambda):
        parts += ast.iter_child_nodes(scope.args)
    elif isinstance(scope, _COMPREHENSIONS):
        parts.remove(scope.generators[0])
        parts += ast.iter_child_nodes(scope.generators[0])
    return [part for part in parts if part not in outside]


def _outside(scope: ast.AST) -> list[ast.AST]:
    """The parts of a scope that run in the one around it."""
    parts: list[ast.AST] = [*getattr(scope, "decorator_list", ()), *getattr(scope, "bases", ())]
    if isinstance(scope, ast.FunctionDef | ast.Lambda):
        parts += [*scope.args.defaults, *filter(None, scope.args.kw_defaults)]
    elif isinstance(scope, _COMPREHENSIONS):
        parts.append(scope.generators[0].iter)
    return parts
