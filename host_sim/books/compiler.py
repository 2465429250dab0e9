"""Builds the search, which is in C: in Python it would take days."""

import subprocess
import sys
from pathlib import Path

from host_sim.common.errors import Failure

_SOURCE = Path(__file__).with_name("c") / "search.c"
# The system's own, or else the one that the `books` extra installs.
COMPILERS = (("cc", "-march=native"), (sys.executable, "-m", "ziglang", "cc"))


def build_search(folder: Path) -> Path:
    """Return the program, made in `folder` for this computer's processor."""
    program = folder / ("search.exe" if sys.platform == "win32" else "search")
    complaint = ""
    for compiler in COMPILERS:
        command = [*compiler, "-O3", str(_SOURCE), "-o", str(program)]
        try:
            built = subprocess.run(command, capture_output=True, text=True, errors="replace")
        except OSError:
            continue
        if built.returncode == 0:
            return program
        errors = [line for line in built.stderr.splitlines() if "error" in line]
        complaint = complaint or "".join(errors[:1])
    if complaint:
        raise Failure(f"cannot compile the search: {complaint}")
    raise Failure("the search needs a C compiler: pip install -e '.[books]'")
