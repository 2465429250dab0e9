"""The source of all that a board can run. The simulator runs it, and `deploy` picks from it."""

from importlib.metadata import distribution
from pathlib import Path

import firmware

PROGRAMS = ("boot.py", "code.py")  # CircuitPython runs these, and only as source
LIB = "firmware/lib/"  # where `code.py` has CircuitPython look for the drivers
_FOR_THE_LAPTOP = (".pyc", ".pyi", ".ini", ".orig", ".bak", ".py~")
DRIVERS = {
    "adafruit_ssd1306.py": "adafruit-circuitpython-ssd1306",
    "neopixel.py": "adafruit-circuitpython-neopixel",
}


def drive_files() -> dict[str, Path]:
    """Each path on the drive with its source, in an order to write them: `code.py` is last."""
    package = Path(firmware.__file__).parent
    in_wheel = Path(__file__).parents[1] / "drive"
    top = in_wheel if in_wheel.is_dir() else package.parent
    files = {LIB + name: installed_file(project, name) for name, project in DRIVERS.items()}
    for path in sorted(package.rglob("*")):
        if path.is_file() and path.suffix not in _FOR_THE_LAPTOP and not path.name.startswith("."):
            files[path.relative_to(package.parent).as_posix()] = path
    return files | {name: top / name for name in PROGRAMS}


def installed_file(project: str, name: str) -> Path:
    return Path(str(distribution(project).locate_file(name)))
