"""The text games, on standard input and output."""

import os
import secrets
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TypeVar

from firmware.console.board import BoardGame
from firmware.console.classic import ClassicGame
from firmware.console.guesser import ReverseGame
from firmware.console.notation import Notation
from firmware.console.text_game import TextGame
from firmware.console.typed import LINE_LIMIT
from firmware.engine.dice import Dice, mix
from firmware.engine.rules import Rules, preset
from firmware.engine.score import Score
from host_sim.commands.clues import read_clue, reading, shown_by
from host_sim.commands.lines import standard_input, typed_lines
from host_sim.commands.notation import chosen_notation
from host_sim.common.errors import WrongCall, printable

G = TypeVar("G", bound=TextGame)


class _WordyReverseGame(ReverseGame):
    """Takes the laptop's notations too. The earlier scores show which one the player uses."""

    _typed: tuple[str, ...] = ()  # for each row

    def _understand(self, line: str) -> tuple[Score, str]:
        assert self._game
        earlier = self._typed[: len(self._game.played)]  # less those that were taken back
        score = read_clue(line, self.rules, shown_by(earlier, self.rules))
        self._typed = (*earlier, line)
        return score, reading(line, self.rules, score)


def classic(options: Namespace) -> None:
    if options.random and options.seed is not None:
        raise WrongCall("give --random or --seed, not both")
    notation = chosen_notation(options, preset(ClassicGame.usual_rules))
    fixed = not options.random and options.seed is None
    if standard_input().isatty():  # not in the game's own output, which is specified to the byte
        if fixed:
            print("The secrets are a fixed sequence; --random gives fresh ones.", file=sys.stderr)
        print("Type hint, help or quit at any moment.", file=sys.stderr)
    make_game(ClassicGame, notation, Dice() if fixed else _dice(options.seed)).main()


def board(options: Namespace) -> None:
    notation = chosen_notation(options, preset(BoardGame.usual_rules))
    game = make_game(BoardGame, notation, _dice(options.seed))
    game.in_place = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    game.color = game.in_place and not os.environ.get("NO_COLOR")
    if game.in_place and os.name == "nt":
        os.system("")  # makes an older Windows console obey escape sequences
    game.main()


def reverse(options: Namespace) -> None:
    make_game(_WordyReverseGame, chosen_notation(options, Rules())).main()


def make_game(kind: type[G], notation: Notation, dice: Dice | None = None) -> G:
    game = kind(_reader(), _write, notation.rules, dice)
    game.notation, game.limited = notation, False
    return game


def _dice(seed: int | None) -> Dice:
    return Dice(secrets.randbits(31) if seed is None else mix(seed))


def _write(text: str) -> None:
    print(text, end="", flush=True)


def _reader() -> Callable[[str], str]:
    source = standard_input()
    lines = typed_lines(source)

    def read(prompt: str) -> str:
        _write(prompt)
        line = next(lines, None)
        if line is None:
            raise EOFError
        if not source.isatty():  # so that a piped game reads like a typed one
            _write((printable(line) if len(line) <= LINE_LIMIT else "") + "\n")
        return line

    return read
