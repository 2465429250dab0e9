"""CircuitPython's `keypad` and `rotaryio`, which watch switches in the background."""

from dataclasses import dataclass
from typing import Any

from . import machine
from .blinka import keypad
from .chip import RUNNING

_QUADRATURE = ((True, True), (False, True), (False, False), (True, False))  # counting up


@dataclass
class Event:
    key_number: int
    pressed: bool
    timestamp: int


class _Scanner:
    """Runs a scan of Blinka's on the virtual clock, with CircuitPython's debouncing and times."""

    # These are Blinka's.
    key_count: int
    _currently_pressed: list[bool]
    _scanning_function: Any
    _interval: float

    def __init__(
        self, *pins: object, max_events: int = 64, debounce_threshold: int = 1, **options: object
    ) -> None:
        super().__init__(*pins, **options)
        self._chip = RUNNING.get()
        self._queue = keypad.EventQueue(max_events)
        self._max_events = max_events
        self._threshold = debounce_threshold
        self._scanning_function()  # keys that are down at the start raise no event
        self._counters = [debounce_threshold * (2 * down - 1) for down in self._currently_pressed]
        self._scanning = self._stale = False
        self._chip.watchers.append(self._wake)

    def deinit(self) -> None:
        super().deinit()  # type: ignore[misc]
        self._chip.watchers.remove(self._wake)
        self._counters = []

    def reset(self) -> None:
        self._counters = [-self._threshold] * self.key_count
        self._wake()

    @property
    def events(self) -> Any:  # noqa: ANN401
        return self._queue

    def _scanning_loop(self) -> None:
        """Blinka's thread ends at once."""

    def _wake(self) -> None:
        """A scan can change nothing while the contacts rest, so none is simulated then."""
        self._stale = True
        if not self._scanning:
            self._scanning = True
            period = self._interval * 1000
            self._chip.clock.after(period - self._chip.clock.ms % period, self._scan)

    def _scan(self) -> None:
        if not self._counters:
            return
        if self._stale:
            self._scanning_function()
            self._stale = False
        self._scanning = False
        for key, closed in enumerate(self._currently_pressed):
            step = 1 if closed else -1
            if self._counters[key] == step * self._threshold:
                continue
            self._scanning = True
            self._counters[key] += step
            if self._counters[key] == 0:
                self._counters[key] = step * self._threshold
                if len(self._queue) < self._max_events:
                    self._queue._events.append(Event(key, closed, self._chip.ticks_ms()))
        if self._scanning:
            self._chip.clock.after(self._interval * 1000, self._scan)


class KeyMatrix(_Scanner, keypad.KeyMatrix):  # type: ignore[misc]
    """Rows and columns."""


class Keys(_Scanner, keypad.Keys):  # type: ignore[misc]
    """A pin for each key."""


class IncrementalEncoder:
    """Blinka has none. It follows each edge of the two pins, and counts one for every four."""

    def __init__(self, pin_a: machine.Pin, pin_b: machine.Pin) -> None:
        if abs(pin_a.id - pin_b.id) != 1:
            raise RuntimeError("Pins must be sequential GPIO pins")
        self._chip, self._pins = RUNNING.get(), (pin_a.id, pin_b.id)
        for pin in self._pins:
            self._chip.claim(pin)
        self.position = self._edges = 0
        self._phase = self._read()
        self._chip.watchers.append(self._follow)

    def deinit(self) -> None:
        self._chip.watchers.remove(self._follow)
        for pin in self._pins:
            self._chip.release(pin)

    def _read(self) -> int:
        return _QUADRATURE.index(tuple(map(self._chip.read, self._pins)))

    def _follow(self) -> None:
        before, self._phase = self._phase, self._read()
        self._edges += (0, 1, 0, -1)[(self._phase - before) % 4]
        if abs(self._edges) == 4:
            self.position += self._edges // 4
            self._edges = 0
