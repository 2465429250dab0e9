"""The modules that are built into CircuitPython, for one virtual chip."""

import traceback
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from . import blinka, machine, switches
from .chip import Chip


class Blocked(BaseException):
    """The firmware made a serial call that would have hung a real board."""


def modules(chip: Chip) -> dict[str, Any]:
    """A board's `sys.modules` at power-on."""

    def neopixel_write(output: Any, data: bytearray) -> None:  # noqa: ANN401
        if output._pin.id == chip.kit.pixels.pin:
            chip.kit.pixels.receive(bytes(data))

    def format_exception(error: BaseException) -> list[str]:
        chip.crashes.append(error)
        return traceback.format_exception(error)

    supply, board = chip.kit.supply, chip.kit.board
    pins = SimpleNamespace(**{f"GPIO{number}": pin for number, pin in enumerate(blinka.PINS)})
    contents: dict[str, dict[str, Any]] = {
        "analogio": {
            "AnalogIn": lambda pin: SimpleNamespace(value=supply.monitor, deinit=lambda: None)
        },
        "busio": {"I2C": blinka.I2C, "SPI": blinka.SPI},
        "displayio": {"release_displays": chip.release_displays},
        "gc": {
            "collect": chip.collect,
            "mem_free": lambda: chip.kit.heap_free,
            "disable": lambda: None,
            "enable": lambda: None,
        },
        "keypad": {"KeyMatrix": switches.KeyMatrix, "Keys": switches.Keys},
        "microcontroller": {
            "nvm": chip.kit.flash,
            "Pin": blinka.microcontroller.Pin,
            "pin": pins,
            "cpu": SimpleNamespace(uid=chip.kit.uid, reset_reason=chip.start.reset_reason),
            "ResetReason": _named("WATCHDOG"),
            "reset": chip.reset,
            "watchdog": chip.watchdog,
        },
        "neopixel_write": {"neopixel_write": neopixel_write},
        "os": {"urandom": chip.noise.randbytes, "sync": chip.sync},
        "pwmio": {"PWMOut": lambda pin, **options: _Pwm(chip, pin)},
        "rotaryio": {"IncrementalEncoder": switches.IncrementalEncoder},
        "storage": {"remount": lambda _, readonly: setattr(chip, "may_write", not readonly)},
        "supervisor": {
            "ticks_ms": chip.ticks_ms,
            "runtime": _Runtime(chip),
            "RunReason": _named("STARTUP", "SUPERVISOR_RELOAD"),
            "reload": chip.reload,
            "set_next_code_file": lambda name, **_: setattr(chip, "next_program", name),
        },
        "time": {"sleep": chip.sleep, "monotonic": lambda: chip.clock.ms / 1000},
        "traceback": {"format_exception": format_exception},
        "usb_cdc": {"console": _Console(chip)},
        "watchdog": {"WatchDogMode": _named("RESET")},
    }
    if board:
        named = {name: blinka.PINS[number] for name, number in board.names.items()}
        contents["board"] = named | {"board_id": board.board_id}
        if board.has_display:
            contents["board"]["DISPLAY"] = object()
    if not board or board.has_alarm:
        contents["alarm"] = _alarm(chip)
    found: dict[str, Any] = {name: SimpleNamespace(**names) for name, names in contents.items()}
    implementation = SimpleNamespace(name="circuitpython", version=chip.kit.circuitpython)
    found["sys"] = SimpleNamespace(modules=found, path=[], implementation=implementation)
    return found


def _named(*names: str) -> SimpleNamespace:
    return SimpleNamespace(**{name: name for name in names})


def _alarm(chip: Chip) -> dict[str, Any]:
    """Each alarm is a function that says whether it has gone off."""

    def pin_alarm(pin: machine.Pin, value: bool, pull: bool) -> Callable[[], bool]:
        chip.claim(pin.id)
        chip.release(pin.id)
        return lambda: chip.read(pin.id) == value

    def light_sleep_until_alarms(*alarms: Callable[[], bool]) -> None:
        chip.pwm_runs = chip.kit.circuitpython >= (9, 2, 5)
        while not any(alarm() for alarm in alarms):
            chip.kit.supply.dozed_ms += 10
            chip.sleep(0.01)

    def time_alarm(monotonic_time: float) -> Callable[[], bool]:
        return lambda: chip.clock.ms >= monotonic_time * 1000

    return {
        "pin": SimpleNamespace(PinAlarm=pin_alarm),
        "time": SimpleNamespace(TimeAlarm=time_alarm),
        "light_sleep_until_alarms": light_sleep_until_alarms,
    }


class _Pwm:
    def __init__(self, chip: Chip, pin: machine.Pin) -> None:
        chip.claim(pin.id)
        self._chip = chip
        self._piezo = chip.kit.piezo if pin.id == chip.kit.piezo.pin else None
        self._duty_cycle = 0
        self.frequency = 500

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, value: int) -> None:
        self._duty_cycle = value
        if self._piezo:
            self._piezo.duty = value / 65536 or self._piezo.duty
            self._piezo.sound(self.frequency if value and self._chip.pwm_runs else 0)


class _Runtime:
    def __init__(self, chip: Chip) -> None:
        self._usb = chip.kit.usb
        self.run_reason, self.autoreload = chip.start.run_reason, True

    @property
    def usb_connected(self) -> bool:
        return self._usb.connected


class _Console:
    def __init__(self, chip: Chip) -> None:
        self._usb = chip.kit.usb
        self.timeout: float | None = 1
        self.write_timeout: float | None = None

    @property
    def connected(self) -> bool:
        return self._usb.connected

    @property
    def in_waiting(self) -> int:
        return len(self._usb.typed)

    def read(self, count: int) -> bytes:
        if count > self.in_waiting and self.timeout != 0:
            raise Blocked("a read waited for input")
        data = bytes(self._usb.typed[:count])
        del self._usb.typed[:count]
        return data

    def write(self, data: bytes) -> int:
        count = self._usb.accept(bytes(data))
        if count < len(data) and self.write_timeout != 0:
            raise Blocked("a write waited for the computer")
        return count
