"""All that is done about CircuitPython's garbage collector."""

import gc

_PIECES, _PIECE_WORDS = 10, 3500


class Heap:
    def __init__(self) -> None:
        self._anchors: list[list[None]] = []
        self._grown = False

    def grow(self) -> None:
        """Claims the memory that CircuitPython holds back, unless that has been done.

        Left alone, the heap grows only when a collection frees too little. Short of that it is
        collected over and over, which triples the time of a hint. But each import collects it,
        and a small heap is collected sooner: so this comes after the core's imports.
        """
        if self._grown:
            return
        self._grown = True
        gc.disable()  # so that filling the heap grows it at once
        try:
            for _ in range(_PIECES):
                self._anchors.append([None] * _PIECE_WORDS)
        except MemoryError:
            pass
        gc.enable()
        for anchor in self._anchors:
            anchor.clear()  # it shrinks in place, so its area is never empty and handed back

    def free(self) -> int:
        """The bytes that are free, not counting garbage."""
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def tidy(self) -> None:
        """Collects garbage. That takes 20 ms or more, better spent just after a key than in one."""
        gc.collect()
