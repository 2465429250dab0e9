"""What must run on a student's computer, where the simulator is not installed."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Runs pytest as if `host_sim` and `hardware` could not be imported, nor any package that they use.
WITHOUT_THE_SIMULATOR = """
import importlib.metadata, sys, pytest

needed = {"pytest", "pluggy", "iniconfig", "packaging", "pygments", "colorama"}
needed |= {"hypothesis", "sortedcontainers", "attrs"}
for module, packages in importlib.metadata.packages_distributions().items():
    if module not in sys.stdlib_module_names and needed.isdisjoint(map(str.lower, packages)):
        sys.modules.setdefault(module, None)
sys.modules.pop("firmware", None)
sys.modules["host_sim"] = sys.modules["hardware"] = None
sys.exit(pytest.main(["-q", "--disable-plugin-autoload", *sys.argv[1:]]))
"""


def python(*arguments, typed=""):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, input=typed, capture_output=True, encoding="utf-8")


def test_the_engines_tests_need_only_pytest_and_hypothesis():
    """Every file is imported, and the tests of one are run, with the fixtures that all get."""
    ran = python("-c", WITHOUT_THE_SIMULATOR, "tests/engine", "-k", "test_dice")
    assert ran.returncode == 0, ran.stdout + ran.stderr


@pytest.mark.parametrize(
    ("game", "typed", "said"),
    [("classic", "hint\n6655\n", "Congratulations"), ("reverse", "Bagels\n", "Guess 2")],
)
def test_a_text_game_needs_nothing_installed(game, typed, said):
    ran = python("-S", "-m", "host_sim", game, typed=typed)  # -S leaves out site-packages
    assert (ran.returncode, ran.stderr) == (0, "")
    assert said in ran.stdout
