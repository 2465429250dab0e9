"""The codes that could still be the secret, as a list when they are few, or else by place."""

from firmware.engine.plural import counted
from firmware.engine.search.hints import narrow
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.widgets.pager import LINES, Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work

_FEW = 60


class Codes(Pager):
    title = "Codes left"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.pages = [["", "Counting..."]]
        self.work = self._list()

    def finish(self) -> Go:
        return Go(HOME)

    def _list(self) -> "Work[None]":
        game, rules = self.session.game, self.session.game.rules
        candidates = yield from narrow(rules, game.played)
        count = candidates.count
        if count > _FEW:
            lines = ["These digits are possible:"]
            for place, digits in enumerate((yield from candidates.digits_by_place()), 1):
                lines.append(f"Place {place}:  " + " ".join(list(digits)))
        else:
            codes = [rules.text(code) for code in (yield from candidates.codes())]
            across = 4 if rules.pegs > 4 else 5
            lines = ["  ".join(codes[at : at + across]) for at in range(0, count, across)]
        if game.played:  # before that, this tells nothing
            self.session.take_help()
        self.title = counted(count, "code") + " left"
        self.pages = [lines[at : at + LINES] for at in range(0, len(lines), LINES)] or [[]]


SCREEN = Codes
