"""Follows the imports as the board would, to see when each module is loaded."""

from collections import defaultdict

from host_sim.deploy.bundling.program import Program

SCREENS = "firmware.screens."  # the router loads these by name, which no import statement shows
_APP = "firmware.app"


class Loading:
    """The `core` is always loaded. Every other module is loaded by an entry point.

    An entry point is a screen, or a module that a program or a function imports.
    """

    def __init__(self, program: Program) -> None:
        self._program = program
        # For each module: the entry points that load it, each with the number of side effects
        # that have run by then. Modules that agree in this can share a file.
        self.loaded_by: dict[str, set[tuple[str, int]]] = defaultdict(set)
        self.never_preloaded: set[str] = set()  # not even to save an import
        self.core: set[str] = set()
        self.core = core = self._follow(_APP) if _APP in program.modules else set()
        self.never_preloaded = set(core)
        # `boot.py`, the error handler and other programs must do without the rest of the core.
        for name in program.fixed - {_APP}:
            self._split_from_core({name, *program.lazy_imports[name]}, name)
        self._split_from_core(program.public & core, "other programs")
        screens = {name for name in program.modules if name.startswith(SCREENS)}
        entry_points = screens.union(program.fixed, program.public, *program.lazy_imports.values())
        self.needs = {name: self._follow(name) for name in sorted(entry_points - core)}

    def _split_from_core(self, roots: set[str], user: str) -> None:
        for root in roots:
            for name in self._program.closure(root) & self.core:
                self.loaded_by[name].add((user, 0))

    def _follow(self, entry_point: str) -> set[str]:
        """What it loads beyond the core. A module whose import has side effects stays unjoined."""
        program, begun, done, effects = self._program, set(self.core), set(self.core), 0

        def load(name: str) -> None:
            nonlocal effects
            if name in begun:
                effects += name not in done  # in a circular import, the order matters as much
                return
            begun.add(name)
            before = effects
            for at, imported in enumerate(program.imports[name]):
                effects += name in program.impure and at >= program.leading_imports[name]
                load(imported)
            effects += name in program.impure
            if effects != before:
                program.unjoined.add(name)
            self.loaded_by[name].add((entry_point, effects))
            done.add(name)

        load(entry_point)
        new = done - self.core
        # A board may lack a library that the core does without. Only its own users must suffer.
        new_libraries = program.libraries_of(new) - program.libraries_of(self.core)
        if effects or new_libraries or entry_point in program.fixed:
            self.never_preloaded |= new
        return new
