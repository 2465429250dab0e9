"""What CPython forgives, but the board or the design does not."""

import ast
import graphlib
import importlib.util
import re
import subprocess
import sys

import pytest

from host_sim.common.sources import LIB, PROGRAMS, drive_files
from host_sim.deploy.bundling.program import Program
from host_sim.deploy.imports import module_name
from host_sim.deploy.payload import used_files

FILES = {
    name: path
    for name, path in drive_files().items()
    if name.startswith("firmware/") and name.endswith(".py") and not name.startswith(LIB)
}
HARDWARE = """adafruit_ssd1306 alarm analogio board busio digitalio displayio gc keypad
    microcontroller neopixel neopixel_write os pwmio rotaryio supervisor time usb_cdc"""
# Imports run down this list. Each part also has the built-in modules that it may use.
LAYERS = {
    "distress": f"{HARDWARE} sys traceback",
    "cut_files": "os sys",
    "guest": "displayio microcontroller supervisor",
    "tidy": "binascii microcontroller os storage struct time",
    "app": "sys",
    "power": "",
    "room": "",
    "recovery": "traceback",
    "router": "sys",
    "modules": "sys",
    "screens": "collections",
    "ui": "array collections",
    "console": "",
    "state": "binascii collections struct",
    "drivers": f"{HARDWARE} sys",
    "setup": "collections",
    "engine": "array collections",
}


def imported(node, package):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        return [f"{module}.{alias.name}" for alias in node.names]
    return []


def imports(name, source):
    """Wherever they stand: in functions, and for types alone, too."""
    package = name.rpartition("/")[0].replace("/", ".")
    found = [one for node in ast.walk(ast.parse(source)) for one in imported(node, package)]
    return [one for one in found if not re.search(r"\baliases\.|^typing|^collections\.abc", one)]


def part(module):
    return module.removeprefix("firmware.").split(".")[0]


def forbidden_imports(name, source):
    own, layers = part(module_name(name)), list(LAYERS)
    if own == "firmware":
        return set(imports(name, source))
    allowed = {*layers[layers.index(own) :], *LAYERS[own].split(), "firmware"}
    allowed -= {"screens"} | ({"firmware"} if own == "engine" else set())
    return set(map(part, imports(name, source))) - allowed


def circle(sources):
    modules = {module_name(name) for name in sources}
    graph = {
        module_name(name): {
            candidate
            for one in imports(name, source)
            for candidate in (one, one.rpartition(".")[0])
            if candidate in modules
        }
        for name, source in sources.items()
    }
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def global_variables(source):
    """A dict may be a table, as long as its module only reads it."""
    tree = ast.parse(source)
    found = [node for node in ast.walk(tree) if isinstance(node, ast.Global)]
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    for statement in (one for scope in (tree, *classes) for one in scope.body):
        if isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
            found += [
                one for one in ast.walk(statement.value) if isinstance(one, ast.List | ast.Set)
            ]
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(ast.Name(name), _, ast.Store() | ast.Del()) if name.isupper():
                found.append(node)
    return [ast.unparse(node) for node in found]


def chip_traps(source):
    """What MicroPython's compiler takes, but CircuitPython 9 or 10 lacks."""
    missing = {"bit_count", "ljust", "rjust", "zfill", "removeprefix", "removesuffix", "capitalize"}
    nodes = list(ast.walk(ast.parse(source)))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]  # super() has no property
    return [
        ast.unparse(node)
        for node in nodes
        if (isinstance(node, ast.Attribute) and node.attr in missing)
        or (
            isinstance(node, ast.Attribute)
            and ast.unparse(node.value) == "super()"
            and node not in called
        )
        or (isinstance(node, ast.Slice) and node.step)
        or (isinstance(node, ast.keyword) and node.arg == "strict")
    ]


@pytest.mark.parametrize("name", FILES)
def test_imports_globals_and_traps(name):
    source = FILES[name].read_text(encoding="utf-8")
    assert not forbidden_imports(name, source)
    assert name.endswith("/font.py") or not global_variables(source)
    assert not chip_traps(source)


def test_no_imports_run_in_a_circle():
    assert not circle({name: path.read_bytes() for name, path in FILES.items()})


def test_each_module_only_defines_names():
    """Any other would keep a file of its own on the board, and so would those that import it."""
    files = {name: path.read_bytes() for name, path in used_files().items() if name in FILES}
    assert Program(files).impure == set()


def test_those_checks_can_fail():
    sneaky = "def f():\n import random\n from ..ui import play"
    assert forbidden_imports("firmware/engine/x.py", sneaky) == {"random", "ui"}
    assert forbidden_imports("firmware/state/x.py", "from firmware import ui") == {"ui"}
    assert forbidden_imports("firmware/screens/a/x.py", "from . import y") == {"screens"}
    for_types = "if TYPE_CHECKING:\n from firmware.a import A"
    assert circle({"firmware/a.py": "from firmware import b", "firmware/b.py": for_types})
    assert len(global_variables("A = ([],)\ndef f():\n global C\n B[1] = 2")) == 3
    assert len(chip_traps("a.zfill(super().b, super().c())[::-1]")) == 3


@pytest.mark.parametrize("name", [*FILES, *PROGRAMS])
def test_micropythons_compiler_takes_it(name, tmp_path):
    mpy_cross = pytest.importorskip("mpy_cross")
    compiler = mpy_cross.run("-o", tmp_path / "x.mpy", drive_files()[name], stderr=subprocess.PIPE)
    assert compiler.communicate()[1] == b""
    assert compiler.returncode == 0


def test_the_engine_works_alone_under_any_name(tmp_path):
    for name, path in drive_files().items():
        if name.startswith("firmware/engine/"):
            copy = tmp_path / name.replace("firmware/engine", "alone")
            copy.parent.mkdir(exist_ok=True, parents=True)
            copy.write_bytes(path.read_bytes())
    program = "from alone.search.hints import *; from alone.rules import Rules\n"
    program += "from alone.search.own_game import solve\n"
    program += "print(finish(solve(Rules(), 3632))[-1])"
    ran = subprocess.run([sys.executable, "-Sc", program], cwd=tmp_path, capture_output=True)
    assert ran.stdout.strip() == b"3632"
