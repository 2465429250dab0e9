"""The rules and the symbols that the options of a text command ask for."""

from argparse import Namespace

from firmware.console.notation import Notation
from firmware.engine.candidates import Candidates
from firmware.engine.rules import MOST_CODES, Rules
from firmware.engine.solver import check_size
from host_sim.commands import chosen_rules
from host_sim.commands.symbols import Digits, Symbols, check_symbols
from host_sim.errors import WrongCall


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


def solvable_notation(options: Namespace) -> Notation:
    notation = chosen_notation(options, Rules())
    try:
        check_size(notation.rules)
    except ValueError as error:
        raise WrongCall(str(error)) from None
    return notation


def hintable_notation(options: Namespace) -> Notation:
    """A single hint needs no book, so its limit counts only the codes that can be secrets."""
    notation = chosen_notation(options, Rules())
    rules = notation.rules
    secrets = Candidates(rules).count
    if secrets > MOST_CODES:
        kind = "pegs" if rules.repeats else "different pegs"
        size = f"{rules.pegs} {kind} and {rules.colors} colors make {secrets:,} codes"
        raise WrongCall(f"{size}; the solver takes up to {MOST_CODES:,}")
    return notation
