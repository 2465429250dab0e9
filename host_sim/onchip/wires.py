"""Connects the simulator's virtual parts to the emulated chip's pins."""

import functools
from collections.abc import Callable

from rp2040py import RP2040, GPIOPinState, I2CMode
from rp2040py.external.ws2812 import Ws2812

from host_sim.onchip.rp2040 import NS_PER_CYCLE
from host_sim.onchip.shortcuts import override
from host_sim.parts import Keypad, Kit, Oled, Pixels, Supply

_HIGH = {GPIOPinState.HIGH, GPIOPinState.INPUT_PULL_UP}
_VBUS_SENSE, _VSYS_CHANNEL = 24, 3
_RESETS, _RESET_I2C0 = 0, 1 << 3


def connect(mcu: RP2040, kit: Kit, on_transfer: Callable[[], None]) -> None:
    """Wires up all the parts. `on_transfer` is called whenever the OLED has been sent something."""
    if kit.keypad.pins:
        connect_switches(mcu, kit)
    else:
        connect_keypad(mcu, kit.keypad)
    if kit.oled.spi:
        _SpiBus(mcu, kit.oled, on_transfer)
    else:
        connect_oled(mcu, kit.oled, on_transfer)
    if kit.piezo.amplifier is not None:
        line = mcu.gpio[kit.piezo.amplifier]
        line.add_listener(lambda new, old: kit.piezo.amplify(new == GPIOPinState.HIGH))
    connect_pixels(mcu, kit.pixels)


def connect_switches(mcu: RP2040, kit: Kit) -> None:
    """The keys that have a pin each, and the knob. All are pulled up, and close to ground."""
    pins = kit.keypad.pins + (kit.knob.pins if kit.knob else ())

    def settle() -> None:
        grounded = kit.grounded
        for number in pins:
            mcu.gpio[number].set_input_value(number not in grounded)

    kit.keypad.on_change = settle
    if kit.knob:
        kit.knob.on_change = settle
    settle()


def connect_keypad(mcu: RP2040, keypad: Keypad) -> None:
    """Of the pins that closed keys join, one driven low pulls all the others down."""
    pins = {number: mcu.gpio[number] for number in keypad.rows + keypad.columns}

    def settle(changed: int, *_: GPIOPinState) -> None:
        net = keypad.joined_to(changed)
        states = {pins[number].value for number in net}
        level = GPIOPinState.LOW not in states and not _HIGH.isdisjoint(states)
        for number in net:
            pins[number].set_input_value(level)

    def settle_all() -> None:
        for number in pins:
            settle(number)

    for number, pin in pins.items():
        pin.add_listener(functools.partial(settle, number))
    keypad.on_change = settle_all
    settle_all()


def apply_supply(mcu: RP2040, supply: Supply) -> None:
    """Shows a Pico its supply as it is just now."""
    mcu.gpio[_VBUS_SENSE].set_input_value(supply.on_usb)
    mcu.adc.channel_values[_VSYS_CHANNEL] = supply.monitor >> 4  # the converter has 12 bits


def connect_pixels(mcu: RP2040, pixels: Pixels) -> None:
    """Decodes the waveform on the data pin. With the order RGB, the bytes stay as they came."""

    def latch(triples: list[tuple[int, ...]]) -> None:
        pixels.receive(b"".join(map(bytes, triples)))

    assert pixels.pin is not None
    Ws2812(pixels.pin, color_order="RGB", on_pixels=latch).attach(mcu)


def connect_oled(mcu: RP2040, oled: Oled, on_transfer: Callable[[], None]) -> None:
    _Bus(mcu, oled, on_transfer)
    _BarePins(mcu, oled)


