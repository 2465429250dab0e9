"""All the parts of one handheld."""

import os
import time

import digitalio
import microcontroller
import neopixel
import pwmio

from firmware.drivers import ticks
from firmware.drivers.heap import Heap
from firmware.drivers.keys import Keys
from firmware.drivers.oled import Oled
from firmware.drivers.port import Port
from firmware.drivers.startup import Startup
from firmware.drivers.supply import Supply
from firmware.setup.config import Config, Fix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Color
    from firmware.drivers.knob import KeysWithKnob

_NVM_BYTES = 4096
_OFF, _STILL_ON = (0, 0, 0), (0, 12, 0)
_BLINK_S, _DOZE_S = 0.03, 5
# Of 65,536. Amplified, a square wave could draw all of USB's 500 mA: see docs/macropad.md.
_SQUARE_DUTY, _AMPLIFIED_DUTY = 32768, 6554


class Hardware:
    """The keys, screen, lights, sound, supply and serial port, as the `config` describes them."""

    # A browser's handheld differs in these.
    sleeps = True  # it goes dark when it is left alone
    wired = True  # its parts can be miswired, so the self-test and its fix mean something
    erases_safely = False  # its save is written whole or not at all, and so needs no restart

    def __init__(self, config: Config, program: str = "code.py") -> None:
        nvm = getattr(microcontroller, "nvm", None)
        self.nvm = nvm if nvm is not None and len(nvm) >= _NVM_BYTES else None
        self.startup = Startup(program)
        self.port = Port()
        self.heap = Heap()
        self.config = self._unfixed = config
        self.supply = Supply(config)
        self._fix: Fix | None = None
        self._piezo = None
        if config.piezo is not None:
            self._piezo = pwmio.PWMOut(_pin(config.piezo), variable_frequency=True)
        self._amplifier = None
        if config.amplifier is not None:
            self._amplifier = digitalio.DigitalInOut(_pin(config.amplifier))
            self._amplifier.switch_to_output(False)
        self._hertz: int | None = None
        self._open_parts(at_power_on=True)
        self._dark_ms = -1  # while it is dark, the time since it last showed that it is on
        self._tried_off = False
        self._then = ticks.now()

    def fit(self, fix: Fix | None, at_power_on: bool = False) -> None:
        """Drives the parts as a self-test has found them to be."""
        if self.wired and fix != self._fix:
            self.close()
            self._fix, self.config = fix, self._unfixed.fixed(fix) if fix else self._unfixed
            self._open_parts(at_power_on)

    def close(self) -> None:
        """Goes dark, and lets go of the keys, the OLED and the lights."""
        self.go_dark()
        self.keys.close()
        self.oled.close()
        if self._pixels:
            self._pixels.deinit()

    def reset(self) -> None:
        """Never returns. The lights and an I2C screen keep what they show."""
        self._sound(None)
        microcontroller.reset()

    def lap(self) -> int:
        """The milliseconds since the last call."""
        then, self._then = self._then, ticks.now()
        return ticks.between(then, self._then)

    def rest(self, ms: int) -> None:
        """Sleeps about that long, or until something is typed. Dark on batteries, it stands by."""
        if (
            self._dark_ms >= 0
            and self.supply.on_batteries
            and not self.keys.busy
            and self._stand_by(ms)
        ):
            return
        if not ms:
            time.sleep(0)
        nap = max(2, ms // 25)  # the longer the rest, the less likely that anyone is typing
        for _ in range(ms // nap):
            time.sleep(nap / 1000)
            if self.keys.busy or self.port.has_input:
                return

    def random(self, below: int) -> int:
        return int.from_bytes(os.urandom(5), "little") % below

    def show(self, pages: list[bytes]) -> None:
        self._dark_ms, self._tried_off = -1, False
        self.oled.show(pages)

    def signal(self, colors: "list[Color]", hertz: int | None) -> None:
        """Holds the lights and a tone until the next call. In a tune, 0 is a rest."""
        self._shine(colors)
        self._sound(hertz)

    def go_dark(self) -> None:
        self._dark_ms = max(self._dark_ms, 0)
        self._shine([_OFF] * self.config.lights)
        self._sound(None)
        self.oled.show(None)

    def _open_parts(self, at_power_on: bool) -> None:
        config = self.config
        self.keys = _open_keys(config, report_held=at_power_on)
        bus = _pins(config.oled_pins)
        self.oled = Oled(bus, config.oled, not config.rotation, self.port.write)
        self._pixels = None
        if config.pixels is not None:
            self._pixels = neopixel.NeoPixel(
                _pin(config.pixels), config.lights, auto_write=False, pixel_order=config.pixel_order
            )
        self._colors: list[Color] = []

    def _stand_by(self, ms: int) -> bool:
        """Switches off, or else blinks now and then. Says whether it has also slept."""
        if not self._tried_off:
            self._tried_off = True
            self.supply.switch_off()
        slept = self.keys.doze(_DOZE_S)
        if slept:  # USB may have come meanwhile, and a key may be about to need the screen
            self.supply.tend(_DOZE_S * 1000)
        self._dark_ms += _DOZE_S * 1000 if slept else ms
        if self._dark_ms >= _DOZE_S * 1000 and not self.keys.busy:
            self._dark_ms = 0
            self._shine([_STILL_ON] + [_OFF] * (self.config.lights - 1))
            time.sleep(_BLINK_S)
            self.go_dark()
        return slept

    def _shine(self, colors: "list[Color]") -> None:
        if colors != self._colors and self._pixels:
            self._colors = colors
            self._pixels[:] = colors
            self._pixels.show()

    def _sound(self, hertz: int | None) -> None:
        if hertz != self._hertz and self._piezo:
            self._hertz = hertz
            if hertz:
                self._piezo.frequency = hertz
            duty = _AMPLIFIED_DUTY if self._amplifier else _SQUARE_DUTY
            self._piezo.duty_cycle = duty if hertz else 0
            if self._amplifier:  # left on, it would hiss. Switched for each note, it would click
                self._amplifier.value = hertz is not None


def _open_keys(config: Config, report_held: bool) -> "Keys | KeysWithKnob":
    rows = None if config.keys else _pins(config.rows)
    keys = Keys(rows, _pins(config.keys or config.columns), report_held)
    if not config.knob:
        return keys
    from firmware.drivers.knob import KeysWithKnob  # late, so that no other build holds it

    return KeysWithKnob(keys, _pins(config.knob))


def _pins(numbers: tuple[int, ...]) -> "list[microcontroller.Pin]":
    return [_pin(number) for number in numbers]


def _pin(number: int) -> "microcontroller.Pin":
    pin: microcontroller.Pin = getattr(microcontroller.pin, f"GPIO{number}")  # type: ignore[attr-defined]
    return pin
