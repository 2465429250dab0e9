"""The records. The firmware keeps running totals; this keeps every game, and counts afresh."""

from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby

_FIRST = ("classic", "unique", "easy", "expert", "super")
_LATER = ("starter", "hard", "dodge")
# A tuple is a page of races.
PAGES = (*_FIRST, "bulls", "challenges", _FIRST, "puzzles", *_LATER, ("bulls", *_LATER), "others")


def table_text(history, table):
    games = [game for game in history if game.table == table]
    wins = [game for game in games if game.won]
    tries = [len(game.rows) for game in wins if not game.assisted]
    runs, average = streaks(history, table), "-"
    if tries:
        average = (Decimal(sum(tries)) / len(tries)).quantize(Decimal("0.1"), ROUND_HALF_UP)
    return (
        f"{table} Games {len(games)} Streak {runs[-1]} Wins {len(wins)} Best streak {max(runs)} "
        f"{len(wins) - len(tries)} assisted Average {average}"
    )


def streaks(history, table):
    """Their lengths, with the current one last. An assisted win neither adds nor breaks."""
    won = [game.won for game in history if game.table == table and not (game.won and game.assisted)]
    return [sum(run) for _, run in groupby(won)] or [0]


def race_text(history, table):
    """Better, level and worse. A game that was not won is worse."""
    games = [game for game in history if game.table == table]
    leads = [game.computer - len(game.rows) for game in games if game.computer]
    worse = sum(lead < 0 for lead in leads) + sum(not game.won for game in games)
    return f"{table} {sum(lead > 0 for lead in leads)} {leads.count(0)} {worse}"
