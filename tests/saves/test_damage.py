"""No content of the flash keeps a game from starting, and a flipped bit loses nothing."""

import random
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.state.journal.old_formats import OLD_KINDS
from firmware.state.journal.records import KINDS
from firmware.state.modes.against_device import Solo
from host_sim.bench import Bench
from host_sim.parts import Kit
from host_sim.parts.flash import Flash, PowerCut
from tests.saves import images
from tests.saves.opening import opened, saved, state, tearing
from tests.saves.test_journal import before_step, guess, play


def plays_on(image):
    """Looks at every screen that shows what is saved, and then plays a game."""
    device = Bench(Kit(flash=Flash(image)))
    device.press("C*D6ABBBBBBBB*7*5*0*D", hold=15, gap=15)
    device.press("D1#", hold=15, gap=15)
    return device


@pytest.mark.parametrize(
    "senseless",
    [
        images.record(1, "8B", 4, 6, 12, 1, 1, 5, 0, 0),
        images.record(1, "8B", 4, 6, 13, 1, 1, 2, 0, 0),
        images.record(1, "8B", 6, 6, 12, 1, 1, 2, 0, 0),
        images.record(1, "8B", 4, 6, 12, 3, 1, 2, 0, 0),
        images.record(11, "10B", 5, 9, 12, 1, 1, 2, 0, 0, 0, 0),
        images.record(11, "10B", 4, 6, 12, 1, 1, 2, 0, 0, 4, 0),
        images.old_totals(table=4),
        images.old_start(1, mode=4),
        images.old_start(1, secret=0),
        images.old_start(1, secret=5617),
        images.old_start(1, mode=2, match=(2, 0, 0)),
        images.old_start(1, mode=3),
        images.record(12, "7BIi", 1, 2, 255, 4, 6, 12, 1, 0, -1),
        images.record(12, "7BIi", 1, 9, 255, 4, 6, 12, 1, 0, 1234),
        images.record(12, "7BIi", 1, 0, 9, 4, 6, 12, 0x31, 0, 1234),
        images.record(12, "7BIi", 1, 3, 255, 4, 6, 12, 0x31, 0, -1),
        images.record(25, "Bi", 2, 5),
        images.record(25, "Bi", 5, 0),
        images.record(26, "4B", 4, 6, 12, 0x41),
        images.record(26, "4B", 4, 7, 12, 0x31),
        images.record(30, "B16sB4sBB", 17, bytes(16), 0, b"RGB", 0, 0),
        images.record(24, "3H", 4000, 0, 0),
        images.record(12, "7BIi", 1, 0, 0, 4, 6, 12, 1, 1_000_000, 1234),
        images.old_row(0, 1127, 0, 0),
        images.old_row(0, 1123, 3, 1),
        images.old_row(1, 1123, 0, 1),
        images.record(5, "B", 0),
        images.record(18, "8sB4sBB", bytes(8), 0, b"RGG", 0, 0),
        images.record(18, "8sB4sBB", bytes(8), 0, b"RGB", 3, 0),
        images.record(23, "HHB", 0, 0, 0),
        images.record(10, "H", 4000),
    ],
    ids=lambda record: record[:24].hex(),
)
def test_a_senseless_record_is_stepped_over(senseless):
    good = images.header(2), images.old_totals(), images.old_start(0), images.old_row(0, 1122, 0, 1)
    assert saved(Flash(images.image(*good, senseless))) == saved(Flash(images.image(*good)))


@st.composite
def well_checksummed(draw):
    """Small bytes, so that many of the fields get past the checks."""
    layouts = [(row[0], row[2]) for row in KINDS[1:]] + [row[:2] for row in OLD_KINDS]
    kind, layout = draw(st.sampled_from(layouts))
    size = struct.calcsize(layout)
    values = st.sampled_from([0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 5, 6, 12, 255])
    return images.record(
        kind, f"{size}s", bytes(draw(st.lists(values, min_size=size, max_size=size)))
    )


@settings(max_examples=25)
@given(st.integers(0, 26), st.lists(well_checksummed(), max_size=12))
def test_no_records_keep_a_game_from_starting(step, forged):
    good = bytes(before_step(step).data).rstrip(b"\xff")
    image = images.image(good, *[one for one in forged if one[0] - 0x80 not in (18, 30)])  # no fix
    if step <= 17:
        assert " 1/" in plays_on(image).screen
    session = opened(flash := Flash(image))
    session.start(Solo, 1)
    guess(session, session.game.secret)
    assert saved(flash) == state(session)


@settings(max_examples=40)
@given(st.binary(max_size=4096), st.sampled_from([b"\xff", b"\0", b"\x82", b"foreign "]))
def test_another_programs_bytes_are_no_obstacle(start, filler):
    flash = Flash((start + filler * 4096)[:4096])
    session = opened(flash)
    assert state(session) == saved(Flash())
    play(session, 3)
    assert saved(flash) == state(session)


@pytest.mark.parametrize(
    "image",
    [
        images.image(images.header(1), images.old_totals(), *images.old_games(2)),
        images.FORMAT_2.read_bytes(),
        images.FORMAT_3.read_bytes(),
    ],
    ids=["format 1", "format 2", "format 3"],
)
def test_no_flipped_bit_loses_anything(image):
    whole, end = saved(Flash(image)), len(image.rstrip(b"\xff"))
    for at in range(max(0, end - 400), end + 2):
        markers = range(8) if image[at] & 0x80 else [at % 8]
        for bit in markers:
            damaged = Flash(image)
            damaged.data[at] ^= 1 << bit
            assert saved(damaged) == whole, (at, bit)


def test_worse_damage_loses_only_its_own_record():
    flash = Flash(images.image(images.header(1), *images.old_games(5)))
    flash.data[13 + 55 + 5] ^= 0x11  # the second game's start
    assert opened(flash).statistics[0].games == 4


def test_a_stray_bit_in_the_blank_flash_does_not_lose_a_game():
    flash = Flash()
    session = opened(flash)
    session.start(Solo, 123)
    guess(session, 1122)
    flash.data[4090] = 0x7F
    guess(opened(flash), 3345)
    assert len(opened(flash).game.rows) == 2


@pytest.mark.parametrize("raised", [0.0005, 0.01, 0.5, 0.999])
def test_after_half_an_erase_with_no_spare_file_it_plays_and_saves(raised):
    flash = Flash(images.image(images.header(1), images.old_totals(), *images.old_games(73)))
    flash.tear(0, tearing(random.Random(1), raised))
    with pytest.raises(PowerCut):
        opened(flash).compact()
    session = opened(flash)
    assert session.statistics[0].games <= 273
    play(session, 3)
    assert saved(flash) == state(session)
