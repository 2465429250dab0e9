"""Runs the bench in step with the wall clock, for a person at the window or the terminal view."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from firmware.setup.wiring import KEYS
from firmware.state.journal.reading import open_journal
from firmware.state.session import Session
from host_sim.bench import Bench
from host_sim.links.challenge import keys_to
from host_sim.links.pasting import read_paste
from host_sim.parts.knob import PUSH
from host_sim.parts.oled import DARK
from host_sim.views.layout import OFF, ON

POWER, WAKE = "power", "wake"  # these can be tapped too, like OFF, ON and the keypad's keys
CLOCKWISE, COUNTERCLOCKWISE = "clockwise", "counterclockwise"  # and so can a click of the knob

# The arrows only ever browse, so that a slip among them costs no try.
NAMED_KEYS = {
    "enter": "#",
    "backspace": "*",
    "delete": "*",
    "up": "A",
    "left": "A",
    "down": "B",
    "right": "B",
    "escape": "D",
}
_LETTERS = {key: key for key in KEYS} | {"H": "C", "?": "C", "P": POWER, "K": PUSH}
_KNOB_FOR = {"A": COUNTERCLOCKWISE, "B": CLOCKWISE}  # on a keypad that lacks those keys

_SHORTEST_HOLD_MS, _GAP_MS = 25, 15  # time for the debouncer, and for the whole click
_VISIBLE_HOLD_MS = 100
_TAPS_AT_ONCE = 40  # a long paste leaves the view time to draw and to quit
_LONGEST_STEP_MS = 500  # a laptop that wakes from suspend has no hours to catch up on
_LONGEST_REST_MS = 100  # between two notes of a tune
_LISTEN_MS = 5  # half of the shortest tone
_STIR, _STIR_MS = b"\0", 60  # a byte that every screen ignores, and the time for it to be read

ASLEEP = ("Asleep", "Space wakes it. Or just", "play on: no key is lost.")
SWITCHED_OFF = ("Off", "P switches it on.")
NO_PICTURE = ("No picture", "The OLED is not wired", "as the settings say.")


def key_for(character: str) -> str | None:
    """The keypad's key, or POWER, that a character typed on the laptop stands for."""
    return _LETTERS.get(character.upper())


@dataclass
class Note:
    hertz: int
    ms: float


class Live:
    """Presses one key at a time, however fast they come, so that none is lost or ghosts."""

    def __init__(self, bench: Bench, now: Callable[[], float] = time.monotonic) -> None:
        self.bench = bench
        self.complaint = ""  # why a paste did nothing, until the next tap
        self._now, self._then = now, now()
        self._waiting: deque[str] = deque()
        self._down = ""
        self._down_until = self._tune_until = 0.0
        self._gripped = False
        self._has_shone = not self._is_dark()
        self._notes: list[Note] = []

    @property
    def busy(self) -> bool:
        """True while keys or a tune need `advance` to be called often."""
        return bool(self._waiting or self._down) or self.bench.clock.ms < self._tune_until

    @property
    def held(self) -> str:
        """The key or button that is down, if any is."""
        return self._down

    @property
    def notice(self) -> tuple[str, ...]:
        """Why the screen is dark, if it is: a heading, and lines that fit the OLED's width."""
        if not self.bench.running:
            return SWITCHED_OFF
        if not self._is_dark():
            return ()
        return ASLEEP if self._has_shone else NO_PICTURE

    def tap(self, key: str) -> None:
        kit = self.bench.kit
        if kit.knob and kit.keypad.width == 3:
            key = _KNOB_FOR.get(key, key)
        if not kit.knob and key in (PUSH, CLOCKWISE, COUNTERCLOCKWISE):
            return
        self.complaint = ""
        self._waiting.append(key)
        # A key held through a power cut starts the self-test.
        self._gripped = self._gripped and key == POWER

    def paste(self, text: str) -> None:
        """Taps pasted keys, or offers a pasted challenge. Other text only gets a `complaint`."""
        try:
            number, keys = read_paste(text, date.today().isoformat())
        except ValueError as reason:
            self.complaint = f"Not pasted. {reason}."
            return
        if number:
            self._offer(number)
        for key in keys:
            self.tap(key)

    def grip(self, key: str) -> None:
        """Holds a key down until `let_go`, or until another is tapped."""
        self.tap(key)
        self._gripped = True

    def let_go(self) -> None:
        self._gripped = False

    def advance(self) -> list[Note]:
        """Catches up with the wall clock and the taps, and gives what the piezo did meanwhile."""
        self._notes = []
        self._has_shone = self._has_shone or not self._is_dark()
        self._wait(min((self._now() - self._then) * 1000, _LONGEST_STEP_MS))
        for _ in range(min(len(self._waiting), _TAPS_AT_ONCE)):
            self._press(self._waiting.popleft())
        if not self._gripped and self.bench.clock.ms >= self._down_until:
            self._release()
        # Time spent simulating is not owed again, or a slow laptop would fall ever further behind.
        self._then = self._now()
        return self._notes

    def _offer(self, number: str) -> None:
        """By way of power-on, since only from there is the way to a challenge known."""
        while self._waiting:  # that way depends on the game that they leave in the save
            self._press(self._waiting.popleft())
        flash = self.bench.kit.flash
        session = Session(*open_journal(bytearray(flash.data) if flash else None))
        self.let_go()
        for key in (POWER, *keys_to(number, session, self.bench.config)):
            self.tap(key)

    def _is_dark(self) -> bool:
        return self.bench.kit.oled.frame() == DARK

    def _press(self, key: str) -> None:
        if key != POWER or not self._gripped:
            self._release()
        if key == POWER or (key == ON and not self.bench.running):
            self.bench.powercut()
        elif key == OFF:
            self.bench.close()
        elif self.bench.running:
            self._wake()
        if key in (CLOCKWISE, COUNTERCLOCKWISE):
            self.bench.turn(1 if key == CLOCKWISE else -1, gap=0)
            self._wait(_SHORTEST_HOLD_MS)
        elif key not in (POWER, WAKE):
            self._hold(key)

    def _wake(self) -> None:
        """Asleep, the firmware takes a key only as a call to wake up, so something else calls.

        A byte on the serial port does that, and does nothing to a board that is awake. So there
        is no need to know which it is, with no OLED or just as it falls asleep.
        """
        typed = self.bench.kit.usb.typed
        if not typed:
            typed += _STIR
        give_up = self.bench.clock.ms + _STIR_MS
        while typed and self.bench.clock.ms < give_up:
            self._wait(_LISTEN_MS)
        if typed == _STIR:  # the screen for a fault reads no port, and only a key wakes it
            typed.clear()
            if self._is_dark():
                self._hold("0")
                self._release()

    def _hold(self, key: str) -> None:
        self._down, self._down_until = key, self.bench.clock.ms + _VISIBLE_HOLD_MS
        if key not in (OFF, ON):
            self.bench.hold(key)
        self._wait(_SHORTEST_HOLD_MS)

    def _release(self) -> None:
        key, self._down = self._down, ""
        if key not in ("", OFF, ON):
            self.bench.release(key)
            self._wait(_GAP_MS)

    def _wait(self, ms: float) -> None:
        while ms > 0:
            step = min(ms, _LISTEN_MS)
            self.bench.wait(step)
            ms -= step
            hertz = self.bench.kit.piezo.hertz
            if hertz:
                self._tune_until = self.bench.clock.ms + _LONGEST_REST_MS
            if not self._notes or self._notes[-1].hertz != hertz:
                self._notes.append(Note(hertz, 0))
            self._notes[-1].ms += step
