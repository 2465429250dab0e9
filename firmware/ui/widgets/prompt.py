"""A step of the self-test."""

from firmware.ui.navigation import Go
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans
    from firmware.ui.canvas import Canvas


class Prompt(Screen):
    """It is also said on the serial port, and moves on by itself: any part may be broken.

    The keys themselves are under test, so it gets those, in `on_key`, and not their actions.
    """

    stays_lit = True
    patience_ms = 0
    lines: tuple[str, ...] = ()
    waited_ms = 0

    def say(self, *lines: str) -> None:
        self.lines, self.waited_ms, self.changed = lines, 0, True
        self.device.hardware.port.write("Self-test: " + " / ".join(lines) + "\n")

    def on_key(self, key: str) -> Go | None:
        """The key is "" when patience has run out."""
        raise NotImplementedError

    def loans(self) -> "Loans":
        return ()

    def takes(self, action: str) -> bool:
        return True

    def act(self, action: str) -> Go | None:
        self.message, self.changed = "", True
        return self.on_key(self.device.keymap.key(action))

    def tick(self, ms: int) -> Go | None:
        self.waited_ms += ms
        return self.on_key("") if self.waited_ms > self.patience_ms else None

    def draw(self, canvas: "Canvas") -> None:
        canvas.bar(0, "Self-test")
        canvas.center(2, *self.lines)
