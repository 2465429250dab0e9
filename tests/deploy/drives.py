"""Folders that stand for a board's drive."""

import builtins
import hashlib
import io
import json
import os

import pytest

MANIFEST = "firmware/deployed.json"
HISTORY = "firmware/history.json"
SPARE = "firmware/spare.bin"
PICO = "Raspberry Pi Pico with rp2040"


def contents(folder):
    """Each file but the note of backups, which `everything` has too."""
    found = everything(folder)
    return {name: data for name, data in found.items() if data is not None and name != HISTORY}


def everything(folder):
    """With None for each folder."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.read_bytes() if path.is_file() else None for name, path in paths.items()}


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if data is None:
            (folder / name).mkdir(exist_ok=True)
        else:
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


def watched(action, look):
    """Calls `look` wherever a cut could fall: after each change that the drive is asked for."""

    def then_look(call, changes=lambda *_, **__: True):
        def looking(*arguments, **options):
            result = call(*arguments, **options)
            if changes(*arguments, **options):
                look()
            return result

        return looking

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "rename", "unlink", "remove", "mkdir", "rmdir", "fsync"):
            patch.setattr(os, name, then_look(getattr(os, name)))
        opener = then_look(io.open, lambda file, mode="r", *_, **__: "r" not in mode)
        patch.setattr(builtins, "open", opener)
        patch.setattr(io, "open", opener)
        action()


def cuts_of(folder, action):
    """Each state in which a cut could leave the drive."""
    cuts = []
    watched(action, lambda: cuts.append(everything(folder)))
    return [one for at, one in enumerate(cuts) if one not in cuts[:at]]
