"""The last resort, when the game cannot even start: it says so on whichever parts still work.

Any other file may be the damaged one. So this one imports them late, and does without each.
"""

import gc
import sys
import time
import traceback

import board
import digitalio
import microcontroller
import neopixel_write
import usb_cdc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, T
    from firmware.setup.config import Config

_STANDARD_SCL, _STANDARD_SDA, _STANDARD_PIXELS = 5, 4, 16  # in case the wiring cannot be read
_YELLOW = b"\x18\x18\0"  # in any color order, some color
_BEAT_S = 0.5
_BEATS_TO_MOVE = 20  # the words move down the screen, or they would burn in
_BEATS_ON_BATTERIES = 180


def signal(error: Exception) -> None:
    """Never returns, but for Ctrl-C."""
    for name in [name for name in sys.modules if name.startswith("firmware.")]:
        if name != __name__ and sys.modules[name]:  # `cut_files` bars a file that is cut short
            del sys.modules[name]  # half loaded, perhaps, and their memory is needed
    gc.collect()
    details = "".join(traceback.format_exception(error))
    advice = ("The game cannot start.",) + _advice(error, details)
    report = details + " ".join(advice) + "\n"
    report += "Before unpacking a zip, delete the drive's firmware folder.\n"
    if hasattr(board, "DISPLAY"):  # CircuitPython shows this, until the game's driver takes over
        print("\n".join(advice[1:]))
    config = _attempt(_read_config)
    show = _attempt(lambda: _open_oled(config, advice))
    blink = _attempt(lambda: _open_lights(config))

    port, beat, told = usb_cdc.console, 0, False
    try:
        while True:
            if port and port.connected and not told:
                port.write_timeout = 1
                port.write(report.replace("\r", "").replace("\n", "\r\n").encode())
            told = bool(port and port.connected)
            for part in (show, blink):
                if part:
                    _attempt(lambda: part(beat))  # noqa: B023
            if config and beat == _BEATS_ON_BATTERIES:
                _attempt(lambda: _switch_off(config))
            time.sleep(_BEAT_S)
            beat += 1
    except KeyboardInterrupt:
        pass


def _advice(error: Exception, details: str) -> tuple[str, ...]:
    try:
        from firmware.ui.advice import advice

        return advice(error, details)
    except Exception:  # that file is a damaged one
        return "Copy the game to the", "board again."


def _attempt(action: "Callable[[], T]") -> "T | None":
    try:
        return action()
    except Exception:
        return None


def _pin(number: int | None) -> "microcontroller.Pin":
    pin: microcontroller.Pin = getattr(microcontroller.pin, f"GPIO{number}")  # type: ignore[attr-defined]
    return pin


def _read_config() -> "Config":
    from firmware.drivers.this_board import read_config

    return read_config()


def _open_oled(config: "Config | None", advice: tuple[str, ...]) -> "Callable[[int], None]":
    from firmware.drivers.oled import Oled
    from firmware.ui.canvas import Canvas

    bus = config.oled_pins if config else (_STANDARD_SCL, _STANDARD_SDA)
    model, upright = (config.oled, not config.rotation) if config else ("SSD1306", True)
    oled, canvas = Oled([_pin(one) for one in bus], model, upright, lambda _: None), Canvas()

    def show(beat: int) -> None:
        canvas.center((2 + beat // _BEATS_TO_MOVE) % 5, *advice)
        oled.tend(int(_BEAT_S * 1000))
        oled.show(canvas.flip())

    return show


def _open_lights(config: "Config | None") -> "Callable[[int], None]":
    line = digitalio.DigitalInOut(_pin(config.pixels if config else _STANDARD_PIXELS))
    line.switch_to_output()
    lit = _YELLOW * (config.lights if config else 4)
    return lambda beat: neopixel_write.neopixel_write(line, bytes(len(lit)) if beat % 2 else lit)


def _switch_off(config: "Config") -> None:
    from firmware.drivers.supply import Supply

    supply = Supply(config)
    if supply.on_batteries:
        supply.switch_off()
