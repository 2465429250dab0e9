"""A step of the self-test."""

from firmware.ui.canvas import Canvas
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import Screen


class Prompt(Screen):
    """It is also said on the serial port, and moves on by itself: any part may be broken."""

    stays_lit = True
    patience_ms = 0
    lines: tuple[str, ...] = ()

    def say(self, *lines: str) -> None:
        self.lines, self.shown_ms, self.changed = lines, 0, True
        self.device.hardware.port.write("Self-test: " + " / ".join(lines) + "\n")

    def time_out(self) -> Go | None:
        """Patience has run out."""
        return Go(HOME)

    def tick(self, ms: int) -> Go | None:
        return self.time_out() if self.shown_ms > self.patience_ms else None

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, "Self-test")
        canvas.center(2, *self.lines)
