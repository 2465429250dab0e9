"""Keys that each have a pin of their own, and join it to ground."""

import keypad

from firmware.drivers.keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class PinKeys(Keys):
    """12 or 16 keys, with their `pins` in reading order: a matrix whose only row is ground."""

    def __init__(self, pins: "list[Pin]", report_held: bool) -> None:
        super().__init__([], pins, report_held)

    def _start_scan(self, **timing: float) -> "keypad.Keys":
        return keypad.Keys(self._columns, value_when_pressed=False, **timing)  # type: ignore[arg-type]

    def _width(self) -> int:
        return len(self._columns) // 4

    def _is_corner(self, key: int) -> bool:
        """No key can be the ghost of others."""
        return False
