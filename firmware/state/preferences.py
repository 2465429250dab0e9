"""What the player has chosen in the Rules and Settings menus."""

from collections import namedtuple

from firmware.engine.rules import Rules
from firmware.state.journal.records import Choice

TYPE_CHECKING = False

_OFF_ON = ((0, "off"), (1, "on"))
_LEVELS = ((0, "1/5"), (1, "2/5"), (2, "3/5"), (3, "4/5"), (4, "5/5"))  # of `wiring.LEVELS`
_SECONDS = ((30, "30 s"), (90, "90 s"), (300, "5 min"), (900, "15 min"))
_ROUNDS = (
    (0, "no limit"),
    (1, "1 round"),
    (2, "2 rounds"),
    (3, "3 rounds"),
    (4, "4 rounds"),
    (5, "5 rounds"),
)

# `number` is a setting's item in the menu, and its number in the save, so it never changes.
# The code reads it as `session.settings.<name>`. Each of its `values` is an integer with its words.
Setting = namedtuple("Setting", "number name title values default")
SETTINGS = (
    Setting(1, "sound", "Sound", _OFF_ON, 1),
    Setting(2, "brightness", "Brightness", _LEVELS, 2),
    Setting(3, "coach", "Coach", _OFF_ON, 0),
    Setting(4, "pulse", "Whites pulse", _OFF_ON, 0),
    Setting(5, "idle", "Sleep after", _SECONDS, 90),
    Setting(6, "rounds", "Match", _ROUNDS, 0),
    Setting(7, "colors", "Colors", _OFF_ON, 0),
)

_MOST_KEPT = 32  # a save with more unknown settings than this could outgrow the journal


class Settings:
    """The chosen `rules`, and an attribute for each row of SETTINGS.

    A setting whose number has no row is kept, for the firmware that saved it.
    """

    def __init__(self) -> None:
        self.rules = Rules()
        self.chosen: dict[int, int] = {}  # what has been saved, by number
        for row in SETTINGS:
            setattr(self, row.name, row.default)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> int: ...

    def apply(self, choice: Choice) -> None:
        """Raises ValueError for a value that the setting does not have."""
        rows = [row for row in SETTINGS if row.number == choice.number]
        if rows:
            if choice.value not in dict(rows[0].values):
                raise ValueError("The setting has no such value")
            setattr(self, rows[0].name, choice.value)
        if rows or len(self.chosen) < _MOST_KEPT:
            self.chosen[choice.number] = choice.value


def setting_called(name: str) -> Setting:
    return {row.name: row for row in SETTINGS}[name]
