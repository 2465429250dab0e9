"""Which pins each RP2040 and RP2350 board has, so that `deploy` can foresee a wrong wiring.

`make pinouts` regenerates the table from circuitpython-stubs.
"""

import re
import sys
from pathlib import Path

from firmware.setup.boards import configure
from firmware.setup.config import LIMIT

TABLE = Path(__file__).with_suffix(".txt")
_HEADING = "# Made by `make pinouts` from circuitpython-stubs: a board's ID, then NAME=GPIO.\n"


def warnings(folder: Path) -> list[str]:
    """What the board whose drive this is would say about its settings. Nothing if it is unknown."""
    named = re.search(rb"^Board ID: ?(\S+)", _start_of(folder / "boot_out.txt"), re.MULTILINE)
    board_id = named[1].decode("latin-1").lower() if named else ""
    names = boards().get(board_id)
    if names is None:
        return []
    config = configure(_start_of(folder / "settings.toml"), names, board_id)
    has_keys = config.keys or (config.rows and config.columns)
    lead = [] if has_keys else ["The game cannot start on this board without settings."]
    return [f"Warning: {line}" for line in lead + config.problems]


def boards() -> dict[str, dict[str, int]]:
    """For each board's ID, the names in its `board` module with their numbers on the chip."""
    found = {}
    for line in TABLE.read_text(encoding="utf-8").splitlines()[1:]:
        board_id, *pins = line.split()
        found[board_id] = {name: int(number) for name, number in (pin.split("=") for pin in pins)}
    return found


def table(stubs: Path) -> str:
    lines = []
    for stub in stubs.glob("board_definitions/*/__init__.pyi"):
        text = stub.read_text(encoding="utf-8")
        pins = re.findall(r"^(\w+): microcontroller.Pin  # GPIO(\d+)$", text, re.MULTILINE)
        if "port: raspberrypi" in text and pins:
            lines.append(" ".join([stub.parent.name.lower(), *map("=".join, pins)]) + "\n")
    return _HEADING + "".join(sorted(lines))


def _start_of(path: Path) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(LIMIT + 1)
    except OSError:
        return b""


if __name__ == "__main__":
    TABLE.write_text(table(Path(sys.argv[1])), encoding="utf-8")
