"""Wires the screens to the hardware: one non-blocking step, in a loop."""

import sys

from firmware.drivers.hardware import Hardware
from firmware.recovery import Recovery
from firmware.router import Router, destroy_all_but, open_journal, read_config
from firmware.state.modes.against_device import Solo
from firmware.state.records import IDLE_SECONDS
from firmware.state.session import Session
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.sounds import CLICK

_PROGRESS_MS = 400  # between redraws while there is work
_SLICES = 12  # of work in a step, which costs a millisecond; fewer for a key or a tune
_LULL_STEPS = 2  # slow ones that fit in just after a key, before a finger can reach the next
_WARNING_MS = 60_000  # between warnings of low batteries
_LAST_WORDS_MS = 4000  # from empty batteries to the dark


class Loop:
    """The handheld from power-on until a fault. With `afresh`, it begins a new game."""

    def __init__(self, hardware: Hardware, canvas: Canvas, core: list[str], afresh: bool) -> None:
        session = Session(
            *open_journal(hardware.nvm, hardware.nvm_image),
            may_erase=lambda: not hardware.supply.low,
        )
        hardware.fit(session.fix, at_power_on=True)
        self._hardware = hardware
        self._device = device = Device(hardware, canvas, session)
        if hardware.nvm is None:
            hardware.port.write("This board has no nvm, so no game is saved.\n")
        if afresh:
            device.start(Solo)
        has_notices = (hardware.config.problems or session.journal.is_newer) and not afresh
        self._router = Router(device, core, Go("tools.notices" if has_notices else HOME))
        self._pages: list[bytes] = []
        self._idle_ms = self._undrawn_ms = self._empty_ms = self._warn_in_ms = self._lull = 0
        self._untidy = False
        hardware.lap()

    def step(self) -> int:
        """Handles one key or one slice of work. Gives the milliseconds it can then sleep."""
        hardware, device, router = self._hardware, self._device, self._router
        ms = hardware.lap()
        device.lights.tick(ms)
        device.sounds.tick(ms)
        router.go(router.screen.tick(ms))

        was_dark = self._is_dark()
        typed = b"" if router.between else hardware.port.read()
        if typed:
            router.go(router.screen.receive(typed))
        key = "" if router.between else hardware.keys.get()
        in_use = key or typed or router.screen.stays_lit
        self._idle_ms = 0 if in_use else min(self._idle_ms + ms, 1000 * max(IDLE_SECONDS))
        busy = bool(key)
        self._lull = _LULL_STEPS if key else self._lull
        if key and hardware.keys.held_at_start:
            router.go(Go("tools.self_test", True))
        elif key and not was_dark:
            device.sounds.play(CLICK)
            router.go(router.screen.act(device.keymap.action(key, router.screen.loans())))
        else:
            busy = bool(self._pages) and self._work(ms)  # the first picture comes first
            if not busy:  # on top of a collection, it would hold up a key too long
                hardware.oled.tend(ms)
            if not router.between:
                self._watch_batteries(ms)

        first = not self._pages
        self._show()
        if hardware.port.flush() or busy or first:
            self._untidy = not first
            return 0
        return self._rest()

    def _is_dark(self) -> bool:
        patience = 1000 * IDLE_SECONDS[self._device.session.settings.idle]
        return bool(self._idle_ms >= patience or self._empty_ms >= _LAST_WORDS_MS)

    def _work(self, ms: int) -> bool:
        """Does one slice of whatever can be done between keys. False if there is nothing."""
        screen = self._router.screen
        work, in_lull = screen.work, True
        self._lull = max(0, self._lull - 1)
        if self._router.tend(in_lull) or ((in_lull or work) and self._hardware.heap.grow()):
            return True
        if not work:
            return False
        self._undrawn_ms += ms
        try:
            for _ in range(1 if self._device.sounds.playing else _SLICES):
                self._hardware.heap.pave()
                screen.progress = max(screen.progress, next(work))
                if self._hardware.keys.busy:
                    return True
            screen.changed = screen.changed or self._undrawn_ms >= _PROGRESS_MS
            return True
        except StopIteration as stop:
            go = stop.value
        except MemoryError as error:
            go = self._router.do_without(error)
        if screen.work is work:  # and not more that it has begun
            screen.work = None
        screen.progress, screen.changed = 0, True
        self._router.go(go)
        return True

    def _watch_batteries(self, ms: int) -> None:
        supply, screen = self._hardware.supply, self._router.screen
        supply.tend(ms)
        self._warn_in_ms = max(0, self._warn_in_ms - ms)
        if supply.empty and not self._empty_ms:
            screen.message, screen.changed = "Batteries empty: going off", True
        elif supply.low and not (self._warn_in_ms or screen.message or supply.empty):
            stalled = self._device.session.stalled
            screen.message = (
                "Batteries low: not saving" if stalled else "Batteries low: replace them"
            )
            screen.changed, self._warn_in_ms = True, _WARNING_MS
        self._empty_ms = min(self._empty_ms + ms + 1, _LAST_WORDS_MS) if supply.empty else 0

    def _show(self) -> None:
        device, screen = self._device, self._router.screen
        if self._is_dark():
            self._hardware.go_dark()
            return
        if screen.changed:
            screen.changed, self._undrawn_ms = False, 0
            screen.render(device.canvas)
            self._pages = device.canvas.flip()
        self._hardware.show(self._pages, device.lights.colors(), device.sounds.hertz)

    def _rest(self) -> int:
        device = self._device
        if self._untidy and not device.sounds.playing:
            self._untidy = False
            self._hardware.heap.tidy()
        if self._is_dark():
            return 500
        if device.sounds.playing or device.lights.moving:
            return 10
        return 50 if self._idle_ms < 5000 else 100


class App:
    """The loop, begun anew from the save after each fault."""

    def __init__(self, hardware: Hardware, canvas: Canvas) -> None:
        self._hardware, self._canvas = hardware, canvas
        self._recovery = Recovery(hardware, canvas)
        self._core = list(sys.modules)
        self._loop: Loop | None = None

    def run(self) -> None:
        while True:
            self._hardware.rest(self.step())

    def step(self) -> int:
        """Gives the milliseconds that it can then sleep."""
        if self._recovery.active:
            return self._recovery.step()
        try:
            self._loop = self._loop or Loop(
                self._hardware, self._canvas, self._core, self._recovery.afresh
            )
            return self._loop.step()
        except Exception as error:
            self._loop = None
            destroy_all_but(self._core)  # which frees memory, should that be the cause
            self._recovery.begin(error)
            return 0


def run() -> None:
    canvas = Canvas()
    hardware = Hardware(read_config())
    try:
        hardware.heap.run(App(hardware, canvas).run)
    except KeyboardInterrupt:
        hardware.go_dark()  # the REPL may be left open for days, and still pixels burn in
    except Exception:
        hardware.close()  # so that `distress` can have the parts
        raise
