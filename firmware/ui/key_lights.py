"""Lights that lie under the keys of a 3x4 keypad, as on a MacroPad."""

from firmware.state.session import Session
from firmware.ui.lights import DIGIT_COLORS, OFF, Lights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Color, Sequence

_KEYS = "123456789*0#"
_SCORE_PLACES = (0, 3, 6, 9, 10)  # the left column from the top, and one more for a fifth peg
_PLAIN = (90, 90, 90)  # for the two keys that are no digit


class KeyLights(Lights):
    """The keys that do something glow, unless the lights have been given something to show.

    A score stands alone until the next key. `pins` are those of the keys, from 1 to #. Colors are
    given in that order too, and `layout` has the keys as the player sees them.
    """

    def __init__(self, session: Session, pins: "Sequence[int]") -> None:
        self.layout = key_layout(pins)
        self._chain = [_KEYS.index(key) for key in keys_by_light(pins)]
        self._glow: list[Color] = []
        self._rows_at_key = 0  # how many the game had when a key was last pressed
        super().__init__(session, len(_KEYS))

    def paint(self, colors: "list[Color]") -> None:
        super().paint(colors)
        self._glowing, self._shows_score = not colors, False
        self._show_glow()

    def show(self, marks: str, is_news: bool = True, guess: str = "") -> None:
        if marks and is_news:
            super().show(marks, guess=guess)
            self._shows_score = True
        else:
            self.paint([])

    def _by_peg(self, colors: "list[Color]") -> "list[Color]":
        by_key = dict(zip([self.layout[at] for at in _SCORE_PLACES], colors))
        return [by_key.get(key, OFF) for key in _KEYS]

    def show_last_row(self) -> None:
        """Only while it is news. Coming back from a menu, a player needs the keys."""
        if len(self._session.game.played) > self._rows_at_key:
            super().show_last_row()
        else:
            self.paint([])

    def preview(self, colors: "list[Color]") -> None:
        """The keys have their colors already."""

    def note_key(self) -> None:
        self._rows_at_key = len(self._session.game.played)
        if self._shows_score:
            self.paint([])

    def glow(self, is_live: "Callable[[str], bool]") -> None:
        self._glow = [_color_of(key) if is_live(key) else OFF for key in _KEYS]
        self._show_glow()

    def colors(self) -> "list[Color]":
        colors = super().colors()
        return [colors[at] for at in self._chain]

    def _show_glow(self) -> None:
        if self._glowing:
            super().preview(self._glow)


def keys_by_light(pins: "Sequence[int]") -> str:
    """The key over each light. The lights are chained in the order of the keys' pins."""
    return "".join([key for _, key in sorted(zip(pins, _KEYS))])


def key_layout(pins: "Sequence[int]") -> str:
    """The keys row by row, for a player who holds the board with * in the lower half."""
    keys = keys_by_light(pins)
    return "".join(reversed(keys)) if "*" in keys[:6] else keys


def _color_of(key: str) -> "Color":
    return DIGIT_COLORS[int(key)] if key.isdigit() else _PLAIN
