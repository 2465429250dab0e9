"""What a choice in a menu means for the game in progress, in words."""

from firmware.engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.state.session import Session


def adopt(session: "Session", rules: Rules) -> str:
    """Chooses the rules, and says when they take effect."""
    session.choose_rules(rules)
    stake = session.game.at_stake
    return f"From the next {stake}" if stake else "Chosen. [menu]Back to the game"


def cost_of_losing(session: "Session") -> tuple[str, ...]:
    """What the current game would cost, as lines for the screen."""
    table = session.game.start.table
    if table is None:
        return ()
    streak = session.statistics[table].streak
    return ("It counts as a loss.",) + ((f"It ends your streak of {streak}.",) if streak else ())
