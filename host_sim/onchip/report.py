"""The targets, and the Markdown table that holds the samples against them."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from host_sim.onchip import Samples


@dataclass(frozen=True)
class Row:
    """`ours` and `baseline` name samples. `pick` makes a figure of them, in `unit`."""

    label: str
    ours: str
    target: float
    baseline: str = ""
    pick: Callable[[list[float]], float] = max
    unit: str = "ms"

    def missed(self, samples: Samples) -> bool:
        figure = self.pick(samples[self.ours])
        return figure < self.target if self.unit == "kB" else figure > self.target

    def cells(self, samples: Samples) -> list[str]:
        ours, baseline = (
            _amount(self.pick(samples[name]), self.unit) if name in samples else ""
            for name in (self.ours, self.baseline)
        )
        if self.baseline.startswith("textbook") and baseline:
            baseline += " (scaled)"
        target = _amount(self.target, self.unit, round_off=True)
        return [
            self.label,
            target,
            f"**{ours}, missed**" if self.missed(samples) else ours,
            baseline,
        ]


def _lost(free: list[float]) -> float:
    """What the later games never get back. A stale pointer can hold a block for one game."""
    half = len(free) // 2
    return max(0, min(free[:half]) - max(free[half:]))


ROWS = (
    Row("Power-on to the welcome screen", "welcome", 1800, "stock welcome"),
    Row("Power-on to a resumed game with 11 rows", "resumed", 1800),
    Row("Power-on to a resumed game that the device guesses", "resumed reverse", 1800),
    Row("A typed digit, median", "digit", 16, "stock digit", median),
    Row("A typed digit, worst", "digit", 33, "stock digit"),
    Row("A digit typed while a hint is sought, worst", "digit in a hint", 33),
    Row("`#` to the score or the win, worst", "score", 100, "stock score"),
    Row("Any other key to its screen, median", "screen", 100, pick=median),
    Row("Any other key to its screen, worst", "screen", 100),
    Row("A key at once after a win, five pegs", "again", 100),
    Row("Records, on a full journal", "records", 100),
    Row("The device's answer, five pegs, worst", "answer", 100),
    Row("The count of codes left, large rules, worst", "count", 500),
    Row("Hint, classic, median", "median hint", 300, "textbook median", median),
    Row(
        "Hint, classic, worst, at once after power-on too", "classic hint", 750, "textbook classic"
    ),
    Row("Hint, large rules, worst", "large hint", 3000, "textbook large"),
    Row("Nudge, classic", "nudge", 1000),
    Row("Making the slowest puzzle", "puzzle", 1000),
    Row("Processor awake while it waits for a key", "awake", 50, unit="%"),
    Row("Free heap at rest, least", "heap at rest", 50_000, "stock heap", min, "kB"),
    Row("Free heap at the worst moment", "heap", 50_000, pick=min, unit="kB"),
    Row("Heap taken away, with the tour and a compaction done", "ballast", 45_000, unit="kB"),
    Row("Heap lost from game to game", "heap by game", 0, pick=_lost, unit="bytes"),
)


def measured(samples: Samples) -> list[Row]:
    return [row for row in ROWS if row.ours in samples]


def table(version: str, samples: Samples) -> str:
    head = [f"Emulated Pico, CircuitPython {version}", "Target", "Ours", "Baseline"]
    lines = [head, *(row.cells(samples) for row in measured(samples))]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    lines.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in widths)])
    return "\n".join(
        "| " + " | ".join([label.ljust(first), *map(str.rjust, figures, widths)]) + " |"
        for label, *figures in lines
    )


def _amount(figure: float, unit: str, round_off: bool = False) -> str:
    if unit == "kB":
        figure, places = figure / 1000, 1
    elif unit == "ms" and figure >= 1000:
        figure, unit, places = figure / 1000, "s", 2 if figure < 10_000 else 0
    else:
        places = 1 if unit == "ms" and figure < 100 else 0
    number = f"{figure:g}" if round_off else f"{figure:,.{places}f}"
    return number + ("%" if unit == "%" else f" {unit}")
