"""What every screen is: a small state machine that never blocks, and names where to go next."""

from firmware.ui.actions import DELETE, MENU
from firmware.ui.navigation import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans, Work
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device


class Screen:
    """Each action has a method, such as `on_enter`. Those, `tick`, `receive` and the end of `work`
    may each give a Go. A ValueError from an action refuses it, with that reason.

    It is redrawn after an action, during work, and when it sets `changed`.
    """

    stays_lit = False  # however long no key is pressed

    def __init__(self, device: "Device") -> None:
        self.device = device
        self.session = device.session
        self.message = ""  # takes the place of the bottom line, until the next action
        self.work: Work[Go | None] | None = None  # the loop advances it between keys
        self.progress = 0  # of the work, in percent
        self.changed = True
        self._footer_asked: tuple[object, ...] = ()
        self._footer = "", ""

    def loans(self) -> "Loans":
        """How a keypad with fewer keys gives the actions that it lacks: see `Keymap`."""
        return ((DELETE, MENU),)

    def takes(self, action: str) -> bool:
        """Whether the action would do something just now. Keys with lights glow if theirs would.

        Override this where a method ignores or refuses its action at times.
        """
        method = "on_digit" if action.isdigit() else "on_" + action
        return action == MENU or getattr(type(self), method) is not getattr(Screen, method)

    def is_live(self, key: str) -> bool:
        return self.takes(self.device.keymap.action(key, self.loans()))

    def press(self, key: str) -> Go | None:
        return self.act(self.device.keymap.action(key, self.loans()))

    def act(self, action: str) -> Go | None:
        self.message, self.changed = "", True
        try:
            if action.isdigit():
                return self.on_digit(action)
            go: Go | None = getattr(self, "on_" + action)()
        except ValueError as reason:
            self.refuse(str(reason))
            return None
        return go

    def on_digit(self, digit: str) -> Go | None:
        return None

    def on_enter(self) -> Go | None:
        return None

    def on_delete(self) -> Go | None:
        return None

    def on_up(self) -> Go | None:
        return None

    def on_down(self) -> Go | None:
        return None

    def on_hint(self) -> Go | None:
        return None

    def on_menu(self) -> Go | None:
        return Go("menus.main")

    def on_push(self) -> Go | None:
        return Go("menus.main")

    def tick(self, ms: int) -> Go | None:
        return None

    def receive(self, typed: bytes) -> Go | None:
        """Takes input from the serial port."""
        return None

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def footer(self) -> tuple[str, str]:
        """The left and right of the bottom line, with actions in place of keys: `[enter]OK`."""
        return "", ""

    def render(self, canvas: "Canvas") -> None:
        self.draw(canvas)
        left, right = (self.message, "") if self.message else self.footer()
        asked = left, right, self.device.keymap.narrow and self.loans()
        if asked != self._footer_asked:  # labeling takes a millisecond, too long for each digit
            self._footer_asked, self._footer = asked, (self.label(left), self.label(right))
        if left or right:
            canvas.line(7, *self._footer)

    def label(self, text: str) -> str:
        return text and self.device.keymap.label(text, self.loans())

    def refuse(self, reason: str) -> None:
        self.message = reason
        self.device.refused()

    def thinking(self) -> str:
        done = self.progress * 8 // 100
        return "Thinking " + "▮" * done + "▯" * (8 - done)
