"""The `mastermind` command."""

import argparse
import importlib
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from firmware.engine.rules import PRESET_NAMES, VARIANTS
from firmware.setup.version import VERSION
from host_sim.commands import streams
from host_sim.common.errors import Failure, WrongCall, printable, reason


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall(message)


def main(arguments: Sequence[str] | None = None) -> int:
    streams.prepare()
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except Failure as failure:
        streams.complain(f"mastermind: {printable(str(failure))}")
        return failure.status
    except KeyboardInterrupt:
        streams.complain("")
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        pass
    except OSError as error:  # the commands report on their own files, so this is mostly a stream
        subject = error.filename or "standard input or output"
        streams.complain(printable(f"mastermind: cannot use {subject}: {reason(error)}"))
        return 1
    finally:
        streams.finish(sys.stdout)
        streams.finish(sys.stderr)
    return 0


def _run(words: list[str]) -> None:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    try:
        options = _options(words)
    except SystemExit:  # it has printed the help or the version
        return
    # Imported only now: a text game should not wait for pygame or Blinka.
    module = importlib.import_module(f"host_sim.commands.{options.module}")
    getattr(module, options.command)(options)


def _options(words: list[str]) -> argparse.Namespace:
    parser = _parser()
    options, strays = parser.parse_known_args(words)
    # Rows may follow an option, and a score such as -+ looks like one.
    if options.command == "hint" and not any(re.match("--?[a-zA-Z]", one) for one in strays):
        options.rows += strays
    elif strays:
        parser.error(f"unrecognized arguments: {' '.join(strays)}")
    return options


def _parser() -> argparse.ArgumentParser:
    rules = _Parser(add_help=False)
    rules.add_argument("--preset", type=str.lower, choices=PRESET_NAMES, help="rules to start from")
    rules.add_argument("--pegs", type=int, metavar="N", help="digits in a code")
    rules.add_argument("--colors", type=int, metavar="N", help="digits 1 to N, or 0 to 9 for 10")
    rules.add_argument("--tries", type=int, metavar="N", help="guesses in a game")
    variants = [variant.name for variant in VARIANTS if variant.name]
    rules.add_argument("--variant", type=str.lower, choices=variants, help="add to any rules")
    seeded = _Parser(add_help=False)
    seeded.add_argument("--seed", type=int, metavar="N", help="the same N deals the same secrets")
    device = _Parser(add_help=False, parents=[rules, seeded])
    device.add_argument(
        "--board", type=str.lower, choices=("pico", "macropad"), default="pico", help="to simulate"
    )
    device.add_argument("--daily", action="store_true", help="open today's challenge")
    device.add_argument("--save", type=Path, metavar="FILE", help="an image of the board's nvm")
    device.add_argument("--settings", type=Path, metavar="FILE", help="the board's settings.toml")
    device.add_argument(
        "--parts",
        type=Path,
        metavar="FILE",
        help="how it is really built, if not as --settings says",
    )
    spelled = _Parser(add_help=False, parents=[rules])
    spelled.add_argument("--symbols", metavar="RGBYOP", help="your own colors, a character each")
    as_json = _Parser(add_help=False)
    as_json.add_argument("--json", action="store_true", help="print JSON")

    parser = _Parser(prog="mastermind", description="Mastermind, on a handheld or a laptop.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, module: str, about: str, *parents: _Parser) -> argparse.ArgumentParser:
        one = commands.add_parser(name, help=about, description=about, parents=list(parents))
        one.set_defaults(module=module)
        return one

    play = command("play", "simulate", "the simulated handheld (the default)", device)
    view = play.add_mutually_exclusive_group()
    view.add_argument("--window", action="store_true", help="in a window")
    view.add_argument("--terminal", action="store_true", help="in this terminal")
    run = command("run", "simulate", "the simulated handheld, worked by a script", device)
    run.add_argument("script", nargs="?", default="-", help="a file; else standard input")

    classic = command("classic", "text", "the classic text game", spelled, seeded)
    classic.add_argument("--random", action="store_true", help="fresh secrets every time")
    command("board", "text", "the text game with a board", spelled, seeded)
    command("reverse", "text", "the computer guesses your code", spelled)
    puzzle = command("puzzle", "puzzle", "scored rows that leave one code", as_json)
    puzzle.add_argument("number", nargs="?", type=int, default=1, metavar="N", help="1 to 65535")

    solve = command("solve", "solver", "the computer's guesses", spelled, as_json)
    target = solve.add_mutually_exclusive_group(required=True)
    target.add_argument("secret", nargs="*", default=[], metavar="SECRET", help="such as 3632")
    target.add_argument("--all", action="store_true", help="against every secret")
    hint = command("hint", "solver", "the best next guess", spelled, as_json)
    hint.add_argument("rows", nargs="*", metavar="GUESS=BW", help="such as 1122=10, or 1122 XO")
    hint.add_argument("--list", action="store_true", help="also list the codes left")

    compiled = _Parser(add_help=False)
    form = compiled.add_mutually_exclusive_group()
    form.add_argument("--source", action="store_true", help="as .py files, to edit on the drive")
    form.add_argument("--mpy-cross", metavar="PATH", help="a compiler, such as CircuitPython's own")
    deploy = command("deploy", "install", "copy the firmware to a board", compiled)
    deploy.add_argument("folder", nargs="?", help="if not the CIRCUITPY drive")
    deploy.add_argument("--force", action="store_true", help="to an untried chip, such as an ESP32")
    deploy.add_argument("--beside", action="store_true", help="leave your own program in charge")
    remove = command("remove", "install", "take the game off a board, and put your files back")
    remove.add_argument("folder", nargs="?", help="if not the CIRCUITPY drive")
    bundle = command("bundle", "install", "the firmware in one file, to pass on", compiled)
    bundle.add_argument("file", type=Path, metavar="FILE", help="ending in .zip or .uf2")
    bundle.add_argument("--circuitpython", metavar="UF2", help="the Pico's or the MacroPad's")
    trace = command("trace", "trace", "a board's traceback, in the source's files and names")
    trace.add_argument("file", nargs="?", default="-", metavar="FILE", help="else standard input")
    return parser
