"""Condensing, on small made-up firmwares. tests/project runs the real one."""

import subprocess
import sys

import pytest

from host_sim.deploy.condensing import JOINED
from host_sim.deploy.payload import condensed
from tests.deploy.drives import put


def files_of(sources):
    return {
        f"firmware/{name.replace('__', '/')}.py": text.encode() for name, text in sources.items()
    }


def condense(**sources):
    made = condensed(files_of(sources))
    return {name.removeprefix("firmware/"): data.decode() for name, data in made.items()}


@pytest.fixture
def run(tmp_path):
    """What the app prints once condensed, which must be what it prints from source."""

    def printed(folder, files):
        put(folder, files)
        ran = subprocess.run(
            [sys.executable, "-S", "-c", "import firmware.app"],
            cwd=folder,
            capture_output=True,
            text=True,
        )
        assert not ran.stderr
        return ran.stdout.strip()

    def both(**sources):
        said = printed(tmp_path / "condensed", condensed(files_of(sources)))
        assert said == printed(tmp_path / "source", files_of(sources))
        return said

    return both


def test_a_packages_modules_are_joined_and_each_line_can_be_traced():
    made = condense(
        app="from firmware.ui.b import last\nlast()",
        ui__a='"""Words."""\n' + "\n" * 140 + "def first(): print(1)",
        ui__b='from .a import first\ndef last(\n):\n """Why."""\n first()\n print(\n2)\n print(3)',
        ui__c="from firmware.ui.a import first\nfirst()",
    )
    assert set(made) == {"app.py", "packs/ui.py", "ui/c.py", "joined.txt"}
    assert "firmware.packs.ui: 0 ui.a, 200 ui.b" in made[JOINED.removeprefix("firmware/")]
    lines = [line.strip() for line in ["", *made["packs/ui.py"].splitlines()]]
    assert (lines[206], lines[208]) == ("print(2)", "print(3)")
    assert made["ui/c.py"].startswith("from firmware.packs.ui import ")


def test_each_pack_is_one_module_with_its_own_copy_of_what_it_lists():
    made = condense(
        router='PACKS = """\none small a engine.dice\ntwo +one b small\nsix +one c\n"""\nx(PACKS)',
        small="SMALL = __file__",
        engine__dice="",
        **dict.fromkeys("abc", "from .small import SMALL\nprint(SMALL)"),
    )
    assert r"\none engine.dice packs.one\ntwo +one packs.two\n" in made["router.py"]
    assert "from firmware.packs.one import " in made["packs/six.py"]
    said = []
    exec(made["packs/two.py"], {"__file__": "/firmware/packs/two.mpy", "print": said.append})
    assert said == ["/firmware/small.py"]


def test_joined_modules_may_use_one_name_for_different_things(run):
    part = "SIZE = [{}]\n_own = [{}]\ndef told(): return SIZE + _own"
    app = "from firmware.ui import a, b as other\nprint(a.told(), other.told(), other.SIZE)"
    assert run(app=app, ui__a=part.format(1, 2), ui__b=part.format(3, 4)) == "[1, 2] [3, 4] [3]"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def f(size): return size\nprint(f(2), size)", "2 1"),
        ("def f(size=size): return size + 1\nprint(f())", "2"),
        ("def f():\n size = 2\n return lambda: size\nprint(f()())", "2"),
        ("def f(): return [size for size in (size + 1,)] + [size]\nprint(f())", "[2, 1]"),
        ("class C:\n size = 2\n def f(self): return size\nprint(C().f(), C.size)", "1 2"),
        (
            "def f():\n try: int('')\n except ValueError as size: return size\nprint(not f())",
            "False",
        ),
        (
            "def f(size):\n def g():\n  nonlocal size\n  size = 6\n g()\n return size\nprint(f(5))",
            "6",
        ),
        ("_n = 1\ndef f():\n global _n\n _n += size\nf()\nprint(_n)", "2"),
        ("def f():\n from math import e as size\n return int(size)\nprint(f())", "2"),
    ],
)
def test_a_local_name_is_not_taken_for_the_global_one(run, source, said):
    assert run(app="from firmware.ui.a import size\n" + source, ui__a="size = 1") == said


def test_a_name_is_followed_through_the_modules_that_pass_it_on(run):
    assert (
        run(
            app="from firmware.state.b import down as lower\nprint(lower(3.5))",
            state__b="from firmware.ui.a import down",
            ui__a="from math import floor as down",
        )
        == "3"
    )


def test_formatted_text_reads_the_same(run):
    app = """a, b = 'x', 7\na, b = b, a\nprint(f"{{{a:03}}} {b!r} {b:>{a}} {f'{a}'}")"""
    assert run(app=app) == "{007} 'x'       x 7"


