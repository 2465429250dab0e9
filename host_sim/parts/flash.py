"""Flash as the Pico has it: `microcontroller.nvm`, which is one sector, and the spare file."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SIZE = 4096
BLANK = b"\xff" * SIZE


class PowerCut(BaseException):
    """The power is gone. No `except Exception` can catch that."""


class Flash:
    """A write over blank bytes only programs them. Any other erases and rewrites their sectors."""

    def __init__(self, image: bytes = BLANK, beside: "Flash | None" = None) -> None:
        self.data = bytearray(image)
        self.erases = 0
        self.on_write: Callable[[bytes], None] = lambda image: None
        self.fault: Exception | None = None  # raised by every read and write
        self._cut: tuple[int, int] | None = None
        self._tear: tuple[int, Callable[[], int]] | None = None
        self._chip = beside or self  # whose `tear` counts the writes to this one too

    def cut_power_after(self, count: int, torn: int = 0xFF) -> None:
        """Fails after `count` more bytes. The next keeps the bits of `torn` unprogrammed."""
        self._cut = count, torn

    def tear(self, writes: int, noise: "Callable[[], int]") -> None:
        """Fails in the erase or write after that many more, leaving its bits half done in no order.

        `noise` gives a byte for each byte: its set bits are left as ones. An erase gets as far as
        raising those bits.
        """
        self._tear = writes, noise

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, where: slice) -> bytearray:
        if self.fault:
            raise self.fault
        return self.data[where]

    def __setitem__(self, where: slice, values: bytes | bytearray) -> None:
        start, stop, _ = where.indices(len(self))
        if stop - start != len(values):
            raise ValueError("Slice and value different lengths.")
        must_erase = self[where].strip(b"\xff")
        wanted = bytes(self.data[:start]) + bytes(values) + bytes(self.data[stop:])
        try:
            if not must_erase:
                self._program(start, wanted[start:stop])
                return
            for sector in range(start - start % SIZE, stop, SIZE):
                self.erases += 1
                self._tear_if_due(sector, bytes(self.data[sector : sector + SIZE]))
                self.data[sector : sector + SIZE] = BLANK
                self._program(sector, wanted[sector : sector + SIZE])
        finally:
            self.on_write(bytes(self.data))

    def _tear_if_due(self, start: int, values: bytes) -> None:
        if self._chip._tear:
            writes, noise = self._chip._tear
            self._chip._tear = (writes - 1, noise) if writes else None
            if not writes:
                self.data[start : start + len(values)] = bytes(one | noise() for one in values)
                raise PowerCut

    def _program(self, start: int, values: bytes) -> None:
        self._tear_if_due(start, values)
        if self._cut:
            count, torn = self._cut
            if count < len(values):
                self._cut = None
                self.data[start : start + count] = values[:count]
                self.data[start + count] = values[count] | torn
                raise PowerCut
            self._cut = count - len(values), torn
        self.data[start : start + len(values)] = values
