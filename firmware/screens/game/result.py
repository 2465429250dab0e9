"""A finished game against the device, and how the computer would have done."""

from firmware.engine.search.own_game import computers_tries
from firmware.state.journal.records import Race
from firmware.state.modes.against_device import Challenge, Solo
from firmware.ui import sounds
from firmware.ui.device import Device
from firmware.ui.lights import SPARKS
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import DIGITS, Key
from firmware.ui.widgets.ending import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work


class Result(Ending):
    """A game that is `fresh` has ended this moment."""

    def __init__(self, device: Device, fresh: bool = False) -> None:
        super().__init__(device, device.session.game)
        if fresh:
            self.announce()
        self.work = self._race(fresh)

    def keys(self) -> list[Key]:
        return super().keys() + [
            Key("enter", self._again, "Again"),
            Key(DIGITS, self._again, live=self.device.blind),
            self.review_key(),
            self.menu_key(),
        ]

    def act(self, action: str) -> Go | None:
        if self.work and self._counts():  # or a quick key would escape the comparison
            for _ in self.work:
                pass
            self.work = None
        return super().act(action)

    def _again(self, digit: str = "") -> Go:
        """By the lights alone, the next guess is the next game."""
        game, outcome = self.game, self.outcome
        # A challenge is one secret, so an ordinary game follows it.
        self.device.start(Solo if isinstance(game, Challenge) else type(game))
        rules = self.session.game.rules
        message = f"Your own rules again: {rules.name}" * (game.keeps_rules and rules != game.rules)
        if digit or not self.is_unseen:
            return Go(HOME, action=digit, message=message)
        how = "won" if game.won else "gave up" if game.given_up else "lost"
        news = (
            "",
            "New best!" * outcome.is_best,
            f"Last game: you {how}.",
            outcome.secret_words() + ".",
            self.label("[menu][0][9] shows it again."),
        )
        return Go(HOME, news, message=message)

    def _counts(self) -> bool:
        game = self.game
        uncounted = isinstance(game, Solo) and not game.computer
        return game.won and not game.assisted and uncounted and game.start.table is not None

    def _race(self, fresh: bool) -> "Work[None]":
        assert self.game.secret is not None
        tries = yield from computers_tries(self.game.rules, self.game.secret)
        if self._counts():
            self.session.move(Race, tries)
        if self.outcome.compare(tries) and fresh:
            self.device.sounds.play(sounds.FANFARE)
            self.device.lights.celebrate(SPARKS)


SCREEN = Result
