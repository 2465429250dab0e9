"""The handheld around the emulated chip, worked in the same way as the simulator's Bench."""

import random
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from host_sim.bench import GAP_MS, HOLD_MS
from host_sim.deploy.payload import payload
from host_sim.onchip import ChipFailed, uf2, wires
from host_sim.onchip.rp2040 import Chip
from host_sim.parts import flash
from host_sim.parts.oled import DARK
from host_sim.readback import ocr

_NVM = slice(uf2.NVM_AT, uf2.NVM_AT + flash.SIZE)
_STEP_MS = 5
_LIMIT_MS = 15_000
_BRISK_MS = 25  # twice what the keypad needs to believe a contact, or its end
_EDGE_MS = 1  # between two edges of the knob
_SETTLED_MS, _IDLE_SHARE = 40, 0.75  # so long, with the processor awake no more than this
_TRACEBACK_MS = 100  # for the rest of it to arrive
_CRASH = re.compile("Traceback|safe mode|Press any key to enter")
_ESCAPES = re.compile(r"\x1b\].*?(\x1b\\|$)|\x1b\[\d*[A-Z]|\x1b$")  # the last may be unfinished


class Picture(NamedTuple):
    ms: float  # since power-on, when its last byte had crossed the bus
    frame: bytes

    @property
    def text(self) -> str:
        return ocr.read(self.frame)


class Handheld:
    """Runs what `deploy` copies, under the CircuitPython in a UF2 file, until it has started.

    It is the board that the UF2 is for: a Pico with the standard wiring, or a MacroPad.
    `nvm` is the save to start from. `files` adds to the drive, or replaces what is there.
    `drive` takes the place of all that `deploy` copies. A traceback fails, unless `may_crash`.
    """

    def __init__(
        self,
        circuitpython: Path,
        *,
        nvm: bytes = flash.BLANK,
        files: Mapping[str, bytes] | None = None,
        drive: Mapping[str, bytes] | None = None,
        source: bool = False,
        may_crash: bool = False,
        seed: int = 0,
    ) -> None:
        image = uf2.load(circuitpython)
        self.board, self.kit = image.board, image.kit()
        self._noise, self._may_crash = random.Random(seed), may_crash
        contents = {**(drive or payload(source)), **(files or {})}
        self.power_on(image.with_drive(contents))
        # The very first start takes a second longer, to write boot_out.txt. It has done that by
        # the time it speaks on USB.
        self.wait_until(lambda: bool(self.kit.usb.text))
        self.chip.mcu.flash[_NVM] = nvm
        self.powercut()

    @property
    def ms(self) -> float:
        return self.chip.ms

    @property
    def screen(self) -> str:
        """The OLED's eight lines, read from its pixels."""
        return ocr.read(self.kit.oled.frame())

    @property
    def lights(self) -> str:
        """The lights, such as `red white off off`."""
        return self.kit.pixels.names()

    @property
    def serial(self) -> str:
        """The output since power-on."""
        return _ESCAPES.sub("", self.kit.usb.text)

    @property
    def nvm(self) -> bytes:
        return self.chip.flash[_NVM]

    @property
    def writes(self) -> list[tuple[int, bytes]]:
        """To the flash since power-on: each sector's offset, and its new bytes."""
        return self.chip.writes

    def wait(self, ms: float) -> None:
        if not self.kit.board:
            wires.apply_supply(self.chip.mcu, self.kit.supply)
        self.chip.run(ms)
        if self.chip.has_reset:
            self.resets += 1
            self._start(self.chip.flash, self.chip)
        if not self._may_crash and (crash := _CRASH.search(self.serial)):
            self.chip.run(_TRACEBACK_MS)
            last_words = self.serial[self.serial.rfind("\n", 0, crash.start()) + 1 :]
            raise ChipFailed(f"The program on the chip crashed:\n{last_words.strip()}")

    def wait_until(self, ready: Callable[[], bool], limit_ms: float = _LIMIT_MS) -> None:
        deadline = self.ms + limit_ms
        while not ready():
            if self.ms > deadline:
                raise ChipFailed(f"Still waiting after {limit_ms} ms, at:\n{self.screen}")
            self.wait(_STEP_MS)

    def wait_for(self, text: str, limit_ms: float = _LIMIT_MS) -> None:
        """Runs until the screen shows `text`."""
        self.wait_until(lambda: text in self.screen, limit_ms)

    def spelled(self, keys: str) -> str:
        """A MacroPad has no `D` or `C`: its knob opens the menu, and the hint is in there."""
        return keys.replace("D", "K").replace("C", "K05") if self.kit.knob else keys

    def press(self, keys: str, hold: float = HOLD_MS, gap: float = GAP_MS) -> None:
        """Taps the keys in turn."""
        for key in self.spelled(keys):
            self.kit.contact(key, True)
            self.wait(hold)
            self.kit.contact(key, False)
            self.wait(gap)

    def turn(self, clicks: int, gap: float = HOLD_MS + GAP_MS) -> None:
        """Turns the knob clockwise, or the other way for a negative number."""
        assert self.kit.knob
        for _ in range(abs(clicks)):
            self.kit.knob.click(clicks > 0, between=lambda: self.wait(_EDGE_MS))
            self.wait(gap)

    def hurry(self, keys: str) -> None:
        """Taps them briskly, since an emulated second costs many real ones."""
        self.press(keys, _BRISK_MS, _BRISK_MS)

    def ask(self, line: str, answer: str) -> None:
        """Types a line on the serial port, and runs until the `answer` has come."""
        since = len(self.serial)
        self.kit.usb.typed += f"{line}\r".encode()
        self.wait_until(lambda: answer in self.serial[since:])

    def settle(self) -> None:
        """Lets it deal with the keys that it has been hurried through, until it mostly sleeps."""
        awake = 1.0
        while awake > _IDLE_SHARE:
            before = self.chip.awake_ms
            self.wait(_SETTLED_MS)
            awake = (self.chip.awake_ms - before) / _SETTLED_MS

    def powercut(self) -> None:
        """Cuts the power and starts again. Only the flash remembers."""
        self.power_on(self.chip.flash)
        self.wait_until(self._started)

    def power_on(self, memory: bytes) -> None:
        """With that in the flash."""
        self.kit.lose_power()
        self.kit.usb.take()
        self.pictures: list[Picture] = []  # each that the glass has shown since power-on
        self.flash_at_power_on, self.resets = memory, 0
        self._start(memory)

    def reload(self) -> None:
        """Starts `code.py` anew from the serial port, as with Ctrl-C and Ctrl-D."""
        may_crash, self._may_crash = self._may_crash, True
        self.wait_until(lambda: "Mastermind" in self.screen or "/" in self.screen)
        self.kit.usb.typed += b"\x03"
        self.wait_until(lambda: "Press any key" in self.serial)
        self.kit.usb.typed += b"\x04"
        self.kit.usb.take()
        self._may_crash = may_crash

    def _started(self) -> bool:
        """The program has printed something, or drawn text over the OLED's power-on noise."""
        return bool(self.serial or (self.screen.strip() and ocr.UNKNOWN not in self.screen))

    def _start(self, memory: bytes, before: Chip | None = None) -> None:
        self.chip = Chip(memory, self.kit.usb, self._noise, before)
        wires.connect(self.chip.mcu, self.kit, self._look)

    def _look(self) -> None:
        frame = self.kit.oled.frame()
        if frame != (self.pictures[-1].frame if self.pictures else DARK):
            self.pictures.append(Picture(self.ms, frame))
