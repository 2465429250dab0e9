"""Names each row that the player has scored wrongly, and offers to correct them."""

from firmware.state.journal.records import Correct
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.widgets.pager import LINES, Pager
from firmware.ui.words import code_text


class Slips(Pager):
    last_words = "Fix them"

    def __init__(self, device: Device, secret: int) -> None:
        super().__init__(device)
        rules, rows = self.session.game.rules, self.session.game.played
        self._secret = secret
        self.title = "Your secret: " + rules.text(secret)
        lines = []
        for number, guess, keyed, right in rules.misfits(rows, secret):
            code = code_text(rules.text(guess), rules.pegs)
            lines.append(f"Row {number}: {code} is {right.marks}")
            lines.append("    You gave it " + keyed.marks)
        self.pages = [lines[at : at + LINES] for at in range(0, len(lines), LINES)]

    def finish(self) -> Go:
        self.session.move(Correct, self._secret)
        return Go(HOME)


SCREEN = Slips
