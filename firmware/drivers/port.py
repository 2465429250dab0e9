"""The USB serial port. Unlike `print`, it never waits for a computer that has stopped reading."""

import usb_cdc

_KEPT = 2048


class Port:
    def __init__(self) -> None:
        self._serial = usb_cdc.console
        self._unsent = b""
        if self._serial:
            self._serial.timeout = self._serial.write_timeout = 0

    @property
    def present(self) -> bool:
        return self._serial is not None

    @property
    def connected(self) -> bool:
        return bool(self._serial and self._serial.connected)

    @property
    def has_input(self) -> bool:
        return bool(self._serial and self._serial.in_waiting)

    def read(self) -> bytes:
        """A little of what has been typed."""
        return self._serial.read(16) if self._serial and self.has_input else b""

    def write(self, text: str) -> None:
        """Keeps the latest output until a terminal is there to take it."""
        self._unsent += text.replace("\n", "\r\n").encode()
        self.flush()
        self._unsent = self._unsent[-_KEPT:]

    def flush(self) -> bool:
        """Sends what fits, and says whether anything went."""
        if not (self._unsent and self._serial and self.connected):
            return False
        sent = self._serial.write(self._unsent) or 0
        self._unsent = self._unsent[sent:]
        return sent > 0
