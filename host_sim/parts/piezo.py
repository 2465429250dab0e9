"""A piezo sounder, or a speaker behind an amplifier."""

from collections import deque

from firmware.setup import wiring


class Piezo:
    """With an `amplifier`, it is silent unless that pin is high."""

    def __init__(self, pin: int | None = wiring.PIEZO, amplifier: int | None = None) -> None:
        self.pin, self.amplifier = pin, amplifier
        self.amplified = False
        self.hertz = 0  # 0 while silent
        self.duty = 0.0  # of the latest tone
        self._driven = 0
        # The latest tones.
        self.heard: deque[int] = deque((), 100)  # noqa: RUF037 (MicroPython has no maxlen=)

    def sound(self, hertz: int) -> None:
        self._driven = hertz
        audible = hertz if self.amplified or self.amplifier is None else 0
        if audible and audible != self.hertz:
            self.heard.append(audible)
        self.hertz = audible

    def amplify(self, on: bool) -> None:
        self.amplified = on
        self.sound(self._driven)
