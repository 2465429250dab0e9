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
    assert made["packs/three.py"].startswith("from firmware.packs.one import ")
    names = {"__file__": "/firmware/packs/two.mpy"}
    exec(made["packs/two.py"], names)
    assert list(names.values()).count("/firmware/small.py") == 2


def test_one_name_for_two_things_is_refused():
    with pytest.raises(Failure, match=r"SIZE means one thing in firmware\.ui\."):
        condense(app="from firmware.ui import a, b", ui__a="SIZE = 1", ui__b="SIZE = 2")


def test_a_name_is_shortened_alike_in_every_file_and_unrelated_ones_share_a_short_name():
    made = condense(
        first="def twice(number): return 2 * number",
        second="from firmware.first import twice",
        third="TYPE_CHECKING = False\nif TYPE_CHECKING:\n import x\nLONG = 1",
    )
    assert made["first.py"] == "def _a(_b): return 2 * _b"
    assert made["second.py"] == "from firmware.first import _a"
    assert made["third.py"] == "\n\n\n_a = 1"


def test_no_name_takes_the_place_of_one_that_is_inherited():
    made = condense(
        base="class Base:\n size = 1\n def told(self): return self.size",
        middle="class Middle(Base): pass",
        child="class Child(Middle):\n one = two = three = four = 2\nprint(Child().told())",
    )
    said = []
    exec(
        "\n".join(made[f"{one}.py"] for one in ("base", "middle", "child")), {"print": said.append}
    )
    assert said == [1]


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("other", "getattr(x, 'name')"),
        ("other", "call(name=1)"),
        ("name", ""),
        ("other", "import struct\nx = struct.name"),
        ("other", "from struct import name"),
        ("distress", "pin.name"),
        ("engine__dice", "def roll(name): pass"),
    ],
)
def test_a_name_that_other_code_may_need_is_kept(module, source):
    assert condense(own="name = 1")["own.py"] == "_a = 1"
    assert condense(own="name = 1", **{module: source})["own.py"] == "name = 1"


def test_a_name_that_is_put_together_is_kept():
    assert condense(own="on_up = getattr(x, 'on_' + y)")["own.py"].startswith("on_up =")
