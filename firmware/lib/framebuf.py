"""Stands in for `adafruit_framebuf`, whose drawing code would take 9 kB of the heap.

Adafruit's SSD1306 driver looks for a module of this name first. The game's canvas makes its own
pixels, so this has only what the driver uses as it starts.
"""

MONO_VLSB = 0


class FrameBuffer:
    """The driver's base class. It draws nothing."""

    def __init__(self, buffer: memoryview, width: int, height: int, layout: int) -> None:
        pass

    def fill(self, color: int) -> None:
        pass
