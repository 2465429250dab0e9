"""Describes a game to the page, as `page/games.js` takes it."""

from firmware.engine.game_number import game_number
from firmware.state.modes.against_device import Challenge, Solo
from firmware.state.saved_game import SavedGame


def described(game: SavedGame | None) -> dict[str, object] | None:
    """None unless the game has a number that deals it again."""
    if not isinstance(game, Solo):
        return None
    rules = game.rules
    if game.start.secret != Solo.secret_for(rules, game.number):
        return None
    return {
        "number": game_number(rules, game.number),
        "rules": rules.name,
        "tries": rules.tries,
        "challenge": isinstance(game, Challenge),
        "serial": game.serial,
        "rows": [[str(game.rows[at][0]), marks] for at, marks in enumerate(game.marks)],
        "over": game.over,
        "assisted": game.assisted,
    }
