"""Times the handheld from outside: from a switch closing to the last byte on the OLED's bus."""

import random
from collections import defaultdict

from host_sim.bench import GAP_MS, HOLD_MS
from host_sim.onchip import Samples
from host_sim.onchip.handheld import Handheld

_ONE_REDRAW_MS = 10  # a redraw is several transfers, each closer to the last than this
_JITTER_MS = 20


class Stopwatch:
    def __init__(self, handheld: Handheld) -> None:
        self.samples: Samples = defaultdict(list)
        self._handheld = handheld
        self._phase = random.Random(0)
        self._start = 0.0  # power-on, until there has been a tap

    def tap(self, keys: str) -> None:
        """Starts the watch with an unhurried tap of the last key, out of step with the scan."""
        keys = self._handheld.spelled(keys)
        if keys[:-1]:
            self._handheld.hurry(keys[:-1])
            self._handheld.settle()
        self._handheld.wait(self._phase.uniform(0, _JITTER_MS))
        self._start = self._handheld.ms
        self._handheld.press(keys[-1], HOLD_MS, GAP_MS)

    def note(self, name: str, text: str = "") -> None:
        """Notes the time to the end of the first redraw that shows `text`."""
        self._handheld.wait_until(lambda: self._drawn(text) is not None)
        end = self._drawn(text)
        assert end is not None
        self.samples[name].append(end - self._start)

    def _drawn(self, text: str) -> float | None:
        end = None
        for picture in self._handheld.pictures:
            if end is None:
                if picture.ms > self._start and text in picture.text:
                    end = picture.ms
            elif picture.ms - end < _ONE_REDRAW_MS:
                end = picture.ms
        return end if end and self._handheld.ms - end >= _ONE_REDRAW_MS else None
