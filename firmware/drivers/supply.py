"""The batteries, where there are any."""

import time

import analogio
import board
import digitalio
import microcontroller
import supervisor

from firmware.setup.wiring import EMPTY_MV, LOW_MV

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.setup.config import Config

_EVERY_MS = 2000
_SAMPLES = 8
_IN_A_ROW = 3  # readings that must agree, since the lights' load makes the supply dip
_LEAST_MV = 1500  # no Pico runs on less, so such a reading is no measure of its supply
_LEAST_FIRST_MV = 2200  # a clone that cannot measure its supply reads about 1,800
_RECOVERY_MV = 300  # rested batteries read higher, and are still low
_SWITCH_OFF_S = 0.5


class Supply:
    """`low` batteries may fail during an erase. `empty` ones are about to be ruined and leak.

    To be wrong about them would darken a handheld that is on USB, so they take good evidence.
    """

    def __init__(self, config: "Config") -> None:
        self._config = config
        self._wait = 0
        self._first_mv: int | None = None  # the first reading since USB last gave the power
        self._forget_batteries()
        self.tend(0)

    @property
    def is_steady(self) -> bool:
        """One low reading is too little for a warning, but enough to forbid an erase."""
        return not self.low and (not self._readings or self._readings[-1] >= LOW_MV)

    def tend(self, ms: int) -> None:
        self._wait -= ms
        if self._wait > 0 or not self._config.battery:
            return
        self._wait = _EVERY_MS
        has_computer = supervisor.runtime.usb_connected
        if not self._config.measures:
            self.on_batteries = not has_computer
        elif _usb_gives_power():
            self._first_mv = None
            self._forget_batteries()
        else:
            millivolts = _measure()
            if self._first_mv is None:
                self._first_mv = millivolts
            if has_computer or self._first_mv < _LEAST_FIRST_MV:
                self._forget_batteries()
            elif millivolts >= _LEAST_MV:
                self._note(millivolts)

    def switch_off(self) -> None:
        """Returns only on a build that cannot."""
        if self._config.power_off is not None:
            pin = getattr(microcontroller.pin, f"GPIO{self._config.power_off}")  # type: ignore[attr-defined]
            line = digitalio.DigitalInOut(pin)
            line.switch_to_output(True)
            time.sleep(_SWITCH_OFF_S)
            line.deinit()

    def _forget_batteries(self) -> None:
        self.on_batteries = self.low = self.empty = False
        self._readings: list[int] = []

    def _note(self, millivolts: int) -> None:
        self.on_batteries = True
        self._readings = (self._readings + [millivolts])[-_IN_A_ROW:]
        if len(self._readings) == _IN_A_ROW:
            highest = max(self._readings)
            # Empty batteries recover at rest, and fail again under load: only USB ends this.
            self.empty = self.empty or highest < EMPTY_MV
            still_low = self.low and millivolts < LOW_MV + _RECOVERY_MV
            self.low = self.empty or still_low or highest < LOW_MV


def _usb_gives_power() -> bool:
    line = digitalio.DigitalInOut(board.VBUS_SENSE)  # type: ignore[attr-defined]
    is_high = line.value
    line.deinit()
    return is_high


def _measure() -> int:
    """The millivolts on VSYS."""
    third = analogio.AnalogIn(board.VOLTAGE_MONITOR)  # type: ignore[attr-defined]
    level = sum(third.value for _ in range(_SAMPLES)) // _SAMPLES
    third.deinit()
    return level * 3 * 3300 // 65535
