"""Names for the type checker alone. The board has no `typing`, and never sees this file."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from .score import Score

T = TypeVar("T")

# A guess with its score.
Row: TypeAlias = tuple[int, Score]

# Long work, cut into slices of a few milliseconds. It yields the percent done and returns a T.
Work: TypeAlias = Generator[int, None, T]
