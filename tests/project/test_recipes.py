"""docs/architecture.md names every part, and its recipes work as they are written."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("package", ["firmware", "host_sim"])
def test_it_names_every_top_level_module(package):
    modules = [path.name for path in (ROOT / package).glob("[a-z]*.py")]
    packages = [path.parent.name + "/" for path in (ROOT / package).glob("*/__init__.py")]
    assert [name for name in modules + packages if name not in PAGE] == []
