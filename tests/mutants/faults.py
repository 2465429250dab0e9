"""The small faults that can be planted in a file."""

import ast
import re
from dataclasses import dataclass

LEFT_OUT = ("firmware/engine/", "firmware/ui/font.py")

_OPPOSITES = [
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.LShift, ast.RShift),
    (ast.BitAnd, ast.BitOr),
    (ast.And, ast.Or),
    (ast.Eq, ast.NotEq),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
]
_SWAPS = dict(_OPPOSITES) | {b: a for a, b in _OPPOSITES}
_SWAPS |= {ast.Mod: ast.FloorDiv, ast.BitXor: ast.BitOr, ast.Div: ast.Mult}
_COUNTS = 16  # a larger number is a time, a pitch or a size, in which one more is no fault


@dataclass(frozen=True)
class Mutant:
    """`span` is its first and last byte in the file, and `lines` are those of its statement.

    A statement that runs `on_import` shows only later, so its `lines` are those that use it.
    """

    path: str
    line: int
    lines: frozenset[int]
    on_import: bool
    span: tuple[int, int]
    old: str
    new: str

    @property
    def name(self):
        return f"{self.path}:{self.line}"

    def __str__(self):
        old, new = (" ".join(text.split())[:90] for text in (self.old, self.new))
        return f"{self.name}: {old}  ->  {new}"

    def planted_in(self, source):
        return source[: self.span[0]] + self.new.encode() + source[self.span[1] :]


def all_mutants(root):
    paths = sorted(path.relative_to(root).as_posix() for path in root.glob("firmware/**/*.py"))
    wanted = [path for path in paths if not path.startswith(LEFT_OUT)]
    return [one for path in wanted for one in mutants_of(path, (root / path).read_bytes())]


def mutants_of(path, source):
    starts = [0]
    for line in source.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    tree = ast.parse(source)
    in_functions = {
        inner
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        for statement in node.body
        for inner in ast.walk(statement)
    }
    for node, statement in _running_nodes(tree, None):
        for new in _faults(node):
            first = starts[node.lineno - 1] + node.col_offset
            last = starts[node.end_lineno - 1] + node.end_col_offset
            on_import = statement not in in_functions
            lines = frozenset(_uses(statement, source) if on_import else _own_lines(statement))
            old = source[first:last].decode()
            yield Mutant(path, node.lineno, lines, on_import, (first, last), old, new)


def _own_lines(statement):
    body = getattr(statement, "body", None)
    return range(statement.lineno, body[0].lineno if body else statement.end_lineno + 1)


def _uses(statement, source):
    if not isinstance(statement, ast.Assign):
        return range(statement.lineno + 1, statement.end_lineno + 1)
    names = {name for one in statement.targets for name in re.findall(r"\w+", ast.unparse(one))}
    return [
        number
        for number, line in enumerate(source.decode().splitlines(), 1)
        if number > statement.end_lineno and not names.isdisjoint(re.findall(r"\w+", line))
    ]


def _running_nodes(node, statement):
    """Each with its statement. What is there only for mypy, or inside an f-string, is left out."""
    if isinstance(node, ast.If | ast.Assign) and "TYPE_CHECKING" in ast.unparse(node)[:17]:
        return
    statement = node if isinstance(node, ast.stmt) else statement
    yield node, statement
    if not isinstance(node, ast.JoinedStr):
        types = getattr(node, "annotation", None), getattr(node, "returns", None)
        for child in ast.iter_child_nodes(node):
            if child not in types:
                yield from _running_nodes(child, statement)


def _faults(node):
    """The texts that could stand in its place."""
    match node:
        case ast.Constant(value=bool(value)):
            yield str(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield str(value + 1 if value <= _COUNTS else value * 2)
        case ast.BinOp(left, op, right) if type(op) in _SWAPS:
            yield _text(ast.BinOp(left, _SWAPS[type(op)](), right))
        case ast.BoolOp(op, values):
            yield _text(ast.BoolOp(_SWAPS[type(op)](), values))
        case ast.Compare(left, ops, others):
            for at, op in enumerate(ops):
                swapped = [*ops[:at], _SWAPS[type(op)](), *ops[at + 1 :]]
                yield _text(ast.Compare(left, swapped, others))
        case ast.UnaryOp(ast.Not() | ast.Invert() | ast.USub(), operand):
            yield _text(operand)
        case ast.IfExp(test, body, orelse):
            yield _text(ast.IfExp(test, orelse, body))
        case ast.Name("min" | "max" as name):
            yield "max" if name == "min" else "min"
        case ast.Return(value) if value and ast.unparse(value) != "None":
            yield "return None"
        case ast.Expr(ast.Call()) | ast.Raise() | ast.AugAssign() | ast.Delete():
            yield "pass"
        case ast.Assign([ast.Attribute() | ast.Subscript(), *_]):
            yield "pass"


def _text(node):
    return f"({ast.unparse(node)})"
