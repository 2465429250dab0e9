"""The game in one file, for someone with no Python. The same source gives the same bytes."""

import io
import zipfile
from collections.abc import Mapping

from host_sim.deploy import fat, manifest, uf2
from host_sim.deploy.ownership import BOOT, GUEST_BOOT, GUEST_START, START
from host_sim.deploy.payload import LICENSES

# CircuitPython puts these on a drive that it formats. The hidden ones keep macOS and Linux from
# filling it with an index and a trash can.
_EMPTY_FILES = (
    *(".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000"),
    "settings.toml",
)
_CIRCUITPYTHON_NOTICE = """
CircuitPython {version}, which came in the same UF2 file, is unchanged. It is under the MIT
License, and has parts under others. Its source and notices are at
https://github.com/adafruit/circuitpython/tree/{version}
"""


def as_zip(files: Mapping[str, bytes]) -> bytes:
    """To unpack onto CIRCUITPY. With the manifest, a later `deploy` knows the files for its own."""
    # With these, it can also go beside the owner's program, as MASTERMIND.txt tells.
    files = {**files, GUEST_BOOT: files[BOOT], GUEST_START: files[START]}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in _with_manifest(files).items():
            # Stored, with no date and one system's marks: zlib's output differs between builds.
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content)
    return packed.getvalue()


def as_uf2(files: Mapping[str, bytes], circuitpython: uf2.Image) -> bytes:
    """CircuitPython and a whole new drive. The nvm between them is not written."""
    notice = _CIRCUITPYTHON_NOTICE.format(version=circuitpython.board.version).encode()
    contents = _with_manifest({**files, LICENSES: files[LICENSES] + notice})
    drive = fat.image(contents | dict.fromkeys(_EMPTY_FILES, b""), circuitpython.drive_size)
    return uf2.pack({0: circuitpython.flash, uf2.DRIVE_AT: drive})


def _with_manifest(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The spare file stays first, where it is most likely to be stored in one piece."""
    return {manifest.SPARE: files[manifest.SPARE], manifest.NAME: manifest.describe(files), **files}
