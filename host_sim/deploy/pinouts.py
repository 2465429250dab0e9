"""Which pins each RP2040 and RP2350 board has, so that `deploy` can foresee a wrong wiring.

`make pinouts` regenerates the table from circuitpython-stubs.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from firmware.setup.boards import configure, defaults
from firmware.setup.config import LIMIT, Config, setting
from firmware.setup.pins import PIN_SETTINGS

TABLE = Path(__file__).with_suffix(".txt")
_HEADING = "# Made by `make pinouts` from circuitpython-stubs: a board's ID, then NAME=GPIO.\n"
# Such a name says where a pin is brought out. Any other names a part that is on the board.
_PLAIN_NAME = re.compile(
    r"(GP|GPIO|IO|[ABDFGP])\d+(_A\d)?"
    r"|((I2C|SPI|UART)\d?_|STEMMA_)?(SDA|SCL|TX|RX|SCK|SCLK|CLK|MOSI|MISO|SDI|SDO|CS|CE)\d?"
)


def report(folder: Path) -> list[str]:
    """The wiring that the board whose drive this is would use, and what is wrong with it.

    Nothing for a board that is not in the table, or one that has a page of its own and no mistake.
    """
    named = re.search(rb"^Board ID: ?(\S+)", _start_of(folder / "boot_out.txt"), re.MULTILINE)
    board_id = named[1].decode("latin-1").lower() if named else ""
    names = boards().get(board_id)
    if names is None:
        return []
    config = configure(_start_of(folder / "settings.toml"), names, board_id)
    has_keys = config.keys or (config.rows and config.columns)
    faults = [] if has_keys else ["The game cannot start on this board without settings."]
    faults += config.problems
    if defaults(board_id):
        return [f"Warning: {fault}" for fault in faults]
    faults += _defaults_in_use(config, names)
    return _wiring(config, names) + [f"Warning: {fault}" for fault in faults]


def _wiring(config: Config, names: dict[str, int]) -> list[str]:
    lines = [
        f'    {setting(name)} = "{", ".join(_labels(pin, names)[0] for pin in pins)}"'
        for name, pins in _pins(config).items()
    ]
    return ["In this board's own pin names, the game is wired like this:", *lines] if lines else []


def _defaults_in_use(config: Config, names: dict[str, int]) -> Iterator[str]:
    for name, pins in _pins(config).items():
        for pin in pins if name not in config.given else ():
            labels = _labels(pin, names)
            parts = [one for one in labels if not _PLAIN_NAME.fullmatch(one)]
            if parts:
                label = f"GP{pin}" if labels[0] in parts else labels[0]
                yield (
                    f"{label} already serves the board's {parts[0]}."
                    f" To use another pin, set {setting(name)} in settings.toml."
                )


def _pins(config: Config) -> dict[str, tuple[int, ...]]:
    """Of each part that is fitted, by its setting's name."""
    values = {row.name: getattr(config, row.name) for row in PIN_SETTINGS}
    fitted = {name: value for name, value in values.items() if value not in (None, ())}
    return {name: (value,) if isinstance(value, int) else value for name, value in fitted.items()}


def _labels(pin: int, names: dict[str, int]) -> list[str]:
    """Its names, with the one first that is most likely printed beside it."""
    own = [name for name, number in names.items() if number == pin]
    return sorted(own, key=lambda name: not _PLAIN_NAME.fullmatch(name))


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
