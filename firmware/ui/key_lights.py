"""Lights that lie under the keys of a 3x4 keypad, as on a MacroPad."""

from firmware.ui.lights import DIGIT_COLORS, OFF, Lights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Color
    from firmware.state.session import Session

_KEYS = "123456789*0#"
_SCORE_KEYS = "147*0"  # the left column from the top, and then one more for a fifth peg
_PLAIN = (90, 90, 90)  # for the two keys that are no digit


class KeyLights(Lights):
    """The keys that do something glow, unless the lights have been given something to show.

    A score stands alone until the next key.
    """

    def __init__(self, session: "Session") -> None:
        self._glow: list[Color] = []
        self._rows_at_key = 0  # how many the game had when a key was last pressed
        super().__init__(session, len(_KEYS))

    def paint(self, colors: "list[Color]") -> None:
        super().paint(colors)
        self._glowing, self._shows_score = not colors, False
        self._show_glow()

    def show(self, marks: str, is_news: bool = True) -> None:
        by_key = dict(zip(_SCORE_KEYS, self.colors_of(marks))) if is_news else {}
        self.paint([by_key.get(key, OFF) for key in _KEYS] if by_key else [])
        self._shows_score = bool(by_key)

    def show_last_row(self) -> None:
        """Only while it is news. Coming back from a menu, a player needs the keys."""
        if len(self._session.game.rows) > self._rows_at_key:
            super().show_last_row()
        else:
            self.paint([])

    def preview(self, colors: "list[Color]") -> None:
        """The keys have their colors already."""

    def note_key(self) -> None:
        self._rows_at_key = len(self._session.game.rows)
        if self._shows_score:
            self.paint([])

    def glow(self, is_live: "Callable[[str], bool]") -> None:
        self._glow = [_color_of(key) if is_live(key) else OFF for key in _KEYS]
        self._show_glow()

    def _show_glow(self) -> None:
        if self._glowing:
            super().preview(self._glow)


def _color_of(key: str) -> "Color":
    return DIGIT_COLORS[int(key)] if key.isdigit() else _PLAIN
