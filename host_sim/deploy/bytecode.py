"""Compiles modules to the `.mpy` files that CircuitPython loads.

CircuitPython's own compiler is in no package registry, so the usual one is MicroPython's. For
plain Python the two write the same bytes but for the first: `M` there, and `C` here.
"""

import ast
import functools
import os
import re
import subprocess
import tempfile
from pathlib import Path

from host_sim.common.errors import Failure, reason
from host_sim.deploy.imports import module_name

FORMAT = 6  # a file's second byte
NEWEST_CIRCUITPYTHON = 10  # that is known to load this format

_PATIENCE_SECONDS = 30


class NoCompiler(Failure):
    """There is none, or it does not work on this computer."""


class Rejected(Failure):
    """Python that the board's compiler does not take, on that `line`."""

    def __init__(self, name: str, line: int, cause: str) -> None:
        super().__init__(f"{name}, line {line}: {cause}")
        self.line, self.cause = line, cause


class Compiler:
    """An `mpy-cross` that has been seen to work: the one at `program`, or the installed one."""

    def __init__(self, program: str | None = None) -> None:
        self.program = os.path.abspath(program) if program else _installed()
        try:
            header = _run(self.program, "empty.py", b"")
        except Failure as failure:
            raise NoCompiler(str(failure)) from None
        self._is_circuitpythons = header.startswith(b"C")
        self.format = header[1]

    def compile(self, name: str, source: bytes) -> bytes | None:
        """None if this module has to stay source. `name` is its path on the drive."""
        if not self._is_circuitpythons and _is_async(source):  # there the two compilers differ
            return None
        # Tracebacks give the module's name for its file, since the board has that in memory anyway.
        return b"C" + _run(self.program, module_name(name), source)[1:]


def _installed() -> str:
    try:
        import mpy_cross  # late: it is not built for every computer
    except (ImportError, SystemExit):  # it exits if its program is missing
        raise NoCompiler("mpy-cross is not installed on this computer") from None
    if not os.access(mpy_cross.mpy_cross, os.X_OK):
        mpy_cross.fix_perms()
    return str(mpy_cross.mpy_cross)


def _is_async(source: bytes) -> bool:
    return b"async" in source and any(
        isinstance(node, ast.AsyncFunctionDef) for node in ast.walk(ast.parse(source))
    )


@functools.cache
def _run(program: str, name: str, source: bytes) -> bytes:
    try:
        # It gets bare names in a folder of its own: on Windows it cannot open every path.
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "in.py").write_bytes(source)
            ran = subprocess.run(
                [program, "-s", name, "-o", "out.mpy", "in.py"],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_PATIENCE_SECONDS,
            )
            output = Path(folder, "out.mpy")
            compiled = output.read_bytes() if output.exists() else b""
    except OSError as error:
        raise Failure(f"cannot run {program}: {reason(error)}") from None
    except subprocess.TimeoutExpired:
        raise Failure(f"{program} does not finish") from None
    if ran.returncode or len(compiled) < 4 or compiled[0] not in b"CM":
        said = " ".join(ran.stderr.decode(errors="replace").split())[-200:]
        if found := re.search(r"line (\d+)(?:, in \S+)? (\w+Error.*)", said):
            raise Rejected(name, int(found[1]), found[2])
        raise Failure(f"{program} made no bytecode of {name}" + (f": {said}" if said else ""))
    return compiled
