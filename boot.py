"""Tidies the Mastermind save, before USB starts: only now can a program write to the drive.

There is no drive until this ends, so it must end, whatever has become of the firmware. It prints
nothing, since CircuitPython would write that to the drive.
"""

import microcontroller


def _is_due() -> bool:
    """The save is over half full, or the spare file is marked as in use: see firmware/tidy.py."""
    with open("/firmware/spare.bin", "rb") as spare:
        spare.seek(8192)
        return spare.read(4) == b"MMND" or microcontroller.nvm[2048:] != b"\xff" * 2048  # type: ignore[index]


try:
    if _is_due() and microcontroller.cpu.reset_reason != microcontroller.ResetReason.WATCHDOG:
        from firmware.cut_files import cut_files

        if not cut_files():
            from watchdog import WatchDogMode

            _dog = microcontroller.watchdog  # ends an edited firmware's endless loop
            assert _dog
            _dog.timeout, _dog.mode = 8, WatchDogMode.RESET
            try:
                from firmware.tidy import tidy

                tidy(_dog.feed)
            finally:
                _dog.mode = None
except Exception:
    pass  # the game is gone, or `code.py` will say what is wrong with it
