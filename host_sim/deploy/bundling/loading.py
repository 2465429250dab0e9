"""Follows the imports as the board would, to see when each module is loaded."""

from collections import defaultdict

from host_sim.deploy.bundling.program import Program

SCREENS = "firmware.screens."  # the router loads these by name, which no import statement shows
_CORE, _LAST_RESORT = "firmware.app", "firmware.distress"


class Loading:
    """The `core` is always loaded. All else has a way in: a screen, or an import in a function.

    `needs` has what each way in loads beyond the core. `moments` says when a module is loaded: by
    which ways in, and after how many active modules. One that is `punctual` may not come sooner.
    One whose import sets off an active module is added to those that stay alone.
    """

    def __init__(self, program: Program) -> None:
        self._program = program
        self.moments: dict[str, set[tuple[str, int]]] = defaultdict(set)
        self.punctual: set[str] = set()
        self.core: set[str] = set()
        self.core = core = self._follow(_CORE) if _CORE in program.modules else set()
        self.punctual = core.union(*(program.late_imports[name] for name in core))
        # The last resort must do without damaged files, and other programs without the game.
        self._set_apart(program.late_imports.get(_LAST_RESORT, set()), "the last resort")
        self._set_apart(program.public & core, "other programs")
        screens = {name for name in program.modules if name.startswith(SCREENS)}
        ways_in = (
            screens.union(program.fixed, program.public, *program.late_imports.values()) - core
        )
        self.needs = {name: self._follow(name) for name in sorted(ways_in)}

    def _set_apart(self, roots: set[str], user: str) -> None:
        for root in roots:
            for name in self._program.closure(root) & self.core:
                self.moments[name].add((user, 0))

    def _follow(self, way_in: str) -> set[str]:
        program, begun, done, actives = self._program, set(self.core), set(self.core), 0

        def load(name: str) -> None:
            nonlocal actives
            if name in begun:
                actives += name not in done  # imports in a circle: their order matters as much
                return
            begun.add(name)
            before = actives
            for at, imported in enumerate(program.imports[name]):
                actives += name in program.active and at >= program.opening[name]
                load(imported)
            actives += name in program.active
            if actives != before:
                program.alone.add(name)
            self.moments[name].add((way_in, actives))
            done.add(name)

        load(way_in)
        new = done - self.core
        # A board may lack a library that the core does without. Only its own users must suffer.
        if actives or program.libraries_of(new) - program.libraries_of(self.core):
            self.punctual |= new
        return new
