"""Works the real handheld and the model alike, and compares them after every key."""

import random
import re
from collections import Counter, deque

from host_sim.bench import Bench
from tests.model.handheld import Model
from tests.model.witness import PATIENCE_MS, Witness

_CELL = re.compile(r"\b\d\d? [\d_]{3,5} (?:[●○·]{3,5}|◂|#)")
_NEARLY_FULL = 1400  # bytes free, below which a new game may erase and a setting may have to wait
_COLORS = ("azure", "blue", "yellow", "green", "purple", "orange", "cyan", "pink", "lime", "mint")
_TAKE_BACKS = 12  # that a game has room for
_CLOSE_MS = 1500  # to falling asleep, and so too close to call


class Monkey:
    def __init__(self, seed, files=None):
        self.dice, self.device = random.Random(seed), Bench(seed=seed, files=files)
        self.model = Model(Witness(self.device))
        self.counts = Counter()  # of keys, mishaps, and the games of each mode
        self.latest = deque(maxlen=60)
        self._flash = self.device.kit.flash
        self._touched = self.device.clock.ms
        self._show_ends = 0
        self._unsaved = False

    def act(self):
        acts = self.move, self.wait, self.power_cut, self.torn_write, self.unplug, self.doze
        self.dice.choices(acts, (300, 10, 6, 6, 3, 0.5))[0]()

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
        if not self._unsaved:
            self.counts["power cuts"] += 1
            self.latest.append("(cut)")
            self.device.powercut()
            self._touched = self.device.clock.ms
            self.model.power_cut()
            self.check()

    def torn_write(self):
        """Cuts the power inside the first record that a key saves, so the key must not count."""
        if self._free() < _NEARLY_FULL:
            return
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
        lights = _lights(self.model.lit, self.model.colored)
        if device.clock.ms > self._show_ends and device.lights != lights:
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
        self.counts["keys"] += 1
        self.latest.append(key)
        self._touched = self.device.clock.ms

    def _state(self):
        return self.model.game, self._choices(), bytes(self._flash.data), self._flash.erases

    def _choices(self):
        return repr((self.model.settings, self.model.game and self.model.game.notes))

    def _follow(self, key, game, choices, image, erases):
        """Gives the model the key, and holds the save to its promises."""
        model, secret = self.model, game and game.secret
        model.press(key)
        self.check()
        if model.game is not game:
            self.counts[f"{model.game.mode} games"] += 1
        if self._flash.erases > erases:
            self.counts["erases"] += 1
            self._unsaved = False
            in_play = game is model.game and secret == (game and game.secret) and game
            assert not in_play or game.over or game.take_backs > _TAKE_BACKS, "An erase in a game"
        elif self._choices() != choices and self._flash.data == image:
            assert self._free() < _NEARLY_FULL, "A choice was not saved, though there is room"
            self._unsaved = True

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

    def _free(self):
        return len(self._flash.data) - len(self._flash.data.rstrip(b"\xff"))


def _lights(marks, colored):
    names = [{"●": "red", "○": "white", "·": "off"}[mark] for mark in marks]
    if len(names) == 5 and names[4] != "off":  # the last light stands for two pegs
        names[3:] = ["cyan" if names[4] == "white" else "green"]
    if colored:
        names = [_COLORS[int(digit)] for digit in colored[-4:]]
    return " ".join((names + ["off"] * 4)[:4])
