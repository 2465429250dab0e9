"""Joins the firmware's modules into fewer files, and keeps the meaning of each.

An import costs the chip time, and a name stays in its memory for good. So modules that are loaded
together become one, internal names become short, and short strings are not interned. A module
that could tell the difference stays in a file of its own.
"""

import ast
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from host_sim.deploy.bundling import grouping, joining, naming, numbers, texts, trees
from host_sim.deploy.bundling.attributes import shorten_attributes
from host_sim.deploy.bundling.loading import Loading
from host_sim.deploy.bundling.program import Program
from host_sim.deploy.bundling.unused import drop_unused_imports


@dataclass(frozen=True)
class Bundle:
    """The new `files` by their paths, and what leads back from them to the source."""

    files: dict[str, bytes]
    parts: dict[str, dict[str, int]]  # of each joined module, with what is added to their lines
    attributes: dict[str, str]  # the short name of each private one
    globals: dict[str, dict[str, str]]  # the short name of each part's functions and constants

    def source_of(self, module: str, line: int) -> tuple[str, int]:
        """The module and the line that a line of the bundle has come from."""
        parts = self.parts.get(module, {module: 0})
        offset, part = max((at, part) for part, at in parts.items() if at < max(line, 1))
        return part, line - offset


def bundle(
    ours: Mapping[str, bytes], others: list[bytes], fixed: Collection[str], public: Collection[str]
) -> Bundle:
    """`others` are the libraries' sources. See `Program` for the `fixed` and `public` modules."""
    program = Program(ours, fixed, public)
    names = naming.Names(program, [ast.parse(one) for one in others])
    loading = Loading(program)
    drop_unused_imports(program, loading.core)
    numbers.inline_numbers(program, names)
    groups = grouping.find_groups(program, loading, names)
    attributes = shorten_attributes(program.modules.values(), names)
    texts.avoid_interning(program.modules, loading.core)
    joiner = joining.Joiner(program, groups, names)
    files = {path: trees.write(tree) for path, tree in joiner.join().items()}
    return Bundle(files, joiner.offsets, attributes, joiner.short)
