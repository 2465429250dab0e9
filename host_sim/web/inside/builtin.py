"""CircuitPython's built-in modules for a Pico on USB, wired to the virtual parts.

It does the job of `host_sim.circuitpython`, whose Blinka is too large for a page. Nothing here
can be miswired, so no pin is claimed or checked.
"""

import io
import sys

from firmware.setup.pins import pico_names
from host_sim.parts import Flash, Kit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TICKS_PERIOD = 1 << 29


class Names:
    """Stands in for a module, or any other holder of names."""

    def __init__(self, **names: object) -> None:
        for name, value in names.items():
            setattr(self, name, value)


class Pin:
    def __init__(self, number: int) -> None:
        self.number = number


class Chip:
    """One for the life of the page, since the firmware keeps the modules that it has imported."""

    def __init__(self, urandom: "Callable[[int], bytes]") -> None:
        self.flash = Flash()
        self.kit = kit = Kit(flash=self.flash)
        self.ticks = 0
        self.redrawn = False  # the OLED has been written to, since this was last cleared
        pins = [Pin(number) for number in range(30)]
        on_edges = {name: pins[number] for name, number in pico_names().items()}
        runtime = Names(usb_connected=True, run_reason=0, autoreload=True)
        reasons = Names(STARTUP=0)
        modules: dict[str, dict[str, object]] = {
            "analogio": {},
            "board": {"board_id": "raspberry_pi_pico", "VBUS_SENSE": pins[24]},
            "busio": {"I2C": lambda scl, sda, frequency: _I2C(self)},
            "digitalio": {"DigitalInOut": _Line, "Direction": Names(INPUT=0, OUTPUT=1)},
            "keypad": {"KeyMatrix": lambda rows, columns, **_: _KeyMatrix(self, rows, columns)},
            "microcontroller": {
                "nvm": self.flash,
                "pin": Names(**{f"GPIO{pin.number}": pin for pin in pins}),
            },
            "neopixel_write": {"neopixel_write": lambda _, data: kit.pixels.receive(bytes(data))},
            "os": {"urandom": urandom},
            "pwmio": {"PWMOut": lambda pin, **_: _Pwm(kit)},
            "supervisor": {
                "ticks_ms": lambda: self.ticks,
                "runtime": runtime,
                "RunReason": reasons,
            },
            "traceback": {"format_exception": _format_exception},
            "usb_cdc": {"console": Names(connected=True, in_waiting=0, write=kit.usb.accept)},
        }
        modules["board"].update(on_edges)
        for name, names in modules.items():
            sys.modules[name] = Names(**names)  # type: ignore[assignment]

    def advance(self, ms: int) -> None:
        self.ticks = (self.ticks + ms) % _TICKS_PERIOD


def _format_exception(error: BaseException) -> list[str]:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]


class _Line:
    """The only one that is read tells that USB gives the power."""

    value = True

    def __init__(self, pin: Pin) -> None:
        self.pin = pin

    def deinit(self) -> None:
        pass


class _I2C:
    def __init__(self, chip: Chip) -> None:
        self._chip = chip

    def writeto(self, address: int, data: bytes, start: int = 0, end: int | None = None) -> None:
        oled = self._chip.kit.oled
        if not oled.answers(address):
            raise OSError("No such device")
        oled.receive(bytes(data[start:end]))
        self._chip.redrawn = True

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def deinit(self) -> None:
        pass


class _Pwm:
    def __init__(self, kit: Kit) -> None:
        self._piezo, self.frequency = kit.piezo, 500

    @property
    def duty_cycle(self) -> int:
        return 0x8000 if self._piezo.hertz else 0

    @duty_cycle.setter
    def duty_cycle(self, value: int) -> None:
        self._piezo.sound(self.frequency if value else 0)


class _Events:
    def __init__(self) -> None:
        self.waiting: list[Names] = []

    def __bool__(self) -> bool:
        return bool(self.waiting)

    def get(self) -> Names:
        return self.waiting.pop(0)


class _KeyMatrix:
    """These contacts never bounce, so it scans once at each change and has nothing to wait for."""

    def __init__(self, chip: Chip, rows: list[Pin], columns: list[Pin]) -> None:
        self._chip, self._rows, self._columns = chip, rows, columns
        self._down: set[int] = set()
        self.events = _Events()
        chip.kit.keypad.on_change = self._scan

    def reset(self) -> None:
        self._down = set()
        self._scan()

    def deinit(self) -> None:
        self._chip.kit.keypad.on_change = lambda: None

    def _scan(self) -> None:
        down = set()
        for row, row_pin in enumerate(self._rows):
            joined = self._chip.kit.keypad.joined_to(row_pin.number)
            for column, column_pin in enumerate(self._columns):
                if column_pin.number in joined:
                    down.add(row * len(self._columns) + column)
        for key in sorted(down ^ self._down):
            event = Names(key_number=key, pressed=key in down, timestamp=self._chip.ticks)
            self.events.waiting.append(event)
        self._down = down
