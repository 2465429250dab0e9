"""Runs under MicroPython: taps the keys on standard input, then prints the screen's pixels in hex.

Everything above the drivers is the real firmware. A `!` is a power cut.
"""

import sys

sys.path.insert(0, ".")


class Hardware:
    present = connected = is_steady = erases_safely = sleeps = wired = True
    held_at_start = busy = low = empty = is_guest = follows_boot = False

    def __init__(self):
        from firmware.setup.config import Config

        self.config, self.nvm = Config(), bytearray(b"\xff" * 4096)
        self.keys = self.oled = self.port = self.heap = self.supply = self.startup = self
        self.key, self.pages = "", []

    def get(self):
        key, self.key = self.key, ""
        return key

    def show(self, pages):
        self.pages = pages

    def lap(self):
        return 1

    def free(self):
        return 60_000

    def _nothing(self, *_, **__):
        return 0

    read = write = flush = tend = tidy = grow = signal = fit = random = _nothing


class StandIns:
    Hardware = Hardware
    now = between = None


sys.modules["firmware.drivers.hardware"] = sys.modules["traceback"] = StandIns
sys.modules["firmware.drivers.ticks"] = StandIns

from firmware.app import Canvas, Loop  # noqa: E402

hardware, core = Hardware(), list(sys.modules)
loop = Loop(hardware, Canvas(), core, False)
for key in sys.stdin.read() + " ":
    for _ in range(3):
        while not loop.step():
            pass
    if key == "!":
        loop = Loop(hardware, Canvas(), core, False)
    else:
        hardware.key = key.strip()
print(b"".join(hardware.pages).hex())
