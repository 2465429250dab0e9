"""`hint`, `help` and `quit`, in every text game."""

import io
import re
import sys

import pytest

from firmware.console import classic
from firmware.console.classic import ClassicGame
from tests.console import dialogues
from tests.reference import all_codes, fitting

# Each game, with what is typed to reach each of its questions.
QUESTIONS = [
    ("classic", ""),
    ("classic", "6655\n"),
    ("board", ""),
    ("board", "\n"),
    ("reverse", ""),
    ("reverse", "11\n00\n00\n"),
    ("reverse", "11\n00\n00\n1234\n"),
]


@pytest.mark.parametrize(("game", "before"), QUESTIONS)
def test_help_and_hint_ask_again_and_quit_leaves(mastermind, game, before):
    ran = mastermind(game, typed=before + "Help\nhint\nQUIT\nnever read\n")
    prompt = re.search("(.*)Help\n", ran.out)[1]
    _, helped, hinted, left = ran.out.split(prompt)[-4:]
    assert "wrong place" in helped
    assert re.search("codes|once a game|scores is wrong", hinted)
    assert (ran.status, left) == (0, "QUIT\nGoodbye!\n" if game == "board" else "QUIT\n")


def test_a_hint_costs_no_try_and_follows_the_rows(mastermind):
    out = mastermind("classic", "--tries", 3, typed="hint\n5566\nhint\n6655\n").out
    assert "1296 codes left. Play 1123, which leaves 276 at worst." in out
    assert "1 code left: the secret is 6655." in out
    assert "Congratulations" in out


def test_when_the_computer_guesses_a_hint_names_the_last_codes(mastermind):
    left = fitting(all_codes(), [(1123, 0, 4)])
    out = mastermind("reverse", typed="04\nhint\n").out
    assert f"{len(left)} codes fit your scores: {' '.join(map(str, left))}\n" in out


def test_a_guess_that_spells_a_command_is_a_guess(mastermind):
    assert "You earn" in mastermind("classic", "--symbols", "HINTAB", typed="hint\n").out


def test_quit_ends_play_mastermind():
    lines = iter(["quit", "never read"])
    ClassicGame(lambda prompt: next(lines), print).play_mastermind()
    assert next(lines) == "never read"


def test_the_dialogues_are_as_recorded():
    recorded = dialogues.FILE.read_text(encoding="utf-8")
    assert dialogues.recording() == recorded, "if that is meant, run `make screens`"


def test_on_standard_input_and_output(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("6655\n"))
    classic.main()
    assert capsys.readouterr().out == (
        "Try to guess the combination: You earn 4 black pegs and 0 white pegs.\n"
        "You guessed my combination! Congratulations!\nPlay another game? (y/n) \n"
    )
