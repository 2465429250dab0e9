"""Fits the handheld to the page's daily games, of which the firmware knows nothing."""

import json

from firmware.engine.game_number import game_number
from firmware.state.journal.records import Assist, Row, TimedRow
from firmware.state.modes.against_device import Challenge
from firmware.state.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Day:
    """What the page knows of the day whose game is on the handheld. For any other game, nothing.

    `ask` takes a game's number, and gives the JSON of `page/stakes.js`.
    """

    def __init__(self, session: Session, ask: "Callable[[str], str]") -> None:
        self._session, game = session, session.game
        is_numbered = isinstance(game, Challenge) and game.rules.name == "classic"
        self._known = json.loads(ask(game_number(game.rules, game.number))) if is_numbered else {}

    def take_up(self) -> bool:
        """Brings the game level with the day's guesses. Says whether it was behind."""
        session, game = self._session, self._session.game
        guesses = [int(guess) for guess in self._known.get("guesses", ())]
        played = [row[0] for row in game.rows]
        if game.over or not guesses:
            return False
        is_another = guesses[: len(played)] != played[: len(guesses)]
        if is_another:  # a loaded save has its own game of this day, and a day has only one
            session.start(type(game), game.number, game.rules)
            game, played = session.game, []
        lacks_help = self._known["assisted"] and not game.assisted
        if lacks_help:
            session.move(Assist)
        assert game.secret is not None
        seconds = self._known["seconds"]
        for guess in guesses[len(played) :]:
            if not game.over:
                black, white = game.rules.pack(game.rules.score(game.secret, guess))
                if seconds:
                    session.move(TimedRow, guess, black, white, seconds)
                else:
                    session.move(Row, guess, black, white)
                game.clock_ms = 1000 * seconds
        return lacks_help or len(game.rows) > len(played)

    @property
    def cost(self) -> tuple[str, ...]:
        """What losing it does to the daily streak, as lines for the screen."""
        return tuple(self._known.get("cost", ()))
