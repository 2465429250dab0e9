"""An RP2040 from rp2040py, mended where CircuitPython would notice that it is not silicon."""

import random

from rp2040py import RP2040, USBCDC, ConsoleLogger, LogLevel, Simulator
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch

from host_sim.onchip.shortcuts import BusyWaits, bind_the_bus, override, rest_idle_pio
from host_sim.onchip.uf2 import FLASH_ADDRESS
from host_sim.parts import UsbPort
from host_sim.parts.flash import SIZE

NS_PER_CYCLE = 8  # 125 MHz

_RING_OSCILLATOR, _RANDOM_BIT = 0x40060, 0x1C
_RTC, _RTC_IRQ = 0x4005C, 25
_ALARM_ON, _ALARM_TIME, _RTC_TIME = 0x10, 0x14, 0x1C  # its registers
_ARMED, _ARMED_ECHO, _SECONDS = 1 << 28, 1 << 29, 0x3F
_RTC_LOOK_NS = 50_000_000
_RECHECK_NS = 2_000
_SERIAL_ENDPOINT = 2
_PROGRAM, _ERASE = 0x02, 0x20  # commands to the flash


class Chip:
    """Starts from `flash`. Time passes only inside `run`, and every run repeats exactly.

    One that `has_reset` runs no further. It is then the next one's `before`.
    """

    def __init__(
        self, flash: bytes, usb: UsbPort, noise: random.Random, before: "Chip | None" = None
    ) -> None:
        self._simulator = Simulator()
        self.mcu = mcu = self._simulator.rp2040
        mcu.logger = ConsoleLogger(LogLevel.ERROR)
        mcu.load_bootrom(BOOTROM_B1)
        mcu.flash[: len(flash)] = flash
        mcu.core.pc = FLASH_ADDRESS
        self._flash_size = len(flash)
        self._halt = mcu.clock.create_alarm(self._stop)
        self._waits = BusyWaits(mcu)
        bind_the_bus(mcu)
        rest_idle_pio(mcu)
        _wake_on_pending_interrupts(mcu)
        _vary_random_bit(mcu, noise)
        self._alarm_clock = _AlarmClock(mcu)
        self._terminal = _Terminal(mcu, usb) if usb.connected else None
        self.has_reset, self._earlier_ms = False, before.ms if before else 0
        self.writes: list[tuple[int, bytes]] = before.writes if before else []
        _note_writes(mcu, self.writes)
        mcu.watchdog.on_watchdog_trigger = self._reset
        if before:  # these outlast a reset, and tell its reason
            old = before.mcu.watchdog
            mcu.watchdog._reason, mcu.watchdog.scratch_data = old._reason, old.scratch_data

    @property
    def ms(self) -> float:
        """Since power-on."""
        return self._earlier_ms + float(self.mcu.clock.nanos) / 1e6

    @property
    def awake_ms(self) -> float:
        """For how long the processor has not been asleep, since the last reset."""
        return float(self.mcu.core.cycles * NS_PER_CYCLE + self._waits.skipped_ns) / 1e6

    @property
    def dozing(self) -> bool:
        """It is in a light sleep that has a time limit."""
        return self._alarm_clock.armed

    @property
    def flash(self) -> bytes:
        return bytes(self.mcu.flash[: self._flash_size])

    def run(self, ms: float) -> None:
        if self._terminal:
            self._terminal.send_typed()
        self._halt.schedule(ms * 1e6)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def _stop(self) -> None:
        self._simulator.stopped = True

    def _reset(self) -> None:
        self.mcu.watchdog.alarm.enable = False
        self.has_reset = True
        self._stop()


def _note_writes(mcu: RP2040, writes: list[tuple[int, bytes]]) -> None:
    """Lists each erased or written sector: its offset, and its new bytes."""
    ssi, apply, opcodes = mcu.ssi, mcu.ssi._apply_command, [0]

    def apply_and_note() -> None:
        command = bytes(ssi._tx_buffer[:4])
        apply()
        if len(command) == 4 and command[0] in (_PROGRAM, _ERASE):
            at = int.from_bytes(command[1:], "big") // SIZE * SIZE
            if command[0] == opcodes[0] == _PROGRAM and writes[-1][0] == at:
                writes.pop()  # a sector's pages count as one write
            opcodes[0] = command[0]
            writes.append((at, bytes(mcu.flash[at : at + SIZE])))

    override(ssi, "_apply_command", apply_and_note)


