import ast
import random
from pathlib import Path

import pytest

import firmware.ui.font
from firmware.ui.canvas import Canvas
from firmware.ui.widgets.pager import paginate
from host_sim import font, ocr
from host_sim.gallery.scenes import SCENES
from host_sim.sources import drive_files
from tests.flows import cues, walks
from tests.flows.record import FOLDER, recording


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
def test_the_screen_is_as_recorded(scene):
    device = scene.stage()
    recorded = (FOLDER / f"{scene.name}.txt").read_text(encoding="utf-8")
    assert recording(device) == recorded, "if that is meant, run `make screens`"
    assert "»" not in device.screen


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


def test_a_letter_that_the_font_lacks_is_left_out():
    assert Canvas().columns("a€b●") == Canvas().columns("ab●")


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


def unknown_letters(source):
    """Those in its text that the font lacks. Brackets name a key, and braces a value."""
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    unshown = {node.value for node in nodes if isinstance(node, ast.Expr)}
    unshown |= {getattr(node, field, None) for node in nodes for field in ("annotation", "returns")}
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in unshown]
    return set("".join(one for one in texts if isinstance(one, str))) - {
        *font.lettering(),
        *"[]{}\n",
    }


def test_the_font_has_every_letter_that_a_screen_can_show():
    assert unknown_letters('f"{n} café & more"') == set("é&")
    shown = ("screens/", "ui/", "state/modes/", "state/saved_game", "setup/diagnosis", "app")
    shown += ("setup/settings.py", "engine/rules", "engine/nudges", "engine/grades", "recovery")
    for name, path in drive_files().items():
        if name.removeprefix("firmware/").startswith(shown):
            assert unknown_letters(path.read_bytes()) <= {"\r"}, name
