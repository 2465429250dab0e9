"""Standard output and standard error, which may be closed, full, or unable to show a peg."""

import contextlib
import io
import os
import sys
from typing import TextIO


def prepare() -> None:
    """After this, neither stream is None, and each takes any text."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # it was closed before the program began
            stream = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            # For a file or a pipe, Windows would pick an encoding that has no pegs.
            piped = name == "stdout" and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if piped else None, errors="replace")


def complain(message: str) -> None:
    """Writes a line to standard error, if that can be done at all."""
    with contextlib.suppress(OSError):
        print(message, file=sys.stderr)


def finish(stream: TextIO) -> None:
    """Drops what cannot be written, or Python would try again as it exits, and report that."""
    try:
        stream.flush()
    except OSError:
        with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