def _wake_on_pending_interrupts(mcu: RP2040) -> None:
    """WFI must end on an interrupt that came just before it, while interrupts were masked.

    The emulator sleeps on, and the firmware would freeze at random moments.
    """
    core = mcu.core

    def recheck() -> None:
        if core.pending_interrupts & core.enabled_interrupts:
            core.waiting = False
            alarm.schedule(_RECHECK_NS)

    def set_interrupt(irq: int, raised: bool) -> None:
        core.set_interrupt(irq, raised)
        if raised and core.pm:
            alarm.schedule(_RECHECK_NS)

    alarm = mcu.clock.create_alarm(recheck)
    override(mcu, "set_interrupt", set_interrupt)


def _vary_random_bit(mcu: RP2040, noise: random.Random) -> None:
    """It is the source of `os.urandom`, and the emulator's never changes."""

    def read(offset: int) -> int:
        return noise.getrandbits(1) if offset == _RANDOM_BIT else 0xFFFFFFFF

    override(mcu.peripherals[_RING_OSCILLATOR], "read_uint32", read)


class _AlarmClock:
    """The real-time clock's alarm, which ends a light sleep. The emulator's clock has none.

    It compares only the seconds, so it serves for sleeps of under a minute.
    """

    def __init__(self, mcu: RP2040) -> None:
        self._mcu, rtc = mcu, mcu.peripherals[_RTC]
        self._rtc_read, self._rtc_write = rtc.read_uint32, rtc.write_uint32
        self._registers = {_ALARM_ON: 0, _ALARM_TIME: 0}
        self._next_look = mcu.clock.create_alarm(self._look)
        override(rtc, "read_uint32", self._read)
        override(rtc, "write_uint32", self._write)

    @property
    def armed(self) -> bool:
        return bool(self._registers[_ALARM_ON] & _ARMED)

    def _read(self, offset: int) -> int:
        if offset not in self._registers:
            return int(self._rtc_read(offset))
        return self._registers[offset] | (_ARMED_ECHO if offset == _ALARM_ON and self.armed else 0)

    def _write(self, offset: int, value: int) -> None:
        if offset not in self._registers:
            self._rtc_write(offset, value)
            return
        self._registers[offset] = value & ~_ARMED_ECHO if offset == _ALARM_ON else value
        self._look()

    def _look(self) -> None:
        due = self._rtc_read(_RTC_TIME) & _SECONDS == self._registers[_ALARM_TIME] & _SECONDS
        self._mcu.set_interrupt(_RTC_IRQ, self.armed and due)
        if self.armed:
            self._next_look.schedule(_RTC_LOOK_NS)


class _Terminal:
    """A computer with the serial port open.

    The emulator would answer every idle read at once, and those interrupts triple each timing.
    Here a read waits until something is typed.
    """

    def __init__(self, mcu: RP2040, usb: UsbPort) -> None:
        self._controller, self._usb = mcu.usb_ctrl, usb
        self._read: tuple[int, int] | None = None  # its endpoint, and the most that it takes
        USBCDC(mcu.usb_ctrl).on_serial_data = self._receive
        mcu.usb_ctrl.on_endpoint_read = self._hold

    def send_typed(self) -> None:
        if self._read and self._usb.typed:
            (endpoint, size), self._read = self._read, None
            self._controller.endpoint_read_done(endpoint, bytes(self._usb.typed[:size]))
            del self._usb.typed[:size]

    def _receive(self, data: bytes | bytearray) -> None:
        self._usb.accept(bytes(data))

    def _hold(self, endpoint: int, size: int) -> None:
        if endpoint == _SERIAL_ENDPOINT:
            self._read = endpoint, size
