"""The deployed firmware under real CircuitPython on an emulated RP2040: see docs/performance.md.

The emulator is an optional extra. This file, `uf2` and `report` work without it.
"""

from importlib.util import find_spec

Samples = dict[str, list[float]]  # what has been measured, by name


class Unusable(Exception):
    """The chip cannot be emulated. The message says why, in one line."""


class ChipFailed(Exception):
    """The program on the chip crashed, or what was waited for never came."""


def require_emulator() -> None:
    if not find_spec("rp2040py"):
        raise Unusable("rp2040py is not installed. Run: python -m pip install '.[onchip]'")
