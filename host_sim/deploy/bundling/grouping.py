"""Works out from the imports which modules go into one file."""

import graphlib
import itertools
import math
from collections.abc import Iterable

from host_sim.deploy.bundling.loading import SCREENS, Loading
from host_sim.deploy.bundling.naming import Names
from host_sim.deploy.bundling.program import Program

# Both are in the units of `Module.size`, each about four bytes of bytecode. They trade time for
# memory: with more, some modes no longer fit a Pico W.
_IMPORT_COST = 800  # so much more may be loaded, over all screens, to save one screen an import
_MOST_UNNEEDED = 850  # the most that any screen may load beyond its needs


def find_groups(program: Program, loading: Loading, names: Names) -> list[list[str]]:
    """Each group's modules, in the order to run them."""
    groups = _Groups(program, loading, names)
    joinable = [name for name in loading.loaded_by if name not in program.unjoined]
    for one, other in itertools.combinations(joinable, 2):
        if loading.loaded_by[one] == loading.loaded_by[other]:
            groups.join(one, other)
    others = [some[0] for some in groups.all(joinable) if loading.never_preloaded.isdisjoint(some)]
    for pair in sorted(itertools.combinations(others, 2), key=lambda pair: groups.cost(*pair)):
        if groups.cost(*pair) < 0:
            groups.join(*pair)
    return [_in_order(program, some) for some in groups.all(joinable)]


class _Groups:
    """Each module starts in a group of its own."""

    def __init__(self, program: Program, loading: Loading, names: Names) -> None:
        self._program, self._needs = program, loading.needs
        self._members = {name: [name] for name in loading.loaded_by}
        self._origins = {name: program.origins(name) for name in loading.loaded_by}
        for name, origins in self._origins.items():
            for renamed in names.free_globals(program.modules[name]):
                if renamed.startswith("_"):  # each part's own gets another short name
                    del origins[renamed]
        # All that is loaded with each module. For one outside the core, the core does not count.
        self._loads = {
            name: program.closure(name) - (set() if name in loading.core else loading.core)
            for name in loading.loaded_by
        }

    def all(self, modules: list[str]) -> list[list[str]]:
        return [self._members[name] for name in modules if self._members[name][0] == name]

    def cost(self, one: str, other: str) -> float:
        """What joining their groups would add to the loading of all screens. It may save some."""
        both = {*self._members[one], *self._members[other]}
        together = self._loads[one] | self._loads[other]
        ours, theirs = self._origins[one], self._origins[other]
        names_collide = any(ours[name] != theirs[name] for name in ours.keys() & theirs.keys())
        is_circular = any(self._loads[between] & both for between in together - both)
        screens = {name for name in both if name.startswith(SCREENS)}
        if other in self._members[one] or names_collide or is_circular or len(screens) > 1:
            return math.inf
        cost = 0
        for entry_point, needs in self._needs.items():
            loaded = self._loads[entry_point]
            if not loaded.isdisjoint(both):
                loads_another_screen = screens - {entry_point}
                if loads_another_screen or self._size((loaded | together) - needs) > _MOST_UNNEEDED:
                    return math.inf
                more = self._files(loaded | together) - 1 - self._files(loaded)
                cost += self._size(together - loaded) + more * _IMPORT_COST
        return cost

    def join(self, one: str, other: str) -> None:
        """Joins their groups, if they can be."""
        if self.cost(one, other) == math.inf:
            return
        members = self._members[one] + self._members[other]
        origins = self._origins[one] | self._origins[other]
        together = self._loads[one] | self._loads[other]
        for name in members:
            self._members[name], self._origins[name] = members, origins
        for loaded in self._loads.values():
            if not loaded.isdisjoint(members):
                loaded |= together

    def _files(self, modules: set[str]) -> int:
        return len({self._members[name][0] for name in modules})

    def _size(self, modules: Iterable[str]) -> int:
        return sum(self._program.modules[name].size for name in modules)


def _in_order(program: Program, group: list[str]) -> list[str]:
    imports = {name: [one for one in program.imports[name] if one in group] for name in group}
    return list(graphlib.TopologicalSorter(imports).static_order())
