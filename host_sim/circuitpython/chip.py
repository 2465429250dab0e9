"""The virtual Pico, from one start of a program to the next."""

import random
from collections.abc import Callable
from contextvars import ContextVar
from types import SimpleNamespace

from firmware.setup import wiring
from host_sim.parts import Kit
from host_sim.parts.clock import Clock
from host_sim.parts.flash import Flash, PowerCut

VBUS_SENSE = 24
TICKS_PERIOD = 1 << 29
TICKS_AT_POWER_ON = TICKS_PERIOD - 65536  # as in CircuitPython: the first wrap comes early


class SerialInterrupt(BaseException):
    """The board's KeyboardInterrupt. The firmware must not catch the laptop's own Ctrl-C."""


class NewStart(BaseException):
    """Ends the program. Its reasons are named as in `supervisor` and `microcontroller`."""

    def __init__(
        self, run_reason: str = "STARTUP", reset_reason: str = "POWER_ON", program: str = "code.py"
    ) -> None:
        self.run_reason, self.reset_reason, self.program = run_reason, reset_reason, program


class Chip:
    """What a program finds, after the `start` that has led to it."""

    def __init__(
        self,
        kit: Kit,
        clock: Clock,
        noise: random.Random,
        on_sleep: Callable[[], None],
        start: NewStart,
    ) -> None:
        self.kit, self.clock, self.noise, self.start = kit, clock, noise, start
        self.next_program = start.program
        self.watchdog = SimpleNamespace(timeout=0, mode=None, feed=lambda: None)
        self.may_write = self.has_open_file = False
        self.unsynced: list[tuple[Flash, int, bytes]] = []
        self._driven_low: set[int] = set()
        self.crashes: list[BaseException] = []  # every exception the firmware has reported
        self.collections = 0  # of garbage, that the firmware has asked for
        self.pwm_runs = True  # until a light sleep, on an old CircuitPython
        self._on_sleep = on_sleep
        self._claimed: set[int] = set()
        self._powered_at = clock.ms
        self.watchers: list[Callable[[], None]] = []  # each is told when a switch opens or closes
        kit.keypad.on_change = self._tell_watchers
        if kit.knob:
            kit.knob.on_change = self._tell_watchers
        self._display_pins = kit.oled.spi if kit.board and kit.board.has_display else ()
        if self._display_pins:
            self._claimed.update(self._display_pins)
            kit.oled.show_terminal()

    def ticks_ms(self) -> int:
        return (TICKS_AT_POWER_ON + int(self.clock.ms - self._powered_at)) % TICKS_PERIOD

    def sleep(self, seconds: float) -> None:
        # Computing takes no virtual time, so `sleep(0)` between slices of work stands for it.
        self.clock.advance(max(seconds * 1000, 1))
        self._on_sleep()
        if self.watchdog.mode and self.clock.ms - self._powered_at > 1000 * self.watchdog.timeout:
            self.reset("WATCHDOG")
        if 3 in self.kit.usb.typed:
            self.kit.usb.typed.clear()
            raise SerialInterrupt

    def reset(self, reason: str = "SOFTWARE") -> None:
        raise NewStart("STARTUP", reason)

    def reload(self) -> None:
        raise NewStart("SUPERVISOR_RELOAD", self.start.reset_reason, self.next_program)

    def sync(self) -> None:
        while self.unsynced:
            flash, at, data = self.unsynced.pop(0)
            flash[at : at + len(data)] = data

    def collect(self) -> None:
        self.collections += 1

    def read(self, pin: int) -> bool:
        """Every input has its pull-up on."""
        board = self.kit.board
        if pin == (board.names.get("VBUS_SENSE") if board else VBUS_SENSE):
            return self.kit.supply.on_usb
        if pin in self.kit.grounded:
            return False
        return self._driven_low.isdisjoint(self.kit.keypad.joined_to(pin))

    def drive(self, pin: int, level: bool | None) -> None:
        """None lets go of it."""
        if level is not None or pin == self.kit.piezo.amplifier:  # that pin has a pull-down
            self.kit.drive(pin, bool(level))
        if level is False:
            self._driven_low.add(pin)
            return
        if pin in self._driven_low and pin == self.kit.oled.scl:
            self.kit.oled.clock_pulse()
        self._driven_low.discard(pin)
        supply = self.kit.supply
        if level and pin == wiring.POWER_OFF and supply.latch and not supply.on_usb:
            raise PowerCut

    def claim(self, pin: int) -> None:
        if pin in self._claimed:
            raise ValueError(f"GP{pin} in use")
        self._claimed.add(pin)

    def release(self, pin: int) -> None:
        self._claimed.discard(pin)

    def release_displays(self) -> None:
        """The screen goes on showing what it was last sent."""
        self._claimed.difference_update(self._display_pins)
        self._display_pins = ()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()


# Blinka imports `machine` once for the whole process. This tells it which board is running.
RUNNING: ContextVar[Chip] = ContextVar("RUNNING")
