"""What the player must be told at power-on."""

from firmware.ui.device import Device
from firmware.ui.lights import AMBER, OFF
from firmware.ui.widgets.pager import Pager, paginate

_BLINK_MS = 1000


class Notices(Pager):
    title = "Please note"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        paragraphs = device.hardware.config.problems[:]
        if self.session.journal.is_newer:
            paragraphs.append("The save is from a newer version. It is kept, but no game is saved.")
        device.hardware.port.write("\n".join(paragraphs) + "\n")
        self.pages = paginate(device.canvas, paragraphs)

    def tick(self, ms: int) -> None:
        """With no OLED, the lights blink: the serial port has something to say."""
        if self.shown_ms >= _BLINK_MS and self.device.blind:
            self.shown_ms = 0
            self.device.lights.flash([AMBER, OFF], _BLINK_MS // 2)


SCREEN = Notices
