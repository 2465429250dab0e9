"""Asks for the number of a game that somebody else has played."""

from firmware.engine.game_number import LENGTH, read_game_number
from firmware.state.modes.against_device import Challenge, SharedGame
from firmware.ui.navigation import Go
from firmware.ui.widgets.entry import Entry


class ChallengeNumber(Entry):
    title = Challenge.title
    prompt = ("To get a friend's secret,", "type their game's number:")
    length = LENGTH

    def on_enter(self) -> Go:
        rules, number = read_game_number(self.digits)
        return self.device.offer(SharedGame if rules else Challenge, number, rules)


SCREEN = ChallengeNumber
