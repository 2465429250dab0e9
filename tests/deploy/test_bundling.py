"""Ordinary edits mean the same once bundled. tests/project runs the real firmware that way."""

# ruff: noqa: E501 (each case reads best as one line)

import ast
import builtins
import re
from types import SimpleNamespace

import pytest

from host_sim.circuitpython.loader import Loader
from host_sim.common.errors import Failure
from host_sim.deploy import payload
from host_sim.deploy.bundling import trees
from tests.deploy.drives import put

CODE = "from firmware import app"


def files_of(sources, code=CODE):
    """`a__b="..."` is firmware/a/b.py."""
    paths = {name: re.sub(r"(?<=[a-z])__(?=[a-z_])", "/", name, count=2) for name in sources}
    files = {f"firmware/{paths[name]}.py": text for name, text in sources.items()}
    return {name: text.encode() for name, text in (files | {"code.py": code}).items()}


def joined(**sources):
    """The groups, each as the names of its modules."""
    parts = payload.bundle_of(files_of(sources)).parts.values()
    return sorted(" ".join(part.rpartition(".")[2] for part in group) for group in parts)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """What the app prints once bundled, which must be what it prints from source."""

    def printed(folder, files):
        said, modules = [], {"os": SimpleNamespace()}
        modules["sys"] = SimpleNamespace(modules=modules)
        put(folder, files)
        with monkeypatch.context() as patch:
            patch.setattr(builtins, "print", lambda *words: said.extend(map(str, words)))
            Loader({name: folder / name for name in files}, modules, b"").run("code.py")
        return " ".join(said)

    def both(**sources):
        files = files_of(sources)
        said = printed(tmp_path / "bundled", payload.bundled(files))
        assert said == printed(tmp_path / "source", files)
        return said

    return both


def uses(*modules):
    return "".join(f"from firmware.{one} import told as {one}\n" for one in modules) + (
        "print(" + ", ".join(f"{one}()" for one in modules) + ")"
    )


def test_a_name_from_the_core_is_left_out_unless_it_is_used_or_passed_on(run):
    sources = {
        "app": "from firmware.a import Used\ndef late():\n from firmware.b import told, Passed\n print(told(1), Passed.X)\nlate()",
        "a": "class Used: X = 1\nclass Passed: X = 2\nclass Hinted: X = 3",
        "b": "from firmware.a import Hinted, Passed, Used\ndef told(x: Hinted): return Used.X",
    }
    assert run(**sources) == "1 2"
    assert sum(b"Hinted" in one for one in payload.bundled(files_of(sources)).values()) == 1


def test_the_core_is_one_file_and_a_screen_takes_in_what_it_alone_needs():
    assert joined(
        app="from firmware.b import B",
        a="A = 1",
        b="from .a import A\nB = A",
        screens__one="from firmware.own import OWN\nfrom firmware.big import BIG",
        screens__two="from firmware.big import BIG\nfrom firmware.a import A\nX = ["
        + "0," * 999
        + "]",
        screens__six="from firmware.big import BIG\nY = [" + "0," * 999 + "]",
        own="OWN = [" + "0," * 999 + "]",
        big="BIG = 3",
    ) == ["a b", "big", "own one", "six", "two"]


def test_another_program_gets_the_modules_that_it_needs_without_the_rest():
    sources = {
        "app": "from firmware.save import SAVE\nfrom firmware.ui import UI",
        "tidy": "from firmware.save import SAVE\nfrom firmware.spare import SPARE",
        "screens__one": "from firmware.spare import SPARE\nfrom firmware.menu import UI",
        "screens__two": "from firmware.menu import UI",
        "menu": "from firmware.ui import UI",
        **{name: f"{name.upper()} = 1" for name in ("save", "spare", "ui")},
    }
    parts = payload.bundle_of(files_of(sources) | {"boot.py": b"import firmware.tidy"}).parts
    assert list(parts["firmware.groups.save"]) == ["firmware.save"]
    assert list(parts["firmware.groups.spare"]) == ["firmware.spare"]


def test_an_import_inside_a_function_stays_late():
    late = "def later():\n from firmware.b import B"
    assert joined(app="from firmware.a import later", a=late, b="B = 1") == ["a", "b"]


