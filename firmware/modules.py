"""Loads the firmware's modules by name, and forgets them to get their memory back."""

import sys


def load(module: str, name: str) -> object:
    """Does `from module import name`."""
    loaded = __import__(module, None, None, (name,))
    if not hasattr(loaded, name):
        raise ImportError(f"{module} has no {name}")
    return getattr(loaded, name)


def forget_all_but(kept: list[str]) -> None:
    """A module that is still in use lives on, but only for those that use it."""
    for name in [name for name in sys.modules if name not in kept]:
        is_a_package = hasattr(sys.modules[name], "__path__")
        if name.startswith("firmware.") and not is_a_package:
            package, _, leaf = name.rpartition(".")
            delattr(sys.modules[package], leaf)
            del sys.modules[name]
    # An import that runs out of memory leaves its module, up to 8 kB, in an unused slot of the
    # chip's table. Only a new table lets go of it.
    loaded = sys.modules.copy()
    sys.modules.clear()
    sys.modules.update(loaded)
