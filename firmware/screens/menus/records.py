"""The statistics: a page for each table, with a histogram of its wins, and one for the races."""

from firmware.state.records import TABLES
from firmware.ui.actions import HINT
from firmware.ui.navigation import BACK, HOME, Go, Visit
from firmware.ui.screen import Screen
from firmware.ui.words import small_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device

_PITCH, _BAR, _HEIGHT = 10, 7, 15  # of the histogram, in pixels
_RACES = len(TABLES)  # the last page
_RACE_COLUMN = 27


class Records(Screen):
    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        name = self.session.settings.rules.name
        self._at = TABLES.index(name) if name in TABLES else 0
        small = device.canvas.glyphs(small_text("0123456789"))
        self._axis = b""
        for tries in range(1, 13):
            label = (bytes(2) if tries < 10 else small[1]) + small[tries % 10]
            self._axis += label + bytes(_PITCH - len(label))

    def loans(self) -> "Loans":
        return (("0", HINT),)

    def on_digit(self, digit: str) -> None:
        if 1 <= int(digit) <= _RACES + 1:
            self._at = int(digit) - 1

    def on_up(self) -> None:
        self._at = (self._at - 1) % (_RACES + 1)

    def on_down(self) -> None:
        self._at = (self._at + 1) % (_RACES + 1)

    on_enter = on_down

    def on_hint(self) -> Go:
        return Visit("menus.reset")

    def on_delete(self) -> Go:
        return Go(BACK)

    def on_menu(self) -> Go:
        return Go(HOME)

    def draw(self, canvas: "Canvas") -> None:
        if self._at == _RACES:
            self._draw_races(canvas)
            return
        totals = self.session.statistics[self._at]
        canvas.bar(0, f"Records {self._at + 1}/{_RACES + 1}", TABLES[self._at])
        canvas.line(1, f"Games {totals.games}", f"Streak {totals.streak}")
        wins = sum(totals.by_tries) + totals.assisted
        canvas.line(2, f"Wins {wins}", f"Best streak {totals.best_streak}")
        canvas.line(3, f"{totals.assisted} assisted", f"Average {_average(totals.by_tries)}")
        canvas.center(4, *(_histogram(totals.by_tries) + (self._axis,)))

    def footer(self) -> tuple[str, str]:
        return "[enter]More [hint]Reset", "[delete]Back"

    def _draw_races(self, canvas: "Canvas") -> None:
        """A challenge's secret may be known, so those are left out."""
        canvas.bar(0, "Vs. me", "better level worse")
        for table, name in enumerate(TABLES[:-1]):
            totals, figures = self.session.statistics[table], b""
            for count in (totals.better, totals.level, totals.worse):
                columns = canvas.columns(str(count))
                figures += bytes(_RACE_COLUMN - len(columns)) + columns
            canvas.line(table + 1, name, figures)


def _average(by_tries: tuple[int, ...]) -> str:
    """Tries an unaided win, to one decimal place."""
    wins = sum(by_tries)
    if not wins:
        return "-"
    tries = sum([tries * count for tries, count in enumerate(by_tries, 1)])
    tenths = (tries * 20 + wins) // (wins * 2)
    return f"{tenths // 10}.{tenths % 10}"


def _histogram(counts: tuple[int, ...]) -> tuple[bytes, bytes]:
    tallest = max(counts) or 1
    upper = lower = b""
    for count in counts:
        # On a baseline of one pixel, and rounded up so that a single win shows.
        height = 1 + (count * (_HEIGHT - 1) + tallest - 1) // tallest
        column = 0xFFFF << 16 - height & 0xFFFF
        upper += bytes([column & 255]) * _BAR + bytes(_PITCH - _BAR)
        lower += bytes([column >> 8]) * _BAR + bytes(_PITCH - _BAR)
    return upper, lower
