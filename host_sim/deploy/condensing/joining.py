"""Joins modules that the board loads together.

Each import costs the chip a garbage collection, and each module some memory of its own. Each of the
router's packs becomes one module, and so does each package's share of what is always loaded. The
modules that go into it are its parts, and it is their home.
"""

import ast
import copy
import graphlib
from collections.abc import Collection, Mapping

from host_sim.deploy.condensing import linking
from host_sim.deploy.condensing.trees import Modules, replace

_ALWAYS = "firmware.app"  # with all that it imports
_ROUTER = "firmware.router"
_USUAL_SCREEN = "game.play"
# Where what is always loaded goes, by its own name or else its package's. The last resort needs
# only the drivers and ui, so those do without the state. None may grow much: the state's takes 50
# of the 64 places on the garbage collector's stack, and an overflow doubles a collection's time.
_HOMES = {
    "setup": "packs.drivers",
    "drivers": "packs.drivers",
    "state": "packs.state",
    "ui": "packs.ui",
    "router": "packs.ui",
    "ui.device": "app",
    "recovery": "app",
    "app": "app",
}


class Program:
    """The firmware's modules, and where each is to go. Those that are `public` stay in place."""

    def __init__(self, modules: Modules, public: Collection[str]) -> None:
        self._modules = modules
        self._imports = {name: linking.spell_out(name, modules) for name in modules}
        self._screens, self._packs = _Table(modules, "SCREENS"), _Table(modules, "PACKS")
        self._parts: dict[str, list[str]] = {}  # by their home
        for name in self._in_import_order([_ALWAYS]):
            own = name.removeprefix("firmware.")
            if home := _HOMES.get(own) or _HOMES.get(own.partition(".")[0]):
                self._parts.setdefault(f"firmware.{home}", []).append(name)
        for pack, words in self._packs.rows.items():
            some = [f"firmware.{one}" for one in words if one[0] != "+"]
            if some := [one for one in self._in_import_order(some) if one in {*some} - {*public}]:
                self._parts[f"firmware.packs.{pack}"] = some
                words[:] = [one for one in words if f"firmware.{one}" not in some]
                words.append(f"packs.{pack}")
        # A module that is in several packs is imported from the first, except within the others.
        self._homes = {part: home for home, some in reversed(self._parts.items()) for part in some}
        self._offsets: dict[str, dict[str, int]] = {}
        for screen, row in self._screens.rows.items():
            row[0] = linking.unique(f"firmware.screens.{screen}", row[0])

    @property
    def titles(self) -> set[str]:
        """The names of the screens' classes, which the router looks up."""
        return {row[0] for row in self._screens.rows.values()}

    @property
    def seldom_loaded(self) -> list[str]:
        """The joined packs that a game against the device does without."""
        usual = [pack.rstrip("!") for pack in self._screens.rows.get(_USUAL_SCREEN, [])[1:]]
        for pack in usual:
            usual += [one[1:] for one in self._packs.rows[pack] if one[0] == "+"]
        homes = (f"firmware.packs.{pack}" for pack in self._packs.rows if pack not in usual)
        return [home for home in homes if home in self._parts]

    def joined(self) -> Modules:
        linking.link(self._modules, self._homes)
        joined = {name: tree for name, tree in self._modules.items() if name not in self._homes}
        for home, some in self._parts.items():
            joined[home] = self._concatenate(home, some)
        for name, tree in joined.items():
            linking.redirect(tree, self._homes, self._parts.get(name, []))
        self._packs.write()
        return joined

    def rename_titles(self, short: Mapping[str, str]) -> None:
        for row in self._screens.rows.values():
            row[0] = short[row[0]]
        self._screens.write()

    def index(self) -> str:
        lines = ["Each joined module's parts, after the number that is added to their lines."]
        for home, offsets in self._offsets.items():
            names = (f"{at} {part.removeprefix('firmware.')}" for part, at in offsets.items())
            lines.append(f"{home}: {', '.join(names)}")
        return "\n".join([*lines, ""])

    def _concatenate(self, home: str, parts: list[str]) -> ast.Module:
        """The parts lie close, since a function takes more memory for a higher line number."""
        whole, offsets, offset = ast.Module([], []), self._offsets.setdefault(home, {}), 0
        for part in parts:
            tree = self._modules[part]
            if sum(part in some for some in self._parts.values()) > 1:
                tree = copy.deepcopy(tree)
            _keep_path(tree, part)
            offsets[part] = offset
            for node in [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]:
                node.lineno += offsets[part]
                offset = max(offset, node.lineno // 100 * 100 + 100)
            whole.body += tree.body
        return whole

    def _in_import_order(self, roots: list[str]) -> list[str]:
        graph: dict[str, list[str]] = {}
        waiting = [root for root in roots if root in self._modules]
        while waiting:
            name = waiting.pop()
            graph[name] = self._imports[name]
            waiting += [one for one in graph[name] if one not in graph]
        return list(graphlib.TopologicalSorter(graph).static_order())


class _Table:
    """One of the router's tables: the words of each row, by its first."""

    def __init__(self, modules: Modules, name: str) -> None:
        self._text = ast.Constant("")
        for node in modules[_ROUTER].body if _ROUTER in modules else ():
            match node:
                case ast.Assign([ast.Name(found)], ast.Constant() as text) if found == name:
                    self._text = text
        lines = str(self._text.value).strip().splitlines()
        self.rows = {first: rest for first, *rest in map(str.split, lines)}

    def write(self) -> None:
        lines = [" ".join([first, *rest]) for first, rest in self.rows.items()]
        self._text.value = "\n".join(["", *lines, ""])


def _keep_path(tree: ast.Module, part: str) -> None:
    """Has `__file__` go on telling where the part would be."""
    path = part.removeprefix("firmware.").replace(".", "/")
    own = f'__file__.rpartition("packs")[0] + "{path}.py"'
    replace(
        tree,
        lambda node: (
            ast.parse(own, mode="eval").body
            if isinstance(node, ast.Name) and node.id == "__file__"
            else None
        ),
    )
