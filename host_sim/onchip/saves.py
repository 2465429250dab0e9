"""Saves made on the laptop, so that the slow emulated chip need not play its way to them."""

import itertools
from collections.abc import Sequence

from firmware.engine.codes import evaluate
from firmware.engine.dice import Dice, mix
from firmware.engine.rules import PRESET_NAMES, Rules, preset
from firmware.engine.solver import checked_rows
from firmware.state.journal import records
from firmware.state.journal.reading import open_journal
from firmware.state.journal.writing import HALF
from firmware.state.modes.against_device import Challenge, Solo
from firmware.state.session import Session
from host_sim.parts import Flash

Row = tuple[int, int, int] | tuple[int, str]  # a guess with black and white, or with its marks


class Save:
    """Change it through `session`, then give `image` to the handheld."""

    def __init__(self, rules: Rules, *, coach: bool = False) -> None:
        self._flash = Flash()
        self.session = Session(*open_journal(self._flash))
        self.session.choose_rules(rules)
        self.session.choose("coach", coach)

    @property
    def image(self) -> bytes:
        return bytes(self._flash.data)

    def fill(self, end: int = HALF) -> "Save":
        """Plays games until one more would pass that `end`. Past half, power-on would tidy it."""
        for number in itertools.count():
            before = self.image
            self._win(Solo, number, self.session.settings.rules)
            if self.session.journal.end > end:
                break
        self._flash = Flash(before)
        self.session = Session(*open_journal(self._flash))
        return self

    def with_every_table(self) -> "Save":
        """Of the statistics. They take the most memory."""
        self._win(Challenge, 0, self.session.settings.rules)
        for name in PRESET_NAMES:
            self.session.start(Solo, 0, preset(name))
            self.session.move(records.GiveUp)
        return self

    def play(self, rows: Sequence[Row], to_come: Sequence[Row] | None = None) -> "Save":
        """Leaves a game in progress with these rows, whose secret also gives those `to_come`."""
        rules = self.session.settings.rules
        self.session.start(Challenge, challenge_for(rules, to_come or rows))
        for guess, score in checked_rows(rules, rows):
            self.session.move(records.Row, guess, *rules.pack(score))
        return self

    def _win(self, mode: type[Solo], number: int, rules: Rules) -> None:
        """Where the rules allow it, that takes three tries."""
        self.session.start(mode, number, rules)
        secret = self.session.game.secret
        if secret is None:  # under dodge, a loss must do
            self.session.move(records.GiveUp)
            return
        for guess in [*wrong_guesses(rules, secret, 2), secret]:
            if not rules.forbidding(self.session.game.played, guess):
                self.session.move(records.Row, guess, *rules.pack(rules.score(secret, guess)))


def secret_in(image: bytes) -> int:
    """That of the latest game."""
    starts = [one for one in open_journal(Flash(image))[1] if isinstance(one, records.Start)]
    return int(starts[-1].secret)


def challenge_for(rules: Rules, rows: Sequence[Row]) -> int:
    """The first challenge whose secret gives these scores."""
    secrets = ((number, rules.deal(Dice(mix(number)))) for number in itertools.count())
    played = checked_rows(rules, rows)
    return next(n for n, secret in secrets if not rules.misfits(played, secret))


def wrong_guesses(rules: Rules, secret: int, count: int) -> list[int]:
    dice = Dice(mix(secret))
    codes = dict.fromkeys(rules.deal(dice) for _ in range(4 * count + 4))
    return [code for code in codes if code != secret][:count]


def scored(rules: Rules, secret: int, guesses: Sequence[int]) -> list[tuple[int, int, int]]:
    return [(guess, *evaluate(secret, guess, rules.pegs)) for guess in guesses]
