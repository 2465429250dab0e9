"""Finds out, once at power-on, which pins this board brings out and what is on them."""

import board
import microcontroller

from firmware.setup.boards import configure
from firmware.setup.config import LIMIT, Config


def read_config() -> Config:
    config = configure(_read("/settings.toml"), _names(), board.board_id.lower())
    if _read("/settings.toml.txt"):  # as Notepad and TextEdit like to name it
        config.problems.append("For it to be read, rename settings.toml.txt to settings.toml.")
    return config


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            # In two reads, since a read claims all the memory that it is asked for.
            start = file.read(512)
            return start + file.read(LIMIT) if len(start) == 512 else start
    except OSError:
        return b""


def _names() -> dict[str, int]:
    """The board's name for each pin, with its number on the chip."""
    # Through __dict__, since dir() takes the chip 15 ms.
    on_chip = microcontroller.pin.__dict__.items()  # type: ignore[attr-defined]
    numbers = {id(pin): int(name[4:]) for name, pin in on_chip if name.startswith("GPIO")}
    named = [(name, numbers.get(id(pin), -1)) for name, pin in board.__dict__.items()]
    return {name: number for name, number in named if number >= 0}
