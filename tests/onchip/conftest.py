import os

import pytest

from host_sim.onchip import Unusable, require_emulator, uf2


@pytest.fixture(scope="session")
def circuitpython():
    """The UF2 that the user has named. A wrong one ends the run, with one line that says why."""
    if not os.environ.get("UF2"):
        pytest.skip("needs CircuitPython for a Pico or MacroPad: make onchip UF2=path/to/it.uf2")
    path = uf2.locate(os.environ["UF2"])
    try:
        uf2.load(path)
        require_emulator()
    except Unusable as reason:
        problem = str(reason)
    else:
        return path
    pytest.exit(problem, returncode=2)


@pytest.fixture(scope="session")
def switch_on(circuitpython):
    from host_sim.onchip.handheld import Handheld  # late: it needs the emulator

    return lambda **options: Handheld(circuitpython, **options)
