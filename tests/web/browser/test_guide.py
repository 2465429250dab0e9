"""The way from "Build one" to a handheld."""

import io
import re
import zipfile
from urllib.parse import urldefrag

import pytest
from playwright.sync_api import expect

from host_sim.web import guide, site
from tests.web.browser.rig import PHONE, serving

# The browser's own parser finds a page's links and anchors, with no need to show each page.
LINKS = """async (address) => {
  const response = await fetch(address);
  const isPage = response.headers.get("Content-Type") === "text/html";
  const page = new DOMParser().parseFromString(isPage ? await response.text() : "", "text/html");
  const links = [...page.querySelectorAll("[href], [src]")].map(
    (one) => new URL(one.getAttribute("href") ?? one.getAttribute("src"), address).href);
  return [response.status, links, [...page.querySelectorAll("[id]")].map((one) => one.id)];
}"""


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name, exact=True).first.click()
    return download.value.path().read_bytes()


def unzipped(content):
    archive = zipfile.ZipFile(io.BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


def test_every_link_of_the_site_leads_somewhere(player, address, files):
    anchors, waiting = {}, [(address, address)]
    while waiting:
        source, link = waiting.pop()
        target, anchor = urldefrag(link)
        if target not in anchors:
            status, links, anchors[target] = player.page.evaluate(LINKS, target)
            assert status == 200, (source, link)
            waiting += [(target, one) for one in links if one.startswith("http://127.0.0.1")]
        assert not anchor or anchor in anchors[target], (source, link)
    assert {address + name for name in files if name.startswith("guide/")} <= set(anchors)


def test_build_one_gives_the_firmware_and_the_guide(player):
    page = player.page
    player.choose("Build one")
    expect(page.locator("#build")).to_contain_text("9.1 or later")
    assert "code.py" in unzipped(downloaded(page, "mastermind.zip"))
    page.get_by_role("link", name="build guide").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Building the handheld")
    page.wait_for_function("[...document.images].every((image) => image.naturalWidth)")


def test_the_kicad_project_and_the_cases_source_come_whole(tab, address):
    page = tab().page
    page.goto(address + "guide/hardware/README.html")
    project = unzipped(downloaded(page, "KiCad project"))
    assert {f"pcb/mastermind.kicad_{kind}" for kind in ("pro", "sch", "pcb")} <= set(project)
    tables = (project["pcb/fp-lib-table"] + project["pcb/sym-lib-table"]).decode()
    for library in re.findall(r'KIPRJMOD}/([^"]+)', tables):
        assert any(name.startswith(f"pcb/{library}") for name in project)

    with page.expect_download() as download:
        page.locator("a[href$='case-source.zip']").first.click()
    case = unzipped(download.value.path().read_bytes())
    assert re.search("include <(.*?)>", case["case/case.scad"].decode())[1] == "board.scad"
    assert "case/board.scad" in case


@pytest.mark.parametrize("has_uf2", [True, False])
def test_the_install_page_leads_to_the_zip_and_the_uf2(tab, tmp_path, has_uf2):
    downloads = {"mastermind.zip": b"a zip"} | (
        {"mastermind-pico.uf2": b"a UF2"} if has_uf2 else {}
    )
    site.write(guide.pages(site.ROOT, downloads) | downloads, tmp_path / "site")
    page = tab().page
    with serving(tmp_path / "site") as address:
        page.goto(address + "guide/docs/install.html")
        if has_uf2:
            assert downloaded(page, "mastermind-pico.uf2") == b"a UF2"
        else:
            page.get_by_role("link", name="mastermind-pico.uf2").first.click()
            expect(page.locator("main")).to_contain_text("no UF2")
        assert downloaded(page, "mastermind.zip") == b"a zip"


@pytest.mark.parametrize("has_uf2", [True, False])
def test_build_one_leads_from_a_blank_macropad_to_the_game(tab, tmp_path, has_uf2):
    uf2 = tmp_path / "mastermind-macropad.uf2"
    uf2.write_bytes(b"a UF2")
    files = site.site([uf2] * has_uf2)
    site.write(files, tmp_path / "site")
    with serving(tmp_path / "site") as address:
        player = tab(PHONE).open(address)
        player.choose("Build one")
        page, words = player.page, player.page.inner_text("#build")
        circuitpython = page.get_by_role("link", name="MacroPad", exact=True).get_attribute("href")
        assert circuitpython.endswith("/adafruit_macropad_rp2040/")
        steps = ["knob", "RPI-RP2", ".bak", "mastermind.zip", "MASTERMIND.txt"]
        steps += ["no CIRCUITPY drive yet", uf2.name, "replaces the whole drive"] * has_uf2
        assert sorted(steps, key=words.index) == steps
        assert (".uf2" in words) == has_uf2
        if has_uf2:
            assert downloaded(page, uf2.name) == b"a UF2"
    for name in files:
        if name.endswith(".html"):
            text = re.sub(r"<a .*?</a>", "", files[name].decode(), flags=re.DOTALL)
            assert not re.search(r"Releases|project's\s+release", text), name


def test_the_interactive_parts_list_can_be_used_on_a_phone(tab, address):
    page = tab(PHONE).page
    page.goto(address + "guide/hardware/pcb/bom.html")
    row = page.locator("#bombody tr").first
    cells = [cell.bounding_box() for cell in row.locator("td:visible").all()]
    assert len(cells) >= 5
    for cell in cells:
        assert 0 <= cell["x"] <= PHONE["viewport"]["width"] + 1 - cell["width"]
        assert cell["width"] >= 36 and cell["height"] <= 80
    assert page.locator("#frontcanvas").bounding_box()["height"] > 200
    row.locator("input").tap()
    expect(row.locator("input")).to_be_checked()
    expect(row).to_have_class(re.compile("highlighted"))
