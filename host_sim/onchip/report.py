"""The targets, and the Markdown table that holds the samples against them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import median

from host_sim.onchip import Samples

_POWER_ON, _MACROPAD_POWER_ON = 2100, 2400


@dataclass(frozen=True)
class Row:
    """`ours` and `baseline` name samples. `pick` makes a figure of them, in `unit`."""

    label: str
    ours: str
    target: float | None = None
    baseline: str = ""
    pick: Callable[[list[float]], float] = max
    unit: str = "ms"

    def missed(self, samples: Samples) -> bool:
        figure = self.pick(samples[self.ours])
        if self.target is None:
            return False
        return figure < self.target if self.unit == "kB" else figure > self.target

    def cells(self, samples: Samples) -> list[str]:
        ours, baseline = (
            _amount(self.pick(samples[name]), self.unit) if name in samples else ""
            for name in (self.ours, self.baseline)
        )
        if self.baseline.startswith("textbook") and baseline:
            baseline += " (scaled)"
        target = "" if self.target is None else _amount(self.target, self.unit, round_off=True)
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
    Row("Power-on to the welcome screen", "welcome", _POWER_ON, "stock welcome"),
    Row("Power-on to a resumed game with 11 rows", "resumed", _POWER_ON),
    Row("Power-on to a resumed game that the device guesses", "resumed reverse", _POWER_ON),
    Row("Power-on with a full save, which is tidied", "tidied", 5000),
    Row("A restart in play, from its key to the new game", "restart", 5000),
    Row("A typed digit, median", "digit", 25, "stock digit", median),
    Row("A typed digit, worst", "digit", 50, "stock digit"),
    Row("A digit typed while a hint is sought, worst", "digit in a hint", 100),
    Row("`#` to the score, worst", "score", 100, "stock score"),
    Row("`#` to the score under `dodge`, worst", "dodged score", 300),
    Row("Any other key to its screen, median", "screen", 120, pick=median),
    Row("Any other key to its screen, worst", "screen", 250),
    Row("The device's answer, five pegs, worst", "answer", 200),
    Row("Hint, classic, median", "median hint", None, "textbook median", median),
    Row("Hint, classic, worst", "classic hint", 1000, "textbook classic"),
    Row("Hint, large rules, worst", "large hint", 4000, "textbook large"),
    Row("The count of codes left, large rules, worst", "count"),
    Row("Nudge, classic", "nudge"),
    Row("Making the slowest puzzle", "puzzle"),
    Row("Processor awake while it waits for a key", "awake", unit="%"),
    Row("Heap taken away, with the tour and the largest work done", "spare", 15_000, unit="kB"),
    Row("Heap still free at rest in that trial, least", "free", pick=min, unit="kB"),
    Row("With 36 kB taken away, any key to its screen, worst", "screen on a Pico W", 300),
    Row("Heap lost from game to game", "heap by game", 0, pick=_lost, unit="bytes"),
)


def measured(samples: Samples, board: str) -> list[Row]:
    """A MacroPad's CircuitPython takes longer to start, since it first draws its own terminal."""
    rows = [row for row in ROWS if row.ours in samples]
    slower = [row for row in rows if board == "macropad" and row.target == _POWER_ON]
    return [replace(row, target=_MACROPAD_POWER_ON) if row in slower else row for row in rows]


def table(version: str, samples: Samples, board: str = "pico") -> str:
    name = "MacroPad" if board == "macropad" else "Pico"
    head = [f"Emulated {name}, CircuitPython {version}", "Target", "Ours", "Baseline"]
    lines = [head, *(row.cells(samples) for row in measured(samples, board))]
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
