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
        self._pushed_at: int | None = None  # the time of a push that has yet to be typed
        self.held_at_start = self._is_down = False

    @property
    def busy(self) -> bool:
        turned = self._encoder.position != self._position
        pushed = self._pushed_at is not None or bool(self._switch.events)
        return turned or pushed or self._keys.busy

    @property
    def is_held(self) -> bool:
        return self._is_down or self._keys.is_held

    def get(self) -> str:
        """Keys and pushes keep their order. A click has no time, and goes before a push."""
        if self._pushed_at is None:
            self._pushed_at = self._next_push()
        key = self._keys.get(until=self._pushed_at)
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
        pushed_at, self._pushed_at = self._pushed_at, None
        return "" if pushed_at is None else "K"

    def _next_push(self) -> int | None:
        while event := self._switch.events.get():
            self._is_down = event.pressed
            if event.pressed:
                return event.timestamp
        return None
