"""These tests need only pytest and Hypothesis, so they import nothing of `host_sim`."""

import pytest


@pytest.fixture
def benches_switched_off():
    """Stands in for the fixture of that name, which would import the simulator."""
