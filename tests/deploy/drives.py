"""Folders that stand for a board's drive."""

import hashlib
import json
from pathlib import Path

MANIFEST = "firmware/deployed.json"
SPARE = "firmware/spare.bin"
PICO = "Raspberry Pi Pico with rp2040"


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def board(folder, version="10.2.1", model=PICO):
    banner = f"Adafruit CircuitPython {version} on 2026-05-13; {model}\r\nBoard ID:x\r\n"
    return put(folder, {"boot_out.txt": banner.encode()})


def listed(files):
    """With the manifest that every version of `deploy` has written."""
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    digests.pop(SPARE, None)
    return files | {MANIFEST: json.dumps(digests, indent=0).encode()}
