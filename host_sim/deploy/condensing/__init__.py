"""Turns the firmware's source into the same program in less of the board's time and memory.

So the source can be written for its reader. Each step works on the syntax trees of all modules.
"""

import ast
from collections.abc import Mapping

from host_sim.deploy.condensing import constants, joining, naming, pruning, trees
from host_sim.deploy.imports import module_name

# docs/api.md promises these on the board, whatever the game itself comes to need.
PUBLIC = (
    "firmware.console.classic",
    "firmware.console.text_game",  # its base class
    "firmware.engine.codes",
    "firmware.engine.dice",
    "firmware.engine.game",
    "firmware.engine.rules",
)
JOINED = "firmware/joined.txt"  # where a traceback's line is in the source
_PROBED = ("App", "step")  # a program may wrap the loop, as the benchmark's does
_ON_HARDWARE = ("firmware.distress", "firmware.packs.drivers", "firmware.packs.settings")


def condense(ours: Mapping[str, bytes], others: list[bytes]) -> dict[str, bytes]:
    """Takes and gives files by their paths. `others` are the libraries' and programs' sources."""
    program = joining.Program({module_name(path): trees.read(ours[path]) for path in ours}, PUBLIC)
    modules = program.joined()
    constants.inline(modules)
    kept = _kept_names(modules, others)
    pruning.prune(modules, kept | program.titles)
    program.rename_titles(naming.shorten(modules, kept))
    for name in program.seldom_loaded:
        constants.unname_texts(modules[name])
    files = {name.replace(".", "/") + ".py": trees.write(tree) for name, tree in modules.items()}
    return files | {JOINED: program.index().encode()}


def _kept_names(modules: trees.Modules, others: list[bytes]) -> set[str]:
    """The names that are looked up as text, or mean something to code outside the firmware."""
    kept = set(_PROBED).union(*(naming.Names(ast.parse(source)).all for source in others))
    for module, tree in modules.items():
        names = naming.Names(tree)
        kept |= names.foreign | set(module.split("."))
        if module in _ON_HARDWARE:
            kept |= names.borrowed
        elif module in PUBLIC:
            kept |= {name for name in names.all if not name.startswith("_")}
    return kept
