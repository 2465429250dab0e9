"""What is heard and what the lights do after a key: the part that no picture of a screen shows."""

import re
from itertools import groupby, pairwise
from pathlib import Path

from host_sim.bench import Bench
from host_sim.parts import Kit, Oled

FILE = Path(__file__).with_name("cues.txt")

# The keys that lead to each. The secret of challenge 123 is 5616.
CUES = {
    "a digit": "#1",
    "a refusal": "#7",
    "two blacks and two whites": "D4123#6615#",
    "no peg": "D4123#2222#",
    "a fifth white": "D56DD205",
    "a fifth black": "D56DD25",
    "a hint": "#C",
    "a win": "D4123#1122#3345#6155#5616#",
    "beating the computer": "D4123#5616#",
    "a loss": "#D04#",
    "the device's win": "D24#",
    "the device's score": "D212#",
    "no code fits": "D211#00#00#",
    "a match's winner": "D3C2551##2551##6161##6161##",
    "more brightness": "D72",
    "whites steady again": "D744",
    "a puzzle solved": "D9AAAAAA5523#",
    "a code broken": "D32551##2551#",
    "the self-test's beeps": "D82#123A456B789C*0#D1123",
    "sound back on": "D711",
    "the self-test": "D82",
    "with no OLED, a row": "D4123#1122#",
    "with no OLED, a refusal": "#7",
    "with no OLED, a loss": "#D04#",
}


def recording(name):
    """Each tone and each state of the lights, with how long it lasts."""
    device = Bench(Kit(oled=Oled(plugged="no OLED" not in name)), seed=1)
    device.press(CUES[name][:-1])
    device.wait(3000)
    piezo, pixels = device.kit.piezo, device.kit.pixels
    tones = _watch(device, piezo, "sound", lambda: f"{piezo.hertz} Hz")
    colors = _watch(
        device, pixels, "receive", lambda: " ".join(bytes(one).hex() for one in pixels.colors)
    )
    device.press(CUES[name][-1], hold=40, gap=1800 if "beeps" in name else 4500)
    return "".join(f"{line}\n" for line in [f"{name}:", *_timed(tones), *_timed(colors)])


def _watch(device, part, method, state):
    changes, real = [], getattr(part, method)
    setattr(part, method, lambda data: (real(data), changes.append((state(), device.clock.ms))))
    return changes


def _timed(changes):
    starts = [next(run) for _, run in groupby(changes, key=lambda change: change[0])]
    lines = [f"{state} for {end - ms:.0f} ms" for (state, ms), (_, end) in pairwise(starts)]
    return lines + [state for state, _ in starts[-1:]]


def taken_apart(cue):
    """Its lines without their times, and those times."""
    return re.sub(r" for \d+ ms", "", cue).splitlines(), list(
        map(int, re.findall(r"(\d+) ms", cue))
    )
