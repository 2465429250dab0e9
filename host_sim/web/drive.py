"""The files that MicroPython finds in the browser: a board's, and the virtual parts."""

import gzip
import json
from collections.abc import Mapping
from pathlib import Path

import host_sim
from host_sim import font
from host_sim.common.sources import LIB, drive_files, installed_file
from host_sim.deploy.bytecode import Compiler
from host_sim.deploy.imports import reachable
from host_sim.deploy.payload import AS_SOURCE, used_files

# CircuitPython has these built in. Adafruit publishes them in Python too.
LIBRARIES = {
    "adafruit_pixelbuf.py": "adafruit-circuitpython-pixelbuf",
    "adafruit_bus_device/i2c_device.py": "adafruit-circuitpython-busdevice",
    "adafruit_bus_device/spi_device.py": "adafruit-circuitpython-busdevice",
}
_ENTRIES = ["host_sim.web.inside.handheld", "host_sim.web.programs.page_app"]
# The page's hardware refuses the text games and the self-test, and never restarts,
# so nobody need fetch them.
_NEVER_OPENED = (
    "firmware/console/",
    "firmware/tidy.py",
    "firmware/screens/tools/restart.py",
    "firmware/screens/tools/text_game.py",
    "firmware/screens/self_test/",
    "firmware/setup/diagnosis.py",
)


def files() -> dict[str, bytes]:
    """Each path with its content. The firmware and the drivers are byte for byte their source."""
    left_out = (*AS_SOURCE, *_NEVER_OPENED)
    found = {
        name.replace(LIB, "lib/"): path.read_bytes()
        for name, path in used_files().items()
        if not name.startswith(left_out)
    }
    for name, project in LIBRARIES.items():
        found[f"lib/{name}"] = installed_file(project, name).read_bytes()

    package = Path(host_sim.__file__).parent
    ours = {path.relative_to(package.parent).as_posix(): path for path in package.rglob("*.py")}
    modules = {name: path.read_bytes() for name, path in (drive_files() | ours).items()}
    # Reading the drawings takes time, and Unicode tables that MicroPython lacks.
    modules["host_sim/font/__init__.py"] = f"def readings(): return {font.readings()!r}\n".encode()
    return found | {name: modules[name] for name in sorted(reachable(modules, _ENTRIES))}


def compiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """With bytecode for the modules, as a board gets them, which halves the time to start."""
    compiler, found = Compiler(), {}
    for name, content in sources.items():
        if name.endswith(".py") and (bytecode := compiler.compile(name, content)):
            # MicroPython's differs from CircuitPython's in its first byte alone.
            name, content = name.removesuffix(".py") + ".mpy", b"M" + bytecode[1:]
        found[name] = content
    return found


def packed(contents: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each path and size, then the contents. Gzipped, as not all hosts do."""
    index = json.dumps([(name, len(content)) for name, content in contents.items()]).encode()
    return gzip.compress(index + b"\n" + b"".join(contents.values()), mtime=0)
