"""Today's challenge, and how to open any. The browser page runs this too, on MicroPython."""

from firmware.engine.dice import mix
from firmware.engine.game_number import game_number, read_game_number
from firmware.engine.rules import DEALS, Rules
from firmware.setup.config import Config
from firmware.state.modes.against_device import Challenge
from firmware.state.session import Session

FIRST_DAY = "2026-01-01"


def daily_number(year: int, month: int, day: int) -> str:
    """The number of that date's classic game. Old and new versions must agree on it."""
    return game_number(Rules(), mix(year * 10_000 + month * 100 + day) % DEALS)


def number_of_day(date: str, today: str) -> str:
    """The same, for a date such as "2026-12-01". Raises ValueError unless it can be played."""
    parts = date.split("-")
    if [len(part) for part in parts] != [4, 2, 2] or "".join(parts).strip("0123456789"):
        raise ValueError("A day is written as in 2026-12-01")
    year, month, day = (int(part) for part in parts)
    if not (1 <= month <= 12 and 1 <= day <= _days_in(year, month)):
        raise ValueError("There is no such date")
    if date > today:
        raise ValueError("That day has not come yet")
    if date < FIRST_DAY:
        raise ValueError(f"The daily games begin on {FIRST_DAY}")
    return daily_number(year, month, day)


def _days_in(year: int, month: int) -> int:
    """MicroPython has no `calendar`."""
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return (31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]


def keys_to(number: str, session: Session, config: Config, wired: bool = True) -> str:
    """The keys that take a handheld from power-on to a challenge. Raises ValueError.

    It then asks before it leaves a game in progress. If that is this one, it goes on with it.
    A handheld that is not `wired`, as on the page, does not apply the fix in its save.
    """
    rules, deal = read_game_number(number)
    menu = "*" if (config.fixed(session.fix) if session.fix and wired else config).narrow else "D"
    past_notices = menu if config.problems or session.journal.is_newer else ""
    game = session.game
    is_this = game.number == deal and game.rules == (
        rules or Challenge.rules_for(session.settings.rules)
    )
    if isinstance(game, Challenge) and is_this and not game.over:
        return past_notices
    return f"{past_notices}{menu}4{number}#"
