"""Works out from the imports which modules go into one file."""

import graphlib
import itertools
import math
from collections.abc import Iterable

from host_sim.deploy.bundling.loading import SCREENS, Loading
from host_sim.deploy.bundling.naming import PrivateNames
from host_sim.deploy.bundling.program import Program

# Both are in the units of `Module.size`, each about four bytes of bytecode. They trade time for
# memory: with more, some modes no longer fit a Pico W.
_IMPORT = 800  # so much more may be loaded, over all screens, to save one screen an import
_SLACK = 450  # the most that any screen may load beyond its needs
# The chip's garbage collector has a stack of 64 places. A module with more names overflows it, and
# each import then takes 10 ms longer.
_MOST_NAMES = 58


def find_groups(program: Program, loading: Loading, private: PrivateNames) -> list[list[str]]:
    """Each group's modules, in the order to run them."""
    groups = _Groups(program, loading, private)
    joinable = [name for name in loading.moments if name not in program.alone]
    for one, other in itertools.combinations(joinable, 2):
        if loading.moments[one] == loading.moments[other]:  # they always come together
            groups.join(one, other)
    loose = [some[0] for some in groups.all(joinable) if loading.punctual.isdisjoint(some)]
    for pair in sorted(itertools.combinations(loose, 2), key=lambda pair: groups.cost(*pair)):
        if groups.cost(*pair) < 0:
            groups.join(*pair)
    return [_in_order(program, some) for some in groups.all(joinable)]


class _Groups:
    """Each module starts in a group of its own."""

    def __init__(self, program: Program, loading: Loading, private: PrivateNames) -> None:
        self._program, self._needs = program, loading.needs
        self._members = {name: [name] for name in loading.moments}
        self._meanings = {name: program.meanings(name) for name in loading.moments}
        for name, meanings in self._meanings.items():
            for renamed in private.free_globals(program.modules[name]):
                del meanings[renamed]
        # All that is loaded with each module. For one outside the core, the core does not count.
        self._brings = {
            name: program.closure(name) - (set() if name in loading.core else loading.core)
            for name in loading.moments
        }

    def all(self, modules: list[str]) -> list[list[str]]:
        return [self._members[name] for name in modules if self._members[name][0] == name]

    def cost(self, one: str, other: str) -> float:
        """What joining their groups would add to the loading of all screens. It may save some."""
        both = {*self._members[one], *self._members[other]}
        brought = self._brings[one] | self._brings[other]
        ours, theirs = self._meanings[one], self._meanings[other]
        names_collide = any(ours[name] != theirs[name] for name in ours.keys() & theirs.keys())
        makes_a_circle = any(self._brings[between] & both for between in brought - both)
        two_screens = sum(name.startswith(SCREENS) for name in both) > 1
        if other in self._members[one] or names_collide or makes_a_circle or two_screens:
            return math.inf
        if len(ours | theirs) > _MOST_NAMES:
            return math.inf
        cost = 0
        for way_in, needs in self._needs.items():
            loaded = self._brings[way_in]
            if not loaded.isdisjoint(both):
                if self._size((loaded | brought) - needs) > _SLACK:
                    return math.inf
                more = self._files(loaded | brought) - 1 - self._files(loaded)
                cost += self._size(brought - loaded) + more * _IMPORT
        return cost

    def join(self, one: str, other: str) -> None:
        """Joins their groups, if they can be."""
        if self.cost(one, other) == math.inf:
            return
        members = self._members[one] + self._members[other]
        meanings = self._meanings[one] | self._meanings[other]
        brought = self._brings[one] | self._brings[other]
        for name in members:
            self._members[name], self._meanings[name] = members, meanings
        for loaded in self._brings.values():
            if not loaded.isdisjoint(members):
                loaded |= brought

    def _files(self, modules: set[str]) -> int:
        return len({self._members[name][0] for name in modules})

    def _size(self, modules: Iterable[str]) -> int:
        return sum(self._program.modules[name].size for name in modules)


def _in_order(program: Program, group: list[str]) -> list[str]:
    imports = {name: [one for one in program.imports[name] if one in group] for name in group}
    return list(graphlib.TopologicalSorter(imports).static_order())
