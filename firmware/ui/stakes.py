"""What a choice in a menu means for the game in progress, in words."""

from firmware.engine.rules import Rules
from firmware.state.session import Session
from firmware.ui.device import Device


def adopt(device: Device, rules: Rules) -> str:
    """Chooses the rules, and says when they take effect."""
    device.session.choose_rules(rules)
    game = device.session.game
    if game.rules_for(rules) != rules and not game.keeps_rules:
        return "From the next New game"
    if game.at_stake:
        return f"From the next {game.at_stake}"
    return "Chosen. " + ("[menu]Back to the game" if device.keymap.has("menu") else "[delete]Back")


def cost_of_losing(session: Session) -> tuple[str, ...]:
    """What the current game would cost, as lines for the screen."""
    table = session.game.start.table
    if table is None:
        return ()
    streak = session.statistics[table].streak
    return ("It counts as a loss.",) + ((f"It ends your streak of {streak}.",) if streak else ())
