"""Makes books, on every core, with a progress bar."""

import os
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

from firmware.engine.search.book import book_name
from host_sim.books.compiler import build_search
from host_sim.books.encode import encode
from host_sim.books.recipes import Recipe, all_recipes
from host_sim.books.search import Search
from host_sim.books.strategy import Strategy

_BAR = "{l_bar}{bar}| {elapsed}<{remaining}"


def make_books(names: Sequence[str], folder: Path) -> None:
    """Search for each book's strategies, write it, and print a line about each."""
    books = {name: [r for r in all_recipes() if book_name(r.rules) == name] for name in names}
    done = {recipe: 0.0 for recipes in books.values() for recipe in recipes}
    work, lock = sum(map(_size, done)), threading.Lock()
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        search = Search(build_search(Path(scratch)))
        bar = stack.enter_context(tqdm(total=work, bar_format=_BAR, smoothing=0, leave=False))
        pool = stack.enter_context(ThreadPoolExecutor(os.cpu_count()))
        stack.callback(search.stop)  # or leaving early would wait for every search

        def run(recipe: Recipe) -> Strategy:
            def show(part: float) -> None:
                with lock:
                    done[recipe] = part
                    bar.update(int(sum(_size(one) * done[one] for one in done)) - bar.n)

            return search.run(recipe, show)

        runs = {recipe: pool.submit(run, recipe) for recipe in done}
        for name, recipes in books.items():
            strategies = {}
            for recipe in recipes:
                strategies[recipe.rules] = runs[recipe].result()
                bar.write(_summary(recipe, strategies[recipe.rules]))
            size = (folder / f"{name}.book").write_bytes(encode(strategies))
            bar.write(f"{name}.book: {size:,} bytes")


def _size(recipe: Recipe) -> int:
    """The recipe's share of the progress bar."""
    codes: int = recipe.rules.colors**recipe.rules.pegs
    return codes


def _summary(recipe: Recipe, strategy: Strategy) -> str:
    rules = recipe.rules
    repeats = "" if rules.repeats else ", no repeats" + " in the secret" * rules.guess_repeats
    standing = f"optimal within {rules.tries} tries" if recipe.margin is None else "best found"
    return (
        f"{rules.pegs} pegs of {rules.colors}{repeats}: {strategy.total:,} guesses for "
        f"{strategy.codes_left:,} secrets, at most {strategy.worst_case} a game ({standing})"
    )
