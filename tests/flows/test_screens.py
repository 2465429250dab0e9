import ast
import random
from pathlib import Path

import pytest

import firmware.ui.font
from firmware.ui.canvas import Canvas
from firmware.ui.widgets.pager import paginate
from host_sim import font
from host_sim.common.sources import drive_files
from host_sim.gallery.scenes import SCENES
from host_sim.readback import ocr
from tests.flows import cues, walks
from tests.flows.record import FOLDER, recording


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
def test_the_screen_is_as_recorded(scene):
    device = scene.stage()
    recorded = (FOLDER / f"{scene.name}.txt").read_text(encoding="utf-8")
    assert recording(device) == recorded, "if that is meant, run `make screens`"
    assert "»" not in device.screen and font.MISSING not in device.screen


@pytest.mark.parametrize("name", cues.CUES)
def test_the_tune_and_the_lights_are_as_recorded(name):
    recorded = cues.FILE.read_text(encoding="utf-8").split("\n\n")[list(cues.CUES).index(name)]
    (states, times), (wanted, usual) = map(cues.taken_apart, (cues.recording(name), recorded))
    assert states == wanted, "if that is meant, run `make screens`"
    assert times == pytest.approx(usual, abs=20)  # a redraw may hold up the loop that long


@pytest.mark.parametrize("name", walks.WALKS)
def test_the_walk_is_as_recorded(name):
    recorded = walks.file_of(name).read_text(encoding="utf-8")
    assert walks.recording(name) == recorded, "if that is meant, run `make screens`"


def test_the_firmwares_font_is_made_from_the_drawings():
    assert Path(firmware.ui.font.__file__).read_text(encoding="utf-8") == font.table()


def test_every_glyph_reads_back_as_itself():
    glyphs = font.glyphs()
    assert glyphs.pop("∙").strip(b"\0") == glyphs["·"].strip(b"\0")  # no peg, in two widths
    assert len({columns.strip(b"\0") for columns in glyphs.values()}) == len(glyphs)
    canvas = Canvas()
    for letter in filter(lambda one: " " < one < "~", font.lettering()):
        canvas.bar(0, f"a{letter}b")
        canvas.line(1, f"a{letter}b")
        assert ocr.read(b"".join(canvas.flip())).splitlines()[:2] == [f"a{letter}b"] * 2


def test_a_line_that_is_too_long_is_marked_as_cut():
    canvas = Canvas()
    canvas.line(0, "A line that is far too long", "for the screen")
    assert ocr.read(b"".join(canvas.flip())).splitlines()[0].endswith("»")


@pytest.mark.parametrize(
    ("left", "right", "cut"), [(124, 0, False), (125, 0, True), (100, 21, False), (100, 22, True)]
)
def test_a_line_is_cut_only_if_it_would_touch_a_margin_or_its_other_half(left, right, cut):
    canvas = Canvas()
    canvas.line(0, b"\x01" * left, b"\x02" * right)
    page, mark = canvas.flip()[0], canvas.columns("»")
    halves = b"\x01" * left, b"\x02" * right
    kept, last = (b"".join(halves)[:118], mark) if cut else halves
    assert page == bytes(2) + kept.ljust(124 - len(last), b"\0") + last + bytes(2)


@pytest.mark.parametrize("letter", ["é", "€", "🟩", "&", "\t", "\u35cf"])  # the last ends as ● does
def test_a_letter_that_the_font_lacks_shows_as_one_box(letter):
    canvas = Canvas()
    canvas.line(0, f"caf{letter} ●")
    assert ocr.read(b"".join(canvas.flip())).splitlines()[0] == "caf□ ●"


def test_paragraphs_fill_each_line_and_share_a_page_only_if_they_fit_whole():
    canvas, dice = Canvas(), random.Random(1)
    for _ in range(60):
        paragraphs = [
            " ".join(dice.choices(["i", "a", "it", "the", "wire", "GP16"], k=dice.randint(1, 60)))
            for _ in range(4)
        ]
        lines = []
        for paragraph in paragraphs:
            first, *words = paragraph.split()
            wrapped = [first]
            for word in words:
                fits = len(canvas.columns(f"{wrapped[-1]} {word}")) <= 124
                wrapped[-1:] = [f"{wrapped[-1]} {word}"] if fits else [wrapped[-1], word]
            if len(wrapped) > -len(lines) % 6:
                lines += [None] * (-len(lines) % 6)
            lines += wrapped
        starts = range(0, len(lines), 6)
        assert paginate(canvas, paragraphs) == [
            list(filter(None, lines[at : at + 6])) for at in starts
        ]


def unknown_letters(name, source):
    """A complaint for each letter that the font lacks. Brackets name a key, and braces a value."""
    nodes = list(ast.walk(ast.parse(source)))
    unshown = {node.value for node in nodes if isinstance(node, ast.Expr)}
    unshown |= {getattr(node, field, None) for node in nodes for field in ("annotation", "returns")}
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    unshown |= {call.args[0] for call in calls if getattr(call.func, "attr", "") == "replace"}
    known = {*font.lettering(), *font.caps(), *"[]{}\r\n"}
    return [
        f"{name}:{node.lineno}: the font has no {letter!r}. Draw it in host_sim/font/glyphs.txt"
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in unshown
        for letter in sorted(set(node.value) - known)
    ]


def test_a_missing_letter_is_named_with_its_file_and_line():
    (complaint,) = unknown_letters("menu.py", '"""Über."""\ntitle = f"{n} café"')
    assert complaint.startswith("menu.py:2: the font has no 'é'")


def test_the_font_has_every_letter_that_a_screen_can_show():
    shown = ("screens/", "ui/", "state/modes/", "state/saved_game", "app", "recovery")
    shown += ("setup/diagnosis", "setup/applying.py", "setup/clashes")
    shown += ("engine/rules", "engine/game", "engine/nudges", "engine/grades", "engine/levels")
    complaints = [
        complaint
        for name, path in drive_files().items()
        if name.removeprefix("firmware/").startswith(shown)
        for complaint in unknown_letters(name, path.read_bytes())
    ]
    assert not complaints, "\n".join(complaints)
