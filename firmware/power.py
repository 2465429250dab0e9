"""Decides when the handheld goes dark, and what it says of its batteries."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device
    from firmware.ui.screen import Screen

_WARNING_MS = 60_000  # between warnings of low batteries
_LAST_WORDS_MS = 6000  # from empty batteries to the dark
_LOW = "Batteries low: replace them"
_WAY_OUT = ("No batteries? Add this line", "to settings.toml:", 'MASTERMIND_BATTERY = "no"')


class Power:
    """Watches for idleness and for failing batteries, as the loop tells it of the passing time."""

    def __init__(self, device: "Device") -> None:
        self._hardware, self._session = device.hardware, device.session
        self.idle_ms = 0
        self.empty = False  # `draw` then takes the place of the screen, and no key counts
        self._empty_ms = self._warn_in_ms = 0

    @property
    def dark(self) -> bool:
        if self.empty:
            return self._empty_ms >= _LAST_WORDS_MS
        return self._hardware.sleeps and self.idle_ms >= 1000 * self._session.settings.idle

    def stir(self) -> None:
        """Someone is using it."""
        self.idle_ms = 0

    def tick(self, ms: int, screen: "Screen") -> None:
        if not self.dark:  # so that neither grows without end
            self.idle_ms += ms
            self._empty_ms += ms
        if screen.stays_lit:
            self.idle_ms = 0
        supply = self._hardware.supply
        supply.tend(ms)
        if self.empty != supply.empty:
            self.empty, screen.changed = supply.empty, True
            self._empty_ms = self.idle_ms = 0
            if self.empty:
                self._hardware.port.write("Batteries empty. " + " ".join(_WAY_OUT) + "\n")
        self._warn(ms, screen)

    def draw(self, canvas: "Canvas") -> None:
        canvas.bar(0, "Batteries empty: going off")
        canvas.center(2, "Replace them, or use USB.")
        canvas.center(5, *_WAY_OUT)

    def _warn(self, ms: int, screen: "Screen") -> None:
        self._warn_in_ms = max(0, self._warn_in_ms - ms)
        if not self._hardware.supply.low:
            self._warn_in_ms = 0
            if screen.message == _LOW:
                screen.message, screen.changed = "", True
        elif not (self._warn_in_ms or screen.message):
            screen.message, screen.changed, self._warn_in_ms = _LOW, True, _WARNING_MS
