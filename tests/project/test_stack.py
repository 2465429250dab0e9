"""The chip's stack is small, and a laptop would never notice a call too many."""

import contextlib
import inspect
import sys

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from tests.model.monkey import OPENINGS, Monkey

# CircuitPython 9 has 1,536 bytes for them, and has been seen to run out at the 22nd.
MOST_CALLS = 19
MATCH = "D31234##1234#"  # its first game ends, and a match's records take the most calls to save
OURS = {str(path) for path in drive_files().values()}


def calls_under_way(frame):
    """A generator's frame is on the heap, and does not count."""
    codes = []
    while frame:
        codes.append(frame.f_code)
        frame = frame.f_back
    return [
        code.co_name
        for code in reversed(codes)
        if code.co_filename in OURS and not code.co_flags & inspect.CO_GENERATOR
    ]


@contextlib.contextmanager
def the_stack_held():
    deepest = []

    def note(frame, event, _):
        if event == "call" and frame.f_code.co_filename in OURS:
            deepest[:] = max(deepest, calls_under_way(frame), key=len)

    sys.setprofile(note)
    try:
        yield
    finally:
        sys.setprofile(None)
    assert 0 < len(deepest) <= MOST_CALLS, " ".join(deepest)


@pytest.mark.parametrize(
    ("before", "keys"),
    [
        ("D4123#5616#", "#"),
        ("", "D1"),
        ("", "D9"),
        ("", "D4123#"),
        ("", "D52"),
        ("", "D556"),
        ("", "D55116"),
        ("D4123#", "5616#"),
        ("D4123#1122#", "D1#"),
        ("D4123#1122#", "C"),
        ("D4123#1122#", "D04#"),
        ("D2", "11#"),
        ("D3", "1234#"),
    ],
)
def test_a_save_with_an_erase_in_place_fits_the_stack(before, keys):
    device = Bench(seed=1)
    device.press(MATCH + "D1#" + before)
    journal = device.modules["firmware.state.journal.writing"].Journal
    journal.is_short = True
    device.modules["firmware.drivers.hardware"].Hardware.erases_safely = True
    erases = device.kit.flash.erases
    with the_stack_held():
        device.press(keys, hold=20, gap=20)
        device.wait(60)
    assert device.kit.flash.erases > erases


@pytest.mark.parametrize(("seed", "opening"), list(enumerate(OPENINGS.values())), ids=OPENINGS)
def test_so_does_random_play_in_each_mode(seed, opening):
    monkey = Monkey(seed)
    with the_stack_held():
        monkey.type(opening)
        while monkey.counts["keys"] < 40:
            monkey.move()