@pytest.mark.parametrize(
    ("a", "b", "said"),
    [
        ("SIZE = 1\ndef told(): return SIZE", "SIZE = 2\ndef told(): return SIZE", "1 2"),
        ("def max(*_): return 0\ndef told(): return max(1)", "def told(): return max(1, 2)", "0 2"),
        ("import math as m\ndef told(): return m.floor(1.5)", "m = 2\ndef told(): return m", "1 2"),
        ("X = 1\ndef told(): return X", "from .a import X\nX = X + 1\ntold = lambda: X", "1 2"),
        ("for n in (0, 1): pass\ntold = lambda: n", "for n in (2,): pass\ntold = lambda: n", "1 2"),
    ],
)
def test_names_that_collide(run, a, b, said):
    a, b = a.replace("told", "first"), b.replace("told", "second")
    app = "from firmware.a import first\nfrom firmware.b import second\nprint(first(), second())"
    assert run(app=app, a=a, b=b) == said


def test_private_names_that_collide_do_not_keep_their_modules_apart(run):
    part = "_OWN = {}\ndef _twice(): return 2 * _OWN\ndef {}(): return _twice()"
    app = "from firmware.a import f\nfrom firmware.b import g, _OWN\nprint(f(), g(), _OWN)"
    sources = {"app": app, "a": part.format(1, "f"), "b": part.format(2, "g")}
    assert (run(**sources), joined(**sources)) == ("2 4 2", ["a b"])


@pytest.mark.parametrize(("between", "statements"), [("", 1), ("B = 0", 2)])
def test_a_group_is_imported_once_unless_that_would_change_a_name(run, between, statements):
    late = "def late():\n from firmware.screens.one import told\n print(told)\nlate()"
    sources = {"a": "A = 1", "b": "B = 2"}
    sources["app"] = f"from firmware.a import A\nfrom firmware.b import B\n{late}"
    sources["screens__one"] = f"from ..a import A\n{between}\nfrom ..b import B\ntold = A + B"
    assert run(**sources) == "3"
    made = payload.bundled(files_of(sources))["firmware/screens/one.py"]
    assert made.count(b"from ..groups.a import") == statements


ROUNDS = "ROUNDS = 3\ndef told(): return ROUNDS"


@pytest.mark.parametrize(
    "edit",
    [
        "from firmware import a\na.ROUNDS = 5",
        "import firmware.a\nfirmware.a.ROUNDS += 2",
        "import firmware.a as other\nsetattr(other, 'ROUNDS', 5)",
        "from . import a\ndef change(module): module.ROUNDS = 5\nchange(a)",
        "import sys\nfrom firmware.a import told\nsys.modules['firmware.a'].ROUNDS = 5",
        "__import__('firmware.a', None, None, ('told',)).__dict__['ROUNDS'] = 5",
        "def late():\n from firmware import a\n a.ROUNDS = 5\nlate()",
    ],
)
def test_a_modules_attribute_set_from_outside(run, edit):
    reader = "from firmware import a\ndef told(): return a.ROUNDS"
    app = "from firmware.b import told as b\nfrom firmware.edit import X\n" + uses("a", "b")
    assert run(app=app, a=ROUNDS, b=reader, edit=edit + "\nX = 1") == "5 5"


def test_a_module_that_is_only_read_from_is_still_joined(run):
    b = "from firmware import a\ndef f(ROUNDS=1): return a.ROUNDS + ROUNDS"
    sources = {"app": "from firmware.b import f\nprint(f())", "a": ROUNDS, "b": b}
    assert (run(**sources), joined(**sources)) == ("4", ["a b"])


def test_an_imported_name_is_a_copy_of_a_global_that_changes(run):
    a = "COUNT = 0\ndef told():\n global COUNT\n COUNT += 1\n return COUNT"
    b = "from firmware.a import COUNT\ndef told(): return COUNT"
    assert run(app=uses("a", "b"), a=a, b=b) == "1 0"


def test_imports_for_their_side_effect_keep_their_order(run):
    said = run(
        app="from firmware.early import BEFORE\nfrom firmware.via import AFTER\nprint(BEFORE, AFTER)",
        registry="THEMES = []\ndef theme(kind):\n THEMES.append(kind.__name__)\n return kind",
        early="from firmware.registry import THEMES\nBEFORE = len(THEMES)",
        more="from firmware.registry import theme\n@theme\nclass _Ocean: pass\n@theme\ndef _sky(): 0",
        via="import firmware.more\nfrom firmware.late import AFTER",
        late="from firmware.registry import THEMES\nAFTER = ','.join(THEMES)",
    )
    assert said == "0 _Ocean,_sky"


def test_code_between_imports_runs_between_them(run):
    app = "from firmware.a import A\nA.append(1)\nfrom firmware.b import B\nprint(B)"
    assert run(app=app, a="A = []", b="from firmware.a import A\nB = len(A)") == "1"


