"""Asks for the number of a game that somebody else has played."""

from firmware.engine.game_number import LONGEST, read_game_number
from firmware.engine.rules import Rules
from firmware.state.modes.against_device import Challenge, SharedGame
from firmware.ui.navigation import Go
from firmware.ui.widgets.entry import Entry


class ChallengeNumber(Entry):
    title = Challenge.title
    prompt = ("To get a friend's secret,", "type their game's number:")
    length = LONGEST

    def read(self) -> tuple[Rules | None, int]:
        return read_game_number(self.digits)

    def on_enter(self) -> Go:
        rules, number = self.read()
        return self.device.offer(SharedGame if rules else Challenge, number, rules)


SCREEN = ChallengeNumber
