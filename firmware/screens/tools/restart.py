"""Resets the board as soon as that is safe: to tidy the save, or for its owner's program."""

from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.lights import BLUE
from firmware.ui.navigation import BACK, Go
from firmware.ui.screen import ANY, Key, Screen

_HELD_MS = 1000  # a key that is down for longer is no tap


class Restarting(Screen):
    """After a tidy, the game comes back at the screen called `back_to`. With none, it stays away.

    No key may be down: a MacroPad's knob would start the boot loader. The screen keeps its picture
    through the reset.
    """

    def __init__(self, device: Device, back_to: str = "") -> None:
        super().__init__(device)
        self._back_to = back_to
        self._reason = self._reason_to_wait()
        device.lights.paint([BLUE] * device.lights.count if device.blind else [])

    def keys(self) -> list[Key]:
        return ([] if self._back_to else [Key("delete", Go(BACK), "Stay")]) + [Key(ANY, None)]

    def tick(self, ms: int) -> None:
        hardware, reason = self.device.hardware, self._reason_to_wait()
        if reason != self._reason:
            self._reason, self.changed = reason, True
        elif not (reason or hardware.keys.is_held or hardware.keys.busy):
            if self._back_to:
                self.session.pause(self._back_to)
            hardware.reset()

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, "Tidying the save" if self._back_to else "Back to your program")
        canvas.center(2, "The game comes back" if self._back_to else "The board restarts")
        canvas.center(3, "by itself. Press nothing.")
        canvas.center(5, *self._reason)

    def _reason_to_wait(self) -> tuple[str, ...]:
        hardware = self.device.hardware
        seconds = hardware.startup.seconds_to_wait
        self.stays_lit = bool(seconds)
        if seconds:
            return "A computer may be writing", f"to the drive. Wait {seconds} s."
        is_held = hardware.keys.is_held and self.shown_ms > _HELD_MS
        return ("Let go of the keys.",) if is_held else ()


SCREEN = Restarting
