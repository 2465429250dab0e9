"""The command among terminals, pipes and signals that are not as it would wish."""

import io
import os
import select
import signal
import subprocess
import sys

import pytest

from firmware.setup.version import VERSION

COMMAND = [sys.executable, "-m", "host_sim"]
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs sh, ptys and signals")


def test_version(mastermind):
    ran = mastermind("--version")
    assert (ran.status, ran.out) == (0, f"mastermind {VERSION}\n")


@pytest.mark.parametrize("encoding", ["ascii", "cp437"])
def test_a_terminal_that_is_not_utf8_gets_a_question_mark_for_what_it_lacks(
    mastermind, monkeypatch, encoding
):
    glass = io.BytesIO()
    glass.isatty = lambda: True
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", terminal := io.TextIOWrapper(glass, encoding))
        assert mastermind("run", typed="press D4123#6615#\nshow").status == 0
    assert b"6615 ????" in terminal.buffer.getvalue()


@pytest.mark.parametrize("command", ["run", "trace"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_file_that_is_not_utf8_is_told_so(mastermind, command, encoding):
    ran = mastermind(command, typed="# café\n".encode(encoding))
    assert (ran.status, ran.err) == (2, "mastermind: line 1 is not UTF-8: save the file as UTF-8\n")


def shell(line):
    ran = subprocess.run(
        ["sh", "-c", f'"$@" {line}', "sh", *COMMAND], input="", capture_output=True, text=True
    )
    return ran.returncode, ran.stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_output_is_one_line():
    status, said = shell("classic >/dev/full")
    assert (status, said.count("\n"), "no space left" in said) == (1, 1, True)
    assert shell("nonsense 2>/dev/full") == (2, "")


@needs_posix
def test_a_closed_output_is_no_fault():
    assert shell("board >&-") == (0, "")


@needs_posix
def test_the_terminal_view_survives_latin_1_and_restores_the_terminal_on_sigterm(tmp_path):
    import termios

    def read_until(text):
        shown = b""
        while text not in shown:
            assert select.select([ours], [], [], 60)[0], shown[-2000:]
            shown += os.read(ours, 1 << 16)
            assert b"Traceback" not in shown
        return shown

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    modes = termios.tcgetattr(theirs)[:3], termios.tcgetattr(theirs)[3] & termios.ICANON
    view = subprocess.Popen(
        [*COMMAND, "--terminal", "--seed", "1", "--save", tmp_path / "save"],
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
        env=os.environ | {"PYTHONIOENCODING": "latin-1", "TERM": "xterm"},
    )
    try:
        assert b"\\u25" not in read_until(b"quit")
        os.write(ours, b"\xe9\r")
        read_until(b"1/12")
        view.send_signal(signal.SIGTERM)
        read_until(b"\x1b[?1049l")  # back from the alternate screen
        while view.poll() is None:  # on macOS it cannot exit with output unread
            if select.select([ours], [], [], 0.05)[0]:
                os.read(ours, 1 << 16)
        assert view.returncode == 128 + signal.SIGTERM
        assert (
            termios.tcgetattr(theirs)[:3],
            termios.tcgetattr(theirs)[3] & termios.ICANON,
        ) == modes
    finally:
        view.kill()
        view.wait()
        os.close(ours)
        os.close(theirs)
