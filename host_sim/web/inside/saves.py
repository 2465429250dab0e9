"""Says what a save holds, before it takes the place of the player's own."""

from firmware.engine.plural import counted
from firmware.state.journal.reading import open_journal
from firmware.state.preferences import SETTINGS, Settings
from firmware.state.session import Session
from host_sim.web.inside.games import games_of, rules_in_words


def described(image: bytes) -> dict[str, object]:
    """Its games, and its `contents`: a line for each thing in it, if there is any."""
    session = Session(*open_journal(bytearray(image)))
    lines = _games(session) + _records(session) + _choices(session.settings)
    if lines and session.fix:
        lines.append("A self-test's fix for a board, which is kept but not used here")
    return {"contents": lines, "games": games_of(session), "isNewer": session.journal.is_newer}


def _games(session: Session) -> list[str]:
    lines = []
    game, last = session.game, session.last_game
    if game.resumes and (game.rows or game.at_stake):
        rules, rows = rules_in_words(game.rules), counted(len(game.rows), "row")
        lines.append(f"A {game.at_stake or 'game'} in progress: {rules}, {rows}")
    if last:
        loss = "given up" if last.given_up else "lost"
        lines.append(
            "The last finished game: " + (f"won in {len(last.rows)}" if last.won else loss)
        )
    return lines


def _records(session: Session) -> list[str]:
    lines = []
    tables = [table for table in session.statistics.tables.values() if table.games]
    if tables:
        games = counted(sum(table.games for table in tables), "game")
        best = max(table.best_streak for table in tables)
        lines.append(f"Records of {games}, with a best streak of {best}")
    if session.ladder.place > 1:
        lines.append(f"Puzzles, up to number {session.ladder.place}")
    return lines


def _choices(settings: Settings) -> list[str]:
    chosen = []
    if settings.rules != Settings().rules:
        chosen.append(f"{rules_in_words(settings.rules)} rules")
    for row in SETTINGS:
        value = getattr(settings, row.name)
        if value != row.default:
            chosen.append(f"{row.title.lower()} {dict(row.values)[value]}")
    return ["Settings: " + ", ".join(chosen)] if chosen else []
