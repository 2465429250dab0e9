"""Finds the files that a pulled cable has cut short. To import such bytecode would hang the chip.

This file stays source on the drive, since source that is cut short only raises an error.
"""

import os
import sys

_SIZE = 6  # in what `os.stat` gives


def cut_files() -> list[str]:
    try:
        with open("/firmware/sizes.txt", "rb") as listing:  # only a drive with bytecode has one
            words = listing.read().split()  # as bytes, which the chip splits far faster than text
    except OSError:
        return []
    cut = []
    for at in range(1, len(words), 2):
        path, size = words[at - 1], int(words[at])
        try:
            if os.stat(path)[_SIZE] < size:
                cut.append(path.decode())
        except OSError:
            pass  # importing a missing file raises an error, which does no harm
    return cut


def bar_cut_files() -> list[str]:
    """Gives the notices to start with. Raises EOFError, with a path, if `distress` can say so."""
    cut = cut_files()
    for path in cut:
        name = path[1:-4].replace("firmware/lib/", "").replace("/", ".")
        sys.modules[name] = False  # type: ignore[assignment]
    if cut and "/firmware/distress.mpy" not in cut:
        raise EOFError(cut[0])
    return [f"{path} is cut short. Copy the game to the board again." for path in cut]
