"""Joining and slimming, on small made-up firmwares. tests/project runs the real one."""

import pytest

from host_sim.deploy.payload import JOINED, condensed
from host_sim.errors import Failure


def condense(**sources):
    files = {f"firmware/{name.replace('__', '/')}.py": text for name, text in sources.items()}
    made = condensed({name: text.encode() for name, text in files.items()})
    return {name.removeprefix("firmware/"): data.decode() for name, data in made.items()}


def test_a_packages_modules_are_joined_and_each_line_can_be_traced():
    made = condense(
        app="from firmware.ui.b import B",
        ui__a="_SIZE = 1\nA = _SIZE",
        ui__b="from firmware.ui.a import A as OTHER\n_SIZE = 2\nB = OTHER + _SIZE",
        ui__c="from firmware.ui.a import (\n A,\n)\nC = A",
    )
    assert set(made) == {"app.py", "packs/ui.py", "ui/c.py", "joined.txt"}
    names = {}
    exec(made["packs/ui.py"], names)
    assert (names["A"], names["B"]) == (1, 3)
    assert made["packs/ui.py"].splitlines()[1003 - 1].startswith("B =")
    assert "firmware.packs.ui: 0 ui.a, 1 ui.b" in made[JOINED.removeprefix("firmware/")]
    assert made["ui/c.py"] == "from firmware.packs.ui import A as A\n\n\nC = A"


def test_each_pack_is_one_module_with_its_own_copy_of_what_it_lists():
    made = condense(
        router='PACKS = """\none small a engine.dice\ntwo +one b small\nthree +one c\n"""\nEND = 1',
        small="SMALL = __file__",
        engine__dice="",
        **{name: f"from .small import SMALL\n{name.upper()} = SMALL" for name in "abc"},
    )
    assert r"\none engine.dice packs.one\ntwo +one packs.two\n" in made["router.py"]
    assert made["router.py"].splitlines()[5].endswith("= 1")
    assert made["packs/three.py"].startswith("from firmware.packs.one import SMALL")
    names = {"__file__": "/firmware/packs/two.mpy"}
    exec(made["packs/two.py"], names)
    assert list(names.values()).count("/firmware/small.py") == 2


def test_one_name_for_two_things_is_refused():
    with pytest.raises(Failure, match=r"SIZE means one thing in firmware\.ui\."):
        condense(app="from firmware.ui import a, b", ui__a="SIZE = 1", ui__b="SIZE = 2")


def test_names_are_shortened_unless_another_file_a_string_or_a_user_may_need_them():
    made = condense(
        base="class Base:\n def _hook(self): return self._shared",
        child="class Child(Base):\n def _hook(self): self._own = self._named = '_named'",
        calls="def own(near, far): return own(near, far=far).part",
        engine__dice="def roll(sides): return _seed\n_seed = 1",
        typed="TYPE_CHECKING = False\nif TYPE_CHECKING:\n import x\n_LONG = 1",
    )
    assert made["base.py"].endswith("_hook(self): return self._shared")
    assert made["child.py"].endswith("_hook(self): self._b = self._named = '_named'")
    assert made["typed.py"] == "\n\n\n_a = 1"
    assert made["calls.py"] == "def _a(_b, far): return _a(_b, far=far).part"
    assert made["engine/dice.py"] == "def roll(sides): return _a\n_a = 1"
