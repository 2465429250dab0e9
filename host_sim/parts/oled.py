"""An SSD1306 or SH1106 controller on I2C or SPI, and the 128x64 glass that it drives."""

from binascii import crc32

from firmware.setup import wiring

WIDTH, HEIGHT, PAGES = 128, 64, 8
DARK = bytes(WIDTH * PAGES)

_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_ARGUMENTS = {
    "SSD1306": _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    "SH1106": _SHARED_ARGUMENTS,
}
_BITS_REVERSED = bytes(sum((byte >> bit & 1) << 7 - bit for bit in range(8)) for byte in range(256))
# What display memory holds at power-on.
_NOISE = bytes(crc32(str(at).encode()) & 255 for at in range(132 * PAGES))


class Oled:
    """On SPI, `spi` are its pins: clock, data, chip select, data/command and reset."""

    def __init__(
        self,
        controller: str = "SSD1306",
        *,
        address: int = 0x3C,
        upside_down: bool = False,
        plugged: bool = True,
        sda: int | None = wiring.SDA,
        scl: int | None = wiring.SCL,
        spi: tuple[int, ...] = (),
    ) -> None:
        self.controller, self.address, self.upside_down = controller, address, upside_down
        self.plugged, self.sda, self.scl, self.spi = plugged, sda, scl, spi
        self._low: set[int] = set()  # of its SPI pins
        self._columns = 132 if controller == "SH1106" else WIDTH
        self.needs_reset = bool(spi)  # after power-on, it takes nothing before a pulse on that pin
        self.stuck_bits = 0  # it holds SDA low for so many more clock pulses
        self.reset()

    def reset(self) -> None:
        self._memory = bytearray(_NOISE[: self._columns * PAGES])
        self._on = self._mirrored = self._flipped = False
        self._pump = self.controller == "SH1106"  # the SSD1306's starts switched off
        self._paged = True
        self._window = [0, WIDTH - 1, 0, PAGES - 1]
        self._column = self._page = 0
        self._command: list[int] = []
        self._upset = False
        self.levels: dict[int, int] = {}  # of its pump and its drivers, by their commands

    def plug(self, plugged: bool) -> None:
        """Pulling the module out takes its power, and so all that it was told."""
        self.plugged = plugged
        if not plugged:
            self.reset()

    def answers(self, address: int) -> bool:
        return self.plugged and not self.stuck_bits and address == self.address

    def clock_pulse(self) -> None:
        """One that is made on the bare pin."""
        self.stuck_bits = max(0, self.stuck_bits - 1)

    def receive(self, transfer: bytes) -> None:
        """Takes the bytes of one I2C write, after the address."""
        at = 0
        while at < len(transfer) - 1:
            control = transfer[at]
            body = transfer[at + 1 : at + 2 if control & 0x80 else None]
            at += 1 + len(body)
            self._take(body, bool(control & 0x40))

    def drive(self, pin: int, level: bool) -> None:
        """Follows the chip's plain outputs, three of which serve an SPI screen."""
        (self._low.discard if level else self._low.add)(pin)
        if not level and self.spi and pin == self.spi[4]:
            self.reset()
            self.needs_reset = False

    def receive_spi(self, data: bytes) -> None:
        select, command, reset = self.spi[2:]
        if self.plugged and select in self._low and reset not in self._low and not self.needs_reset:
            self._take(data, command not in self._low)

    def show_terminal(self) -> None:
        """As CircuitPython does on a board's own screen. The power-on noise stands for its text."""
        self._take(b"\xa1\xc8\xaf", False)

    @property
    def lit(self) -> bool:
        """Whether the glass shows the memory, though that may be blank."""
        return self.plugged and self._on and self._pump and not self._upset

    def frame(self) -> bytes:
        """What a player sees: 8 pages of 128 columns, the top pixel in a byte's lowest bit."""
        if not self.lit:
            return DARK
        starts = range((self._columns - WIDTH) // 2, len(self._memory), self._columns)
        pages = [self._memory[start : start + WIDTH] for start in starts]
        # The glass is bonded so that the picture is upright with both remaps on.
        if self._flipped == self.upside_down:
            pages = [bytearray(_BITS_REVERSED[byte] for byte in page) for page in reversed(pages)]
        return b"".join(bytes(page if self.upside_down else reversed(page)) for page in pages)

    def _take(self, data: bytes, are_pixels: bool) -> None:
        if are_pixels:
            self._store(data)
        else:
            for byte in data:
                self._obey(byte)

    def _store(self, data: bytes) -> None:
        left, right, top, bottom = (0, self._columns - 1, 0, 0) if self._paged else self._window
        while data and self._column <= right:
            count = min(len(data), right + 1 - self._column)
            run, data = data[:count], data[count:]
            start = self._columns - self._column - count if self._mirrored else self._column
            start += self._page * self._columns
            self._memory[start : start + count] = bytes(reversed(run)) if self._mirrored else run
            self._column += count
            if self._column > right and self.controller == "SSD1306":
                self._column = left
                if not self._paged:
                    self._page = self._page + 1 if self._page < bottom else top

    def _obey(self, byte: int) -> None:
        self._command.append(byte)
        if len(self._command) <= _ARGUMENTS[self.controller].get(self._command[0], 0):
            return
        command, self._command = self._command, []
        if len(command) == 1:
            self._switch(byte)
        else:
            self._set(command[0], command[1], byte)

    def _set(self, code: int, first: int, last: int) -> None:
        """A command with arguments. Where it has one, that is both `first` and `last`."""
        if code == 0x20:
            self._paged = first & 3 == 2
        elif code == 0x21:
            self._column, self._window[:2] = first & 127, [first & 127, last & 127]
        elif code == 0x22:
            self._page, self._window[2:] = first & 7, [first & 7, last & 7]
        elif code in (0xD9, 0xDB):
            self.levels[code] = first
        elif code == 0x8D:
            self._pump = bool(first & 4)
        elif code == 0xAD and self.controller == "SH1106":
            if self._on:
                self._upset = True  # its datasheet forbids that, so assume the worst
            elif first in (0x8A, 0x8B):
                self._pump = bool(first & 1)

    def _switch(self, code: int) -> None:
        """A command of one byte."""
        if code in (0xA0, 0xA1):
            self._mirrored = bool(code & 1)
        elif code in (0xC0, 0xC8):
            self._flipped = bool(code & 8)
        elif code in (0xAE, 0xAF):
            self._on = bool(code & 1)
        elif 0x30 <= code <= 0x33:
            self.levels[0x30] = code & 3
        elif self._paged and code < 0x10:
            self._column = self._column & 0xF0 | code
        elif self._paged and code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif self._paged and 0xB0 <= code < 0xB8:
            self._page = code & 7
