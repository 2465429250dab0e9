"""Starts the Mastermind handheld."""

import os
import sys

if __name__ == "__main__":
    sys.path[:] = "/firmware/lib", "/"  # the game's own drivers, and never those in lib/
    try:
        from firmware.cut_files import bar_cut_files

        notices = bar_cut_files()
        from firmware.app import run

        run(__file__, notices)
    except Exception as error:
        from firmware.distress import signal

        signal(error)
else:
    # On a laptop this file hides the standard library's `code`, which pdb and pytest import.
    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), "rb") as _hidden:
        exec(_hidden.read())