def test_an_import_that_may_fail_takes_nothing_with_it(run):
    a = "try:\n from firmware.radio import X\nexcept ImportError:\n X = 0\ndef told(): return X"
    radio = "from firmware.lacking import X"
    assert (
        run(app=uses("a", "b"), a=a, b=ROUNDS, radio=radio, lacking="import no_such_module")
        == "0 3"
    )


def test_imports_in_a_circle(run):
    a = "def f(): return 1\nfrom firmware.b import g\ndef told(): return g()"
    assert run(app=uses("a"), a=a, b="from firmware.a import f\ndef g(): return f() + 1") == "2"


def test_no_group_imports_itself_by_way_of_a_module_that_stays_alone(run):
    between = "from firmware.a import ROUNDS\nNAME = __name__"
    b = "from firmware.between import NAME\ndef told(): return NAME"
    app = "from firmware.between import NAME\n" + uses("b")
    assert run(app=app, a=ROUNDS, between=between, b=b) == "firmware.between"


def test_a_packages_own_code_runs(run):
    app = "from firmware.ui.a import told\nprint(told())"
    assert run(app=app, ui____init__="print('first')", ui__a=ROUNDS) == "first 3"


BOX = "class Box:\n _shared = 7\n def __init__(self): self._size, self._tone = 1, 2\n def _ring(self): return 8\n"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("told = lambda: __name__", "firmware.a"),
        ("told = lambda: __file__[-4:]", "a.py"),
        ("_X = 1\ntold = lambda: globals()['_' + 'X']", "1"),
        ("_X = 1\ntold = lambda: eval('_' + 'X')", "1"),
        ("from firmware.b import *\nX = told()\ntold = lambda: X", "3"),
        ("def _f(): pass\ntold = lambda: _f.__name__", "_f"),
        ("class _Kind: pass\ntold = lambda: type(_Kind()).__name__", "_Kind"),
        ("_X = 4\nclass K:\n _X = _X + 1\n def f(self): return self._X\ntold = K().f", "5"),
        ("X = 4\nclass K:\n _y = 1\n Z = X\ntold = lambda: K.Z", "4"),
        ("_X = 4\nclass K:\n _y = 1\n Z = _X\ntold = lambda: K.Z", "4"),
        ("old = max\ndef max(): return old(1, 2)\ntold = max", "2"),
        ("import json.decoder\ntold = lambda: json.loads('1')", "1"),
        (BOX + "told = lambda: Box()._ring.__name__", "_ring"),
        (BOX + "told = lambda: sorted(Box().__dict__)", "['_size', '_tone']"),
        (BOX + " def f(self): return sorted(vars(self))\ntold = Box().f", "['_size', '_tone']"),
        (BOX + "told = lambda: [one for one in dir(Box) if 'ring' in one]", "['_ring']"),
        (BOX + "told = lambda: getattr(Box(), '_tone')", "2"),
        (BOX + "told = lambda: getattr(Box(), '_' + 'ring')()", "8"),
        (BOX + "told = lambda end='ne': getattr(Box(), f'_to{end}')", "2"),
        (BOX + "told = lambda: '{0._tone}'.format(Box())", "2"),
        (BOX + " def f(self): return self._shared\nBox._shared = 9\ntold = Box().f", "9"),
        (BOX + "def f(self): return self._tone\nBox.f = f\ntold = Box().f", "2"),
        (
            BOX
            + " def __getattr__(self, name): return name\n f = lambda self: self._no\ntold = Box().f",
            "_no",
        ),
        (
            BOX
            + "Other = Box\nclass Big(Other):\n def f(self):\n  self._a = self._b = self._c = 0\n"
            "  return self._size + self._tone\ntold = Big().f",
            "3",
        ),
        (
            BOX + " def sum(self): return self._size + self._tone\nclass Loud:\n def f(self):\n"
            "  self._a = self._b = self._c = self._d = 0\n  return self.sum()\n"
            "class Both(Loud, Box): pass\ntold = Both().f",
            "3",
        ),
        (
            BOX + " def sum(self): return self._size + self._tone\nclass Loud:\n def f(self):\n"
            "  self._a = self._b = self._c = self._d = 0\n  return self.sum()\n"
            "Box.f = Loud.f\ntold = Box().f",
            "3",
        ),
        (
            "class T:\n def winning(self): return 880\ntold = lambda: getattr(T(), 'win' + 'ning')()",
            "880",
        ),
        (
            """a, b = 7, 'x'\ntold = lambda: f"{{{a:03}}}{b!r}{b:>{a}}{f'{a}'}" """,
            "{007}'x'      x7",
        ),
        ("TYPE_CHECKING = False\nif not TYPE_CHECKING:\n def told(): return 1", "1"),
    ],
)
def test_what_code_can_ask_about_names(run, source, said):
    assert run(app=uses("a"), a=source, b=ROUNDS) == said


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def f(_n): return _n\ntold = lambda: (f(2), _n)", "(2, 1)"),
        ("def told(_n=_n): return _n + 1", "2"),
        ("def f(_n): return lambda: _n\ntold = f(_n=2)", "2"),
        ("def told(): return [_n for _n in (_n + 1,)] + [_n]", "[2, 1]"),
        ("def told():\n try: int('')\n except ValueError as _n: return not _n", "False"),
        ("def told():\n from math import e as _n\n return int(_n)", "2"),
    ],
)
def test_a_local_name_is_not_taken_for_the_global_one(run, source, said):
    assert run(app=uses("a"), a="_n = 1\n" + source) == said


