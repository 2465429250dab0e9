"""docs/architecture.md names every part, and the recipes of docs/changing.md work as written."""

import re
from pathlib import Path

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.deploy.payload import bundled, used_files
from tests.deploy.drives import put
from tests.spies import skip, watch

ROOT = Path(__file__).parents[2]
_, *_SECTIONS = (ROOT / "docs" / "changing.md").read_text(encoding="utf-8").split("\n## ")
SECTIONS = dict(section.split("\n", 1) for section in _SECTIONS)
_STEP = re.compile(r"(?:In|Write) `(\S+)`:|```(diff|python)\n(.*?)```", re.DOTALL)


def edits(recipe):
    changed = {}
    for path, kind, block in _STEP.findall(SECTIONS[recipe]):
        if path:
            name = path
        elif kind == "python":
            changed[name] = block
        else:
            lines = block.splitlines(keepends=True)
            old, new = ("\n" + "".join(one[1:] for one in lines if one[0] != c) for c in "+-")
            source = changed.get(name) or (ROOT / name).read_text(encoding="utf-8")
            if new not in source:  # or else its reader has followed it already
                assert source.count(old) == 1, (name, old)
                source = source.replace(old, new)
            changed[name] = source
    return changed


@pytest.fixture
def followed(tmp_path):
    def followed(recipe):
        changed = edits(recipe)
        put(tmp_path, {name: text.encode() for name, text in changed.items()})
        return Bench(seed=1, files=drive_files() | {name: tmp_path / name for name in changed})

    return followed


def tones(device, keys):
    calls = watch(device, device.kit.piezo, "sound")
    device.press(keys)
    device.wait(1500)
    return [hertz for _, hertz in calls if hertz]


def test_a_color(followed):
    device = followed("A color")
    device.press("D4123#6615#")
    assert device.lights == "green green white white"


def test_a_tune(followed):
    device = followed("A tune")
    device.press("D4123#1111#2222#3333#4444#5555#5616")
    assert tones(device, "#") == [880, 1760]


def test_a_word_on_the_screen(followed):
    assert "# Play" in followed("A word on the screen").screen


def test_a_key(followed):
    device = followed("A key")
    assert "A Records" in device.screen
    device.press("A")
    assert "Games 0" in device.screen


def test_a_setting(followed):
    device = followed("A setting")
    assert tones(device, "D")
    device.press("78")
    device.powercut()
    assert not tones(device, "D7A")
    assert re.search("Key clicks +off", device.screen)


def test_a_preset(followed):
    device = followed("A preset")
    device.press("D5A#D#")
    assert " 1/8" in device.screen
    device.press("123#D04#")
    device.powercut()
    device.press("D6")
    assert re.search("mini.*Games 1", device.screen, re.DOTALL)


def test_a_saved_field(followed):
    device = followed("A saved field")
    device.press("D8*8D")
    while not device.kit.flash.erases:
        device.press("D4123#5616#", hold=15, gap=15)
    device.powercut()
    open_journal = device.modules["firmware.modules"].load(
        "firmware.state.journal.reading", "open_journal"
    )
    saved = open_journal(bytearray(device.kit.flash.data))
    assert device.modules["firmware.state.session"].Session(*saved).visits == 2


def test_a_screen_and_its_scene_as_deployed(tmp_path):
    changed, scenes = edits("A screen"), {}
    exec(changed.pop("host_sim/gallery/scenes.py"), scenes)
    contents = {name: path.read_bytes() for name, path in used_files().items()}
    put(
        tmp_path, files := bundled(contents | {name: one.encode() for name, one in changed.items()})
    )
    (scene,) = [one for one in scenes["SCENES"] if one.name == "about"]
    assert "A game of codes." in scene.stage({name: tmp_path / name for name in files}).screen


def test_a_mode(followed):
    device, secrets = followed("A mode"), set()
    device.press("DA#")
    for _ in range(3):
        assert "60 s left" in device.screen
        device.press("1111#D")
        skip(device, 20_000)
        device.press("D")
        skip(device, 30_000)
        assert re.search("(28|29|30) s left", device.screen)
        skip(device, 30_000)
        assert "Out of time" in device.screen
        secrets.add(re.search(r"was (\d+)", device.screen)[1])
        device.press("#")
    assert len(secrets) == 3
    device.press("1111#")
    device.powercut()
    assert "s left" not in device.screen
    device.press("D6")
    assert "Games 0" in device.screen


def test_every_recipe_has_its_test():
    recipes = [title for title, text in SECTIONS.items() if "```diff" in text]
    tests = " ".join(globals())
    assert [one for one in recipes if "test_" + one.lower().replace(" ", "_") not in tests] == []


def test_the_way_of_one_key_names_real_methods_and_files():
    way = SECTIONS["One key, from its contact to the flash"]
    steps = re.findall(r"`(\w+)\.(\w+)` in\s+`(\S+)`", way)
    assert len(steps) == 9
    for kind, method, path in steps:
        source = (ROOT / path).read_text(encoding="utf-8")
        assert re.search(rf"\nclass {kind}\b.*\n    def {method}\(", source, re.DOTALL), method


@pytest.mark.parametrize("package", ["firmware", "host_sim"])
def test_the_architecture_names_every_top_level_module(package):
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    modules = [path.name for path in (ROOT / package).glob("[a-z]*.py")]
    packages = [path.parent.name + "/" for path in (ROOT / package).glob("*/__init__.py")]
    assert [name for name in modules + packages if name not in page] == []
