import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from firmware.console.classic import ClassicGame

TRANSCRIPT = (Path(__file__).parent / "classic-transcript.txt").read_text()
TYPED = "".join(re.findall(r"(?:combination:|\(y/n\)) (.*\n)", TRANSCRIPT))


@pytest.mark.parametrize(
    "typed",
    [
        TYPED.encode(),
        TYPED.rstrip().encode(),
        TYPED.replace("\n", "\r\n").encode("utf-8-sig"),
        TYPED.replace("\n", "\r").encode(),
    ],
    ids=["plain", "no last newline", "Notepad", "CR"],
)
def test_the_transcript(mastermind, typed):
    ran = mastermind("classic", typed=typed)
    assert (ran.status, ran.out, ran.err) == (0, TRANSCRIPT, "")


def test_the_transcript_over_the_boards_serial_port(device):
    device.press("D84")
    device.send(TYPED.replace("\n", "\r"))
    device.wait(500)
    assert device.kit.usb.text == TRANSCRIPT
    assert "Mastermind" in device.screen


@pytest.mark.parametrize(
    ("typed", "said"), [(b"6655\nn\n", b"Congratulations"), (b"\xff\xfe6\0", b"is not UTF-8")]
)
def test_the_module_plays_when_it_is_run(typed, said):
    ran = subprocess.run(
        [sys.executable, "-S", "-m", "firmware.console.classic"],
        input=typed,
        capture_output=True,
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
    )
    assert said in ran.stdout + ran.stderr
    assert b"Traceback" not in ran.stderr


def test_play_mastermind_is_one_game():
    lines, said = iter(["1111", "6655", "never read"]), []
    ClassicGame(lambda prompt: next(lines), said.append).play_mastermind()
    assert said[-1] == "You guessed my combination! Congratulations!\n"
    assert next(lines) == "never read"


def test_a_loss_after_twelve_guesses_reveals_the_secret(mastermind):
    out = mastermind("classic", typed="1111\n" * 12 + "No\n").out
    assert out.count("You earn") == 12
    assert out.endswith("My combination was 6655.\nPlay another game? (y/n) No\n")


@pytest.mark.parametrize(
    "line",
    ["6 6 5 5", "6,6,5,5", "6, 6, 5, 5", "6-6-5-5", "66–55", " 6655\t", "６６５５", "６，６　５５"],
)
def test_a_guess_as_people_type_it(mastermind, line):
    assert "Congratulations" in mastermind("classic", typed=line + "\n").out


@pytest.mark.parametrize(
    ("answer", "games"), [("Y", 2), ("yes", 2), (" YES ", 2), ("ｙ", 2), ("No", 1), ("N", 1)]
)
def test_yes_and_no_as_people_type_them(mastermind, answer, games):
    assert mastermind("classic", typed=f"6655\n{answer}\n6511\n").out.count("Congrat") == games


def test_an_unclear_answer_is_asked_again(mastermind):
    out = mastermind("classic", typed="6655\nmaybe\ny\n6511\n").out
    assert "Please answer y or n." in out
    assert out.count("Congrat") == 2


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"", "Type 4 digits."),
        (b"123", "Type 4 digits, not 3."),
        (b"12a4", "Use digits only, not a."),
        (b"7890", "Use digits 1-6, not 7."),
        (b"0123", "Use digits 1-6, not 0."),
        (b"12\x1b[2J\x07\x0034", "not that character."),
        ("12\u009b\u202e34".encode(), "not that character."),
        (b"12\xff4", "That line is not UTF-8."),
        ("1234".encode("utf-16"), "That line is not UTF-8."),
        (b"1" * 1000, "not 1000."),
        (b"1" * 1001, "over 1,000 characters"),
        (b"1" * 300_000, "over 1,000 characters"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_bad_input_gets_its_reason_and_costs_no_try(mastermind, line, reason):
    out = mastermind("classic", "--tries", 1, typed=line + b"\n6655\n").out
    assert reason in out
    assert "Congratulations" in out
    assert out.replace("\n", "").isprintable()
    assert "1" * 1001 not in out


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_ends_the_line_and_nothing_else(leaving):
    def read(prompt):
        raise leaving

    said = []
    ClassicGame(read, said.append).main()
    assert said == ["\n"]


def test_random_and_seeded_secrets(mastermind):
    def reveal(*options):
        return mastermind("classic", "--tries", 1, *options, typed="1111\ny\n" * 4).out

    assert reveal("--random") != reveal("--random")
    assert reveal("--seed", 7) == reveal("--seed", 7) != reveal("--seed", 8)


@pytest.mark.parametrize(("pegs", "colors"), [(2, 2), (6, 10)])
def test_other_sizes_play_alike(mastermind, pegs, colors):
    options = ("classic", "--pegs", pegs, "--colors", colors, "--tries", 1, "--seed", 3)
    secret = re.search(r"was (\d+)", mastermind(*options, typed="1" * pegs).out)[1]
    assert f"You earn {pegs} black" in mastermind(*options, typed=secret).out
