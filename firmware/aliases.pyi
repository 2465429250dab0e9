"""Names for the type checker alone. The board has no `typing`, and never sees this file."""

from collections.abc import Callable as Callable
from collections.abc import Generator as Generator
from collections.abc import Iterator as Iterator
from collections.abc import Sequence as Sequence
from typing import Any, Protocol, TypeAlias

from firmware.engine.aliases import Row as Row
from firmware.engine.aliases import T as T
from firmware.engine.aliases import Work as Work
from firmware.engine.score import Score as Score

Color: TypeAlias = tuple[int, int, int]
Text: TypeAlias = str | bytes  # bytes are ready-made columns of pixels
Loans: TypeAlias = Sequence[tuple[str, str]]  # see `ui.actions.Keymap`

# Any of the named tuples in `state/journal/records.py`, and any of those that have a game's serial.
Record: TypeAlias = Any
Move: TypeAlias = Any

# A text game. It yields a prompt to be sent the answer, or a number while it thinks.
Dialogue: TypeAlias = Generator[str | int, str, T]

class Store(Protocol):
    def __getitem__(self, where: slice, /) -> bytearray: ...
    def __setitem__(self, where: slice, values: bytes | bytearray, /) -> None: ...
