"""The heap, as far as the bench can see it. `make bench` measures the real one."""

import struct
import tracemalloc

import pytest

from host_sim.bench import Bench
from host_sim.circuitpython import builtin


def test_it_is_grown_once_with_the_collector_off_and_the_collector_comes_back_on(monkeypatch):
    calls, make = [], builtin.modules

    def watched(chip):
        modules = make(chip)
        modules["gc"].disable = lambda: calls.append("off")
        modules["gc"].enable = lambda: calls.append("on")
        return modules

    monkeypatch.setattr(builtin, "modules", watched)
    Bench().press("#1122#C")
    assert calls == ["off", "on"]


def test_no_collection_interrupts_a_tune(game):
    game.press("5616")
    before = game.chip.collections
    game.press("#")
    assert game.chip.collections == before
    game.wait(2000)
    assert game.chip.collections == before + 1


def test_growing_claims_about_140_kb_and_then_gives_it_back(monkeypatch):
    sizes, make = [], builtin.modules

    def watched(chip):
        modules = make(chip)
        modules["gc"].disable = tracemalloc.start
        modules["gc"].enable = lambda: sizes.append(tracemalloc.get_traced_memory()[0])
        modules["gc"].collect = lambda: (
            sizes.append(tracemalloc.get_traced_memory()[0]),
            tracemalloc.stop(),
        )
        return modules

    monkeypatch.setattr(builtin, "modules", watched)
    Bench().press("D")
    tracemalloc.stop()
    claimed, kept = (size * 4 // struct.calcsize("P") for size in sizes[:2])  # as on the chip
    assert claimed == pytest.approx(140_000, rel=0.05)
    assert kept < claimed / 2
