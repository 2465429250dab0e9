"""A rotary encoder with a switch, beside the keys."""

import keypad
import rotaryio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from firmware.drivers.keys import Keys


class KeysWithKnob:
    """Stands in for `keys`. A click clockwise types B, one the other way A, and a push K.

    `pins` are the encoder's two, and its switch.
    """

    def __init__(self, keys: "Keys", pins: "list[Pin]") -> None:
        self._keys = keys
        self._encoder = rotaryio.IncrementalEncoder(pins[0], pins[1])
        self._switch = keypad.Keys(
            pins[2:], value_when_pressed=False, interval=0.004, debounce_threshold=2
        )
        self._position = 0  # as far as its clicks have been typed
        self.held_at_start = False

    @property
    def busy(self) -> bool:
        turned = self._encoder.position != self._position
        return turned or bool(self._switch.events) or self._keys.busy

    def get(self) -> str:
        key = self._keys.get()
        self.held_at_start = bool(key) and self._keys.held_at_start
        return key or self._turn() or self._push()

    def doze(self, seconds: float) -> bool:
        """Only a key ends it early."""
        return self._keys.doze(seconds)

    def close(self) -> None:
        self._keys.close()
        self._encoder.deinit()
        self._switch.deinit()

    def _turn(self) -> str:
        ahead = self._encoder.position - self._position
        if not ahead:
            return ""
        self._position += 1 if ahead > 0 else -1
        return "B" if ahead > 0 else "A"

    def _push(self) -> str:
        event = self._switch.events.get()
        return "K" if event and event.pressed else ""
