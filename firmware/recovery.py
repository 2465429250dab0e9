"""What the handheld does about an exception that nothing expected."""

import traceback

from firmware.drivers import ticks
from firmware.drivers.hardware import Hardware
from firmware.ui.actions import keymap_for
from firmware.ui.advice import advice
from firmware.ui.canvas import Canvas

_MESSAGE_MS = 2000
_IDLE_MS = 90_000
_STRIKES = 3
_BLINK_MS = 250
_AMBER, _OFF = (32, 17, 0), (0, 0, 0)


class Recovery:
    """While it is `active`, it is stepped in place of the loop. It may then ask to start `afresh`.

    Faults that keep coming wait for a key, so there is no endless restart loop.
    """

    def __init__(self, hardware: Hardware, canvas: Canvas) -> None:
        self._hardware, self._canvas = hardware, canvas
        self._keymap = keymap_for(hardware.config)
        self.active = self.afresh = False
        self._strikes = self._waited = 0
        self._restarted = ticks.now()
        self._pages: list[bytes] = []

    def begin(self, error: Exception) -> None:
        hardware, canvas = self._hardware, self._canvas
        soon = ticks.between(self._restarted, ticks.now()) < _IDLE_MS + 10_000
        self._strikes = self._strikes + 1 if soon else 1
        details = "".join(traceback.format_exception(error)).replace("\r", "")
        lines = advice(error, details)
        hardware.port.write(details + " ".join(lines) + "\n")

        canvas.flip()  # drops a picture that the fault has left half drawn
        canvas.bar(0, "Something went wrong")
        canvas.center(1, "Back to the saved game.")
        canvas.center(3, *lines)
        if self._strikes >= _STRIKES:
            label = self._keymap.label
            canvas.line(7, label("[enter]Try again"), label("[delete]New game"))
        self._pages = canvas.flip()
        self.active, self._waited = True, 0
        hardware.lap()

    def step(self) -> int:
        hardware, stuck = self._hardware, self._strikes >= _STRIKES
        ms, key = hardware.lap(), hardware.keys.get()
        dark = hardware.sleeps and self._waited >= _IDLE_MS
        self._waited = 0 if key else min(self._waited + ms, _IDLE_MS)
        if (key and not dark) or (self._waited >= _MESSAGE_MS and not stuck):
            self.active, self._restarted = False, ticks.now()
            self.afresh = stuck and key == self._keymap.key("delete")
            return 0
        hardware.oled.tend(ms)
        hardware.supply.tend(ms)
        hardware.port.flush()
        if hardware.sleeps and self._waited >= _IDLE_MS:
            hardware.go_dark()
        else:
            lit = not hardware.oled.present and self._waited // _BLINK_MS % 2 == 0
            hardware.show(self._pages)
            hardware.signal([_AMBER if lit else _OFF] * hardware.config.lights, None)
        return 20
