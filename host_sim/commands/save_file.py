"""Keeps the simulated board's flash in a file."""

import contextlib
import os
import stat
from collections.abc import Iterator
from pathlib import Path

import filelock
import platformdirs

from host_sim.commands.streams import complain
from host_sim.common.errors import Failure, WrongCall, reason
from host_sim.common.files import write_whole
from host_sim.parts.flash import BLANK, SIZE, Flash


def usual_path() -> Path:
    return platformdirs.user_data_path("mastermind", appauthor=False) / "save.nvm"


@contextlib.contextmanager
def saved_flash(path: Path) -> Iterator[Flash]:
    """A flash that writes through to `path`, which no other simulator can use meanwhile."""
    path = Path(os.path.realpath(path))  # which, unlike `resolve`, gets through a loop of links
    # Some versions of filelock empty the file, so it has a name that nobody else would give one.
    lock = filelock.FileLock(f"{path}.mastermind.lock", blocking=False)
    with contextlib.ExitStack() as held:
        try:
            _read(path)  # so that nothing is put beside a file that is refused
            held.enter_context(lock)
            flash = Flash(_read(path))
            write_whole(path, bytes(flash.data))
        except filelock.Timeout:
            raise Failure(f"{path} is in use by another simulator") from None
        except OSError as error:
            raise WrongCall(f"cannot keep a save in {path}: {reason(error)}") from None

        def write_through(image: bytes) -> None:
            try:
                write_whole(path, image)
            except OSError as error:  # the next write holds everything, and may get through
                complain(f"mastermind: could not save to {path}: {reason(error)}")

        flash.on_write = write_through
        yield flash


def _read(path: Path) -> bytes:
    try:
        found = path.stat()
    except FileNotFoundError:
        return BLANK
    if not stat.S_ISREG(found.st_mode) or found.st_size not in (0, SIZE):
        raise WrongCall(
            f"{path} is not a save, which is a file of {SIZE:,} bytes; it is left alone"
        )
    return path.read_bytes() or BLANK
