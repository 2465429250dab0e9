"""A way through every screen in one power-on, put together from the gallery's scenes.

The tests play it on the bundled firmware, and the benchmark times it on the emulated chip.
"""

import functools
from collections.abc import Iterator
from typing import Any, NamedTuple
from unittest import mock

from host_sim.bench import Bench
from host_sim.gallery.scenes import SCENES
from host_sim.parts.flash import BLANK

_BRISK_MS = 20
_WORK_MS = 1500  # in which the simulator finishes any work of the scenes
_WAYS_OUT = "*****DD" * 2


class Step(NamedTuple):
    """The last of the `keys` opens a screen for the first time, unless `screen` is empty.

    That shows the `title` at once. When it has done its work, it shows all of `text`.
    """

    keys: str
    screen: str
    title: str
    text: str


@functools.cache
def tour(save: bytes = BLANK, board: str = "pico", only: tuple[str, ...] = ()) -> list[Step]:
    """From the welcome screen, through all screens, or through `only` those and what leads there.

    It takes the scene with the most new screens for its keys first.
    """
    scenes = {keys: _screens_in(keys, board) for keys in _scenes_from_the_menu(board)}
    if only:
        scenes = {keys: screens.intersection(only) for keys, screens in scenes.items()}
    walker = _Walker(save, board)
    while scenes := {keys: new for keys, some in scenes.items() if (new := some - walker.seen)}:
        keys = max(scenes, key=lambda keys: len(scenes[keys]) / (len(keys) + len(_WAYS_OUT) // 2))
        del scenes[keys]
        walker.play(keys)
        walker.go_home()
    walker.bench.close()
    return walker.steps


def _scenes_from_the_menu(board: str) -> Iterator[str]:
    """On a MacroPad the knob opens the menu, and `C` is a hint from there, or `0` after a game."""
    for keys in [scene.keys for scene in SCENES if not scene.settings]:
        if keys.startswith("D") and board == "pico":
            yield keys
        elif keys.startswith("D"):
            on_a_pad = keys.replace("D", "K").replace("A", "").replace("B", "")
            yield from (on_a_pad.replace("C", "K05"), on_a_pad.replace("C", "0"))


def _screens_in(keys: str, board: str) -> set[str]:
    """None if it would upset later scenes: by changing a setting, or by leaving no way home."""
    walker = _Walker(BLANK, board)
    session = walker.session
    before = session.settings.rules, session.settings.coach, session.fix
    walker.play(keys)
    seen = set(walker.seen)
    walker.go_home()
    walker.bench.close()
    after = session.settings.rules, session.settings.coach, session.fix
    return seen if after == before and walker.at_home else set()


def _loop_of(bench: Bench) -> Any:  # noqa: ANN401
    """The firmware's running `Loop`, which nothing but its own `App` refers to."""
    kind = bench.modules["firmware.app"].Loop
    with mock.patch.object(kind, "step", autospec=True, side_effect=kind.step) as step:
        bench.wait(200)
    return step.call_args.args[0]


class _Walker:
    """Presses keys in the simulator, and notes each screen that the router opens."""

    def __init__(self, save: bytes, board: str) -> None:
        self.bench = Bench(seed=1, board=board)
        assert self.bench.kit.flash
        self.bench.kit.flash.data[:] = save
        self.bench.powercut()
        self._loop = _loop_of(self.bench)
        self.session = self._loop._device.session
        self.seen, self.steps = {self._screen}, list[Step]()
        self._menu, self._keys = "K" if self.bench.kit.knob else "D", ""

    def play(self, keys: str) -> None:
        for key in keys:
            self._keys += key
            self.bench.hold(key)
            worked = False
            for _ in range(_BRISK_MS):
                self.bench.wait(1)
                worked |= self._is_busy
                if self._screen not in self.seen and not self._loop._go:
                    break
            screen = "" if self._screen in self.seen else self._screen
            title = self.bench.screen.strip().split("\n")[0].split("  ")[0]
            self.bench.release(key)
            if screen or worked:
                self._end_step(screen, title)
            self.bench.wait(_BRISK_MS)

    def go_home(self) -> None:
        """To where the menu key opens the menu, and a new game can start with no question."""
        for key in _WAYS_OUT.replace("D", self._menu):
            if not self.at_home:
                self.play(key)
        if self.session.game.at_stake:
            self.play(self._menu + "1#")
        if self._keys:
            self._end_step("", "")

    @property
    def at_home(self) -> bool:
        return bool(self._loop._router.at_home)

    @property
    def _screen(self) -> str:
        return str(self._loop._router._name)

    @property
    def _is_busy(self) -> bool:
        return bool(self._loop._router.screen.work)

    def _end_step(self, screen: str, title: str) -> None:
        self.seen.add(screen or self._screen)
        for _ in range(_WORK_MS // _BRISK_MS):
            self.bench.wait(_BRISK_MS)
            if not self._is_busy:
                break
        self.seen.add(self._screen)
        self.steps.append(Step(self._keys, screen, title, self.bench.screen))
        self._keys = ""
