"""Keeps a screen's short strings from being interned, so that they are freed with the screen.

The compiler interns each name, and any string of up to ten bytes, as a qstr, which CircuitPython
never frees. The 1,261st qstr needs a block of 9 kB, which a used heap does not have, and then no
new screen can open. With their strings, the screens reach that number in one power-on. A string in
a tuple is an ordinary object, so `"Rules"` becomes `("Rules",)[0]`, which has the same value.
"""

import ast
from collections.abc import Collection, Mapping

from host_sim.deploy.bundling.module import Module
from host_sim.deploy.bundling.trees import replace

_LONGEST_INTERNED = 10
_IN_A_CONSTANT = ast.Constant | ast.Tuple | ast.Load


def avoid_interning(modules: Mapping[str, Module], core: Collection[str]) -> None:
    """A string that is also a name, or is in the `core`, takes no more room, and stays as it is."""
    interned = {getattr(node, "value", None) for name in core for node in modules[name].nodes}
    interned.update(*(module.names for module in modules.values()))

    def in_a_tuple(node: ast.AST) -> ast.AST | None:
        match node:
            case ast.Constant(str(text)) if 0 < len(text.encode()) <= _LONGEST_INTERNED:
                wrapped = ast.Subscript(ast.Tuple([node], ast.Load()), ast.Constant(0), ast.Load())
                return node if text in interned else wrapped
        is_constant = all(isinstance(one, _IN_A_CONSTANT) for one in ast.walk(node))
        return node if is_constant else None

    for name in modules.keys() - core:
        replace(modules[name].tree, in_a_tuple)
