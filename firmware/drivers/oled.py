"""The OLED, which may be missing, or be pulled out and put back at any moment."""

import adafruit_ssd1306
import busio
import digitalio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from firmware.aliases import Callable
    from firmware.drivers.spi_oled import SpiController

_GONE = "it has stopped answering."
_RETRY_MS = 500
_REFRESH_MS = 200


class _Controller(adafruit_ssd1306.SSD1306_I2C):
    """Sends single pages, in the one addressing mode that the SSD1306 and SH1106 share."""

    def show(self) -> None:
        """The driver would send a blank screen as it starts, in commands that upset an SH1106."""

    def send(self, commands: bytes) -> None:
        with self.i2c_device as device:
            device.write(b"\0" + commands)

    def send_page(self, number: int, first_column: int, pixels: bytes) -> None:
        low, high = first_column & 15, 0x10 + (first_column >> 4)
        with self.i2c_device as device:
            device.write(bytes((128, 0xB0 + number, 128, low, 128, high, 64)) + pixels)


class Oled:
    """`pins` are SCL and SDA, or the five of an SPI screen, or none on a board that lacks them."""

    def __init__(
        self, pins: "list[Pin]", model: str, upright: bool, report: "Callable[[str], None]"
    ) -> None:
        self._pins, self._report = pins, report
        self._first_column = 2 if model == "SH1106" else 0
        # All that a module needs to be told again after it has lost its power: its charge pump,
        # its timing and levels, its direction, and its contrast. Those of an SH1106 are what
        # CircuitPython gives a MacroPad's.
        self._setup = (
            (b"\x33\xd9\x1f\xdb\x20" if model == "SH1106" else b"\x20\x02\x8d\x14\xd9\xf1\xdb\x30")
            + (b"\xa1\xc8" if upright else b"\xa0\xc0")
            + b"\x81\xff"
        )
        # An SH1106 takes 0xAD, its DC-DC command, only while it is off. Any module may be one.
        self._while_off = b"\xae\xad" + (b"\x8b" if model == "SH1106" else b"\x30")
        self._bus: busio.I2C | SpiController | None = None
        self._controller: _Controller | SpiController | None = None
        self._shown = [b""] * 8
        self._turn = self._wait = 0
        self._fault = ""

    @property
    def present(self) -> bool:
        return self._controller is not None

    def show(self, pages: list[bytes] | None) -> None:
        """Sends the pages that have changed. None makes the screen dark."""
        controller = self._controller
        if not controller:
            return
        try:
            if pages:
                for number, pixels in enumerate(pages):
                    if pixels != self._shown[number]:
                        controller.send_page(number, self._first_column, pixels)
                        self._shown[number] = pixels
            if pages and not controller.power:
                controller.send(self._while_off + self._setup)
                controller.poweron()
            elif controller.power and not pages:
                controller.poweroff()
        except OSError:
            self._lose(_GONE)

    def tend(self, ms: int) -> None:
        """Looks for a missing module. One that was out for a moment gives no sign of it, so a
        module that is there is told its set-up again, with one page after another."""
        self._wait -= ms
        if self._wait > 0 or not self._pins:
            return
        self._wait = _REFRESH_MS
        try:
            if not self._controller:
                self._connect()
            elif self._controller.power:
                self._controller.send(self._setup + b"\xaf")
                self._turn = (self._turn + 1) % 8
                self._shown[self._turn] = b""
        except RuntimeError:
            self._lose("nothing pulls SDA and SCL up. Check its power and those two wires.")
        except (OSError, ValueError):
            unfound = "nothing answers at 0x3C or 0x3D. Are SDA and SCL swapped?"
            self._lose(_GONE if self._controller else unfound)

    def close(self) -> None:
        if self._bus:
            self._bus.deinit()
        self._bus = self._controller = None

    def _connect(self) -> None:
        controller = self._open_i2c() if len(self._pins) == 2 else self._open_spi()
        controller.buffer = None  # a kilobyte for a picture that is never sent
        controller.poweroff()  # until there is a whole picture
        controller.send(self._setup)
        self._controller, self._shown, self._fault = controller, [b""] * 8, ""

    def _open_i2c(self) -> _Controller:
        scl, sda = self._pins
        try:
            self._bus = busio.I2C(scl, sda, frequency=400_000)
        except RuntimeError:
            _free_bus(scl)
            self._bus = busio.I2C(scl, sda, frequency=400_000)
        try:
            return _Controller(128, 64, self._bus, addr=0x3C)
        except ValueError:
            return _Controller(128, 64, self._bus, addr=0x3D)

    def _open_spi(self) -> "SpiController":
        from firmware.drivers.spi_oled import SpiController

        self._bus = SpiController(self._pins)
        return self._bus

    def _lose(self, fault: str) -> None:
        self.close()
        self._wait = _RETRY_MS
        if not self._fault:
            self._report(f"No OLED: {fault}\nPlaying by the lights: type a guess, then #.\n")
        self._fault = fault


def _free_bus(scl: "Pin") -> None:
    """A module that was cut off in mid-byte holds SDA low, until nine clock pulses end the byte."""
    clock = digitalio.DigitalInOut(scl)
    for _ in range(9):
        clock.switch_to_output(False)
        clock.switch_to_input(digitalio.Pull.UP)
    clock.deinit()
