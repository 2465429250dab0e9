"""Today's challenge, and how to open any. The browser page runs this too, on MicroPython."""

from firmware.engine.dice import mix
from firmware.engine.game_number import game_number, read_game_number
from firmware.engine.rules import DEALS, Rules
from firmware.setup.config import Config
from firmware.state.modes.against_device import Challenge
from firmware.state.session import Session


def daily_number(year: int, month: int, day: int) -> str:
    """The number of that date's classic game. Old and new versions must agree on it."""
    return game_number(Rules(), mix(year * 10_000 + month * 100 + day) % DEALS)


def keys_to(number: str, session: Session, config: Config) -> str:
    """The keys that take a handheld from power-on to a challenge. Raises ValueError.

    It then asks before it leaves a game in progress. If that is this one, it goes on with it.
    """
    rules, deal = read_game_number(number)
    menu = "*" if (config.fixed(session.fix) if session.fix else config).narrow else "D"
    past_notices = menu if config.problems or session.journal.is_newer else ""
    game = session.game
    is_this = game.number == deal and game.rules == (rules or session.settings.rules)
    if isinstance(game, Challenge) and is_this and not game.over:
        return past_notices
    return f"{past_notices}{menu}4{number}#"
