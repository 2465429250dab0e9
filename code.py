"""Starts the Mastermind handheld."""

import os
import sys


def _cut_short() -> list[str]:
    """Finds the files that a pulled cable has cut short, and bars them: an import would hang."""
    try:
        with open("/firmware/sizes.txt", "rb") as listing:  # only a drive with bytecode has one
            words = listing.read().split()  # as bytes, which the chip splits far faster than text
    except OSError:
        return []
    cut = []
    for at in range(2, len(words), 3):
        try:
            if os.stat(words[at - 2])[6] < int(words[at - 1]):
                path, start = words[at - 2].decode(), words[at].decode()
                with open(path, "rb") as file:
                    if start.startswith(file.read(8).hex()):  # or else it is another file
                        cut.append(path)
                        name = path[1:-4].replace("lib/", "").replace("/", ".")
                        sys.modules[name] = False  # type: ignore[assignment]
        except OSError:
            pass  # its owner may have put a .py in its place
    return cut


if __name__ == "__main__":
    try:
        _cut = _cut_short()
        if _cut and "firmware.distress" not in sys.modules:
            raise EOFError(_cut[0])
        from firmware.app import run

        run([f"{path} is cut short. Copy the game to the board again." for path in _cut])
    except Exception as error:
        from firmware.distress import signal

        signal(error)
else:
    # On a laptop this file hides the standard library's `code`, which pdb and pytest import.
    # Step aside and let them have that one.
    import importlib.util

    _path = os.path.join(os.path.dirname(os.__file__), "code.py")
    _spec = importlib.util.spec_from_file_location(__name__, _path)
    assert _spec and _spec.loader
    sys.modules[__name__] = importlib.util.module_from_spec(_spec)
    _spec.loader.exec_module(sys.modules[__name__])
