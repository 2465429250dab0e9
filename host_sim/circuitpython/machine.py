"""MicroPython's `machine`, as far as Blinka uses it for a Pico."""

import errno

from .chip import RUNNING, Chip


class Pin:
    IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN = range(5)
    _chip: Chip | None = None

    def __init__(self, id: int) -> None:
        self.id = id

    def init(self, mode: int, pull: int | None = None) -> None:
        if self._chip is None:
            self._chip = RUNNING.get()
            self._chip.claim(self.id)
        if mode == Pin.IN:
            self._chip.drive(self.id, None)

    def value(self, level: int | None = None) -> int:
        assert self._chip
        if level is None:
            return int(self._chip.read(self.id))
        self._chip.drive(self.id, bool(level))
        return level

    def deinit(self) -> None:
        assert self._chip
        self._chip.drive(self.id, None)
        self._chip.release(self.id)


class I2C:
    def __init__(self, port: int, sda: Pin, scl: Pin, freq: int) -> None:
        self._chip = RUNNING.get()
        self._crossed = sda.id != self._chip.kit.oled.sda
        self._ms_a_byte = 9000 / freq

    def writeto(self, address: int, data: bytes, stop: bool = True) -> None:
        self._call(address, len(data))
        self._chip.kit.oled.receive(bytes(data))

    def readfrom_into(self, address: int, buffer: bytearray, stop: bool = True) -> None:
        self._call(address, len(buffer))

    def _call(self, address: int, length: int) -> None:
        self._chip.clock.advance((1 + length) * self._ms_a_byte)
        if self._crossed or not self._chip.kit.oled.answers(address):
            raise OSError(errno.ENODEV, "No such device")


class SPI:
    MSB = 0

    def __init__(self, port: int, sck: Pin, mosi: Pin, miso: Pin | None, baudrate: int) -> None:
        self._chip = RUNNING.get()
        self._wired = (sck.id, mosi.id) == self._chip.kit.oled.spi[:2]
        self.init(baudrate)

    def init(self, baudrate: int, **mode: int) -> None:
        self._ms_a_byte = 8000 / baudrate

    def write(self, data: bytes) -> None:
        self._chip.clock.advance(len(data) * self._ms_a_byte)
        if self._wired:
            self._chip.kit.oled.receive_spi(bytes(data))