class _Bus:
    """The OLED behind the I2C block. The emulated bus is instant: this adds each bit's time."""

    def __init__(self, mcu: RP2040, oled: Oled, on_transfer: Callable[[], None]) -> None:
        self._i2c = i2c = mcu.i2c[0]
        self._oled, self._on_transfer = oled, on_transfer
        self._sent = bytearray()
        self._then: Callable[[], None] = lambda: None
        self._alarm = mcu.clock.create_alarm(lambda: self._then())
        i2c.on_connect, i2c.on_write_byte, i2c.on_stop = self._address, self._byte, self._stop

        # The emulator ignores RESETS, which would leave the bus "in use" after `deinit`.
        write = mcu.resets.write_uint32

        def write_resets(offset: int, value: int) -> None:
            if offset == _RESETS and value & _RESET_I2C0:
                i2c.reset()
            write(offset, value)

        override(mcu.resets, "write_uint32", write_resets)

    def _address(self, address: int, mode: I2CMode) -> None:
        self._after(10, lambda: self._i2c.complete_connect(self._oled.answers(address)))

    def _byte(self, byte: int) -> None:
        self._sent.append(byte)
        self._after(9, lambda: self._i2c.complete_write(self._oled.plugged))

    def _stop(self) -> None:
        self._oled.receive(bytes(self._sent))
        self._sent.clear()
        self._on_transfer()
        self._after(1, self._i2c.complete_stop)

    def _after(self, bits: int, then: Callable[[], None]) -> None:
        self._then = then
        cycles = self._i2c.scl_low_period + self._i2c.scl_high_period
        self._alarm.schedule(bits * cycles * NS_PER_CYCLE)


class _BarePins:
    """CircuitPython looks for the pull-ups, and probes an address, without the I2C block."""

    def __init__(self, mcu: RP2040, oled: Oled) -> None:
        assert oled.sda is not None and oled.scl is not None
        self._oled = oled
        self._sda, self._scl = mcu.gpio[oled.sda], mcu.gpio[oled.scl]
        self._data = self._clock = True
        self._bits: str | None = None  # since the start condition
        self._acknowledging = False
        for pin in (self._sda, self._scl):
            pin.set_input_value(oled.plugged)
            pin.add_listener(lambda new, old: self._edge())

    def _edge(self) -> None:
        data, clock = (pin.value != GPIOPinState.LOW for pin in (self._sda, self._scl))
        if clock and self._clock and data != self._data:  # a stop, or a start
            self._bits, self._acknowledging = None if data else "", False
        elif self._bits is not None and clock and not self._clock:
            self._bits += "01"[data]
        elif self._bits is not None and self._clock and not clock:
            addressed = len(self._bits) == 8
            self._acknowledging = addressed and self._oled.answers(int(self._bits[:7], 2))
        self._data, self._clock = data, clock
        self._sda.set_input_value(self._oled.plugged and data and not self._acknowledging)
        self._scl.set_input_value(self._oled.plugged and clock)


class _SpiBus:
    """The OLED behind an SPI block. The emulated bus is instant: this adds each byte's time."""

    def __init__(self, mcu: RP2040, oled: Oled, on_transfer: Callable[[], None]) -> None:
        clock, _, *lines = oled.spi
        self._spi = spi = mcu.spi[clock // 8 % 2]
        self._oled, self._on_transfer = oled, on_transfer
        self._sent = bytearray()
        self._alarm = mcu.clock.create_alarm(lambda: spi.complete_transmit(0))
        spi.on_transmit = self._byte
        for number in lines:
            mcu.gpio[number].add_listener(functools.partial(self._edge, number))

    def _byte(self, byte: int) -> None:
        self._sent.append(byte)
        self._alarm.schedule(8e9 / self._spi.clock_frequency)

    def _edge(self, number: int, new: GPIOPinState, old: GPIOPinState) -> None:
        """The bytes so far were sent under the lines' old levels."""
        if self._sent:
            self._oled.receive_spi(bytes(self._sent))
            self._sent.clear()
            self._on_transfer()
        self._oled.drive(number, new != GPIOPinState.LOW)
