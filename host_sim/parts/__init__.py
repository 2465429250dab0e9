"""Virtual parts. They know wires and bytes, never the firmware, so any chip can drive them.

The browser page runs them on MicroPython, so they keep to what both Pythons have.
"""

from firmware.setup.config import Config
from firmware.setup.wiring import KEYS

from .board import Board
from .flash import SIZE, Flash
from .keypad import Keypad
from .knob import PUSH, Knob
from .oled import Oled
from .piezo import Piezo
from .pixels import Pixels
from .supply import Supply
from .usb import UsbPort

__all__ = [
    "Board",
    "Flash",
    "Keypad",
    "Kit",
    "Knob",
    "Oled",
    "Piezo",
    "Pixels",
    "Supply",
    "UsbPort",
]

_STANDARD_FLASH = Flash()  # never used: it stands for a new one


class Kit:
    """One handheld's parts, as they are really wired, whatever its settings say.

    A part that is not given is the standard one. With `flash=None` the board has no nvm.
    """

    def __init__(
        self,
        keypad: Keypad | None = None,
        oled: Oled | None = None,
        pixels: Pixels | None = None,
        piezo: Piezo | None = None,
        flash: Flash | None = _STANDARD_FLASH,
        usb: UsbPort | None = None,
        supply: Supply | None = None,
        heap_free: int = 60_000,
        board: Board | None = None,
        knob: Knob | None = None,
        circuitpython: tuple[int, int, int] = (10, 2, 1),
    ) -> None:
        self.keypad = keypad or Keypad()
        self.oled = oled or Oled()
        self.pixels = pixels or Pixels()
        self.piezo = piezo or Piezo()
        self.flash = Flash() if flash is _STANDARD_FLASH else flash
        self.spare: Flash | None = Flash(bytes(3 * SIZE), self.flash)  # a file on the drive
        self.uid = bytes(8)  # the flash chip's serial number
        self.usb = usb or UsbPort()
        self.supply = supply or Supply()
        self.heap_free = heap_free  # what the firmware is told, in bytes
        self.board = board  # None is a Pico
        self.knob = knob
        self.circuitpython = circuitpython  # its version

    @classmethod
    def built_as(
        cls, build: Config, flash: Flash | None = None, board: Board | None = None
    ) -> "Kit":
        """The parts and wiring that those settings describe."""
        turned = bool(build.rotation)
        return cls(
            Keypad(build.rows, build.columns, build.keys),
            Oled(build.oled, upside_down=turned, sda=build.sda, scl=build.scl, spi=build.oled_spi),
            Pixels(build.pixel_order, build.pixels, build.lights, build.under_keys),
            Piezo(build.piezo, build.amplifier),
            flash or Flash(),
            board=board,
            knob=Knob(build.knob) if build.knob else None,
        )

    @property
    def grounded(self) -> set[int]:
        """The pins that closed switches connect to ground."""
        return self.keypad.grounded | (self.knob.grounded if self.knob else set())

    def check_keys(self, keys: str) -> None:
        """Raises ValueError for a key that no such handheld has."""
        for key in keys:
            if key not in KEYS and not (self.knob and key == PUSH):
                others = "A-D, *, # and K" if self.knob else "A-D, * and #"
                raise ValueError(f"there is no key {key!r}; the keys are 0-9, {others}")

    def contact(self, key: str, closed: bool) -> None:
        """Closes or opens a key, or the knob's switch."""
        if self.knob and key == PUSH:
            self.knob.push(closed)
        else:
            self.keypad.contact(key, closed)

    def drive(self, pin: int, level: bool) -> None:
        """One of the chip's plain outputs has changed."""
        self.oled.drive(pin, level)
        if pin == self.piezo.amplifier:
            self.piezo.amplify(level)

    def lose_power(self) -> None:
        self.oled.reset()
        self.oled.needs_reset = bool(self.oled.spi)
        self.pixels.reset()
        self.piezo.sound(0)
        self.piezo.amplify(False)
        self.usb.typed[:] = b""
