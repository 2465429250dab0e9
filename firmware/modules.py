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
    for name in list(set(sys.modules) - set(kept)):
        is_package = hasattr(sys.modules[name], "__path__")
        if name.startswith("firmware.") and not is_package:
            package, _, leaf = name.rpartition(".")
            delattr(sys.modules[package], leaf)
            del sys.modules[name]
