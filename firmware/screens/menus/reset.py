"""Asks before the statistics are cleared."""

from firmware.ui.navigation import BACK, Go
from firmware.ui.widgets.question import Question


class Reset(Question):
    question = "Reset the records?"
    consequences = ("Every page will be lost,", "except the puzzles.")

    def on_enter(self) -> Go:
        self.session.reset_statistics()
        return Go(BACK)


SCREEN = Reset
