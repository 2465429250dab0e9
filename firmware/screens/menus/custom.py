"""Making rules of one's own."""

from firmware.engine.rules import Rules
from firmware.state.modes.against_device import Solo
from firmware.state.records import is_playable
from firmware.ui.navigation import BACK, Go
from firmware.ui.stakes import adopt
from firmware.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device


class CustomMenu(Menu):
    """Five pegs and ten digits have items of their own, so that stepping keeps its short round."""

    title = "Custom rules"

    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        rules = self.session.settings.rules
        self._pegs, self._colors, self._tries = rules.pegs, rules.colors, rules.tries
        self._repeats = rules.repeats

    def items(self) -> list[Item]:
        pegs, colors, tries, repeats = self._pegs, self._colors, self._tries, self._repeats
        span = "0-9" if colors == 10 else f"1-{colors}"
        return [
            self._step(1, "Pegs", pegs, "_pegs", 4 if pegs == 3 else 3),
            self._step(2, "Digits", span, "_colors", colors + 1 if colors < 9 else 2),
            self._step(3, "Tries", tries, "_tries", tries % 12 + 1),
            self._step(4, "Repeats", "yes" if repeats else "no", "_repeats", not repeats),
            Item(5, "Use these rules", "", self._use),
            Item(6, "Use them and play", "", self._play),
            self._step(
                7, "Five pegs", "yes" if pegs == 5 else "no", "_pegs", 4 if pegs == 5 else 5
            ),
            self._step(
                8,
                "Ten digits",
                "yes" if colors == 10 else "no",
                "_colors",
                6 if colors == 10 else 10,
            ),
        ]

    def _step(self, number: int, name: str, shown: object, field: str, following: int) -> Item:
        return Item(number, name, str(shown), lambda: setattr(self, field, following))

    def _rules(self) -> Rules:
        if not self._repeats and self._colors < self._pegs:
            raise ValueError(f"No repeats needs {self._pegs} digits")
        if not is_playable(self._pegs, self._colors):
            raise ValueError("5 pegs take up to 8 digits")
        return Rules(self._pegs, self._colors, self._tries, self._repeats)

    def _use(self) -> Go:
        return Go(BACK, message=adopt(self.session, self._rules()))

    def _play(self) -> Go:
        self.session.choose("rules", self._rules())
        return self.device.offer(Solo)
