"""Offers to keep what the self-test has found in the save, so that no file needs editing."""

from firmware.setup.config import Fix
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import ANY, Key
from firmware.ui.widgets.prompt import Prompt


class KeepFix(Prompt):
    """Any key but * says yes, since on a miswired keypad any one key may be dead."""

    patience_ms = 60_000

    def __init__(self, device: Device, fix: Fix, meant: dict[str, str]) -> None:
        super().__init__(device)
        self._fix, self._meant = fix, meant
        self.say(
            "Keep the fix in the save?",
            "Any key but * keeps it.",
            "If it turns out wrong,",
            "run this test again.",
        )

    def action_of(self, key: str) -> str:
        is_knob = key in "AB" and self.device.hardware.config.knob
        return super().action_of(key if is_knob else self._meant.get(key, key))

    def keys(self) -> list[Key]:
        has_knob = self.device.hardware.config.knob  # which is still turning through the results
        return [
            Key("enter", self._keep, "Keep it"),
            Key("delete", Go(HOME), "No"),
            Key("up down", self._keep, live=not has_knob),
            Key(ANY, lambda _: self._keep()),
        ]

    def _keep(self) -> Go:
        self.device.keep_fix(self._fix)
        self.device.hardware.port.write("Self-test: the fix is kept.\n")
        return Go(HOME, message="The fix is kept")


SCREEN = KeepFix
