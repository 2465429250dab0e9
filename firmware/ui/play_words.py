"""What the playing screen says around its rows: before the first guess, on top, and below."""

from firmware.engine.rules import Rules
from firmware.state.modes.against_device import Challenge
from firmware.state.modes.duel import HINT_PRICE, Duel
from firmware.state.saved_game import SavedGame
from firmware.ui.screen import Screen
from firmware.ui.status import ASSISTED, count_fact, rules_facts

_LEGEND = ("● a right digit, in its place", "○ a right digit, elsewhere")
_VARIANT_LINES = {
    "starter": "Each digit gets its own mark:",
    "hard": "A guess must fit every row.",
    "dodge": "No secret yet: I will dodge!",
}


def introduction(rules: Rules) -> tuple[str, ...]:
    """What a player who has come straight here must know. It takes the place of the free rows."""
    repeats = ("Digits may", "repeat.") if rules.repeats else ("The secret", "has no repeats.")
    line = _VARIANT_LINES.get(rules.variant.name)
    return (repeats + (line,) if line else ("", "", " ".join(repeats))) + _LEGEND


def game_facts(game: SavedGame, count: int) -> list[tuple[str, ...]]:
    """For `status_text`. `count` is that of the codes left, or 0."""
    facts: list[tuple[str, ...]] = []
    if isinstance(game, Duel):
        facts.append((f"Player {game.breaker}",) * 3 + (f"P{game.breaker}",))
    if count:
        facts.append(count_fact(count))
    elif isinstance(game, Challenge):
        full = short = "Challenge"
        if not game.keeps_rules:  # or else its number is too long for the bar
            full, short = f"Challenge {game.number}", f"No.{game.number}"
        # Before the first guess the introduction has the rules, and so they give way.
        last = "Chall." * game.rules.repeats if game.played else "Challenge"
        facts.append((full, full, full, short, last, last, ""))
    facts += rules_facts(game.rules)
    if game.assisted:
        facts.append(ASSISTED)
    return facts


def reminder(screen: Screen, teaching: bool, menu: str) -> tuple[str, str] | None:
    """The bottom line, where it has more to say than the keys. `menu` is that key's label."""
    game = screen.session.game
    by_place = teaching and game.played[-1][1].by_place
    if isinstance(game, Duel):
        cost = f"{HINT_PRICE} points"
        if teaching:
            return "Marks in order" if by_place else "Pegs: no order", "Help: " + cost
        return screen.label("[hint]") + "Help costs " + cost, menu
    if teaching:
        return "Marks are in order" if by_place else "Pegs are in no order", menu
    return None
