"""The keys: a matrix with no diodes, so three keys can ghost a fourth, or a pin for each key."""

from firmware.setup import wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable


class Keypad:
    """With three `columns` it is a 3x4 keypad, on which there is nothing where A to D would be.

    With `pins` and no matrix, each key joins its own pin to ground. They are in reading order.
    """

    def __init__(
        self,
        rows: "Iterable[int]" = wiring.ROWS,
        columns: "Iterable[int]" = wiring.COLUMNS,
        pins: "Iterable[int]" = (),
    ) -> None:
        self.rows, self.columns, self.pins = tuple(rows), tuple(columns), tuple(pins)
        self.closed: set[str] = set()
        self.on_change: Callable[[], None] = lambda: None

    @property
    def width(self) -> int:
        """In keys."""
        return len(self.pins) // 4 or len(self.columns)

    @property
    def grounded(self) -> set[int]:
        """The pins that closed switches connect to ground."""
        keys = [key for at, key in enumerate(wiring.KEYS) if at % 4 < self.width]
        return {pin for at, pin in enumerate(self.pins) if keys[at] in self.closed}

    def contact(self, key: str, closed: bool) -> None:
        if len(key) != 1 or key not in wiring.KEYS:
            raise ValueError(f"there is no key {key!r}: the keys are 0-9, A-D, * and #")
        (self.closed.add if closed else self.closed.discard)(key)
        self.on_change()

    def joined_to(self, pin: int) -> set[int]:
        """The pins that closed switches connect to `pin`, and `pin` itself."""
        places = (divmod(wiring.KEYS.index(key), 4) for key in self.closed)
        links = [
            {self.rows[row], self.columns[column]}
            for row, column in places
            if column < len(self.columns)
        ]
        net = {pin}
        while reached := [link for link in links if len(link & net) == 1]:
            net.update(*reached)
        return net
