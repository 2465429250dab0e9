"""What can be checked of the site with neither its runtime nor a browser."""

import json
import posixpath
import re

from host_sim.deploy.imports import module_name, reachable
from host_sim.deploy.payload import used_files
from host_sim.web import drive, guide, site


def test_the_page_gets_the_firmware_and_the_drivers_unchanged():
    files = drive.files()
    used = {name.replace("firmware/lib/", "lib/"): path for name, path in used_files().items()}
    given = {name: path for name, path in used.items() if name in files}
    assert {"firmware/app.py", "firmware/screens/tools/lesson.py", "lib/neopixel.py"} <= set(given)
    for name, path in given.items():
        assert files[name] == path.read_bytes()


def test_the_page_lacks_nothing_that_its_firmware_imports():
    files = drive.files()
    everything = {name: path.read_bytes() for name, path in used_files().items()}
    modules = {name: source for name, source in everything.items() if name.endswith(".py")}
    assert reachable(modules, [module_name(name) for name in modules if name in files]) <= set(
        files
    )


def test_each_link_in_the_guide_leads_to_a_file_and_a_heading():
    files = guide.pages(site.ROOT, ["mastermind.zip"]) | {"mastermind.zip": b""}
    pages = {name: page.decode() for name, page in files.items() if b"<nav>" in page}
    assert "guide/hardware/breadboard/README.html" in pages
    for name, page in pages.items():
        body = page.partition("<main>")[2]
        for link, heading in re.findall(r'(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"', body):
            target = posixpath.normpath(f"{name}/../{link}") if link else name
            assert target in files, name
            assert not heading or f'id="{heading}"' in pages[target], (name, link, heading)


def test_any_change_makes_a_new_version():
    def worker(program, download):
        return site.game({"main.js": program}, {"manifest.json": download})["offline.js"]

    assert worker(b"1", b"1") == worker(b"1", b"1")
    assert len({worker(b"1", b"1"), worker(b"2", b"1"), worker(b"1", b"2")}) == 3


def test_the_lock_file_names_no_registry():
    lock = json.loads((site.PAGE.parent / "package-lock.json").read_text())
    assert [name for name, package in lock["packages"].items() if "resolved" in package] == []
