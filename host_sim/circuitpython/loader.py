"""Runs the files of a CIRCUITPY drive with a module table of their own.

So nothing in RAM outlives a power cut, several boards can run in one process, and the
firmware's `time`, `os` and `sys` are the chip's while the laptop's stay untouched.
"""

import builtins
import functools
import importlib.util
import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from types import CodeType, ModuleType
from typing import IO, Any

from host_sim.common.sources import LIB

from . import spare_file
from .chip import RUNNING, SerialInterrupt


@functools.cache
def _folders(names: tuple[str, ...]) -> set[str]:
    return {str(one) for name in names for one in PurePosixPath(name).parents} - {"."}


class Loader:
    def __init__(self, files: Mapping[str, Path], modules: dict[str, Any], settings: bytes) -> None:
        self._files, self._modules, self._settings = files, modules, settings
        self._folders = _folders(tuple(files))
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            "open": self._open,
            "KeyboardInterrupt": SerialInterrupt,
        }
        modules["os"].stat = self._stat

    def run(self, filename: str) -> None:
        self._execute(ModuleType("__main__"), self._files[filename.removeprefix("/")], filename)

    def _stat(self, path: str | bytes) -> os.stat_result:
        name = os.fsdecode(path)
        return self._files.get(name[1:], Path(name)).stat()

    def _import(
        self,
        name: str,
        scope: Mapping[str, Any] | None = None,
        _: object = None,
        fromlist: Sequence[str] | None = None,
        level: int = 0,
    ) -> object:
        if level and scope:
            name = importlib.util.resolve_name("." * level + name, scope["__package__"])
        module = self._load(name)
        if module is None:
            return __import__(name, fromlist=fromlist or ())
        for item in fromlist or ():
            if item != "*" and not hasattr(module, item):
                self._load(f"{name}.{item}")
        return module if fromlist else self._load(name.partition(".")[0])

    def _load(self, name: str) -> object | None:
        """The module from the drive or the chip, or None if it is Blinka's or Python's."""
        if name not in self._modules:
            stem = name.replace(".", "/")
            spellings = f"{stem}.py", f"{stem}/__init__.py", f"{LIB}{stem}.py"
            path = next((self._files[one] for one in spellings if one in self._files), None)
            is_package = stem in self._folders  # as on the board, with or without an __init__.py
            parent_name, _, leaf = name.rpartition(".")
            if path is None and not is_package:
                if name.partition(".")[0] in self._folders:  # the laptop's own copy is no help
                    raise ImportError(f"no module named '{name}'")
                return None
            parent = self._load(parent_name) if parent_name else None
            module = self._modules[name] = ModuleType(name)
            module.__package__ = name if is_package else parent_name
            if is_package:
                module.__path__ = []
            try:
                if path:
                    self._execute(module, path)
            except BaseException:
                del self._modules[name]
                raise
            if parent:
                setattr(parent, leaf, module)
        found: object = self._modules[name]
        return found

    def _execute(self, module: ModuleType, path: Path, called: str = "") -> None:
        vars(module).update(__builtins__=self._builtins, __file__=called or str(path))
        exec(_compiled(path), vars(module))

    def _open(self, path: str, mode: str) -> IO[Any]:
        if path == "/settings.toml":
            return io.BytesIO(self._settings)
        if path == spare_file.PATH:
            return spare_file.SpareFile(RUNNING.get(), mode)
        return open(self._files.get(path.removeprefix("/"), path), mode)


@functools.cache
def _compiled(path: Path) -> CodeType:
    return compile(path.read_bytes(), path, "exec")
