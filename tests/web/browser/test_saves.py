import random

import pytest
from playwright.sync_api import expect

from firmware.engine.rules import Rules
from firmware.state.journal.compacting import summary
from firmware.state.journal.reading import open_journal
from firmware.state.journal.records import Header
from firmware.state.journal.writing import MAGIC, VERSION, encode
from firmware.state.session import Session
from host_sim.parts import Flash, Kit
from host_sim.web.site import ROOT
from tests.saves.opening import timeless
from tests.web.browser.rig import PatientBench, bench_after

GAME = "D4123#"


def without_fix(image):
    """The same game, settings and records, for a bench that is wired as the page is."""
    flash = Flash(image)
    session = Session(*open_journal(flash))
    session.fix = None
    session.compact()
    return bytes(flash.data)


def test_the_game_outlasts_a_reload_and_a_power_cut(player):
    player.type("1122#33")
    assert player.reload().screen == bench_after(GAME + "1122#").screen
    player.type("3456#44p")
    assert player.screen == bench_after(GAME + "1122#3456#").screen


def test_a_save_that_runs_short_of_room_is_tidied_with_no_restart(player):
    notes = "D03" + "1" * 250 + "#"
    player.type(notes)
    assert player.reload().screen == bench_after(GAME + notes).screen


def test_two_tabs_take_turns_at_one_game(player, tab, address):
    other = tab(beside=player).open(address)
    player.type("1122#")
    expect(other.curtain).to_contain_text("another tab")
    other.type("3456#")
    expect(player.curtain).to_contain_text("another tab")
    player.curtain.click()
    assert player.settle().screen == other.screen == bench_after(GAME + "1122#3456#").screen


def test_a_tab_that_has_missed_the_news_still_overwrites_nothing(player, tab, address):
    deaf = "addEventListener('storage', (e) => { e.stopImmediatePropagation(); window.told = 1 })"
    other = tab(beside=player, before=deaf).open(address)
    player.type("1122#")
    other.page.wait_for_function("window.told")
    other.type("3456#")
    assert other.reload().screen == bench_after(GAME + "1122#3456#").screen


def test_with_storage_refused_it_plays_and_says_so(tab, address):
    refuse = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied", "SecurityError"); } })"""
    player = tab(before=refuse).open(address)
    expect(player.notice).to_contain_text("refuses storage")
    player.type(GAME + "1122#p")
    bench = bench_after(GAME + "1122#")
    assert player.screen == bench.screen
    assert timeless(player.download()) == timeless(bench.kit.flash.data)


def test_with_storage_full_it_plays_and_saves_once_there_is_room(tab, address):
    player = tab().open(address)
    player.page.evaluate("""() => {
      for (let size = 1 << 23; size; size >>= 1) {
        try { localStorage.setItem(size, "x".repeat(size)); } catch {}
      }
    }""")
    player.type(GAME + "1122#")
    expect(player.notice).to_contain_text("storage is full")
    player.page.evaluate("localStorage.clear()")
    player.type("3456#")
    expect(player.notice).to_be_hidden()
    assert player.reload().screen == bench_after(GAME + "1122#3456#").screen


def test_an_unreadable_save_is_set_aside(player):
    player.page.evaluate("localStorage['mastermind.save'] = 'not a save'")
    assert player.reload().screen == bench_after("").screen
    expect(player.notice).to_contain_text("set aside")
    assert "not a save" in player.page.evaluate("Object.values(localStorage)")


def test_a_save_goes_to_the_simulator_and_back(player, mastermind, tmp_path):
    player.type("1122#")
    save = tmp_path / "save.nvm"
    save.write_bytes(player.download())
    assert mastermind("run", "--save", save, typed="press 3456#").status == 0

    player.choose("Save")
    assert "will replace" in player.offer_file(save.read_bytes())
    assert player.screen == bench_after(GAME + "1122#").screen
    player.choose("Load it")
    later = bench_after(GAME + "1122#3456#").screen
    assert player.settle().screen == later
    assert player.reload().screen == later


def test_any_other_file_is_refused(player):
    player.type("1122#")
    before = player.download()
    newer = encode(Header(MAGIC, VERSION + 1)).ljust(4096, b"\xff")
    player.choose("Save")
    for name, content, cause in [
        ("empty", b"", "4,096 bytes"),
        ("<b>long", before + b"\xff", "4,097"),
        ("noise", random.Random(1).randbytes(4096), "holds no game"),
        ("zeros", bytes(4096), "holds no game"),
        ("blank", b"\xff" * 4096, "holds no game"),
        ("unplayed", bytes(bench_after("#").kit.flash.data), "holds no game"),
        ("later", newer, "newer version"),
    ]:
        assert cause in player.offer_file(content, name)
        expect(player.page.locator("#save-replace")).to_be_hidden()
    player.choose("Close")
    assert player.download() == before


def test_custom_rules_in_a_save_are_described_by_their_size_and_variant(player):
    flash = Flash()
    Session(*open_journal(flash)).choose_rules(Rules(3, 4, variant="starter"))
    PatientBench(Kit(flash=flash)).press(GAME + "111#")
    player.choose("Save")
    said = player.offer_file(bytes(flash.data))
    assert "in progress: starter (3 pegs of 4 colors), 1 row" in said
    assert "Settings: starter (3 pegs of 4 colors) rules" in said


def test_a_save_is_described_before_it_is_loaded_and_the_load_can_be_undone(player):
    player.type("1122#")
    mine, my_screen = player.download(), player.screen
    theirs = bench_after(GAME + "5616#D4456#1111#2222#D71D")
    player.choose("Save")
    said = player.offer_file(bytes(theirs.kit.flash.data))
    for fact in ("in progress: classic, 2 rows", "won in 1", "Records of 1 game,", "sound off"):
        assert fact in said
    assert player.screen == my_screen

    player.choose("Load it")
    assert player.settle().screen == theirs.screen
    player.choose("Undo")
    assert player.download() == mine
    player.reload().choose("Save", "Redo the load")
    assert player.settle().screen == theirs.screen


@pytest.mark.parametrize("name", ["format-1.nvm", "format-2.nvm", "format-3.nvm"])
@pytest.mark.parametrize("route", ["file", "storage"])
def test_a_released_save_opens_whole_and_its_fix_is_kept_but_not_applied(player, name, route):
    image = (ROOT / "tests" / "saves" / name).read_bytes()
    if route == "file":
        player.choose("Save")
        player.offer_file(image)
        player.choose("Load it")
    else:
        player.page.evaluate("(save) => localStorage['mastermind.save'] = save", image.hex())
        player.reload()
    bench = PatientBench(Kit(flash=Flash(without_fix(image))))
    keys = "12*D6BB*"
    player.type(keys)
    bench.press(keys)
    assert player.frame == bench.kit.oled.frame()
    before, after = (Session(*open_journal(Flash(one))) for one in (image, player.download()))
    assert summary(after) == summary(before)
    assert after.game.rows == before.game.rows != []
    assert after.fix == before.fix
    assert bool(after.fix) == (name != "format-1.nvm")
    assert "Leave this" in player.follow("#challenge=456").screen


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_a_guess(tab, address):
    spy = "window.asked = 0; navigator.storage.persist = async () => Boolean(++asked);"
    player = tab(before=spy).open(address + "#challenge=123")
    player.type("1122")
    assert player.page.evaluate("asked") == 0
    player.type("#3456#")
    assert player.page.evaluate("asked") == 1
