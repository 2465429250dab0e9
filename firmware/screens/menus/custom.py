"""Making rules of one's own."""

from firmware.engine.rules import Rules
from firmware.state.journal.records import is_playable
from firmware.state.modes.against_device import Solo
from firmware.ui.navigation import BACK, Go
from firmware.ui.stakes import adopt
from firmware.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable
    from firmware.ui.device import Device

_PEGS, _COLORS, _TRIES, _REPEATS, _GUESS_REPEATS = range(5)  # in the order that Rules takes them


class CustomMenu(Menu):
    """It opens on the chosen rules, and its bar names the rules that its items add up to.

    Five pegs and ten digits have items of their own, so that stepping keeps its short round.
    """

    title = "Custom rules"

    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        self._fields = list(self.session.settings.rules.fields[:5])

    def items(self) -> list[Item]:
        pegs, colors, tries, repeats, guess_repeats = self._fields
        span = "0-9" if colors == 10 else f"1-{colors}"
        step, objection = self._step, self._objection()
        fixed = "The secret may repeat: see 4" if repeats else ""
        return [
            Item(1, "Pegs", str(pegs), step(_PEGS, 4 if pegs == 3 else 3)),
            Item(2, "Digits", span, step(_COLORS, colors + 1 if colors < 9 else 2)),
            Item(3, "Tries", str(tries), step(_TRIES, tries % 12 + 1)),
            Item(4, "Repeats", _yes(repeats), step(_REPEATS, not repeats)),
            Item(5, "Use these rules", "", self._use, objection),
            Item(6, "Use them and play", "", self._offer, objection),
            Item(7, "Five pegs", _yes(pegs == 5), step(_PEGS, 4 if pegs == 5 else 5)),
            Item(8, "Ten digits", _yes(colors == 10), step(_COLORS, 6 if colors == 10 else 10)),
            Item(
                9,
                "Repeats in guesses",
                _yes(repeats or guess_repeats),
                step(_GUESS_REPEATS, not guess_repeats),
                fixed,
            ),
        ]

    def status(self) -> str:
        if self._objection():
            return "impossible"
        name = self._rules().name
        return "" if name == "custom" else "as " + name

    def _step(self, field: int, following: int) -> "Callable[[], None]":
        def change() -> None:
            self._fields[field] = following

        return change

    def _objection(self) -> str:
        """Why the items add up to no rules, or nothing."""
        pegs, colors, _, repeats, _ = self._fields
        if not repeats and colors < pegs:
            return f"No repeats needs {pegs} digits"
        return "" if is_playable(pegs, colors) else "5 pegs take up to 8 digits"

    def _rules(self) -> Rules:
        """A variant, such as hard's, holds for its preset alone: any change drops it."""
        pegs, colors, tries, repeats, guess_repeats = self._fields
        chosen = self.session.settings.rules
        if self._fields == list(chosen.fields[:5]):
            return chosen
        return Rules(pegs, colors, tries, bool(repeats), bool(repeats or guess_repeats))

    def _use(self) -> Go:
        return Go(BACK, message=adopt(self.device, self._rules()))

    def _offer(self) -> Go:
        rules = self._rules()

        def play() -> Go:
            go = self.device.start(Solo, rules=rules)
            self.session.choose_rules(rules)
            return go

        return Go("menus.leave", play) if self.session.game.at_stake else play()


def _yes(fact: int) -> str:
    return "yes" if fact else "no"


SCREEN = CustomMenu
