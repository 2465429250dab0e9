"""Runs the compiled search, and reads the strategies that it prints."""

import subprocess
import threading
from collections.abc import Callable, Iterable
from pathlib import Path

from firmware.engine.search.book import rank_of
from host_sim.books.recipes import Recipe
from host_sim.books.strategy import Strategy
from host_sim.common.errors import Failure


class Search:
    """`run` may be called from several threads at once. `stop` ends every run."""

    def __init__(self, program: Path) -> None:
        self._program = program
        self._stopped = False
        self._running: list[subprocess.Popen[str]] = []
        self._lock = threading.Lock()

    def run(self, recipe: Recipe, report: Callable[[float], None] = lambda done: None) -> Strategy:
        """Return the best strategy found. `report` hears how much is done, from 0 to 1."""
        with self._lock:
            if self._stopped:
                raise Failure("the search was stopped")
            command = [str(self._program), *map(str, _arguments(recipe))]
            process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
            self._running.append(process)
        with process:
            strategy = _read(process.stdout or (), report)
        if process.returncode:
            raise Failure(f"the search ended early, with status {process.returncode}")
        if not strategy:
            raise Failure(f"found no strategy that always wins by guess {recipe.rules.tries}")
        return strategy

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for process in self._running:
                process.kill()


def _arguments(recipe: Recipe) -> list[int]:
    """As c/search.c takes them."""
    rules, margin, opening = recipe
    rank = rank_of(rules, int(opening)) if opening else -1
    return [
        *map(int, rules.fields[:5]),
        rules.variant.number,
        -1 if margin is None else margin,
        rank,
    ]


def _read(lines: Iterable[str], report: Callable[[float], None]) -> Strategy | None:
    path: list[Strategy] = []  # from the opening to the latest move
    for line in lines:
        if not line.endswith("\n"):  # cut short
            break
        kind, *numbers = line.split()
        if kind == "done":
            report(int(numbers[0]) / 1000)
            continue
        depth, score, guess, codes_left = map(int, numbers)
        path[depth:] = [Strategy(guess, codes_left, {})]
        if depth:
            path[-2].replies[score] = path[-1]
    return path[0] if path else None
