"""The first screen, when there is no game to go back to."""

from firmware.engine.plural import counted
from firmware.engine.rules import PRESETS
from firmware.state.modes.against_device import Solo
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.font import CAPS
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import DIGITS, Key, Screen

_CAP_PITCH = 11


class Welcome(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._title = device.canvas.large("Mastermind")

    def keys(self) -> list[Key]:
        return [
            Key("enter", self._start, "Start"),
            Key(DIGITS, self._start),  # somebody eager, or with no OLED, has begun to guess
            Key("hint", Go("tools.lesson")),
            self.menu_key(),
        ]

    def draw(self, canvas: Canvas) -> None:
        rules = self.session.settings.rules
        canvas.center(0, *self._title)
        repeats = "Repeats OK" if rules.repeats else "No repeats"
        name = rules.variant.name
        variant = "".join([row.words for row in PRESETS if row.name == name])
        layout, tries = self.device.lights.layout, counted(rules.tries, "try", "tries")
        if layout:
            brief = variant if name and rules.repeats else repeats + (", " + name if name else ".")
            canvas.line(2, f"{rules.pegs} digits {rules.span}, {tries}", _caps(canvas, layout[:3]))
            canvas.line(3, brief, _caps(canvas, layout[3:6]))
            canvas.line(4, "● red: in its place", _caps(canvas, layout[6:9]))
            canvas.line(5, "○ white: elsewhere", _caps(canvas, layout[9:]))
        else:
            canvas.line(2, f"Find {rules.pegs} digits, {rules.span}, in {tries}")
            canvas.line(3, repeats + (", " + variant if variant else ". A right digit is:"))
            canvas.line(4, "● in its place", "red light")
            canvas.line(5, "○ elsewhere", "white light")
        keys = "[hint]" if self.device.keymap.has("hint") else "[delete][8][7]"
        canvas.line(6, "New here?", self.device.keymap.label(keys + "Lesson"))

    def _start(self, digit: str = "") -> Go:
        self.device.start(Solo)
        return Go(HOME, action=digit)


def _caps(canvas: Canvas, keys: str) -> bytes:
    """A row of the keypad, for a player whose own caps are blank."""
    row = b""
    for key in keys:
        cap = canvas.columns(CAPS[key]).strip(b"\0")
        margin = bytes(max(0, _CAP_PITCH - len(cap)) // 2)
        row += margin + cap + margin
    return row


SCREEN = Welcome
