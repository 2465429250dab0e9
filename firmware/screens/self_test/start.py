"""The way into the self-test, which walks a builder through each part."""

from firmware.ui.device import Device
from firmware.ui.lights import BLUE
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import ANY, Key
from firmware.ui.widgets.prompt import Prompt


class SelfTest(Prompt):
    """At power-on no key leaves, since a miswired keypad may give * for any of them."""

    patience_ms = 15_000

    def __init__(self, device: Device, at_power_on: bool = False) -> None:
        super().__init__(device)
        self._at_power_on = at_power_on
        device.lights.paint([BLUE] * device.lights.count)
        self.say("It tries the keys, screen,", "lights and piezo.", "Press any key to begin.")

    def keys(self) -> list[Key]:
        begin = Go("self_test.keys")
        leave = [] if self._at_power_on else [Key("delete", Go(HOME), "Leave")]
        return [Key("enter", begin, "Begin")] + leave + [Key(ANY, begin)]

    def footer(self, left: str, right: str) -> tuple[str, str]:
        return (right, "Wait to leave") if self._at_power_on else (left, right)


SCREEN = SelfTest
