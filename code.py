"""Starts the Mastermind handheld."""

if __name__ == "__main__":
    try:
        from firmware.app import run

        run()
    except Exception as error:
        from firmware.distress import signal

        signal(error)
else:
    # On a laptop this file hides the standard library's `code`, which pdb and pytest import.
    # Step aside and let them have that one.
    import importlib.util
    import os
    import sys

    _path = os.path.join(os.path.dirname(os.__file__), "code.py")
    _spec = importlib.util.spec_from_file_location(__name__, _path)
    assert _spec and _spec.loader
    sys.modules[__name__] = importlib.util.module_from_spec(_spec)
    _spec.loader.exec_module(sys.modules[__name__])
