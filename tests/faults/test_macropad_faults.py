"""On a MacroPad too, a fault gets its message on the screen."""

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from tests.deploy.drives import put


def with_damaged(tmp_path, name):
    put(tmp_path, {name: b"def ("})
    return Bench(board="macropad", files={**drive_files(), name: tmp_path / name}, strict=False)


@pytest.mark.parametrize("name", ["state/session", "drivers/knob", "drivers/keys"])
def test_the_games_own_driver_says_that_it_cannot_start(tmp_path, name):
    pad = with_damaged(tmp_path, f"firmware/{name}.py")
    assert "The game cannot start." in pad.screen
    assert pad.lights.split() == ["yellow"] * 12


@pytest.mark.parametrize("name", ["drivers/spi_oled", "drivers/oled", "setup/boards"])
def test_without_that_driver_circuitpythons_terminal_says_it(tmp_path, capsys, name):
    pad = with_damaged(tmp_path, f"firmware/{name}.py")
    pad.wait(500)
    assert pad.kit.oled.lit
    assert f"Syntax error in line 1 of\n{name}.py" in capsys.readouterr().out


def test_a_fault_in_play_is_shown_and_the_game_goes_on():
    pad = Bench(board="macropad", strict=False)
    pad.press("#1122#3345")
    pad.kit.flash.fault = OSError("flash is failing")
    pad.press("#")
    assert "Something went wrong" in pad.screen
    pad.kit.flash.fault = None
    pad.press("K")
    assert " 2/12" in pad.screen
