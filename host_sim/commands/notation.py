"""The rules and the symbols that the options of a text command ask for."""

from argparse import Namespace

from firmware.console.notation import Notation
from firmware.engine.rules import Rules
from host_sim.commands import chosen_rules
from host_sim.commands.symbols import Digits, Symbols, check_symbols
from host_sim.common.errors import WrongCall


def chosen_notation(options: Namespace, usual: Rules) -> Notation:
    """`--symbols` also gives the number of colors, unless `--colors` or `--preset` does."""
    if options.symbols is None:
        return Digits(chosen_rules(options, usual))
    try:
        symbols = check_symbols(options.symbols)
        if not symbols.isprintable():
            raise ValueError("A color must be a visible character")
        if not 2 <= len(symbols) <= 10:
            raise ValueError(f"Give 2 to 10 characters, one for each color, not {len(symbols)}")
        if options.colors is None and not options.preset:
            options.colors = len(symbols)
        return Symbols(chosen_rules(options, usual), symbols)
    except ValueError as error:
        raise WrongCall(f"--symbols: {error}") from None
