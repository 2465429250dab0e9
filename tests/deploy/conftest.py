import os

import pytest

from host_sim.common.sources import drive_files
from host_sim.deploy.payload import payload
from tests.deploy.drives import board


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture
def drive(tmp_path):
    return board(tmp_path / "CIRCUITPY")


@pytest.fixture
def small(monkeypatch, bytecode):
    """A game of a few files, for the tests to which its size is nothing."""
    names = ("boot.py", "code.py", "firmware/lib/neopixel.py")
    files = {name: drive_files()[name] for name in names}
    files["firmware/part/one.py"] = files["boot.py"]
    monkeypatch.setattr("host_sim.deploy.payload.used_files", lambda: files)


@pytest.fixture(scope="session")
def bytecode():
    pytest.importorskip("mpy_cross", reason="mpy-cross is not built for this computer")
    return payload()


@pytest.fixture(scope="session")
def source():
    return payload(source=True)
