"""Reads the last score back from a board's flash.

The lights and the screen would not do: a menu hides the rows, and a win sets the lights chasing.
Each row is saved before it is shown, so the save is never behind them.
"""

from firmware.state.journal.reading import open_journal
from firmware.state.saved_state import SavedState
from host_sim.parts import Flash


def last_score(flash: Flash) -> tuple[int, int] | None:
    """That of the last game that the save has begun, even if power-on would not go back to it."""
    state = SavedState(open_journal(flash)[1])
    return state.game.rows[-1][1:] if state.game.rows else None
