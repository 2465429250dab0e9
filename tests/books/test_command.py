"""`python -m host_sim.books`, as a person runs it."""

from pathlib import Path

import pytest

from firmware import engine
from host_sim.books import compiler, make
from host_sim.books.__main__ import main
from host_sim.books.search import Search

COMMITTED = Path(engine.__file__).parent / "search" / "books"


@pytest.fixture
def compiled(program, monkeypatch):
    """Spares a test the seconds that compiling takes."""
    monkeypatch.setattr(make, "build_search", lambda folder: program)


def refusal(capsys, *arguments):
    """The one line with which the command turns down a wrong call."""
    with pytest.raises(SystemExit) as stop:
        main([str(argument) for argument in arguments])
    assert stop.value.code == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("easy", "905 guesses for 256 secrets, at most 4 a game (optimal within 4 tries)"),
        ("unique", "1,435 guesses for 360 secrets, at most 5 a game (optimal within 5 tries)"),
        ("classic", "5,626 guesses for 1,296 secrets, at most 5 a game (optimal within 5 tries)"),
        ("starter", "4,211 guesses for 1,296 secrets, at most 4 a game (optimal within 4 tries)"),
        ("hard", "5,660 guesses for 1,296 secrets, at most 6 a game (optimal within 6 tries)"),
    ],
    ids=["easy", "unique", "classic", "starter", "hard"],
)
def test_a_fresh_book_is_the_committed_one(name, result, tmp_path, capsys, compiled):
    folder = tmp_path / "new folder"
    assert main([name, "--out", str(folder)]) == 0
    (book,) = folder.iterdir()
    assert book.read_bytes() == (COMMITTED / f"{name}.book").read_bytes()
    printed = capsys.readouterr()
    assert result in printed.out
    assert "%|" in printed.err


def test_a_wrong_name_is_refused_before_any_book_is_made(tmp_path, capsys):
    assert "'tough'; choose from classic" in refusal(capsys, "easy", "tough", "--out", tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_file_is_no_folder_for_books(tmp_path, capsys):
    file = tmp_path / "notes.txt"
    file.touch()
    assert f"cannot write to {file}" in refusal(capsys, "easy", "--out", file)


def test_a_missing_compiler_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(compiler, "COMPILERS", [[str(tmp_path / "no-such-compiler")]])
    assert "needs a C compiler: pip install" in refusal(capsys, "easy", "--out", tmp_path)


def test_ctrl_c_keeps_the_old_book(tmp_path, capsys, monkeypatch, compiled):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Search, "run", interrupt)
    book = tmp_path / "easy.book"
    book.write_bytes(b"old")
    assert main(["easy", "--out", str(tmp_path)]) == 130
    assert "Stopped" in capsys.readouterr().err
    assert book.read_bytes() == b"old"
