"""Whole games on an interpreter of the board's own family."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from host_sim.bench import Bench
from host_sim.gallery.scenes import SCENES
from host_sim.readback import ocr
from tests.console.test_classic import TRANSCRIPT, TYPED

ROOT = Path(__file__).parents[2]
MICROPYTHON = os.environ.get("MICROPYTHON") or shutil.which("micropython")

pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="micropython is not installed")

STORIES = [
    scene.keys
    for scene in SCENES
    if not (scene.settings or scene.failing_flash or scene.name == "races")  # a random secret
] + [
    "D54DD41#5378#2294#!C#C#C#C#C#C#",
    "D52DD73DD47#1111#C#!C#C#",
    "D55115DD211#02#!*10#",
    "D551222222275DD4123#C#C",  # five marks by place, which need wide lanes
    "D4123#1122#5616#" * 70 + "D67",  # through an erase
]


def micropython(*arguments, typed=""):
    ran = subprocess.run(
        [MICROPYTHON, *arguments], input=typed.encode(), cwd=ROOT, capture_output=True, timeout=100
    )
    assert ran.returncode == 0, (ran.stdout + ran.stderr).decode()
    return ran.stdout.decode()


@pytest.mark.parametrize("keys", STORIES, ids=lambda keys: keys[:30])
def test_the_same_keys_give_the_same_pixels(keys):
    device = Bench()
    for key in keys:
        device.powercut() if key == "!" else device.press(key, hold=15, gap=15)
        device.wait(1500 if key in "C!9" else 30)
    device.wait(1500)
    frame = bytes.fromhex(micropython("tests/project/on_micropython.py", typed=keys))
    assert ocr.read(frame) == device.screen
    assert frame == device.kit.oled.frame()


def test_the_classic_transcript():
    program = f"""
from firmware.console.classic import ClassicGame
lines = iter({TYPED.split()})
def read(prompt):
    line = next(lines)
    print(prompt + line)
    return line
ClassicGame(read).main()
"""
    assert micropython("-c", program) == TRANSCRIPT


def test_settings_and_typing_that_are_not_ascii():
    program = r"""
from firmware.console import typed
from firmware.setup.boards import configure
text = b'\xef\xbb\xbfmastermind_rows = "9,8,7,6"\nMASTERMIND_OLED=\xff\nMASTERMIND_SDA=6'
config = configure(text)
print(config.rows, config.sda, len(config.problems), typed.digits("\ufeff１–2，3 4"))
"""
    assert micropython("-c", program) == "(9, 8, 7, 6) 4 2 1234\n"