def test_a_swap_makes_no_tuple():
    assert condense(own="x.é, x.y = x.y, x.é")["own.py"] == "x.é, x.y = x.y, x.é"


def test_constants_are_written_in_place_but_a_large_one_only_once():
    made = condense(
        app="from firmware.ui.a import SIZE, WORD, SHARED, TWO\nprint(SIZE, WORD, SHARED, TWO)",
        ui__a="SIZE, WORD = -4, 'short'\nONE, TWO = range(1, 3)\nSHARED = (1, 2)\nOWN = (3, 4)\n"
        "print(SIZE, SHARED, OWN)",
    )
    assert made["app.py"] == "from firmware.packs.ui import A\nprint(-4, 'short', A, 2)"
    assert made["packs/ui.py"].split() == ["A", "=", "(1,", "2)", "print(-4,", "A,", "(3,", "4))"]


def test_a_name_that_is_bound_twice_is_no_constant(run):
    assert run(app="_SIZE = 1\nprint(_SIZE)\n_SIZE = 2\nprint(_SIZE)") == "1\n2"


def test_what_nothing_uses_is_left_out():
    made = condense(
        app="from firmware.ui.a import Kind, spare\nKind().needed()",
        ui__a="TYPE_CHECKING = False\nif TYPE_CHECKING:\n import absent\n"
        "def spare(): helper(absent)\ndef helper(): absent\n"
        "class Kind:\n def needed(self): return 'here'\n def unneeded(self): absent",
    )
    assert "here" in made["packs/ui.py"]
    assert "absent" not in made["packs/ui.py"]


ROUTER = '''SCREENS = """\ngame.play Play play\ntools.help Help help\n"""
PACKS = """\nplay screens.game.play\nhelp screens.tools.help\n"""\nprint(SCREENS, PACKS)'''
SCREEN = "class {}:\n def __str__(self): return 'Hello' + ('a', 'b')[1] + 'Hello, at length'"


def test_the_router_finds_each_screen_and_a_seldom_used_ones_texts_are_no_names():
    screens = {"game__play": "Play", "tools__help": "Help"}
    sources = {f"screens__{file}": SCREEN.format(title) for file, title in screens.items()}
    made = condense(router=ROUTER, **sources)
    tables = []
    exec(made["router.py"], {"print": lambda *both: tables.extend(both)})
    for _, title, pack in map(str.split, tables[0].strip().splitlines()):
        names = {}
        exec(made[f"packs/{pack}.py"], names)
        assert len(title) == 1
        assert str(names[title]()) == "HellobHello, at length"
        assert (("Hello",) in names.values()) == (pack == "help")


def test_a_name_is_shortened_alike_in_every_file_and_unrelated_ones_share_a_short_name():
    made = condense(
        first="def twice(number): return 2 * number",
        second="from firmware.first import twice\ntwice(1)",
        third="LONG = []",
    )
    assert made["first.py"] == "def A(B):\n    return 2 * B"
    assert made["second.py"] == "from firmware.first import A\nA(1)"
    assert made["third.py"] == "A = []"


def test_no_name_takes_the_place_of_one_that_is_inherited(run):
    assert (
        run(
            ui__base="class Base:\n size = 1\n def told(self): return self.size",
            ui__middle="from .base import Base\nclass Middle(Base): pass",
            app="from firmware.ui.middle import Middle\nclass Child(Middle):\n"
            " def __init__(self): self.one = self.two = self.three = self.four = 2\n"
            "it = Child()\nprint(it.told(), it.one + it.two + it.three + it.four)",
        )
        == "1 8"
    )


def test_a_named_tuples_fields_are_shortened_too(run):
    app = "from collections import namedtuple\nPair = namedtuple('Pair', 'left right')\n"
    app += "print(Pair(1, 2).right, Pair(1, 2).left)"
    assert run(app=app) == "2 1"
    assert "right" not in condense(app=app)["app.py"]


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("other", "getattr(x, 'name')"),
        ("other", "call(name=1)"),
        ("other", "thing.name = 1"),
        ("name", ""),
        ("other", "import struct\nx = struct.name"),
        ("other", "from struct import name"),
        ("distress", "pin.name"),
        ("engine__dice", "def roll(name): pass"),
    ],
)
def test_a_name_that_other_code_may_need_is_kept(module, source):
    assert condense(own="name = []")["own.py"] == "A = []"
    assert condense(own="name = []", **{module: source})["own.py"] == "name = []"


def test_a_name_that_is_put_together_is_kept():
    assert condense(own="def on_up(): getattr(x, 'on_' + y)")["own.py"].startswith("def on_up")
