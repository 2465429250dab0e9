"""Writes files so that they are whole or unchanged, whenever the laptop stops."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path

DRAFTS = "mastermind-*.tmp"  # only a power cut, or a drive pulled out, leaves one behind


def write_whole(path: Path, content: bytes) -> None:
    """Touches no other file: the draft gets a name that nothing has."""
    draft = path.with_name(DRAFTS.replace("*", secrets.token_hex(4)))
    file = open(draft, "xb")  # noqa: SIM115 (outside the `try`, which removes only our own draft)
    try:
        with file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # the file is new, or the drive has no modes
            shutil.copymode(path, draft)
        os.replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
