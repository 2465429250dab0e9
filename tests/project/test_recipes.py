"""docs/architecture.md names every part, and its recipes work as they are written."""

import re
import textwrap
from pathlib import Path

import pytest

from host_sim.bench import Bench
from host_sim.sources import drive_files
from tests.deploy.drives import put
from tests.project.test_router import needed_by

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("package", ["firmware", "host_sim"])
def test_it_names_every_top_level_module(package):
    modules = [path.name for path in (ROOT / package).glob("[a-z]*.py")]
    packages = [path.parent.name + "/" for path in (ROOT / package).glob("*/__init__.py")]
    assert [name for name in modules + packages if name not in PAGE] == []


def test_a_screen_and_a_mode_are_added_as_it_says(tmp_path):
    files = drive_files()
    written = re.findall(r"Write `(\S+)`.*?```python\n(.*?) *```", PAGE, re.DOTALL)
    changed = {name: textwrap.dedent(code) for name, code in written}
    practice = "from firmware.state.modes.practice import Practice\n"
    row, module = re.search(r"add `(.+)` to `SCREENS`, and `(.+)` to `tools`", PAGE).groups()
    items = "".join(re.findall(r"`(Item\(.+,)`", PAGE))
    for name, start, old, new in (
        ("router", "", 'SCREENS = """\n', f'SCREENS = """\n{row}\n'),
        ("router", "", "screens.menus.tools", f"screens.menus.tools {module}"),
        ("state/session", practice, "PuzzleGame)", "PuzzleGame, Practice)"),
        ("screens/menus/tools", practice, "        ]\n", f"{items}]\n"),
    ):
        path = f"firmware/{name}.py"
        source = changed.get(path) or files[path].read_text(encoding="utf-8")
        changed[path] = start + source.replace(old, new)
    put(tmp_path, {name: text.encode() for name, text in changed.items()})

    files |= {name: tmp_path / name for name in changed}
    device = Bench(files=files)
    pack = device.modules["firmware.router"].modules_for("tools.about", lean=True)
    assert set(pack) == needed_by([*pack, "firmware.screens.tools.about"], files)
    device.press("D87")
    assert "A game of codes." in device.screen
    device.press("*81122#")
    device.powercut()
    assert "Practice" in device.screen
    device.press("5616#D6")
    assert "Games 0" in device.screen
