"""The batteries, where there are any and the board can measure them."""

import time

import analogio
import board
import digitalio

from firmware.setup.wiring import EMPTY_MV, LOW_MV

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_EVERY_MS = 2000
_SAMPLES = 8
_LEAST_MV = 1500  # no Pico runs on less, so such a reading is no measure of its supply
_RECOVERY_MV = 300  # rested batteries read higher, and are still low
_SWITCH_OFF_S = 0.5


class Supply:
    """`low` batteries may fail during an erase. `empty` ones are about to be ruined and leak."""

    def __init__(self, power_off: "Pin | None") -> None:
        self.on_batteries = self.low = self.empty = False
        self._power_off = power_off
        self._wait = self._empty_readings = 0
        # A Pico W measures through its radio's pins, which is slow and disturbs the radio.
        self._measures = board.board_id.lower() in ("raspberry_pi_pico", "raspberry_pi_pico2")
        self.tend(0)

    def tend(self, ms: int) -> None:
        self._wait -= ms
        if self._wait > 0 or not self._measures:
            return
        self._wait = _EVERY_MS
        millivolts = _read()
        self.on_batteries = millivolts >= _LEAST_MV
        self.low = self.on_batteries and millivolts < LOW_MV + _RECOVERY_MV * self.low
        # One dip under the load of the lights is not the end.
        self._empty_readings = self._empty_readings + 1 if self.low and millivolts < EMPTY_MV else 0
        self.empty = self._empty_readings >= 3

    def switch_off(self) -> None:
        """Returns only on a build that cannot."""
        if self._power_off:
            line = digitalio.DigitalInOut(self._power_off)
            line.switch_to_output(True)
            time.sleep(_SWITCH_OFF_S)
            line.deinit()


def _read() -> int:
    """The millivolts on VSYS, or 0 while USB supplies it."""
    usb = digitalio.DigitalInOut(board.VBUS_SENSE)  # type: ignore[attr-defined]
    on_usb = usb.value
    usb.deinit()
    if on_usb:
        return 0
    third = analogio.AnalogIn(board.VOLTAGE_MONITOR)  # type: ignore[attr-defined]
    level = sum(third.value for _ in range(_SAMPLES)) // _SAMPLES
    third.deinit()
    return level * 3 * 3300 // 65535
