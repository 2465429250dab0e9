"""Fixtures import the simulator only when they are used, so that tests/engine runs without it."""

import gc
import io
import random
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure():
    gc.set_threshold(200_000)  # at the usual 700, collecting garbage takes a seventh of the time


def pytest_collection_finish():
    gc.freeze()  # what is loaded by now stays, so no collection need walk through it


@pytest.fixture(autouse=True)
def benches_switched_off(monkeypatch):
    """Python cannot free a bench that is left on, and thousands of them slow every later test."""
    from host_sim.bench import Bench

    benches, power_on = set(), Bench.powercut
    monkeypatch.setattr(Bench, "powercut", lambda bench: benches.add(bench) or power_on(bench))
    yield
    for bench in benches:
        bench.close()


@pytest.fixture
def device():
    """A new handheld at its welcome screen."""
    from host_sim.bench import Bench

    return Bench(seed=1)


@pytest.fixture
def game(device):
    """A handheld in a classic game whose secret is 5616."""
    device.press("D4123#")
    return device


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def mastermind(monkeypatch, capsys, tmp_path):
    """Runs the command, with `typed` piped in. Its fresh secrets are seeded too."""
    from host_sim import cli
    from host_sim.bench import Bench
    from host_sim.commands import save_file

    fresh = random.Random(0).getrandbits

    def bench(kit, seed, **options):
        return Bench(kit, seed=fresh(31) if seed is None else seed, **options)

    monkeypatch.setattr("host_sim.commands.simulate.Bench", bench)
    monkeypatch.setattr("secrets.randbits", fresh)
    monkeypatch.setattr(save_file, "usual_path", lambda: tmp_path / "data" / "save.nvm")

    def run(*words, typed=b""):
        data = typed.encode() if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        return Ran(cli.main([str(word) for word in words]), *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def bundled_files(tmp_path_factory):
    """What `deploy` compiles, as `files` for a Bench."""
    from host_sim.deploy.payload import bundled, used_files
    from tests.deploy.drives import put

    contents = bundled({name: path.read_bytes() for name, path in used_files().items()})
    folder = put(tmp_path_factory.mktemp("bundled"), contents)
    return {name: folder / name for name in contents}
