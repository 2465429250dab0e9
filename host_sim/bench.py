"""The simulated handheld. Every view and every flow test works it through this one class."""

import functools
import math
import random
from collections.abc import Mapping
from pathlib import Path

from greenlet import getcurrent, greenlet

from firmware.setup.config import Config
from host_sim.circuitpython import builtin
from host_sim.circuitpython.chip import RUNNING, Chip, NewStart
from host_sim.circuitpython.loader import Loader
from host_sim.circuitpython.spare_file import DriveHarmed
from host_sim.common.sources import drive_files
from host_sim.parts import Kit
from host_sim.parts.board import BOARDS, config_on
from host_sim.parts.clock import Clock
from host_sim.parts.flash import PowerCut
from host_sim.readback import ocr
from host_sim.readback.last_score import last_score

HOLD_MS, GAP_MS = 70, 90  # an unhurried tap
_START_MS = 100
_RESET_S = 1  # as on a board, so that there is time to read why
_RESTARTING = "firmware.screens.tools.restart"  # loaded for as long as that screen shows

_project_files = functools.cache(drive_files)


class FirmwareCrashed(Exception):
    """The firmware met an exception that it did not expect. That one is the cause."""


class Bench:
    """Runs `boot.py` and `code.py` on virtual parts. Time passes only inside `wait`.

    `settings` is the content of `settings.toml`. The parts are built to match it and the `board`,
    unless a `kit` is given. `seed` fixes the chip's random bytes, and None makes them fresh. With
    `strict`, an exception that the firmware reports is raised here as FirmwareCrashed.

    docs/api.md lists the names that are public.
    """

    def __init__(
        self,
        kit: Kit | None = None,
        *,
        settings: str | bytes = b"",
        seed: int | None = 0,
        board: str = "pico",
        strict: bool = True,
        files: Mapping[str, Path] | None = None,
    ) -> None:
        if not isinstance(kit, Kit | None):
            raise ValueError(f"give the seed and the settings by name, not as {kit!r}")
        if not isinstance(seed, int | None):
            raise ValueError(f"the seed must be a whole number or None, not {seed!r}")
        if not isinstance(settings, str | bytes):
            raise ValueError(f"the settings must be the text of a settings.toml, not {settings!r}")
        if not (isinstance(board, str) and board in BOARDS):
            raise ValueError(f"the board must be {' or '.join(map(repr, BOARDS))}, not {board!r}")
        self.settings = settings.encode() if isinstance(settings, str) else settings
        self.kit = kit or Kit.built_as(config_on(BOARDS[board], self.settings), board=BOARDS[board])
        self.clock = Clock()
        self._noise = random.Random(seed)
        self._strict = strict
        self._files = files or _project_files()
        self._until = self._started = 0.0
        self._held: set[str] = set()
        self._crashes: list[BaseException] = []
        self.resets = 0  # that the firmware has made
        self._program: greenlet | None = None
        self.powercut()

    @property
    def config(self) -> Config:
        """What the firmware makes of the settings."""
        return config_on(self.kit.board, self.settings)

    @property
    def running(self) -> bool:
        """False once `code.py` has ended, as at Ctrl-C, or the power has failed in a write."""
        return bool(self._program)

    @property
    def screen(self) -> str:
        """The OLED's eight lines, read from its pixels."""
        return ocr.read(self.kit.oled.frame())

    @property
    def lights(self) -> str:
        """The lights, such as `red white off off`."""
        return self.kit.pixels.names()

    @property
    def score(self) -> tuple[int, int] | None:
        """The `(black, white)` of the latest game's last row, or None before its first."""
        return last_score(self.kit.flash) if self.kit.flash else None

    def wait(self, ms: float) -> None:
        """Lets at least `ms` pass: the firmware runs on to its next sleep."""
        if not (isinstance(ms, int | float) and 0 <= ms < math.inf):
            raise ValueError(f"a time must be a number of milliseconds, 0 or more, not {ms!r}")
        self._until = self.clock.ms + ms
        if self._program is not None and not self._program.dead:
            self._program.parent = getcurrent()
            self._program.switch()
        self.clock.advance(max(0, self._until - self.clock.ms))
        if self._strict and self.chip.crashes:
            crash = self.chip.crashes.pop()
            raise FirmwareCrashed(repr(crash)) from crash

    def hold(self, keys: str) -> None:
        for key in self._checked(keys):
            self.wait_for_restart()
            self._held.add(key)
            self.kit.contact(key, True)

    def release(self, keys: str) -> None:
        for key in self._checked(keys):
            self._held.discard(key)
            self.kit.contact(key, False)

    def press(self, keys: str, hold: float = HOLD_MS, gap: float = GAP_MS) -> None:
        """Taps the keys in turn."""
        for key in self._checked(keys):
            self.hold(key)
            self.wait(hold)
            self.release(key)
            self.wait(gap)
            self.wait_for_restart()

    def turn(self, clicks: int, gap: float = HOLD_MS + GAP_MS) -> None:
        """Turns the knob clockwise, or the other way for a negative number."""
        if not isinstance(clicks, int):
            raise ValueError(f"the clicks must be a whole number, not {clicks!r}")
        if not self.kit.knob:
            raise ValueError("this handheld has no knob")
        for _ in range(abs(clicks)):
            self.kit.knob.click(clockwise=clicks > 0)
            self.wait(gap)

    def bounce(self, key: str, closed: bool, ms: float = 10) -> None:
        """Closes or opens a key whose contacts chatter for `ms` first."""
        at, level = 0.0, closed
        while at < ms:
            self.clock.after(at, functools.partial(self.kit.contact, key, level))
            at, level = at + self._noise.uniform(0.1, ms / 2), not level
        self.clock.after(ms, functools.partial(self.kit.contact, key, closed))

    def send(self, text: str) -> None:
        """Types at the computer's end of the USB serial port."""
        self.kit.usb.typed += text.encode()
        self.wait(GAP_MS + len(text))

    def powercut(self) -> None:
        """Cuts the power and starts again. Only the flash remembers."""
        self.close()
        self._program = greenlet(self._run)
        self.wait(_START_MS)
        self.wait_for_restart()

    def close(self) -> None:
        """Switches it off."""
        if self._program:
            self._program.parent = getcurrent()
            self._program.throw(PowerCut)
        self._program = None
        self.kit.lose_power()

    def wait_for_restart(self) -> None:
        """If one is under way. A player is asked to press nothing until the game is back."""
        while self.running and (
            self.clock.ms < self._started + _START_MS
            or (self.modules.get(_RESTARTING) and not self._held)
        ):
            self.wait(_START_MS / 2)

    def write_to_drive(self) -> None:
        """As a computer would, which starts the program anew."""
        assert self._program
        self._until, self._program.parent = self.clock.ms, getcurrent()
        self._program.throw(NewStart("AUTO_RELOAD", program=self.chip.next_program))
        self.wait(_START_MS)

    def _run(self) -> None:
        start = NewStart()
        while True:
            self.chip = Chip(self.kit, self.clock, self._noise, self._hand_over, start)
            self.chip.crashes = self._crashes
            RUNNING.set(self.chip)
            try:
                self._started = math.inf
                if start.run_reason == "STARTUP" and start.reset_reason != "POWER_ON":
                    self.chip.sleep(_RESET_S)
                if start.run_reason == "STARTUP" and "boot.py" in self._files:
                    self._run_file("boot.py")
                self._started = self.clock.ms
                self._run_file(start.program)
                return
            except NewStart as reason:
                start = reason
                self.resets += start.run_reason == "STARTUP"
            except PowerCut:
                self.kit.lose_power()
                return

    def _run_file(self, name: str) -> None:
        self.modules = builtin.modules(self.chip)
        Loader(self._files, self.modules, self.settings).run(name)
        if self.chip.has_open_file:
            raise DriveHarmed(f"{name} has ended, which closes its files")

    def _hand_over(self) -> None:
        if self.clock.ms >= self._until:
            assert self._program is not None and self._program.parent is not None
            self._program.parent.switch()

    def _checked(self, keys: str) -> str:
        """All of them first, so that a wrong one leaves none pressed."""
        if not isinstance(keys, str):
            raise ValueError(f'the keys must be a string, such as "1122#", not {keys!r}')
        self.kit.check_keys(keys)
        return keys