def test_globals_and_private_attributes_are_short_and_no_other_names_change():
    source = "LIMIT = 2\nclass One:\n def ring(self, times): self._bell = times + LIMIT\n"
    source += "class Two:\n def _knock(self): pass"
    made = payload.bundled(files_of({"app": "from firmware.a import One", "a": source}))
    words = set(re.findall(r"\w+", made["firmware/groups/a.py"].decode()))
    assert words - {"class", "def", "pass", "self", "2"} == {"_A", "One", "Two", "ring", "times"}


def test_a_screens_short_texts_keep_their_values_and_are_no_names(run):
    screen = "class K:\n size = 1\ndef told(word='Rules'): return {word: 1}['Rules'], f'{word}!', getattr(K, 'size'), ('a', -1)"
    app = "def late():\n from firmware.screens.one import told\n print(told())\nlate()"
    assert run(app=app, screens__one=screen) == "(1, 'Rules!', 1, ('a', -1))"
    made = payload.bundled(files_of({"app": app, "screens__one": screen}))[
        "firmware/screens/one.py"
    ]
    assert b"('Rules',)[0]" in made and b"K, 'size')" in made


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (
            "def f(name):\n return __import__('firmware.' + name)",
            "a.py, line 2: .* write an import",
        ),
        ("class K: pass\n\ntold = K.__module__", "a.py, line 3: .*__module__.* write"),
        ("\n\nmatch 1:\n case 1: pass", "a.py, line 3: CircuitPython does not take this"),
        ("def f(a):\n return [*a, 1]", "a.py, line 2: CircuitPython does not take this"),
        ("class K:\n def f(a):\n  return [*a, 1]", "a.py, line 3: CircuitPython does not take"),
        ("f = lambda a: [*a, 1]", "a.py, line 1: CircuitPython does not take this"),
        ("def (", "a.py, line 1: invalid syntax"),
    ],
)
def test_what_it_cannot_keep_is_refused_with_its_line(tmp_path, monkeypatch, source, complaint):
    pytest.importorskip("mpy_cross")
    app = "from firmware.b import told\nfrom firmware.a import X"
    put(tmp_path, files := files_of({"app": app, "a": source, "b": ROUNDS}))
    monkeypatch.setattr(payload, "drive_files", lambda: {one: tmp_path / one for one in files})
    with pytest.raises(Failure, match="firmware/" + complaint):
        payload.payload()


def test_a_body_on_the_line_of_its_header_moves_no_later_line():
    source = """def f(x):
    if x: a = 1
    elif x > 1: b = 2
    else: c = 3
    try: d = 4
    except OSError: e = 5
    finally: g = 6
    class K: h = 7
    for _ in x:
        if x: i = 8
    return 9
"""
    written = trees.write(trees.read(source.encode())).decode()
    assert ast.dump(ast.parse(written)) == ast.dump(ast.parse(source))
    assert list(map(str.split, written.splitlines())) == list(map(str.split, source.splitlines()))


def test_only_a_modules_own_fixed_numbers_are_written_out(run):
    module = """
_ONE, TWO = 1, 2
SHARED, _ALSO = 3, 4
_TWICE = 5
_TWICE = _TWICE + _ONE
_PAIR = 7, 8
_YES = True
def told(_ONE=_ONE + 8): return _ONE, TWO, _ALSO, _TWICE, _PAIR, _YES, TWO.to_bytes(1, "big")
"""
    app = "from firmware.a import SHARED, told\nprint(SHARED, told())"
    assert run(a=module, app=app) == "3 (9, 2, 4, 6, (7, 8), True, b'\\x02')"
    assert b"1 + 8" in b"".join(payload.bundled(files_of({"a": module, "app": app})).values())
