"""`make web` and `make serve`."""

import argparse
import contextlib
import sys
from pathlib import Path

from host_sim.common.errors import Failure, reason
from host_sim.web import site
from host_sim.web.server import server

_FOLDER = site.ROOT / "build" / "web"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m host_sim.web", description=__doc__)
    parser.add_argument("command", choices=("build", "serve"))
    parser.add_argument("--port", type=int, default=8000, help="to serve on; 0 takes a free one")
    parser.add_argument(
        "--with",
        dest="extras",
        type=Path,
        nargs="*",
        default=[],
        metavar="FILE",
        help="to publish too, such as a UF2",
    )
    options = parser.parse_args()
    try:
        if options.command == "build":
            site.write(site.site(options.extras), _FOLDER)
            print(f"The site is in {_FOLDER}.")
        else:
            _serve(options.port)
    except Failure as failure:
        sys.exit(f"mastermind: {failure}")
    except OSError as error:
        sys.exit(f"mastermind: cannot use {error.filename}: {reason(error)}")


def _serve(port: int) -> None:
    if not _FOLDER.is_dir():
        raise Failure("there is no site to serve; `make web` builds it")
    try:
        serving = server(_FOLDER, port)
    except (OSError, OverflowError) as error:
        raise Failure(f"cannot serve on port {port} ({error}); try `make serve PORT=0`") from None
    with serving, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://localhost:{serving.server_port}/ (Ctrl-C stops it)", flush=True)
        serving.serve_forever()


if __name__ == "__main__":
    main()
