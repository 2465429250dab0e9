"""What each `mastermind` command does. A function has the name of its command.

`lines`, `streams` and `save_file` are no commands, but the input and output that those share.
`rows` reads what is given to `hint`, with the help of `clues`, `sentences` and `empty_places`.
"""

from argparse import Namespace

from firmware.engine.rules import Rules, preset
from host_sim.common.errors import WrongCall


def chosen_rules(options: Namespace, usual: Rules) -> Rules:
    """`--preset`, or else `usual`, changed by `--pegs`, `--colors`, `--tries` and `--variant`."""
    base = preset(options.preset) if options.preset else usual
    given = (options.pegs, options.colors, options.tries)
    size = (base.pegs, base.colors, base.tries)
    pegs, colors, tries = (b if a is None else a for a, b in zip(given, size, strict=True))
    variant = options.variant or base.variant.name
    try:
        return Rules(pegs, colors, tries, base.repeats, base.guess_repeats, variant)
    except ValueError as error:
        raise WrongCall(str(error)) from None
