"""Describes games to the page, as `page/games.js` takes them."""

from firmware.engine.game_number import game_number
from firmware.engine.rules import PRESET_NAMES, Rules
from firmware.state.modes.against_device import Challenge, Solo
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.saved_game import NoGame, SavedGame
from firmware.state.session import Session

_WITHOUT_NUMBER: dict[type, str] = {
    Duel: "was between two players",
    PuzzleGame: "was a puzzle",
    Reverse: "was played by the device",
}


def games_of(session: Session) -> dict[str, object]:
    game, last = session.game, session.last_game
    finished, unshared = described(last), ""
    if last and not finished:
        kind = _WITHOUT_NUMBER.get(type(last), "was dealt by an older version")
        unshared = f"Your last game {kind}, so it has no number to link to."
    return {
        "current": described(game),
        "finished": finished,
        "unshared": unshared,
        "underway": bool(game.at_stake) or not (game.over or isinstance(game, NoGame)),
    }


def described(game: SavedGame | None) -> dict[str, object] | None:
    """None unless the game has a number that deals it again."""
    if not isinstance(game, Solo):
        return None
    rules = game.rules
    if game.start.secret != Solo.secret_for(rules, game.number):
        return None
    return {
        "number": game_number(rules, game.number),
        "deal": game.number,
        "rules": rules_in_words(rules),
        "tries": rules.tries,
        "challenge": isinstance(game, Challenge),
        "serial": game.serial,
        "rows": [[str(game.rows[at][0]), marks] for at, marks in enumerate(game.marks)],
        "over": game.over,
        "assisted": game.assisted,
        "seconds": game.seconds,
    }


def rules_in_words(rules: Rules) -> str:
    """A preset's name, or else such as "starter (3 pegs of 4 colors)"."""
    if rules.name in PRESET_NAMES:
        return rules.name
    repeats = "" if rules.repeats else ", no repeats"
    kind = rules.variant.name or rules.name
    return f"{kind} ({rules.pegs} pegs of {rules.colors} colors{repeats})"
