"""Keeps garbage collections rare, and out of the way of the keys."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable

_PIECES, _PIECE_WORDS = 10, 3500
_SCRAPS = 128  # of paving, at a time
_FAR, _NEAR = 40_000, 4096  # bytes: only a collection moves the first gap back so far
_LOOKS = 3  # in a row that must find nothing to pave, since a wide gap may be soon used up


class Heap:
    def __init__(self) -> None:
        self._anchors: list[list[None]] = []
        self._grown = False
        self._first_gap = 0  # its address
        self._looks = 0  # still to take

    def run(self, loop: "Callable[[], None]") -> None:
        """Runs `loop` so that each collection starts from the modules that are loaded now.

        The collector starts from the locals of the outermost code. Were there none, it would come
        upon each module from within, overflow its own stack, and take twice as long.
        """
        chain: tuple[object, ...] = ()  # one by one, the app's after those that it uses
        for name in sorted(sys.modules):
            chain = (chain, sys.modules[name])
        exec("roots[0]()", {}, {"roots": (loop, chain)})

    def grow(self) -> bool:
        """Claims the memory that CircuitPython holds back. False if that has been done.

        Left alone, the heap grows only when a collection frees too little. Short of that it is
        collected over and over, which triples the time of a hint. But each import collects it,
        and a small heap is collected sooner: so this comes after the imports of power-on.
        """
        if self._grown:
            return False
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
        return True

    def pave(self) -> None:
        """After a collection, fills the small gaps between the modules with scraps of garbage.

        Each block is sought from the first gap on, however small that is. So long work, whose big
        integers fit none of them, would spend a third of its time in passing over the heap.
        """
        earlier, self._first_gap = self._first_gap, id((self,))
        if self._first_gap < earlier - _FAR:
            self._looks = _LOOKS
        if self._looks:
            self._looks -= 1
            if abs(id((self,) * 48) - self._first_gap) > _NEAR:  # to the first wide gap
                self._first_gap, self._looks = id(max(zip(range(_SCRAPS)))), _LOOKS

    def free(self) -> int:
        """The bytes that are free, not counting garbage."""
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def tidy(self) -> None:
        """Collects garbage. That takes 10 ms or more, better spent just after a key than in one."""
        gc.collect()
