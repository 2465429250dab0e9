"""A board's drive as the laptop sees it. Each change reaches the board before the next begins."""

import contextlib
import errno
import itertools
import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path, PurePosixPath

from host_sim.common.errors import reason
from host_sim.common.files import DRAFTS, write_whole

_CAUSES = {errno.ENOSPC: "it is full", errno.EROFS: "it is read-only"}


class Drive:
    """Takes paths as the board spells them, such as `firmware/app.mpy`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def free(self) -> int:
        return shutil.disk_usage(self.folder).free

    def holds(self, name: str) -> bool:
        return os.path.lexists(self.folder / name)

    def is_folder(self, name: str) -> bool:
        return os.path.isdir(self.folder / name)

    def read(self, name: str) -> bytes | None:
        """None unless it is a file."""
        path = self.folder / name
        return path.read_bytes() if os.path.isfile(path) else None

    def files_like(self, *patterns: str) -> list[str]:
        return self._names(path for pattern in patterns for path in self.folder.glob(pattern))

    def litter(self, names: Collection[str]) -> list[str]:
        """The drafts of a deploy that was cut off, and what a Mac has put beside these files."""
        folders = folders_of(names)
        places = {DRAFTS, f"firmware/**/{DRAFTS}", *(f"{one}/{DRAFTS}" for one in folders)}
        attributes = [_attributes(self.folder / name) for name in {*names, *folders} - {"lib"}]
        return self.files_like(*places) + self._names(attributes)

    def write(self, name: str, content: bytes) -> None:
        path = self.folder / name
        for parent in reversed(Path(name).parents[:-1]):
            if not os.path.isdir(self.folder / parent):
                (self.folder / parent).mkdir()
                _settle(self.folder / parent)
        write_whole(path, content)
        _settle(path)

    def remove(self, name: str) -> None:
        (self.folder / name).unlink(missing_ok=True)
        _settle(self.folder / name)
        self.prune([name])

    def prune(self, names: Iterable[str]) -> None:
        """Removes their folders if those are empty: a folder may hide a module of its name."""
        for folder in sorted(folders_of(names) - {"lib"}, reverse=True):
            with contextlib.suppress(OSError):
                (self.folder / folder).rmdir()
                _settle(self.folder / folder)

    def rename(self, name: str, new_name: str) -> None:
        """In one step, even if a file has that name."""
        self._move_attributes(name, new_name)
        os.replace(self.folder / name, self.folder / new_name)
        _flush((self.folder / name).parent)

    def back_up(self, name: str, backup: str, keep: bool = False) -> None:
        """With `keep`, a file is copied and not renamed: a board with no program is dark."""
        content = self.read(name) if keep else None
        if content is None:
            self.rename(name, backup)
        else:
            self.write(backup, content)
            self._move_attributes(name, backup)

    def backup_name(self, name: str) -> str:
        """The first that is free."""
        return next(one for one in _backup_names(name) if not self.holds(one))

    def backups_of(self, name: str) -> list[str]:
        """The oldest first."""
        return list(itertools.takewhile(self.holds, _backup_names(name)))

    def cannot_read(self, error: OSError) -> str:
        return f"cannot read {error.filename or self.folder}: {reason(error)}"

    def cannot_write(self, error: OSError) -> str:
        return f"cannot write to {self.folder}: {_CAUSES.get(error.errno or 0, reason(error))}"

    def _move_attributes(self, name: str, new_name: str) -> None:
        with contextlib.suppress(OSError):
            os.replace(_attributes(self.folder / name), _attributes(self.folder / new_name))

    def _names(self, paths: Iterable[Path]) -> list[str]:
        files = filter(os.path.isfile, paths)
        return sorted({path.relative_to(self.folder).as_posix() for path in files})


def folders_of(names: Iterable[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}


def _backup_names(name: str) -> Iterator[str]:
    return (f"{name}.bak{number or ''}" for number in itertools.count())


def _attributes(path: Path) -> Path:
    """macOS can put these 4 kB beside each file, which would soon fill a Pico W's drive."""
    return path.with_name(f"._{path.name}")


def _settle(path: Path) -> None:
    with contextlib.suppress(OSError):
        _attributes(path).unlink()
    _flush(path.parent)


def _flush(folder: Path) -> None:
    """Or the laptop may hold a change of names back, and write it in another order."""
    with contextlib.suppress(OSError):  # Windows opens no folder, and writes to a board at once
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
