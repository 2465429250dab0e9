"""From source to a syntax tree and back. Each statement stays on its line, for tracebacks."""

import ast
from collections.abc import Callable, Iterator


def read(source: bytes) -> ast.Module:
    """Without what the board would not run: docstrings, annotations and imports for mypy."""
    tree: ast.Module = _Stripper().visit(ast.parse(source))
    return tree


def write(tree: ast.Module) -> bytes:
    for node in list(_statements(tree)):
        if getattr(node, "body", None) == []:
            node.body = [ast.copy_location(ast.Pass(), node)]  # type: ignore[attr-defined]
    text = ast.unparse(tree)
    source_lines, short_bodies = {}, set()
    for original, written in zip(_statements(tree), _statements(ast.parse(text)), strict=True):
        source_lines[written.lineno] = original.lineno
        for body in (getattr(written, field, []) for field in ("body", "orelse", "finalbody")):
            if body and body[0].lineno == body[-1].end_lineno:
                short_bodies.add(body[0].lineno)
    lines: list[str] = []
    for number, one in enumerate(text.split("\n"), 1):
        if number in short_bodies and source_lines[number] <= len(lines):  # as in `if done: return`
            lines[-1] += one
        elif one:
            lines += [""] * (source_lines.get(number, 0) - 1 - len(lines)) + [one]
    return "\n".join(lines).encode()


def replace(tree: ast.AST, substitute: Callable[[ast.AST], ast.AST | None]) -> None:
    """Swaps each node for its substitute. Where there is none, it goes on to the node's parts."""

    class Replacer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return substitute(node) or self.generic_visit(node)

    Replacer().generic_visit(tree)


def _statements(tree: ast.AST) -> Iterator[ast.stmt]:
    for field in ("body", "handlers", "orelse", "finalbody"):
        for node in getattr(tree, field, ()):
            yield node
            yield from _statements(node)


class _Stripper(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        is_for_laptop = ast.unparse(node.test) in ("TYPE_CHECKING", "__name__ == '__main__'")
        self.generic_visit(node)
        return node.orelse if is_for_laptop else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        is_for_mypy = getattr(node.targets[0], "id", "") == "TYPE_CHECKING"
        return None if is_for_mypy else self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(False) if node.id == "TYPE_CHECKING" else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        plain = node.value and ast.copy_location(ast.Assign([node.target], node.value), node)
        return plain and self.generic_visit(plain)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As the compiler would spell it. Each Python writes an f-string's quotes its own way."""
        template, values = "", list[ast.expr]()
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                values.append(self.visit(part.value))
                values += [self.visit(part.format_spec)] if part.format_spec else []
                template += "{" + conversion + (":{}" if part.format_spec else "") + "}"
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        method = ast.Attribute(ast.Constant(template), "format", ast.Load())
        return ast.Call(method, values, [])
