"""`python -m host_sim.books [NAME ...] [--out FOLDER]`, which `make books` runs."""

import argparse
import sys
from pathlib import Path
from typing import NoReturn

from firmware import engine
from firmware.engine.rules import PRESET_NAMES, preset
from firmware.engine.search.book import OTHERS, book_name
from host_sim.books.make import make_books
from host_sim.common.errors import Failure

BOOKS = (*(name for name in PRESET_NAMES if book_name(preset(name)) == name), OTHERS)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Name the cause in one line, without the usage that argparse would add."""
        self.exit(2, f"{self.prog}: {message}\n")


def main(arguments: list[str] | None = None) -> int:
    books = ", ".join(BOOKS)
    parser = _Parser(prog="python -m host_sim.books", description="Make the strategy books.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{books} (default: all)")
    parser.add_argument(
        "--out",
        type=Path,
        default=Path(engine.__file__).parent / "search" / "books",
        metavar="FOLDER",
        help="where the books go (default: firmware/engine/search/books)",
    )
    options = parser.parse_args(arguments)
    for name in options.names:
        if name not in BOOKS:
            parser.error(f"no book is called {name!r}; choose from {books}")

    try:
        options.out.mkdir(parents=True, exist_ok=True)
        make_books(options.names or BOOKS, options.out)
    except Failure as failure:
        parser.error(str(failure))
    except OSError as error:
        parser.error(f"cannot write to {error.filename or options.out}: {error.strerror}")
    except KeyboardInterrupt:
        print("Stopped. Unfinished books are unchanged.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
