"""The way from one screen to the next.

A screen is named for its file: "menus.main" is the class that `screens/menus/main.py` calls SCREEN.
All the screens at once would not fit in the chip's memory. So a screen's code is loaded when it
opens, and forgotten when another does.
"""

import sys

from firmware.modules import forget_all_but, load
from firmware.ui.navigation import BACK, HOME, Go, Visit
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device

# The player keeps coming back to the game's screen, so its modules stay while others are shown. The
# way back then takes 70 ms and not 150, where the median key may take 120. They hold 14 kB, and so
# stay only if this many bytes are still free: a Pico has 55,000, and a Pico W 24,000.
_ROOM_TO_KEEP = 40_000


class Router:
    """Holds the `screen` on show. `core` names the modules that are never forgotten."""

    def __init__(self, device: "Device", core: list[str]) -> None:
        self._device, self._core = device, core
        self.screen: Screen
        self._drop_the_screen()
        self._name = ""
        # The screens to come BACK to, each with its name and the modules that it needs.
        self._trail: list[tuple[str, Screen, list[str]]] = []
        self._kept_screen, self._kept = "", core  # the game's screen, and its modules

    @property
    def at_home(self) -> bool:
        return self._name == self._device.session.game.screen

    def open(self, go: Go) -> Go | None:
        """Opens a screen and gives it the action, which may lead on to another."""
        if go.name == BACK and self._trail:
            self._name, self.screen, needed = self._trail.pop()
            forget_all_but(needed)
        else:
            if isinstance(go, Visit):
                self._trail.append((self._name, self.screen, list(sys.modules)))
            else:
                self._trail = []
            self._open_new(go)
        self.screen.message = go.message or self.screen.message
        self.screen.changed = True
        return self.screen.act(go.action) if go.action else None

    def make_room(self) -> None:
        """After a MemoryError. It lets go of any screen but the game's own, and of late imports."""
        if not (self.at_home and self.screen):
            self._trail.clear()
            self._drop_the_screen()
            self._let_go_of_the_games_own()
        forget_all_but(self._kept)

    def _drop_the_screen(self) -> None:
        self.screen = None  # type: ignore[assignment]

    def _open_new(self, go: Go) -> None:
        device, game = self._device, self._device.session.game
        self._drop_the_screen()
        self._name = name = game.screen if go.name in (HOME, BACK) else go.name
        if go.name in (HOME, BACK):
            device.lights.show_last_row()
        is_played_on = self.at_home and not game.over and name != self._kept_screen
        if is_played_on:
            self._let_go_of_the_games_own()
        make = _load_screen(name, self._trail[-1][2] if self._trail else self._kept)
        if is_played_on and device.hardware.heap.free() > _ROOM_TO_KEEP:
            self._kept_screen, self._kept = name, list(sys.modules)
        self.screen = make(device, *go.arguments)
        self.screen.reopens_as = HOME if go.arguments else name
        # Long work needs their room: with 12 kB less heap, a review of `super` fails beside them.
        if self.screen.work and not (self.at_home or self._trail):
            needed = [one for one in sys.modules if one not in self._kept]
            forget_all_but(self._core + needed)
            self._let_go_of_the_games_own()

    def _let_go_of_the_games_own(self) -> None:
        self._kept_screen, self._kept = "", self._core


def _load_screen(name: str, kept: list[str]) -> type[Screen]:
    forget_all_but(kept)
    return load("firmware.screens." + name, "SCREEN")  # type: ignore[return-value]
