"""The firmware as the page starts it, in place of `code.py`, and how the page's parts differ."""

import sys

from firmware.app import App, read_config
from firmware.drivers.hardware import Hardware
from firmware.drivers.port import Port
from firmware.setup.config import Config
from firmware.ui.canvas import Canvas


class _Log(Port):
    """What is written to it goes to the browser's console, but nobody can type on it."""

    present = False


class _Hardware(Hardware):
    """Its screen cannot burn in, nothing in it can be miswired, and its save is stored whole."""

    sleeps = False
    wired = False
    erases_safely = True

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.port = _Log()


def start() -> App:
    return App(_Hardware(read_config()), Canvas(), list(sys.modules))
