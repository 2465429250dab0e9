"""On every screen, a live key does something, a dark one does not, and labels name live keys."""

import itertools

import pytest

from firmware.setup.wiring import KEYS
from firmware.ui.font import CAPS
from host_sim.gallery.scenes import CHALLENGE, SCENES, Scene
from tests.project.screens import SCREENS
from tests.spies import watch

_TWELVE = "123456789*0#"
# The keys of each, and the arguments of its Keymap.
KEYPADS = {KEYS: (False,), _TWELVE: (True,), _TWELVE + "ABK": (True, True)}
# Those that only differ in their words are left out.
STATES = [one for one in SCENES if not one.name.startswith(("help-r", "help-m", "fault"))] + [
    Scene("no-rows", "", "#D04#"),
    Scene("recalled", "", CHALLENGE + "1122#3345#A"),
    Scene("two-nudges", "", CHALLENGE + "1122#3345#6155#D01###"),
    Scene("device-won", "", "D24#"),
    Scene("dodge-menu", "", "D50DD"),
    Scene("impossible", "", "D55222224"),
    Scene("no-game", "", "D0"),
    Scene("lesson-over", "", "C1364#1356#5134#2123#4416#2524#"),
    Scene("thinking", "", CHALLENGE + "1122#"),
    Scene("making", "", "D"),
]
LAST_KEYS = {"thinking": "C", "making": "9"}  # these open a screen whose work is then held up


class Probe:
    """Presses keys on one screen, and never follows where they lead."""

    def __init__(self, scene):
        self._scene = scene
        self._stage()

    def _stage(self):
        self.bench = self._scene.stage()
        frame = self.bench._program.gr_frame
        while "app" not in frame.f_locals:
            frame = frame.f_back
        router = frame.f_locals["app"]._loop._router
        if self._scene.name in LAST_KEYS:
            router.open(router.screen.act(router.screen.action_of(LAST_KEYS[self._scene.name])))
            router.screen.work = itertools.repeat(0)
        self.screen = router.screen
        self.name = type(self.screen).__module__.removeprefix("firmware.screens.")
        self._refusals = watch(self.bench, self.screen.device, "refused")

    def fit(self, keys):
        device = self.screen.device
        self._keys, device.keymap = keys, type(device.keymap)(*KEYPADS[keys])
        self.screen._footer_asked = ()
        self._state()

    def _state(self):
        """All that a player could notice, but for a message."""
        screen, canvas = self.screen, self.screen.device.canvas
        message, screen.message = screen.message, ""
        screen.render(canvas)
        screen.message = message
        # Two screens note a key for later: to play the hint, and to quit the test of the keys.
        to_come = getattr(screen, "_play_it", None), getattr(screen, "_repeats", None)
        return list(canvas.flip()), bytes(self.bench.kit.flash.data), to_come

    def does_something(self, key):
        before, screen = self._state(), self.screen
        self._refusals.clear()
        go = self.bench._program.gr_context.copy().run(lambda: screen.act(screen.action_of(key)))
        after, refused = self._state(), bool(self._refusals)
        if (after[1] != before[1] and (go or screen.session.game.over)) or (
            go and screen.stays_lit
        ):
            self._stage()  # the screen is out of date
            self.fit(self._keys)
        if refused and self._points_at_the_fault(screen, key):
            return after[1] != before[1]
        return bool(go or after != before or (screen.message and not refused))

    def _points_at_the_fault(self, screen, key):
        """With a refusal, a menu's cursor goes to the item, and an impossible score is shown."""
        return key.isdigit() and (hasattr(screen, "items") or self.name == "game.scoring")

    def labeled(self):
        self.screen.message = ""
        self._state()
        line = "".join(self.screen._footer)
        return [key for key in self._keys if CAPS[key] in line]


@pytest.mark.parametrize("scene", STATES, ids=lambda scene: scene.name)
def test_live_keys_do_something_dark_ones_do_not_and_labels_name_live_ones(scene):
    probe = Probe(scene)
    for dark_only, keys in itertools.product((True, False), KEYPADS):
        probe.fit(keys)
        for key in keys:
            live = probe.screen.is_live(key)
            if not (live and dark_only):  # first, while the scene is as it was staged
                assert probe.does_something(key) == live, (keys, key, probe.bench.screen)
            if not dark_only or key == keys[-1]:
                waiting = "#*" if is_for_typing(probe.screen) else ""
                dark = [one for one in probe.labeled() if not probe.screen.is_live(one)]
                assert not set(dark) - set(waiting), (keys, probe.bench.screen)


def is_for_typing(screen):
    """There, enter and delete keep their labels while they wait for digits."""
    return hasattr(screen, "draft") or hasattr(screen, "digits") or getattr(screen, "_keyed", "")


def test_the_states_cover_every_screen():
    assert {Probe(scene).name for scene in STATES} == set(SCREENS)
