"""The statistics: a page for each table, and pages for the races, the puzzles and the rest."""

from firmware.engine.coach.levels import level
from firmware.engine.rules import PRESETS, Preset, preset
from firmware.state.journal.records import Ladder
from firmware.state.modes.against_device import CHALLENGES
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import Visit
from firmware.ui.screen import DIGITS, Key, Screen
from firmware.ui.words import small_text, time_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.aliases import Callable

    # A page's name, the method that draws it, and what that method is to show.
    Page = tuple[str, Callable[[Canvas, Any], None], object]

_PITCH, _BAR, _HEIGHT = 10, 7, 8  # of the histogram, in pixels
_RACE_LINES, _RACE_COLUMN = 5, 32
_PAGE_DIGITS = "1234567890"
_UNCOUNTED = (
    "These games do not count:",
    "Custom rules, Two players,",
    "Device plays, and any that",
    "you leave before a guess.",
    "Challenges count apart.",
)


class Records(Screen):
    """It opens at the page of the chosen rules. Custom ones are on the last."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._pages = self._all_pages()
        names, name = [page[0] for page in self._pages], self.session.settings.rules.name
        self._at = names.index(name) if name in names else len(names) - 1
        small = device.canvas.glyphs(small_text("0123456789"))
        self._axis = b""
        for tries in range(1, 13):
            label = (bytes(2) if tries < 10 else small[1]) + small[tries % 10]
            self._axis += label + bytes(_PITCH - len(label))

    def keys(self) -> list[Key]:
        at = self._at
        return [
            Key(_PAGE_DIGITS[at : at + 1], None),
            Key(DIGITS, lambda digit: self._open(_PAGE_DIGITS.index(digit))),
            Key("up", lambda: self._open(at - 1)),
            Key("enter down", lambda: self._open(at + 1), "More"),
            Key("hint", Visit("menus.reset"), "Reset", borrows="0"),
        ] + super().keys()

    def draw(self, canvas: "Canvas") -> None:
        name, draw_page, subject = self._pages[self._at]
        canvas.bar(0, f"Records {self._at + 1}/{len(self._pages)}", name)
        draw_page(canvas, subject)

    def _open(self, at: int) -> None:
        self._at = at % len(self._pages)

    def _all_pages(self) -> "list[Page]":
        """The first nine keep their digits, so the pages of any later preset come after them."""
        rows = sorted(PRESETS, key=lambda row: row.table)
        tables: list[Page] = [(row.name, self._draw_table, row.table) for row in rows]
        races: list[Page] = [
            ("against me", self._draw_races, rows[at : at + _RACE_LINES])
            for at in range(0, len(rows), _RACE_LINES)
        ]
        pages = tables[:CHALLENGES]
        pages.append(("challenges", self._draw_table, CHALLENGES))
        pages.append(races[0])
        pages.append(("puzzles", self._draw_puzzles, self.session.ladder))
        return pages + tables[CHALLENGES:] + races[1:] + [("others", _draw_lines, _UNCOUNTED)]

    def _draw_table(self, canvas: "Canvas", table: int) -> None:
        totals = self.session.statistics[table]
        wins = sum(totals.by_tries) + totals.assisted
        best = "Best streak" if totals.best_streak < 10_000 else "Best"  # or the line overflows
        canvas.line(1, f"Games {totals.games}", f"Streak {totals.streak}")
        canvas.line(2, f"Wins {wins}", f"{best} {totals.best_streak}")
        canvas.line(3, f"{totals.assisted} assisted", f"Average {_average(totals.by_tries)}")
        tries = len(totals.by_tries)
        if table != CHALLENGES:  # which are of any rules
            tries = preset(self._pages[self._at][0]).tries
            canvas.line(4, "Best time " + (time_text(totals.seconds) if totals.seconds else "-"))
        canvas.center(5, _histogram(totals.by_tries[:tries]), self._axis[: tries * _PITCH])

    def _draw_races(self, canvas: "Canvas", rows: list[Preset]) -> None:
        """A challenge's secret may be known, so those are left out."""
        canvas.line(1, "", _in_columns(canvas, "better", "level", "worse"))
        for line, row in enumerate(rows, 2):
            totals = self.session.statistics[row.table]
            counts = _in_columns(canvas, totals.better, totals.level, totals.worse)
            canvas.line(line, row.name, counts)

    def _draw_puzzles(self, canvas: "Canvas", ladder: Ladder) -> None:
        done = ladder.place - 1
        canvas.line(1, "Done, in order", str(done))
        canvas.line(2, "Solved unaided", str(ladder.unaided))
        canvas.line(3, "Helped or given up", str(max(0, done - ladder.unaided)))
        canvas.line(5, f"Next: puzzle {ladder.place}", level(ladder.place))


def _draw_lines(canvas: "Canvas", lines: tuple[str, ...]) -> None:
    for number, line in enumerate(lines, 1):
        canvas.line(number, line)


def _in_columns(canvas: "Canvas", *cells: object) -> bytes:
    """Each cell at the right of its column. The first is not padded, to leave room for a name."""
    pixels = [canvas.columns(str(cell)) for cell in cells]
    return pixels[0] + b"".join(
        [bytes(max(2, _RACE_COLUMN - len(one))) + one for one in pixels[1:]]
    )


def _average(by_tries: tuple[int, ...]) -> str:
    """Tries an unaided win, to one decimal place."""
    wins = sum(by_tries)
    if not wins:
        return "-"
    tries = sum([tries * count for tries, count in enumerate(by_tries, 1)])
    tenths = (tries * 20 + wins) // (wins * 2)
    return f"{tenths // 10}.{tenths % 10}"


def _histogram(counts: tuple[int, ...]) -> bytes:
    tallest = max(counts) or 1
    bars = b""
    for count in counts:
        # On a baseline of one pixel, and rounded up so that a single win shows.
        height = 1 + (count * (_HEIGHT - 1) + tallest - 1) // tallest
        bars += bytes([0xFF << _HEIGHT - height & 0xFF]) * _BAR + bytes(_PITCH - _BAR)
    return bars


SCREEN = Records
