"""Puts each constant where it takes the least memory."""

import ast
from collections import defaultdict

from host_sim.deploy.condensing.linking import is_unique
from host_sim.deploy.condensing.trees import Modules, replace

_NAME_BYTES = 10  # the compiler takes any text this short for a name
_TEXTS = "_0"  # no other name is spelled so


def inline(modules: Modules) -> None:
    """Writes a constant's value in its name's place. A large one must have but one module's use."""
    values: dict[str, ast.expr] = {}
    users = defaultdict(set)
    for module, tree in modules.items():
        tree.body = [single for node in tree.body for single in _one_by_one(node)]
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        stored = [one.id for one in names if isinstance(one.ctx, ast.Store)]
        for name in names:
            if isinstance(name.ctx, ast.Load):
                users[name.id].add(module)
        for node in tree.body:
            match node:
                case ast.Assign([ast.Name(constant)], value) if is_literal(value):
                    if is_unique(constant) and stored.count(constant) == 1:
                        values[constant] = value
    values = {name: one for name, one in values.items() if _is_small(one) or len(users[name]) == 1}

    def value_of(node: ast.AST) -> ast.AST | None:
        is_use = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        return values.get(getattr(node, "id", "")) if is_use else None

    for tree in modules.values():
        replace(tree, value_of)


def unname_texts(tree: ast.Module) -> None:
    """Moves the short texts into a tuple. There they go with their module: as names they stay."""
    texts: list[str] = []

    def from_tuple(node: ast.AST) -> ast.AST | None:
        match node:
            case ast.Constant(str(text)) if text and _is_small(node):
                texts.extend([] if text in texts else [text])
                return ast.parse(f"{_TEXTS}[{texts.index(text)}]", mode="eval").body
        return node if is_literal(node) else None

    replace(tree, from_tuple)
    if texts:
        tree.body.insert(0, ast.parse(f"{_TEXTS} = {tuple(texts)}").body[0])


def is_literal(node: ast.AST) -> bool:
    match node:
        case ast.Tuple(items):
            return all(map(is_literal, items))
        case ast.UnaryOp(ast.USub(), ast.Constant()) | ast.Constant():
            return True
    return False


def _is_small(node: ast.expr) -> bool:
    value = ast.literal_eval(node)
    return isinstance(value, int) or (isinstance(value, str) and len(value.encode()) <= _NAME_BYTES)


def _one_by_one(node: ast.stmt) -> list[ast.stmt]:
    """`A, B = 1, 2` or `A, B = range(2)` as a statement for each, and any other as it is."""
    match node:
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values) as value) if is_literal(value):
            pass
        case ast.Assign([ast.Tuple(names)], ast.Call(ast.Name("range"), ends)):
            if not all(map(is_literal, ends)):
                return [node]
            values = [ast.Constant(one) for one in range(*map(ast.literal_eval, ends))]
        case _:
            return [node]
    pairs = zip(names, values, strict=True)
    return [ast.copy_location(ast.Assign([name], value), node) for name, value in pairs]
