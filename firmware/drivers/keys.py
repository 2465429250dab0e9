"""The keypad: one key for each press, whatever the contacts do."""

import sys
import time

import digitalio
import keypad

from firmware.drivers import ticks
from firmware.setup.wiring import KEYS

try:
    import alarm
except ImportError:  # as on the RP2350
    alarm = None  # type: ignore[assignment]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_SETTLE_MS = 10
_FIRST_SCANS_MS = 20
# After a light sleep, an older CircuitPython stops the PWM's clock at each rest, until a reset.
_SAFE_TO_DOZE = (9, 2, 5)


class Keys:
    """With `report_held`, a key that is already down counts as pressed. With no pins, none is.

    With None for `rows`, each key has a pin of its own and joins it to ground. `columns` are then
    those 12 or 16 pins, in reading order.
    """

    def __init__(self, rows: "list[Pin] | None", columns: "list[Pin]", report_held: bool) -> None:
        self._rows, self._columns = rows or [], columns
        self._is_matrix = rows is not None
        self._typed: list[tuple[int, int]] = []  # each key's place in KEYS, and its time
        self._scan: keypad.KeyMatrix | keypad.Keys | None = None
        self._open(report_held)
        self._first, self._early = True, False
        self._started = self._changed
        self.held_at_start = False  # true of the key that `get` has just given

    @property
    def busy(self) -> bool:
        return bool((self._scan and self._scan.events) or self._typed or self._unsettled)

    @property
    def is_held(self) -> bool:
        return bool(self._down)

    def get(self, until: int | None = None) -> str:
        """The next key typed, or an empty string. One that came after `until` has to wait."""
        while self._scan and self._scan.events:
            event = self._scan.events.get()
            assert event
            self._note(event)
        if self._unsettled:
            self._settle(ticks.now())
        if not self._typed or (until is not None and ticks.is_later(self._typed[0][1], until)):
            return ""
        self.held_at_start, self._early = self._early, False
        return KEYS[self._typed.pop(0)[0]]

    def doze(self, seconds: float) -> bool:
        """Stops the scan, and sleeps until a key closes or the time is up. False if it cannot."""
        if not (alarm and self._scan) or sys.implementation.version < _SAFE_TO_DOZE:
            return False
        if self._down:  # as in a bag: that key would end each doze, and count as a new press
            return False
        self.close()
        rows = [digitalio.DigitalInOut(pin) for pin in self._rows]
        try:
            for row in rows:
                row.switch_to_output(False)
            columns = [alarm.pin.PinAlarm(pin, value=False, pull=True) for pin in self._columns]  # type: ignore[attr-defined]
            timer = alarm.time.TimeAlarm(monotonic_time=time.monotonic() + seconds)  # type: ignore[attr-defined]
            alarm.light_sleep_until_alarms(timer, *columns)
        finally:
            for row in rows:
                row.deinit()
            self._first = False
            self._open(report_held=True)
        time.sleep(_FIRST_SCANS_MS / 1000)
        return True

    def close(self) -> None:
        if self._scan:
            self._scan.deinit()
        self._scan = None

    def _open(self, report_held: bool) -> None:
        if self._columns:
            # A false second press would take four scans, which span more than a 10 ms bounce.
            self._scan = self._start_scan(interval=0.004, debounce_threshold=2, max_events=128)
        if self._scan and report_held:
            self._scan.reset()
        self._changed = ticks.now()
        self._down: list[int] = []  # by their places in KEYS
        self._unsure: list[int] = []  # down, but perhaps a ghost
        self._unsettled = False

    def _start_scan(self, **timing: float) -> "keypad.KeyMatrix | keypad.Keys | None":
        if not self._is_matrix:
            return keypad.Keys(self._columns, value_when_pressed=False, **timing)  # type: ignore[arg-type]
        return keypad.KeyMatrix(self._rows, self._columns, **timing) if self._rows else None  # type: ignore[arg-type]

    def _note(self, event: "keypad.Event") -> None:
        if event.timestamp != self._changed:  # the scan before it is complete
            self._settle(event.timestamp)
        self._changed, self._unsettled = event.timestamp, True
        row, column = divmod(event.key_number, len(self._columns) // (1 if self._is_matrix else 4))
        place = 4 * row + column
        if event.pressed:
            if self._first:
                self._early = ticks.between(self._started, event.timestamp) < _FIRST_SCANS_MS
            self._first = False
            self._down.append(place)
            self._unsure.append(place)
        else:
            self._down = [key for key in self._down if key != place]
            self._unsure = [key for key in self._unsure if key != place]

    def _settle(self, now: int) -> None:
        """Types the keys that are surely real.

        With no diodes, three corners of a rectangle make the fourth look pressed, a scan later
        at most. Nobody can tell which corner is the ghost, so those keys wait for a release.
        """
        if len(self._down) > 1 and ticks.between(self._changed, now) < _SETTLE_MS:
            return
        real = [key for key in self._unsure if not (self._is_matrix and self._is_corner(key))]
        self._unsure = [key for key in self._unsure if key not in real]
        self._typed += [(key, self._changed) for key in real]
        self._unsettled = False

    def _is_corner(self, key: int) -> bool:
        for opposite in self._down:
            beside, below = key & 12 | opposite & 3, opposite & 12 | key & 3
            if key not in (beside, below) and beside in self._down and below in self._down:
                return True
        return False
