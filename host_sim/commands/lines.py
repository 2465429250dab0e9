"""Lines of input, in UTF-8 with or without its mark, and of whatever length they come."""

import io
import sys
from collections.abc import Iterator
from typing import BinaryIO

from firmware.console.typed import LINE_LIMIT, UNDECODED
from host_sim.common.errors import WrongCall


def standard_input() -> BinaryIO:
    return sys.stdin.buffer if sys.stdin else io.BytesIO()


def read_lines(source: BinaryIO) -> Iterator[str]:
    """The lines of a file, which is refused at the first one that is not UTF-8."""
    for number, line in enumerate(typed_lines(source), 1):
        if UNDECODED in line or "\0" in line:
            raise WrongCall(f"line {number} is not UTF-8: save the file as UTF-8")
        yield line


def typed_lines(source: BinaryIO) -> Iterator[str]:
    """Each line without its end. One over the limit is cut just past it, and the rest skipped.

    Bytes that are not UTF-8 become UNDECODED, so that a game can refuse that line and go on.
    """
    text = io.TextIOWrapper(source, "utf-8-sig", errors="replace")
    try:
        while line := text.readline(LINE_LIMIT + 1):
            yield line.removesuffix("\n")
            while line and not line.endswith("\n"):
                line = text.readline(1 << 16)
            if not line:
                return
    finally:
        if not source.closed:
            text.detach()
