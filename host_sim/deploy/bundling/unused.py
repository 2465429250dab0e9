"""Leaves out the names that a module imports from the core only for its annotations."""

import ast
from collections.abc import Collection

from host_sim.deploy.bundling.program import Program


def drop_unused_imports(program: Program, core: Collection[str]) -> None:
    """To import from the core loads nothing, so only a name in the importing module is gone."""
    nodes = [node for module in program.modules.values() for node in module.nodes]
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    passed_on = {(node.module, alias.name) for node in imports for alias in node.names}
    for name in program.modules.keys() - {*core, *program.unjoined, *program.public}:
        module = program.modules[name]
        used = {use.id for use in module.uses} | {one for at, one in passed_on if at == name}
        for node in module.tree.body[:]:
            if isinstance(node, ast.ImportFrom) and node.module in core:
                node.names = [one for one in node.names if (one.asname or one.name) in used]
                if not node.names:
                    module.tree.body.remove(node)
        module.analyze()
