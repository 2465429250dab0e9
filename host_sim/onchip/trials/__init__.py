"""The benchmark's trials. Each takes a UF2, starts a handheld of its own and gives its samples."""

from pathlib import Path

# A file such as a builder has, which changes nothing.
SETTINGS = {"settings.toml": b'MASTERMIND_ROTATION = 0\nMASTERMIND_PIXEL_ORDER = "GRB"\n'}


def program(name: str) -> dict[str, bytes]:
    """One of the programs for the chip, as the drive's `code.py`."""
    source = (Path(__file__).parents[1] / "programs" / f"{name}.py").read_bytes()
    return {"code.py": b'import sys; sys.path[:] = "/firmware/lib", "/"; ' + source}
