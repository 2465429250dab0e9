"""Makes the image of a CIRCUITPY drive: FAT12, laid out as CircuitPython formats a Pico's.

The `fatfs-ng` package can set neither a label nor the dates, and a bundle needs both: the drive
must be called CIRCUITPY, and the same files must give the same bytes.
"""

import itertools
import re
import struct
from collections.abc import Mapping

from host_sim.common.errors import Failure

_SECTOR = 512
_MOST_CLUSTERS = 4084  # with more, a drive is taken for FAT16
_LABEL = b"CIRCUITPY  "
_ROOT_ENTRIES = 512
_ENTRY = struct.Struct("<11sBB3xH6xHHI")  # name, kind, case, two dates, first cluster, size
_DATE = (2020 - 1980) << 9 | 1 << 5 | 1
_FILE, _FOLDER, _VOLUME, _LONG_NAME = 0x20, 0x10, 0x08, 0x0F
_LOWER_CASE = 0x18
_FIRST_CLUSTER, _END = 2, 0xFFF

_Tree = dict[str, "_Tree | bytes"]


class Full(Failure):
    """The files do not fit."""


def room(content: bytes, cluster: int = _SECTOR) -> int:
    """A file takes whole clusters. On the drives of the Pico and the Pico W, each is one sector."""
    return -(-len(content) // cluster) * cluster


def image(files: Mapping[str, bytes], size: int) -> bytes:
    """The start of a drive of `size` bytes, up to its last used cluster. The rest is free.

    Each file lies in one piece, and those of a folder lie in the order given.
    """
    cluster = _SECTOR
    while size // cluster > _MOST_CLUSTERS:
        cluster *= 2
    table_size = room(bytes(size // cluster * 3 // 2 + 3))
    clusters = _Clusters(cluster)
    root = _entry(_LABEL, _VOLUME) + clusters.store_contents(_tree(files), own=0)
    used = (
        _boot_sector(size, cluster, table_size)
        + clusters.table().ljust(table_size, b"\0")
        + root.ljust(_ROOT_ENTRIES * _ENTRY.size, b"\0")
        + clusters.data
    )
    if len(used) > size:
        raise Full(f"the files take {len(used) // 1024} kB, and the drive has {size // 1024} kB")
    return used


class _Clusters:
    """The drive's data area, filled from its start."""

    def __init__(self, cluster: int) -> None:
        self._cluster = cluster  # in bytes
        self.data = bytearray()
        self._links = [0xFF8, _END]  # for each cluster, the next of its file

    def store_contents(self, folder: _Tree, own: int) -> bytes:
        """Gives the entries that list them. `own` is the folder's first cluster."""
        entries = b""
        for number, (name, content) in enumerate(folder.items(), 1):
            short, long_name = _names(name, number)
            if isinstance(content, bytes):
                kind, size, first = _FILE, len(content), self._reserve(len(content))
            else:
                count = 2 + sum(1 + len(_names(one, 1)[1]) // _ENTRY.size for one in content)
                kind, size, first = _FOLDER, 0, self._reserve(count * _ENTRY.size)
                dots = _entry(b".".ljust(11), kind, first) + _entry(b"..".ljust(11), kind, own)
                content = dots + self.store_contents(content, first)
            if content:
                at = (first - _FIRST_CLUSTER) * self._cluster
                self.data[at : at + len(content)] = content
            case = 0 if long_name else _LOWER_CASE
            entries += long_name + _entry(short, kind, first, size, case)
        return entries

    def table(self) -> bytes:
        pairs = itertools.zip_longest(self._links[::2], self._links[1::2], fillvalue=0)
        return b"".join((low | high << 12).to_bytes(4, "little")[:3] for low, high in pairs)

    def _reserve(self, size: int) -> int:
        if not size:
            return 0
        first, space = len(self._links), bytes(room(bytes(size), self._cluster))
        self._links += [*range(first + 1, first + len(space) // self._cluster), _END]
        self.data += space
        return first


def _tree(files: Mapping[str, bytes]) -> _Tree:
    top: _Tree = {}
    for path, content in files.items():
        *parents, name = path.split("/")
        folder = top
        for parent in parents:
            inner = folder.setdefault(parent, {})
            assert isinstance(inner, dict), f"{parent} is both a file and a folder"
            folder = inner
        folder[name] = content
    return top


def _names(name: str, number: int) -> tuple[bytes, bytes]:
    """A name in 8.3 form, and the entries that spell it out if that form cannot."""
    if plain := re.fullmatch(r"([a-z0-9_]{1,8})(?:\.([a-z0-9_]{1,3}))?", name):
        return "{:8}{:3}".format(*plain.groups("")).upper().encode(), b""
    tail = f"~{number}"
    short = (re.sub("[^A-Z0-9]", "", name.upper())[: 8 - len(tail)] + tail).ljust(11).encode()
    checksum = 0
    for byte in short:
        checksum = ((checksum >> 1 | checksum << 7) + byte) & 0xFF
    text = name.encode("utf-16-le")
    pieces = [(text[at : at + 26] + b"\0\0" + b"\xff" * 24)[:26] for at in range(0, len(text), 26)]
    entries = b""
    for order, piece in enumerate(pieces, 1):
        place = order | 0x40 * (order == len(pieces))
        fields = place, piece[:10], _LONG_NAME, checksum, piece[10:22], piece[22:]
        entries = struct.pack("<B10sBxB12s2x4s", *fields) + entries  # the last piece comes first
    return short, entries


def _entry(short: bytes, kind: int, cluster: int = 0, size: int = 0, case: int = 0) -> bytes:
    return _ENTRY.pack(short, kind, case, _DATE, _DATE, cluster, size)


def _boot_sector(size: int, cluster: int, table_size: int) -> bytes:
    fields = (
        ("3s", b"\xeb\xfe\x90"),  # a jump, by which a FAT volume is recognized
        ("8s", b"MSDOS5.0"),
        ("H", _SECTOR),
        ("B", cluster // _SECTOR),
        ("H", 1),  # sectors before the table
        ("B", 1),  # copies of the table
        ("H", _ROOT_ENTRIES),
        ("H", size // _SECTOR),
        ("B", 0xF8),  # a fixed disk
        ("H", table_size // _SECTOR),
        ("H", 63),  # sectors a track
        ("H", 255),  # heads
        ("I4x", 1),  # sectors before this one: CircuitPython makes up a partition table
        ("Bx", 0x80),  # the first disk
        ("B", 0x29),  # the next three fields are there
        ("4s", b"MIND"),  # the serial number
        ("11s", _LABEL),
        ("8s", b"FAT12   "),
    )
    packed = b"".join(struct.pack(f"<{form}", value) for form, value in fields)
    return packed.ljust(_SECTOR - 2, b"\0") + b"\x55\xaa"
