"""Saves made from the documented format alone, and the samples of each released one."""

import struct
import zlib
from base64 import b64encode
from pathlib import Path

from host_sim.parts.flash import BLANK

SAMPLES = [Path(__file__).with_name(f"format-{number}.nvm") for number in (1, 2, 3, 4)]
FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4 = SAMPLES


def record(kind, layout, *fields):
    marker, body = bytes([0x80 + kind]), struct.pack("<" + layout, *fields)
    return marker + b64encode(body + struct.pack("<I", zlib.crc32(marker + body)))


def header(version):
    return record(0, "4sB", b"MMND", version)


def image(*records):
    return (b"".join(records) + BLANK)[: len(BLANK)]


def newer_image():
    return image(header(5), b"whatever comes next")


def old_start(serial, mode=0, secret=5616, rules=(4, 6, 12, 1), match=(0, 0, 0)):
    return record(2, "6BIHBHH", serial, mode, *rules, 123, secret, *match)


def old_row(serial, guess, black, white):
    return record(3, "BHBB", serial, guess, black, white)


def old_totals(table=0, games=200):
    return record(7, "B16H", table, games, 0, games, games, 0, 0, 0, games, *[0] * 8)


def old_games(count):
    """Classic wins in two tries, in format 1."""
    return [
        one
        for serial in range(count)
        for one in (old_start(serial), old_row(serial, 1122, 0, 1), old_row(serial, 5616, 4, 0))
    ]


def released_version(data):
    """The version that the firmware of formats 1 and 2 sees: that of the last whole header."""
    found = [(data.rfind(header(version)), version) for version in range(1, 6)]
    return max(found)[1]
