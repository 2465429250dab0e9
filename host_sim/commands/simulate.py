"""`play` and `run`."""

import contextlib
import sys
from argparse import Namespace
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from firmware.engine.rules import check_playable
from firmware.setup.config import LIMIT
from firmware.state.journal.reading import open_journal
from firmware.state.session import Session
from host_sim.bench import Bench
from host_sim.commands import chosen_rules, save_file
from host_sim.commands.lines import read_lines, standard_input
from host_sim.common.errors import Failure, WrongCall, reason
from host_sim.links.challenge import daily_number, keys_to
from host_sim.parts import Flash, Kit
from host_sim.parts.board import BOARDS, config_on
from host_sim.views.script import Script


def play(options: Namespace) -> None:
    at_terminal = standard_input().isatty() and sys.stdout.isatty()
    if options.terminal and not at_terminal:
        raise WrongCall("--terminal needs a terminal; `mastermind run` takes a script")
    with _bench(options, keep=True, strict=False) as bench:
        if not options.terminal:
            from host_sim.views import window

            try:
                window.run(bench)
            except window.NoDisplay as error:
                if options.window:
                    raise Failure(f"cannot open a window: {error}") from None
            else:
                return
        if at_terminal:
            from host_sim.views import terminal

            terminal.run(bench)
        else:
            print(
                "No display and no terminal: running standard input as a script.", file=sys.stderr
            )
            script = Script(bench)
            script.run(read_lines(standard_input()))
            script.show("")


def run(options: Namespace) -> None:
    with contextlib.ExitStack() as stack:
        source = standard_input()
        if options.script != "-":
            try:
                source = stack.enter_context(open(options.script, "rb"))
            except OSError as error:
                raise WrongCall(f"cannot read {options.script}: {reason(error)}") from None
        bench = stack.enter_context(_bench(options, keep=False, strict=True))
        Script(bench).run(read_lines(source))


@contextlib.contextmanager
def _bench(options: Namespace, keep: bool, strict: bool) -> Iterator[Bench]:
    settings, board = _read(options.settings), BOARDS[options.board]
    build = config_on(board, _read(options.parts) if options.parts else settings)
    if options.parts and build.problems:
        raise WrongCall(f"{options.parts}: {build.problems[0]}")
    with contextlib.ExitStack() as stack:
        flash = Flash()
        if options.save:
            flash = stack.enter_context(save_file.saved_flash(options.save))
        elif keep:
            try:
                flash = stack.enter_context(save_file.saved_flash(save_file.usual_path()))
            except Failure as failure:
                print(f"mastermind: {failure}. This game is not saved.", file=sys.stderr)
        _choose_rules(options, flash)
        kit = Kit.built_as(build, flash, board)
        bench = Bench(kit, settings=settings, seed=options.seed, strict=strict)
        if options.daily:
            _open_daily(bench, flash)
        yield bench


def _open_daily(bench: Bench, flash: Flash) -> None:
    today = date.today()
    number = daily_number(today.year, today.month, today.day)
    print(f"Today's challenge is number {number}.", file=sys.stderr)
    session = Session(*open_journal(flash))
    bench.press(keys_to(number, session, bench.config))


def _choose_rules(options: Namespace, flash: Flash) -> None:
    """As if they had been chosen in the Rules menu, before the power went on."""
    given = (options.preset, options.pegs, options.colors, options.tries, options.variant)
    if all(value is None for value in given):
        return
    session = Session(*open_journal(flash))
    rules = chosen_rules(options, session.settings.rules)
    try:
        check_playable(rules)
    except ValueError as error:
        size = f"{rules.pegs} pegs of {rules.colors} colors"
        raise WrongCall(f"the handheld cannot play {size}: {error}") from None
    if session.journal.is_newer:
        raise Failure("the save is from a newer version, so its rules cannot be changed")
    if rules != session.settings.rules:
        if session.journal.is_full:
            session.compact()
        session.choose_rules(rules)
    if session.game.at_stake and rules != session.game.rules:
        stake = session.game.at_stake
        print(
            f"mastermind: the saved {stake} keeps its rules; these are for the next.",
            file=sys.stderr,
        )


def _read(path: Path | None) -> bytes:
    if not path:
        return b""
    try:
        with open(path, "rb") as file:
            return file.read(LIMIT + 1)
    except OSError as error:
        raise WrongCall(f"cannot read {path}: {reason(error)}") from None
