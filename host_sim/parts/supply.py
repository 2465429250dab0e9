"""Where the power comes from: USB, or three batteries."""


class Supply:
    """`millivolts` is what the batteries give VSYS, or None on USB.

    The second revision's board has a `latch`, by which the firmware can disconnect the batteries.
    """

    def __init__(self, millivolts: int | None = None, latch: bool = False) -> None:
        self.millivolts, self.latch = millivolts, latch
        self.dozed_ms = 0.0  # in light sleep, with the key scan stopped

    @property
    def on_usb(self) -> bool:
        return self.millivolts is None

    @property
    def monitor(self) -> int:
        """What the chip's converter reads of a third of VSYS."""
        return (4700 if self.millivolts is None else self.millivolts) * 65535 // (3 * 3300)
