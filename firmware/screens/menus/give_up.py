"""Asks before the secret is shown, or before a match ends between two rounds."""

from firmware.state.journal.records import GiveUp
from firmware.state.modes.duel import Duel
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.stakes import cost_of_losing
from firmware.ui.widgets.question import Question
from firmware.ui.words import match_verdict, points_text


class GiveUpQuestion(Question):
    question = "Give up?"
    _then = HOME

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        game = self.session.game
        shown = "a code that fits" if game.secret is None else "the secret"
        sight = f"You will see {shown}."
        cost = cost_of_losing(self.session)
        if isinstance(game, Duel):
            cost = (f"Player {game.maker} gets {game.rules.tries + 1} points.",)
            if game.can_stop:
                self.question, self._then = "End the match?", "game.winner"
                sight, cost = points_text(game.points), (" ".join(match_verdict(game.points)),)
        elif game.screen == "game.puzzle":
            cost = ("It will not count as solved.",)
            if game.number > self.session.ladder.place:
                sight, cost = "Its secret stays hidden:", ("this puzzle is still to come.",)
        self.consequences = (sight,) + cost

    def on_enter(self) -> Go:
        self.session.move(GiveUp)
        return Go(self._then, True)


SCREEN = GiveUpQuestion
