"""An SSD1306 or SH1106 on SPI. Nothing comes back on that bus, so it is taken to be there."""

import time

import adafruit_ssd1306
import busio
import digitalio
import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_RESET_S = 0.001


class SpiController(adafruit_ssd1306.SSD1306_SPI):
    """Sends single pages. `pins` are clock, data, chip select, data/command and reset."""

    def __init__(self, pins: "list[Pin]") -> None:
        displayio.release_displays()  # CircuitPython may have its own terminal on this screen
        bus = busio.SPI(pins[0], pins[1])
        select, command, reset = [digitalio.DigitalInOut(pin) for pin in pins[2:]]
        self._claimed = bus, select, command, reset
        # Given this pin, the driver would reset the screen again each time that it wakes.
        for level in (False, True):
            reset.switch_to_output(level)
            time.sleep(_RESET_S)
        super().__init__(128, 64, bus, command, None, select)

    def show(self) -> None:
        """The driver would send a blank screen as it starts, in commands that upset an SH1106."""

    def send(self, commands: bytes) -> None:
        self._write(commands, False)

    def send_page(self, number: int, first_column: int, pixels: bytes) -> None:
        self.send(bytes((0xB0 + number, first_column, 0x10)))
        self._write(pixels, True)

    def deinit(self) -> None:
        for part in self._claimed:
            part.deinit()

    def _write(self, data: bytes, are_pixels: bool) -> None:
        self.dc_pin.value = are_pixels
        with self.spi_device as bus:
            bus.write(data)
