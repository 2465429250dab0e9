"""The list of what was deployed. A file that no longer matches it is somebody's work."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

NAME = "firmware/deployed.json"
# The board writes a copy of its save into this file, so it is the game's whatever it holds.
SPARE = "firmware/spare.bin"

# The list is on a drive that anyone can write to, so it is believed only about these places.
_OURS = re.compile(
    r"(boot|code|mastermind)\.py|MASTERMIND\.txt|firmware(/\w+)+\.\w+"
    r"|safemode\.py|README\.txt|lib/\w+\.(py|mpy|txt)",  # version 3 wrote these
    re.ASCII,
)


def describe(files: Mapping[str, bytes]) -> bytes:
    digests = {name: digest(data) for name, data in files.items() if name != SPARE}
    return json.dumps(digests, indent=0).encode()


def read(folder: Path) -> dict[str, str]:
    """Each listed path with its SHA-256. A damaged list counts as none."""
    try:
        listed = json.loads((folder / NAME).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    if not isinstance(listed, dict):
        return {}
    return {
        name: str(checksum)
        for name, checksum in listed.items()
        if _OURS.fullmatch(name)
        and name.lower() not in (NAME, SPARE)
        and not is_linked(folder, name)
    }


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_linked(folder: Path, name: str) -> bool:
    return Path(os.path.realpath(folder / name)) != Path(os.path.realpath(folder), name)
