"""Works the real handheld and the model alike, and compares them after every key."""

import random
import re
from collections import Counter, deque

from host_sim.bench import Bench
from tests.model.handheld import Model
from tests.model.witness import PATIENCE_MS, Witness
from tests.saves.opening import tearing, used

_CELL = re.compile(r"\b\d\d? [\d_]{3,5} (?:[●○·]{3,5}|◂|#)")
_COLORS = ("azure", "blue", "yellow", "green", "purple", "orange", "cyan", "pink", "lime", "mint")
_CLOSE_MS = 1500  # to falling asleep, and so too close to call
OPENINGS = {
    "classic": "#",
    "five pegs": "D56D#",
    "the coach": "D73DD52D#",
    "a challenge": "D57DD4123#",
    "a match": "D3C",
    "the device guessing": "D2",
    "puzzles": "D9",
    "custom rules": "D5511333",
    "a variant at another size": "D55117",
    "starter in color": "D77DD58D#",
    "the device guessing by place": "D58*2",
    "a hard match": "D59*3C",
    "hard": "D59D#",
    "the device guessing under hard": "D59*2",
    "dodge": "D50D#",
}


class Monkey:
    def __init__(self, seed, files=None):
        self.dice, self.device = random.Random(seed), Bench(seed=seed, files=files)
        self.model = Model(Witness(self.device))
        self.counts = Counter()  # of keys, mishaps, and the games of each mode
        self.latest = deque(maxlen=60)
        self._flash = self.device.kit.flash
        self._touched = self.device.clock.ms
        self._show_ends = 0

    def act(self):
        acts = self.move, self.wait, self.power_cut, self.torn_write, self.unplug, self.doze
        acts += self.torn_tidy, self.crowd
        self.dice.choices(acts, (300, 10, 6, 6, 3, 0.5, 3, 2))[0]()

    def move(self):
        self.type(self._any_move())

    def type(self, keys):
        for key in keys:
            self._wake()
            before = self._state()
            self._tap(key)
            self._follow(key, *before)

    def wait(self):
        self.device.wait(self.dice.choice([1, 100, 700, 700, 4000]))
        self.check()

    def doze(self):
        if self.model.settings.sleep_s <= 90:  # the longer ones take long to simulate
            self.counts["sleeps"] += 1
            for ms in (-2 * _CLOSE_MS, 2 * _CLOSE_MS):
                self.device.wait(max(0, self._awake_ms() + ms))
                self.check()

    def power_cut(self):
        self.counts["power cuts"] += 1
        self.latest.append("(cut)")
        self.device.powercut()
        self._started()

    def torn_write(self):
        """Cuts the power inside the first record that a key saves, so the key must not count."""
        for key in self._any_move():
            self._wake()
            before = self._state()
            self._flash.cut_power_after(self.dice.randrange(7), self.dice.randrange(256))
            self._tap(key)
            if not self.device.running:
                self.counts["torn writes"] += 1
                self.latest.append("(torn)")
                self.power_cut()
                return
            self._flash.cut_power_after(10**15)  # never
            self._follow(key, *before)

    def torn_tidy(self):
        """Cuts the power in any erase or write of a tidy, and again in its recovery."""
        self._pad(self.dice.randrange(2000))
        for writes in (8, 4):
            share = self.dice.choice([0.002, 0.5, 0.98])
            self._flash.tear(self.dice.randrange(writes), tearing(self.dice, share))
            self.device.powercut()
            self.counts["torn tidies"] += not self.device.running
        self._flash.tear(10**15, None)  # never
        self.power_cut()

    def crowd(self):
        """Leaves so little room that a restart is soon due."""
        self.latest.append("(crowded)")
        self._pad(self.dice.randrange(360, 420))
        self.device.write_to_drive()
        self._started()

    def unplug(self):
        self._wake()
        self.counts["unplugs"] += 1
        self._plug(False, 500)
        for _ in range(self.dice.choice([0, 2, 6])):
            keys = self._any_move()
            if self.model.page.by_lights and set(keys).isdisjoint("CD"):
                self.type(keys)
        self._plug(True, 1000)
        self.check()

    def check(self):
        """What takes thought may take a while to show."""
        device, model = self.device, self.model
        if model.show_ms:
            self._show_ends, model.show_ms = device.clock.ms + model.show_ms, 0
        if self._awake_ms() < -_CLOSE_MS:
            assert (device.screen.strip(), device.lights) == ("", "off off off off")
        elif self._awake_ms() > _CLOSE_MS:
            deadline = device.clock.ms + PATIENCE_MS
            while wrong := self._disagreement():
                assert device.clock.ms < deadline, (
                    f"{wrong}, after {''.join(self.latest)}, at\n{device.screen}"
                )
                device.wait(50)

    def _disagreement(self):
        device, page = self.device, self.model.page
        lights, game = [_lights(self.model.lit, self.model.colored)], self.model.game
        if self.model.settings.colors and game and game.rows and not self.model.colored:
            lights.append(_lights("", game.rows[-1][0][:4]))  # it takes turns with its score
        if device.clock.ms > self._show_ends and device.lights not in lights:
            return f"The lights are {device.lights}, not {lights}"
        if self.model.blind:
            return ""
        screen = " ".join(device.screen.split()) + " "
        for text in [*page.texts(), page.message]:
            if re.sub(" +", " ", text) not in screen:
                return f"{text!r} is missing"
        if not re.fullmatch(page.bar(), " ".join(device.screen.splitlines()[0].split())):
            return f"The bar is not {page.bar()!r}"
        cells = _CELL.findall("\n".join(device.screen.splitlines()[1:7]))
        if page.cells() is not None and sorted(cells) != sorted(page.cells()):
            return f"The rows are not {page.cells()}"
        return ""

    def _any_move(self):
        return self.dice.choice(self.model.page.moves(self.dice))

    def _tap(self, key):
        self.device.bounce(key, True, self.dice.choice([0, 0, 10]))
        self.device.wait(self.dice.choice([25, 40]))
        self.device.release(key)
        self.device.wait(16)
        self.device.wait_for_restart()
        self.counts["keys"] += 1
        self.latest.append(key)
        self._touched = self.device.clock.ms

    def _state(self):
        return self.model.game, self._choices(), bytes(self._flash.data), self.device.resets

    def _choices(self):
        return repr((self.model.settings, self.model.game and self.model.game.notes))

    def _follow(self, key, game, choices, image, resets):
        """Gives the model the key, and holds the save to its promises."""
        self.model.press(key)
        if self.device.resets > resets:
            self.counts["restarts"] += 1
            self.model.restart()
        else:
            assert self._flash.data.startswith(image.rstrip(b"\xff")), "The game has erased"
        self.check()
        if self.model.game is not game:
            self.counts[f"{self.model.game.mode} games"] += 1
        assert self._choices() == choices or self._flash.data != image, "A choice was not saved"

    def _started(self):
        self._touched = self.device.clock.ms
        self.model.power_cut()
        self.check()

    def _pad(self, free):
        """As torn writes would. A sector with no record yet would count as another program's."""
        if b"\x80TU1OR" in self._flash.data:
            end = used(self._flash)
            self._flash.data[end : 4096 - free] = bytes(max(0, 4096 - free - end))

    def _wake(self):
        """The key that wakes it does nothing else."""
        if self._awake_ms() <= 2 * _CLOSE_MS:
            self.device.wait(max(0, self._awake_ms() + _CLOSE_MS))
            self._tap(self.dice.choice("1#*D"))
            self.check()

    def _plug(self, plugged, ms):
        self.latest.append("(in)" if plugged else "(out)")
        self.device.kit.oled.plug(plugged)
        self.device.wait(ms)
        self.model.blind = not plugged

    def _awake_ms(self):
        return self._touched + 1000 * self.model.settings.sleep_s - self.device.clock.ms


def _lights(marks, colored):
    names = [{"●": "red", "○": "white", "·": "off"}[mark] for mark in marks]
    if len(names) == 5 and names[4] != "off":  # the last light stands for two pegs
        names[3:] = ["cyan" if names[4] == "white" else "green"]
    if colored:
        names = [_COLORS[int(digit)] for digit in colored[-4:]]
    return " ".join((names + ["off"] * 4)[:4])
