"""`deploy` tells what a board would say about its pins, before the board stays dark."""

from pathlib import Path

import pytest

from firmware.setup.boards import configure
from firmware.setup.pins import PIN_SETTINGS
from host_sim.deploy import pinouts
from host_sim.parts.board import macropad

STUBS = Path(__file__).parents[2] / ".venv" / "stubs"
QT_PY = "adafruit_qtpy_rp2040"
FEATHER = "adafruit_feather_rp2040"
WIRED = 'MASTERMIND_ROWS = "A0 A1 A2 A3"\nMASTERMIND_COLUMNS = "TX SDA SCK"\nMASTERMIND_PIXELS = 3'


def drive_of(folder, board_id, settings=None):
    banner = "Adafruit CircuitPython 9.2.8 on 2025-05-28; Some Board with rp2040"
    (folder / "boot_out.txt").write_text(f"{banner}\r\nBoard ID:{board_id}\r\n")
    if settings is not None:
        (folder / "settings.toml").write_text(settings)
    return folder


def warnings(folder):
    return [line for line in pinouts.report(folder) if line.startswith("Warning")]


def test_a_feather_is_told_its_wiring_and_which_default_pins_are_taken(mastermind, tmp_path):
    said = mastermind("deploy", drive_of(tmp_path, FEATHER), "--source").out
    assert 'MASTERMIND_ROWS = "D4, D5, D6, D9"' in said
    assert 'MASTERMIND_SDA = "SDA"' in said
    led, pixel = warnings(tmp_path)
    assert "D13 already serves the board's LED" in led and "MASTERMIND_COLUMNS" in led
    assert "GP16 already serves the board's NEOPIXEL" in pixel and pixel in said
    moved = 'MASTERMIND_PIXELS = "A0"\nMASTERMIND_COLUMNS = "D10 D11 D12 D13"'
    assert warnings(drive_of(tmp_path, FEATHER, moved)) == []


def test_on_every_board_the_printed_wiring_is_the_one_in_use(tmp_path, monkeypatch):
    table = pinouts.boards()
    monkeypatch.setattr(pinouts, "boards", lambda: table)
    for board_id, names in table.items():
        lines = [one for one in pinouts.report(drive_of(tmp_path, board_id)) if one[0] == " "]
        pasted = configure("\n".join(lines).encode(), names, board_id)
        usual = configure(b"", names, board_id)
        assert len(pasted.given) == len(lines) or usual.problems, board_id
        for row in PIN_SETTINGS:
            assert getattr(pasted, row.name) == getattr(usual, row.name), board_id


def test_deploy_names_the_settings_that_a_board_needs(mastermind, tmp_path):
    ran = mastermind("deploy", drive_of(tmp_path, QT_PY), "--source")
    assert ran.status == 0
    assert "The game cannot start on this board without settings." in ran.out
    assert "set MASTERMIND_ROWS, MASTERMIND_COLUMNS, MASTERMIND_PIXELS." in ran.out


@pytest.mark.parametrize(
    ("board_id", "settings"),
    [
        ("raspberry_pi_pico", None),
        ("raspberry_pi_pico2_w", ""),
        ("adafruit_macropad_rp2040", None),
        ("a_board_of_next_year", None),
    ],
)
def test_nothing_is_said_where_nothing_is_known_to_be_wrong(tmp_path, board_id, settings):
    assert pinouts.report(drive_of(tmp_path, board_id, settings)) == []


def test_a_mistake_that_leaves_the_game_playable_is_only_named(tmp_path):
    assert warnings(drive_of(tmp_path, QT_PY, WIRED)) == []
    (warning,) = warnings(drive_of(tmp_path, QT_PY, WIRED + "\nMASTERMIND_PIEZO = 16"))
    assert warning.startswith("Warning: MASTERMIND_PIEZO: needs a pin of")


def test_the_simulated_macropad_has_circuitpythons_pins():
    assert macropad().names == pinouts.boards()[macropad().board_id]


@pytest.mark.skipif(not STUBS.is_dir(), reason="needs `make .venv/stubs`")
def test_the_table_is_up_to_date():
    assert pinouts.TABLE.read_text(encoding="utf-8") == pinouts.table(STUBS)
