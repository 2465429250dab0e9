"""A rotary encoder that can also be pushed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

PUSH = "K"  # its switch, as a key


class Knob:
    """Three switches to ground. Turned clockwise, the first pin's closes before the second's."""

    def __init__(self, pins: "Iterable[int]") -> None:
        self.pins = tuple(pins)
        self.clicks = 0  # clockwise, in all
        self.grounded: set[int] = set()
        self.on_change: Callable[[], None] = lambda: None

    @property
    def pushed(self) -> bool:
        return self.pins[2] in self.grounded

    def push(self, pushed: bool) -> None:
        self._contact(self.pins[2], pushed)

    def click(self, clockwise: bool, between: "Callable[[], None]" = lambda: None) -> None:
        """Turns it by one click. `between` can let time pass after each of the four edges."""
        self.clicks += 1 if clockwise else -1
        first, second = self.pins[:2]
        for closed in (True, False):
            for pin in (first, second) if clockwise else (second, first):
                self._contact(pin, closed)
                between()

    def _contact(self, pin: int, closed: bool) -> None:
        (self.grounded.add if closed else self.grounded.discard)(pin)
        self.on_change()
