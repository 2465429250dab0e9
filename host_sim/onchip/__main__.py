"""`make bench`: measures the firmware on the emulated chip, and holds it to its targets."""

import argparse
import os
import sys
from typing import NoReturn

from host_sim.onchip import Unusable, report, require_emulator, uf2

_GROUPS = ("play", "saves", "books", "hints", "heap", "games", "source")
_FEWEST_GAMES = 4


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{message}\n")


def main(argv: list[str] | None = None) -> int:
    parser = _Parser(prog="python -m host_sim.onchip", description=__doc__)
    parser.add_argument("uf2", metavar="UF2", help="CircuitPython for the Pico or the MacroPad")
    parser.add_argument(
        "--only", action="append", choices=_GROUPS, help="just these rows; may be repeated"
    )
    parser.add_argument("--games", type=int, default=6, help="to watch the heap over (default 6)")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processors to use (default all)"
    )
    parser.add_argument("--samples", action="store_true", help="also list every sample")
    options = parser.parse_args(argv)
    if options.games < _FEWEST_GAMES:
        parser.error(f"--games must be at least {_FEWEST_GAMES}")
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    try:
        path = uf2.locate(options.uf2)
        image = uf2.load(path)
        require_emulator()
    except Unusable as reason:
        parser.error(str(reason))

    from host_sim.onchip import schedule  # late: it needs the emulator

    try:
        samples, failures = schedule.run(path, options.only or _GROUPS, options.games, options.jobs)
    except KeyboardInterrupt:
        return 130
    print(report.table(image.version, samples, image.board))
    if options.samples:
        print()
        for name, values in sorted(samples.items()):
            print(f"- {name}:", *(f"{value:.1f}".removesuffix(".0") for value in values))
    for failure in failures:
        print(f"\nA trial failed, so its rows are missing. {failure}", file=sys.stderr)
    return int(
        bool(failures) or any(row.missed(samples) for row in report.measured(samples, image.board))
    )


if __name__ == "__main__":
    sys.exit(main())
