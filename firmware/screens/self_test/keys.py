"""The self-test asks for each key in turn."""

from firmware.setup.wiring import KEYS
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.lights import GREEN, OFF
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import ANY, Key
from firmware.ui.widgets.prompt import Prompt


class KeyTest(Prompt):
    """Notes what each key is taken for. The lights also show which one it wants."""

    patience_ms = 5000

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        # A kept fix for a 3x4 keypad may be wrong, so all the columns that are scanned are tried.
        config = device.hardware.config
        self._columns = columns = len(config.keys) // 4 or len(config.columns)
        self._wanted = [key for at, key in enumerate(KEYS) if at % 4 < columns]
        self._seen: dict[str, str] = {}  # what each key was taken for; "" if it did nothing
        self._ask()

    def keys(self) -> list[Key]:
        keymap = self.device.keymap
        actions = " ".join([keymap.action(key) for key in self._wanted])
        # The knob's turn comes later.
        return [Key(actions, lambda action: self._note(keymap.key(action))), Key(ANY, None)]

    def time_out(self) -> Go | None:
        return self._note("")

    def _note(self, key: str) -> Go | None:
        if key and key in self._seen.values():
            self._repeats += 1
            self.refuse("Had that one. Again: quit")
            return Go(HOME) if self._repeats > 1 else None
        self._seen[self._wanted[len(self._seen)]] = key
        if len(self._seen) == len(self._wanted):
            return Go("self_test.parts", self._seen)
        self._ask()
        return None

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, "Self-test", f"key {len(self._seen) + 1}/{len(self._wanted)}")
        canvas.center(3, *self._request)

    def footer(self, left: str, right: str) -> tuple[str, str]:
        return "Dead, or not there? Just wait", ""

    def _ask(self) -> None:
        at = len(self._seen)
        self._repeats, self.message = 0, ""
        self._request = self.device.canvas.large("Press " + self._wanted[at])
        if self.device.hardware.config.under_keys:
            self.device.lights.paint([OFF] * at + [GREEN])
        else:
            self.device.lights.paint([GREEN] * (at % self._columns + 1))
        self.say("Press " + self._wanted[at])


SCREEN = KeyTest
