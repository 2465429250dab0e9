"""What every screen is: a small state machine that never blocks, and names where to go next."""

from firmware.ui.navigation import BACK, HOME, Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Loans, Work
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device

DIGITS = "0123456789"
ANY = DIGITS + " enter delete up down hint menu push"

_SEEN_MS = 1000


class Key:
    """One row of a screen's keys: the `actions` that it answers, such as "up down" or "123".

    The `handler` may give a Go, or be one. If a row has several actions and begins with a digit,
    the handler is told which has come. The `label` goes on the bottom line, after the first's key.

    Only a live key glows and reaches its handler. `live` is true or false, or else a check, which
    is called as the handler is and raises ValueError with a reason for the player. A `refusal` is
    such a reason, known ahead, and hides the label. A row with no handler is never live.

    Where the keypad has no key for the first action, that action takes the key which it `borrows`.
    """

    def __init__(
        self,
        actions: str,
        handler: "Callable[..., Go | None] | None",
        label: str = "",
        live: "bool | Callable[..., object]" = True,
        refusal: str = "",
        borrows: str = "",
    ) -> None:
        self.actions, self.handler, self.label = actions, handler, label
        self.live, self.refusal, self.borrows = live, refusal, borrows


class Screen:
    """A subclass gives `keys` and `draw`. A key's handler, `tick`, `receive` and the end of `work`
    may each give a Go. A ValueError from a handler refuses its key, with that reason.

    It is redrawn, and its keys are read anew, after an action, during work, and when it sets
    `changed`.
    """

    stays_lit = False  # however long no key is pressed
    shown_ms = 0  # the loop advances it
    reopens_as = HOME  # after a restart. The router sets it

    def __init__(self, device: "Device") -> None:
        self.device = device
        self.session = device.session
        self.message = ""  # takes the place of the bottom line, until the next action
        self.work: Work[Go | None] | None = None  # the loop advances it between keys
        self.progress = 0  # of the work, in percent
        self.changed = True
        self._keys: list[Key] = []
        self._loans: Loans = ()
        self._footer_asked: tuple[object, ...] = ()
        self._footer = "", ""

    def keys(self) -> list[Key]:
        """What the keys do just now. The first row that has an action answers it.

        Where no row has them, menu and push open the main menu.
        """
        return [Key("delete", Go(BACK), "Back"), Key("menu", Go(HOME))]

    def menu_key(self, borrows: str = "delete") -> Key:
        """The row for a screen that has no way back."""
        return Key("menu", Go("menus.main"), "Menu", borrows=borrows)

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def footer(self, left: str, right: str) -> tuple[str, str]:
        """The bottom line. The last of the keys' labels is on the right, and the others left."""
        return left, right

    def tick(self, ms: int) -> Go | None:
        return None

    def receive(self, typed: bytes) -> Go | None:
        """Takes input from the serial port."""
        return None

    def action_of(self, key: str) -> str:
        if self.changed:  # or else they are as they were drawn, which saves a digit 2 ms
            self._read_keys()
        return self.device.keymap.action(key, self._loans)

    def act(self, action: str) -> Go | None:
        if self.changed:  # as it is when the action has come with a Go
            self._read_keys()
        self.message, self.changed = "", True
        try:
            handler, arguments = _answer(self._keys, action)
            self._keys = []  # or each menu that waits behind a Visit would hold 2 kB
            return handler(*arguments) if handler else None
        except ValueError as reason:
            self.refuse(str(reason))
            return None

    def is_live(self, key: str) -> bool:
        """Whether the key does something, on the screen as it was last drawn."""
        try:
            return bool(_answer(self._keys, self.device.keymap.action(key, self._loans))[0])
        except ValueError:
            return False

    def render(self, canvas: "Canvas") -> None:
        keys = self._read_keys()
        self.draw(canvas)
        labeled = [key for key in keys if key.label and not key.refusal]
        labels = ["[" + key.actions.split()[0] + "]" + key.label for key in labeled]
        last = labels.pop() if labels else ""
        left, right = (self.message, "") if self.message else self.footer(" ".join(labels), last)
        asked = left, right, self._loans
        if asked != self._footer_asked:  # labeling takes a millisecond, too long for each digit
            self._footer_asked, self._footer = asked, (self.label(left), self.label(right))
        if left or right:
            canvas.line(7, *self._footer)

    def label(self, text: str) -> str:
        return self.device.keymap.label(text, self._loans)

    def refuse(self, reason: str) -> None:
        self.message = reason
        self.device.refused()

    @property
    def is_unseen(self) -> bool:
        """A player who leaves a game's end so soon has pressed enter once too often."""
        return self.shown_ms < _SEEN_MS

    def go_on(self, words: str) -> Go:
        """Leads from a game's end to the next game, with those words if the end is unseen."""
        return Go(HOME, message=self.label(words + ". See [menu][0][9]") if self.is_unseen else "")

    def thinking(self) -> str:
        done = self.progress * 8 // 100
        return "Thinking " + "▮" * done + "▯" * (8 - done)

    def _read_keys(self) -> list[Key]:
        self._keys = keys = self.keys()
        if self.device.keymap.narrow:
            self._loans = [(key.borrows, key.actions.split()[0]) for key in keys if key.borrows]
        return keys


def _answer(
    keys: list[Key], action: str
) -> "tuple[Callable[..., Go | None] | None, tuple[str, ...]]":
    """The handler for an action, if it is live, and its arguments. A refusal is a ValueError."""
    for key in keys:
        if action in key.actions:
            arguments = (action,) if key.actions[0].isdigit() and key.actions[1:] else ()
            if key.refusal:
                raise ValueError(key.refusal)
            if callable(key.live):
                key.live(*arguments)
            return key.handler if key.live else None, arguments
    return Go("menus.main") if action in ("menu", "push") else None, ()
