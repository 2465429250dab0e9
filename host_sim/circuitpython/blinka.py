"""Starts Blinka as a Pico, and adds the behavior of CircuitPython's that it leaves out."""

import importlib
import os
import sys
from typing import Any

from . import machine
from .chip import RUNNING

sys.modules["machine"] = machine
os.environ.update(BLINKA_FORCECHIP="RP2040", BLINKA_FORCEBOARD="RASPBERRY_PI_PICO")
board: Any = importlib.import_module("board")
busio: Any = importlib.import_module("busio")
keypad: Any = importlib.import_module("keypad")
microcontroller: Any = importlib.import_module("microcontroller")

# By their numbers on the chip. Blinka knows a Pico's, and an RP2350 can have up to 48.
PINS = [getattr(microcontroller.pin, f"GP{n}", None) or microcontroller.Pin(n) for n in range(48)]
_i2c: Any = importlib.import_module("adafruit_blinka.microcontroller.rp2040.i2c")
_i2c.i2cPorts = [
    (sda // 2 % 2, PINS[scl], PINS[sda])
    for sda in range(0, 48, 2)
    for scl in range((sda + 1) % 4, 48, 4)
]
_spi: Any = importlib.import_module("adafruit_blinka.microcontroller.rp2040.spi")
_spi.spiPorts = [
    (clock // 8 % 2, PINS[clock], PINS[data], None)
    for clock in range(2, 48, 4)
    for data in range(3, 48, 4)
    if clock // 8 % 2 == data // 8 % 2
]


class I2C(busio.I2C):  # type: ignore[misc]
    """Checks for the module's pull-ups, and claims its pins."""

    _pins: tuple[int, ...] = ()

    def __init__(self, scl: machine.Pin, sda: machine.Pin, frequency: int = 100_000) -> None:
        super().__init__(scl, sda, frequency)
        chip = RUNNING.get()
        oled = chip.kit.oled
        if not oled.plugged or oled.stuck_bits or {scl.id, sda.id} != {oled.scl, oled.sda}:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._pins = scl.id, sda.id
        for pin in self._pins:
            chip.claim(pin)

    def deinit(self) -> None:
        super().deinit()
        for pin in self._pins:
            RUNNING.get().release(pin)
        self._pins = ()


class SPI(busio.SPI):  # type: ignore[misc]
    """Claims its pins."""

    _claimed: tuple[int, ...] = ()

    def __init__(self, clock: machine.Pin, mosi: machine.Pin) -> None:
        super().__init__(clock, mosi)
        self._claimed = clock.id, mosi.id
        for pin in self._claimed:
            RUNNING.get().claim(pin)

    def deinit(self) -> None:
        super().deinit()
        for pin in self._claimed:
            RUNNING.get().release(pin)
        self._claimed = ()
