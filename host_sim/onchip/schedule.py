"""Runs the trials that were asked for, one to a processor."""

import functools
import multiprocessing
import signal
from collections import defaultdict
from collections.abc import Callable, Collection
from pathlib import Path

from tqdm import tqdm

from firmware.engine.rules import Rules, preset
from host_sim.onchip import ChipFailed, Samples
from host_sim.onchip.histories import HARDEST
from host_sim.onchip.trials import baseline, heap, play, thinking
from host_sim.onchip.uf2 import load

_LARGE = (*HARDEST, preset("expert"))
_FOR_A_PICO = (heap.as_a_pico_w, baseline.stock_drivers, baseline.textbook_search)
_FIVE_PEGS = (preset("super"), Rules(5, 7))


def run(
    uf2: Path, groups: Collection[str], games: int, jobs: int
) -> tuple[Samples, list[ChipFailed]]:
    """The samples, and how each trial that gave none has failed."""
    # The longest come first, so that no processor is left waiting at the end.
    trials: list[tuple[set[str], Callable[[Path], Samples]]] = [
        ({"heap"}, heap.with_room_to_spare),
        ({"heap"}, heap.as_a_pico_w),
        ({"source"}, heap.from_source),
        ({"play"}, play.every_screen),
        ({"games"}, functools.partial(heap.game_to_game, games=games)),
        ({"hints"}, thinking.classic_hints),
        *(({"hints"}, functools.partial(thinking.large_hint, rules=one)) for one in _LARGE),
        ({"play"}, thinking.digits_in_a_hint),
        ({"saves"}, play.tidies),
        ({"play", "saves"}, play.new_game),
        ({"play", "saves"}, play.last_try),
        ({"play"}, play.dodged),
        *(({"play"}, functools.partial(play.again_at_once, rules=one)) for one in _FIVE_PEGS),
        ({"books"}, thinking.book_answers),
        ({"hints"}, thinking.slowest_puzzle),
        ({"play"}, baseline.stock_drivers),
        ({"hints"}, baseline.textbook_search),
    ]
    wanted = [trial for among, trial in trials if not among.isdisjoint(groups)]
    if load(uf2).board != "pico":
        wanted = [trial for trial in wanted if trial not in _FOR_A_PICO]
    samples: Samples = defaultdict(list)
    failures: list[ChipFailed] = []
    with (
        multiprocessing.Pool(min(jobs, len(wanted)), _leave_ctrl_c_to_the_parent) as pool,
        tqdm(total=len(wanted), desc="Emulating", unit="trial", smoothing=0, disable=None) as bar,
    ):
        results = pool.imap_unordered(functools.partial(_run_trial, uf2), wanted)
        while True:
            try:
                result = results.next(timeout=1)
            except multiprocessing.TimeoutError:
                bar.refresh()  # a trial takes minutes, so keep the clock moving
                continue
            except StopIteration:
                return samples, failures
            except ChipFailed as failure:
                failures.append(failure)
            else:
                for name, values in result.items():
                    samples[name] += values
            bar.update()


def _run_trial(uf2: Path, trial: Callable[[Path], Samples]) -> Samples:
    return trial(uf2)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
