import pytest

from host_sim.bench import Bench
from host_sim.views.live import Live


class WallClock:
    """Stands still until a test moves it."""

    seconds = 0.0

    def __call__(self):
        return self.seconds


@pytest.fixture
def wall():
    return WallClock()


@pytest.fixture
def bench():
    """Its first secret is 6153."""
    bench = Bench(seed=1)
    yield bench
    bench.close()


@pytest.fixture
def other_build():
    """Eight lights and a 3x4 keypad."""
    return Bench(seed=1, settings='MASTERMIND_LIGHTS = 8\nMASTERMIND_COLUMNS = "GP10 GP11 GP12"')


@pytest.fixture
def live(bench, wall):
    return Live(bench, now=wall)


@pytest.fixture
def pad(wall):
    """A MacroPad, live."""
    return Live(Bench(seed=1, board="macropad"), now=wall)
