"""All that is done about the way CircuitPython manages its memory."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Iterator

_PIECES, _PIECE_WORDS = 10, 3500
_ROOM_FOR_NAMES = 45_000  # bytes: a Pico has that, and a Pico W has not


class Heap:
    def __init__(self) -> None:
        self._anchors: list[list[None]] = []
        self._growing = self._grow()

    def grow(self) -> bool:
        """Takes one step in claiming what would cost more later. False if all that is done."""
        for _ in self._growing:
            return True
        return False

    def free(self) -> int:
        """The bytes that are free, not counting garbage."""
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def tidy(self) -> None:
        """Collects garbage. That takes 20 ms or more, better spent just after a key than in one."""
        gc.collect()

    def _grow(self) -> "Iterator[None]":
        self._claim_the_rest()
        yield
        self.tidy()
        if self.free() > _ROOM_FOR_NAMES:
            yield from self._claim_room_for_names()

    def _claim_the_rest(self) -> None:
        """CircuitPython grows its heap only when a collection frees too little.

        Short of that it collects over and over, which triples the time of a hint.
        """
        gc.disable()  # so that filling the heap grows it at once
        try:
            for _ in range(_PIECES):
                self._anchors.append([None] * _PIECE_WORDS)
        except MemoryError:
            pass
        gc.enable()
        for anchor in self._anchors:
            anchor.clear()  # it shrinks in place, so its area is never empty and handed back

    def _claim_room_for_names(self) -> "Iterator[None]":
        """CircuitPython keeps each name that it has loaded, and the 1,261st needs a block of 9 kB.

        Some 25 screens into a power-on, the heap has no such gap, and no new screen can open. So
        this looks up made-up names until it has got that block, while there is one.
        """
        for first in range(0, 700, 25):
            before = self.free()
            for number in range(first, first + 25):
                hasattr(self, str(number))
            if before - self.free() > 8000:
                return
            yield
