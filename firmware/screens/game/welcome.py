"""The first screen, when there is no game to go back to."""

from firmware.state.modes.against_device import Solo
from firmware.ui.actions import HINT
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device


class Welcome(Screen):
    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        self._title = device.canvas.large("Mastermind")

    def on_enter(self) -> Go:
        return self.device.start(Solo)

    def on_digit(self, digit: str) -> Go:
        """Somebody eager, or with no OLED, has begun to guess."""
        self.device.start(Solo)
        return Go(HOME, action=digit)

    def on_hint(self) -> Go:
        return Go("tools.lesson")

    def draw(self, canvas: "Canvas") -> None:
        rules = self.session.settings.rules
        canvas.center(0, *self._title)
        tries = f"{rules.tries} tries" if rules.tries > 1 else "1 try"
        canvas.line(2, f"Find {rules.pegs} digits, {rules.span}, in {tries}")
        canvas.line(
            3, ("They may repeat." if rules.repeats else "They all differ.") + " A right one:"
        )
        canvas.line(4, "● in its place", "red light")
        canvas.line(5, "○ elsewhere", "white light")
        keys = "[hint]" if self.device.keymap.has(HINT) else "[delete][8][7]"
        canvas.line(6, "New here?", self.device.keymap.label(keys + "Lesson"))

    def footer(self) -> tuple[str, str]:
        return "[enter]Start", "[menu]Menu"
