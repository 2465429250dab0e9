"""Offline, new versions, and faults."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from host_sim.web import drive, site
from tests.web.browser.rig import PatientBench, bench_after, serving

GAME = "D4123#"


def spoil(player, name, addition):
    """Has the page get one of the firmware's files with more at its end."""
    sources = drive.files()
    sources[name] += addition.encode()
    packed = drive.packed(drive.compiled(sources))
    player.page.route("**/drive.bin", lambda route: route.fulfill(body=packed))


def test_it_works_with_the_server_gone(tab, files, tmp_path):
    site.write({name: files[name] for name in files if "guide/" not in name}, tmp_path / "site")
    with serving(tmp_path / "site") as address:
        player = tab(offline=True).open(address + "#challenge=123")
        player.type("1122#")
        player.wait_until_kept_offline()
    player.reload().type("C")
    assert player.screen == bench_after(GAME + "1122#C").screen
    assert tab(beside=player).open(address + "?from=home").screen.strip()

    player.choose("Build one")
    player.page.get_by_role("link", name="mastermind.zip").click()
    expect(player.page.locator("#build-said")).to_contain_text("needs a connection")
    player.page.get_by_role("link", name="build guide").click()
    expect(player.page.get_by_role("heading")).to_have_text("This needs a connection")


def test_a_new_version_is_taken_up_with_the_save(tab, tmp_path):
    folder, program, fixtures = tmp_path / "site", site.program(), site.fixtures()
    site.write(site.game(program, fixtures), folder)
    with serving(folder) as address:
        player = tab(offline=True).open(address + "#challenge=123")
        player.type("1122#")
        player.wait_until_kept_offline()
        expect(player.notice).to_be_hidden()

        program["main.js"] += b'document.title = "Newer";'
        site.write(site.game(program, fixtures), folder)
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(player.notice).to_contain_text("new version")
        player.choose("Reload")
        expect(player.page).to_have_title("Newer")
        assert player.settle().screen == bench_after(GAME + "1122#").screen
        player.page.wait_for_function("caches.keys().then((names) => names.length === 1)")


def test_the_first_picture_needs_500_kb_at_most(tab, address, files):
    player, asked = tab(), []
    player.page.on("request", lambda request: asked.append(request.url.removeprefix(address)))
    player.open(address)
    assert any(name.endswith("drive.bin") for name in asked)
    assert sum(len(gzip.compress(files[name or "index.html"], 6)) for name in set(asked)) <= 500_000


def test_the_browser_can_install_it(tab, address):
    player = tab().open(address)
    browser = player.page.context.new_cdp_session(player.page)
    manifest = browser.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == address
    for icon in json.loads(manifest["data"])["icons"]:
        assert player.page.request.get(address + icon["src"]).ok


def test_the_licenses_name_all_that_is_bundled(files):
    notices = files["licenses.txt"].decode()
    for name in ("MicroPython", "Emscripten", "ssd1306", "neopixel", "pixelbuf", "busdevice"):
        assert name in notices


def test_a_fault_in_the_firmware_shows_its_own_recovery(tab, address):
    player, said = tab(), []
    player.page.on("console", lambda message: said.append(message.text))
    fault = "\nScreen.act = lambda s, a, f=Screen.act: 1 // 0 if a == 'menu' else f(s, a)\n"
    spoil(player, "firmware/ui/screen.py", fault)
    player.open(address).type("1122#")
    game = player.screen
    player.page.clock.install(time=0)
    player.page.clock.pause_at(3600)  # or the message might be gone before it is read
    player.page.keyboard.type("D")
    player.page.clock.run_for(100)

    bench = PatientBench(strict=False)
    bench.modules["firmware.ui.screen"].Screen.act = lambda self, action: 1 // 0
    bench.press("D")
    assert player.screen == bench.screen != game
    assert "ZeroDivisionError" in "".join(said)
    player.page.clock.run_for(5000)
    assert player.screen == game


@pytest.mark.parametrize("name", ["main.js", "micropython.wasm", "drive.bin"])
def test_a_failure_to_load_says_so(tab, address, name):
    player = tab()
    player.page.route(f"**/{name}", lambda route: route.fulfill(status=404))
    player.page.goto(address)
    expect(player.curtain).to_contain_text("could not load")


def test_a_firmware_that_cannot_start_says_so(tab, address):
    player = tab()
    spoil(player, "firmware/app.py", "\nApp.step = None\n")
    player.page.goto(address)
    expect(player.curtain).to_contain_text("has stopped")
