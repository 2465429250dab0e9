"""The tables in which a setting, a preset and a kind of record each have one row."""

import pytest

from firmware.engine.rules import PRESETS
from firmware.setup.wiring import LEVELS
from firmware.state.journal import records
from firmware.state.journal.old_formats import OLD_KINDS
from firmware.state.modes.against_device import CHALLENGES, Challenge
from firmware.state.preferences import SETTINGS, setting_called
from host_sim.parts.flash import Flash
from tests.saves.images import header, image, record
from tests.saves.opening import opened


@pytest.mark.parametrize(
    ("numbers", "most"),
    [
        ([row.number for row in SETTINGS], 255),
        ([row.table for row in PRESETS] + [CHALLENGES], records.NO_TABLE - 1),
        ([row[0] for row in records.KINDS + OLD_KINDS], 126),  # the next marker is a blank byte
    ],
    ids=["settings", "tables", "kinds"],
)
def test_each_number_in_the_save_is_used_once_and_fits(numbers, most):
    assert len(set(numbers)) == len(numbers)
    assert set(numbers) <= set(range(most + 1))


@pytest.mark.parametrize("row", SETTINGS, ids=lambda row: row.name)
def test_a_setting_steps_through_its_values_and_keeps_each(row):
    flash, values = Flash(), [value for value, _ in row.values]
    first, seen = values.index(row.default) + 1, []
    for _ in values:
        opened(flash).step_setting(row.name)
        seen.append(getattr(opened(flash).settings, row.name))
    assert seen == values[first:] + values[:first]


def test_each_brightness_has_its_level():
    assert list(dict(setting_called("brightness").values)) == list(range(len(LEVELS)))


def test_a_setting_or_a_table_of_unknown_number_is_kept_for_the_firmware_that_knows_it():
    foreign = record(25, "Bi", 200, 7), record(37, "B20H", 100, 3, *[0] * 19)
    flash = Flash(image(header(3), *foreign))
    session = opened(flash)
    while flash.erases < 2:
        session.start(Challenge, 1)
        session = opened(flash) if session.game.serial % 20 == 0 else session
    assert all(one in flash.data for one in foreign)


def test_no_flood_of_unknown_numbers_can_outgrow_the_journal():
    settings = [record(25, "Bi", number, 0) for number in range(100, 200)]
    tables = [record(17, "B19H", number, 3, *[0] * 18) for number in range(100, 145)]
    flash = Flash(image(header(3), *settings, *tables))
    opened(flash).start(Challenge, 1)
    assert flash.erases == 1
    assert opened(flash).journal.free > 2000


def test_a_game_of_an_unknown_table_goes_on_and_counts_nowhere():
    start = record(12, "7BIi", 0, 1, 100, 4, 6, 12, 1, 123, 5616)
    game = opened(Flash(image(header(3), start))).game
    assert (game.secret, game.start.table) == (5616, None)
