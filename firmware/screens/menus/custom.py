"""Making rules of one's own."""

from firmware.engine.rules import VARIANTS, Rules, check_playable, find_variant
from firmware.state.modes.against_device import Solo
from firmware.ui.device import Device
from firmware.ui.navigation import BACK, Go
from firmware.ui.stakes import adopt
from firmware.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.aliases import Callable

# In the order that Rules takes them.
_PEGS, _COLORS, _TRIES, _REPEATS, _GUESS_REPEATS, _VARIANT = range(6)


class CustomMenu(Menu):
    """It opens on the chosen rules, and its bar names the rules that its items add up to."""

    title = "Custom rules"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._fields: list[Any] = list(self.session.settings.rules.fields)

    def items(self) -> list[Item]:
        pegs, colors, tries, repeats, guess_repeats, variant = self._fields
        following = VARIANTS[(find_variant(variant).number + 1) % len(VARIANTS)].name
        span = "0-9" if colors == 10 else f"1-{colors}"
        step, objection = self._step, self._objection()
        fixed = "The secret may repeat: see 4" if repeats else ""
        return [
            Item(1, "Pegs", str(pegs), step(_PEGS, pegs + 1 if pegs < 5 else 3)),
            Item(2, "Digits", span, step(_COLORS, colors + 1 if colors < 10 else 2)),
            Item(3, "Tries", str(tries), step(_TRIES, tries % 12 + 1)),
            Item(4, "Repeats", _yes(repeats), step(_REPEATS, not repeats)),
            Item(5, "Use these rules", "", self._use, objection),
            Item(6, "Use them and play", "", self._offer, objection),
            Item(7, "Variant", variant or "none", step(_VARIANT, following)),
            Item(
                8,
                "Repeats in guesses",
                _yes(repeats or guess_repeats),
                step(_GUESS_REPEATS, not guess_repeats),
                fixed,
            ),
        ]

    def status(self) -> str:
        if self._objection():
            return "impossible"
        rules = self._rules()
        return rules.variant.name or "" if rules.name == "custom" else "as " + rules.name

    def footer(self, left: str, right: str) -> tuple[str, str]:
        objection = self._objection()
        return (objection, "") if objection else (left, right)

    def _step(self, field: int, following: object) -> "Callable[[], None]":
        def change() -> None:
            self._fields[field] = following

        return change

    def _objection(self) -> str:
        """Why the items add up to no rules, or nothing."""
        try:
            self._rules()
        except ValueError as reason:
            return str(reason).replace("colors", "digits")
        return ""

    def _rules(self) -> Rules:
        pegs, colors, tries, repeats, in_guess, variant = self._fields
        return check_playable(Rules(pegs, colors, tries, repeats, repeats or in_guess, variant))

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
