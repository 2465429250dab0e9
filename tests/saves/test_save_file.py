import sys

import pytest

from host_sim.commands import save_file
from host_sim.common.errors import Failure


def test_a_game_goes_on_in_the_next_run(mastermind, tmp_path):
    path = tmp_path / "game.nvm"
    mastermind("run", "--save", path, typed="press #1122#")
    assert path.stat().st_size == 4096
    assert mastermind("run", "--save", path, typed="expect 2/12").status == 0
    assert mastermind("run", typed="expect 2/12").status == 1


@pytest.mark.parametrize("content", [b"my notes", b"\xff" * 4095, b"\xff" * 4097])
def test_a_file_that_is_no_image_is_refused_and_left_alone(mastermind, tmp_path, content):
    path = tmp_path / "notes.txt"
    path.write_bytes(content)
    ran = mastermind("run", "--save", path, typed="press #1122#")
    assert ran.status == 2
    assert "is not a save" in ran.err
    assert [(one, one.read_bytes()) for one in tmp_path.iterdir()] == [(path, content)]


def test_saving_destroys_no_neighbor(tmp_path):
    neighbors = [tmp_path / f"game{end}" for end in (".new", ".lock", ".tmp", ".bak")]
    for one in neighbors:
        one.write_text("mine")
    with save_file.saved_flash(tmp_path / "game") as flash:
        flash[0:1] = b"x"
    assert [one.read_text() for one in neighbors] == ["mine"] * 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows makes links only for administrators")
@pytest.mark.parametrize("name", ["loop", "loop/game.nvm"])
def test_a_path_that_loops_is_refused(mastermind, tmp_path, name):
    (tmp_path / "loop").symlink_to("loop")
    ran = mastermind("run", "--save", tmp_path / name)
    assert ran.status == 2
    assert "symbolic links" in ran.err
    assert [one.is_symlink() for one in tmp_path.iterdir()] == [True]


def test_two_simulators_cannot_share_a_save(tmp_path):
    path = tmp_path / "game.nvm"
    with save_file.saved_flash(path) as flash:
        flash[0:1] = b"x"
        with pytest.raises(Failure, match="another simulator"), save_file.saved_flash(path):
            pass
    with save_file.saved_flash(path) as flash:
        assert flash[0:1] == b"x"


def test_a_failed_write_leaves_the_old_image_whole(tmp_path, monkeypatch, capsys):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.nvm"
    with save_file.saved_flash(path) as flash:
        flash[0:1] = b"x"
        monkeypatch.setattr(save_file.os, "fsync", full)
        flash[1:2] = b"y"
    assert path.read_bytes() == b"x".ljust(4096, b"\xff")
    assert not list(tmp_path.glob("*.tmp"))
    assert "no space left" in capsys.readouterr().err


def test_new_rules_reach_a_saved_game_only_if_it_has_no_guess(mastermind, tmp_path):
    def run(script, *options):
        return mastermind("run", "--save", tmp_path / "game.nvm", *options, typed=script).status

    run("press D4123#")
    assert run("press 9999#\nexpect 2/12", "--preset", "expert") == 0
    assert run("press 8888#\nexpect 3/12", "--preset", "easy") == 0
