"""What the lights show. An unlit one means no peg, so a digit in its place shines red."""

from firmware.engine import score
from firmware.setup.wiring import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Color
    from firmware.state.session import Session

OFF, RED, GREEN, BLUE = (0, 0, 0), (255, 0, 0), (0, 255, 0), (0, 0, 255)
WHITE, AMBER, CYAN, MAGENTA = (255, 255, 255), (255, 140, 0), (0, 200, 200), (200, 0, 200)

# Each digit's color, from 0 to 9. None is a score's red or white. Those of 1 to 6 differ in
# brightness too, for players who cannot tell the hues apart.
DIGIT_COLORS = (
    (0, 100, 255),  # azure
    (0, 0, 255),  # blue
    (255, 230, 0),  # yellow
    (0, 100, 0),  # green
    (110, 0, 220),  # purple
    (255, 90, 0),  # orange
    (0, 215, 215),  # cyan
    (255, 45, 130),  # pink
    (130, 255, 0),  # lime
    (0, 255, 90),  # mint
)

# Parties: the colors that chase along the lights after a win.
RAINBOW = (RED, AMBER, GREEN, CYAN, BLUE, MAGENTA)
SPARKS = (AMBER, OFF, WHITE, OFF, AMBER, AMBER)
_PARTY_START, _PARTY_END = 1200, 3600  # ms after a win; its reds show before and after
_TURN = 1500  # ms for which a score shows, and then its guess, with Colors on
# The lights together take no more than eight would at the brightest, which is 240 mA. Of USB's
# 500 mA, an amplified speaker takes 160, and the chip and the screen the rest.
_LEVELS_IN_ALL = 8 * LEVELS[-1]


class Lights:
    """A row of lights, with what they show steadily, for a moment, and while a guess is typed."""

    layout = ""  # the keys that they lie under, if any

    def __init__(self, session: "Session", count: int) -> None:
        self._session, self.count = session, count
        self.paint([])

    def paint(self, colors: "list[Color]") -> None:
        self._steady = colors + [OFF] * (self.count - len(colors))
        self._turns: list[list[Color]] = []  # they take turns with the steady colors
        self._preview: list[Color] = []
        self._flash: list[Color] = []
        self._party: tuple[Color, ...] = ()
        self._ms = self._flash_ms = 0
        self._scaled: list[Color] = []

    def show(self, marks: str, is_news: bool = True, guess: str = "") -> None:
        """A score, such as `●○··`. Keys that can glow give way to it only if it `is_news`.

        A fifth mark that four lights cannot show beside the others has a turn of its own.
        """
        self.paint(self._by_peg(self.colors_of(marks)))
        if len(marks) > self.count and marks[-1] != score.NEITHER and not _in_order(marks):
            self._turns.append([BLUE] * (self.count - 1) + self.colors_of(marks[-1]))
        if guess and self._session.settings.colors:
            self._turns.append(self._by_peg([DIGIT_COLORS[int(digit)] for digit in guess]))

    def show_last_row(self) -> None:
        game = self._session.game
        self.paint([])
        for guess, last in game.played[-1:]:
            self.show(last.marks, guess=game.rules.text(guess))

    def _by_peg(self, colors: "list[Color]") -> "list[Color]":
        """A color for each light, from one for each peg."""
        return (colors + [OFF] * self.count)[: self.count]

    def preview(self, colors: "list[Color]") -> None:
        """Shows what is being typed, or as much of its end as fits. With none, the score shows."""
        self._preview = colors and colors[-self.count :] + [OFF] * (self.count - len(colors))
        self._scaled = []

    def show_guess(self, digits: str) -> None:
        self.preview([DIGIT_COLORS[int(digit)] for digit in digits])

    def colors_of(self, marks: str) -> "list[Color]":
        """With a light too few, the last can stand for two whites (cyan) or two reds (green)."""
        lit = {score.BLACK: RED, score.WHITE: WHITE, score.NEITHER: OFF}
        colors = [lit[mark] for mark in marks]
        if len(colors) > self.count and colors[-2] == colors[-1] != OFF and _in_order(marks):
            colors[self.count - 1] = CYAN if colors[-1] == WHITE else GREEN
        return colors[: self.count]

    def note_key(self) -> None:
        """A key has been pressed. This and `glow` matter only to `KeyLights`."""

    def glow(self, is_live: "Callable[[str], bool]") -> None:
        """The screen has changed, and `is_live` says which keys do something now."""

    def celebrate(self, party: "tuple[Color, ...]" = RAINBOW) -> None:
        self._party, self._ms = party, min(self._ms, _PARTY_START)

    def flash(self, colors: "list[Color]", ms: int = 150) -> None:
        """Shows these for a moment, repeated to fill the row."""
        self._flash, self._flash_ms = (colors * self.count)[: self.count], ms
        self._ms, self._party, self._scaled = 0, (), []

    @property
    def moving(self) -> bool:
        shown = self._preview or self._steady
        pulsing = self._session.settings.pulse and (WHITE in shown or CYAN in shown)
        return bool(self._party or self._flash or pulsing or (self._turns and not self._preview))

    def tick(self, ms: int) -> None:
        if self.moving:
            self._ms = (self._ms + ms) % 1_080_000
            self._party = self._party if self._ms < _PARTY_END else ()
            self._flash = self._flash if self._ms < self._flash_ms else []
            self._scaled = []

    def colors(self) -> "list[Color]":
        if not self._scaled:
            settings, party = self._session.settings, self._party
            turns = [self._steady] + self._turns
            wanted = self._flash or self._preview or turns[self._ms // _TURN % len(turns)]
            level = min(LEVELS[settings.brightness], _LEVELS_IN_ALL // self.count)
            if party and self._ms >= _PARTY_START:
                wanted = [party[(self._ms // 100 - at) % len(party)] for at in range(self.count)]
            # Whites pulse down to a third, never to dark, which would read as no peg.
            swell = 300 + abs(self._ms % 1200 - 600) if settings.pulse else 900
            self._scaled = [
                _scale(color, level * swell // 900 if color in (WHITE, CYAN) else level)
                for color in wanted
            ]
        return self._scaled


def _in_order(marks: str) -> bool:
    """The blacks come first, and then the whites."""
    black, white = score.BLACK, score.WHITE
    return marks.startswith(black * marks.count(black) + white * marks.count(white))


def _scale(color: "Color", level: int) -> "Color":
    return color[0] * level // 255, color[1] * level // 255, color[2] * level // 255
