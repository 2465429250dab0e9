"""One backup, loading it, and undoing that."""

import json
import random

import pytest
from playwright.sync_api import expect

from host_sim.web.site import ROOT
from tests.web.browser.daily import (
    MISS,
    TODAY,
    YESTERDAY,
    calendar,
    card,
    number,
    play_on,
    stored_days,
    win,
)
from tests.web.browser.rig import bench_after, storage_promise

RELEASED = ROOT / "tests" / "web" / "released"


def save_after(keys):
    return bytes(bench_after(keys).kit.flash.data)


def days_alone(backup):
    return json.dumps(json.loads(backup)["history"]).encode()


def rows(player):
    """The screen without its bottom line, which teaches a save that has never won."""
    return player.screen.splitlines()[:-1]


def state(player):
    return player.download(), stored_days(player)


@pytest.fixture
def playing(visit):
    """Has won yesterday's game, and made one guess in today's."""
    player = visit()
    play_on(player, YESTERDAY, win(YESTERDAY))
    play_on(player, TODAY, MISS)
    return player


def test_one_file_moves_everything_to_another_browser(playing, visit):
    playing.choose("Save")
    with playing.page.expect_download() as download:
        playing.choose("Download")
    assert download.value.suggested_filename == "mastermind-backup.json"
    playing.close_dialog()
    new = visit()
    said = new.load(download.value.path().read_bytes())
    for change in (
        "in progress: classic, 1 row",
        "Mar 8, 2027: won in 1",
        "streak goes from 0 to 1",
    ):
        assert change in said
    assert state(new.reload()) == state(playing)
    new.type(win())
    assert card(new) == ("Won in 2", 2, 2, 2, 2)


def test_a_finished_game_beats_an_unfinished_one_and_of_two_this_browsers_stays(playing, visit):
    other = visit(f"{TODAY}T18:00Z", f"#day={TODAY}")
    other.type("3333#" + win())
    other.follow(f"#day={YESTERDAY}").type(MISS + "D1#")
    theirs, ours = other.download("backup"), playing.download("backup")

    said = other.load(ours)
    assert "daily games stay as they are" in said
    assert "keep your own:Mar 9, 2027: won in 2Mar 8, 2027: lost" in said
    other.type("D1#")  # which leaves the file's game of today
    assert card(other) == ("Won in 2", 2, 1, 1, 1)

    said = playing.load(theirs)
    assert "1 daily game:Mar 9, 2027: won in 2 (was in progress, at try 2)" in said
    assert card(playing) == ("Won in 2", 2, 2, 2, 2)


@pytest.mark.parametrize("route", ["Today", "greeting", "link", "keys"])
def test_a_game_from_another_browser_is_taken_up_from_its_rows(playing, visit, route):
    playing.type("C")
    playing.type("#")
    new = visit()
    new.type("D1")
    new.load(days_alone(playing.download("backup")))
    assert card(new.reload()) == ("In progress", 1, 1, 1, 1)
    {
        "Today": lambda: new.choose("Today", "Continue"),
        "greeting": lambda: new.choose("Continue"),
        "link": lambda: new.follow(f"#day={TODAY}"),
        "keys": lambda: new.type(f"D4{number()}#"),
    }[route]()
    assert rows(new.settle()) == rows(playing.reload())
    new.type(win())
    assert card(new) == ("Won in 3, assisted", 2, 2, 1, 1)


def test_a_game_outlasts_a_save_that_takes_its_place(playing):
    playing.load(save_after("D4123#1111#"))
    playing.type("5616#")
    assert card(playing)[0] == "In progress"
    playing.choose("Today", "Continue")
    playing.type(win())
    assert card(playing) == ("Won in 2", 2, 2, 2, 2)


def test_a_save_with_another_game_of_the_same_day_leaves_the_day_its_own(playing):
    before = rows(playing)
    assert "keep your own" in playing.load(save_after(f"D4{number()}#3333#4444#"))
    assert rows(playing) == before


def test_a_save_alone_brings_its_daily_game(playing, visit, mastermind, tmp_path):
    save, new = tmp_path / "save.nvm", visit()
    save.write_bytes(playing.download())
    new.load(save.read_bytes())
    assert card(new)[0] == "In progress"
    assert mastermind("run", "--save", save, typed=f"press {win()}").status == 0
    playing.load(save.read_bytes())
    assert card(playing) == ("Won in 2", 2, 2, 2, 2)


def test_an_unfinished_day_joins_no_streak_until_it_is_won(playing):
    playing.load(save_after("D4123#5616#"))
    play_on(playing, "2027-03-10", win("2027-03-10"))
    assert card(playing) == ("Won in 1", 2, 2, 1, 1)
    playing.follow(f"#day={TODAY}").type(win())
    assert card(playing) == ("Won in 1", 3, 3, 3, 3)


def test_one_undo_takes_back_several_loads_in_a_row(playing, visit):
    player = visit(link="#challenge=123")
    player.type("1111#")
    own = state(player)
    player.load(save_after("D4456#2222#"))
    assert "and the one before" in player.load(playing.download())
    player.load(days_alone(playing.download("backup")))
    loaded = state(player)
    player.choose("Undo")
    assert state(player) == own
    player.choose("Save", "Redo")
    assert state(player) == loaded


def test_a_move_between_two_loads_costs_neither_state(player):
    player.type("1111#")
    states = []
    for keys in ("D4456#2222#", "D4789#3333#"):
        states.append(player.download())
        player.load(save_after(keys))
        player.type("4444#")
    latest = player.download()
    for earlier in reversed(states):
        player.reload().choose("Save", "Undo")
        assert player.download() == earlier
    player.choose("Save", "Redo", "Save", "Redo")
    assert player.download() == latest


def test_undo_keeps_a_day_that_has_been_played_here_since(playing, visit):
    new = visit()
    new.load(playing.download("backup"))
    new.type(win())
    new.choose("Undo")
    assert new.settle().screen == bench_after("").screen
    assert calendar(new)[-2:] == ["not played", "won"]


@pytest.mark.parametrize("button", ["#notice-action", "#save-undo"])
def test_a_double_tap_undoes_once(player, button):
    player.load(save_after("D4456#2222#"))
    player.type("4444#")
    before = player.download()
    player.load(save_after("D4789#3333#"))
    if button == "#save-undo":
        player.choose("Save")
    player.page.locator(button).dblclick()
    expect(player.notice).to_contain_text("undone")
    assert player.download() == before


def test_a_backup_loads_however_it_has_been_saved(playing, visit):
    backup, new = playing.download("backup"), visit()
    tidy = json.dumps(json.loads(backup), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    new.choose("Save")
    expected = new.offer_file(backup, "clean").removeprefix("If you load “clean”")
    for encoding in ("utf-8-sig", "utf-16"):
        said = new.offer_file(tidy.encode(encoding), f"{encoding}.txt")
        assert said == f"If you load “{encoding}.txt”{expected}"


def test_a_backup_that_cannot_be_loaded_names_the_cause(playing):
    backup, before = playing.download("backup"), state(playing)
    playing.choose("Save")
    for name, content, cause in [
        ("again", backup, "already has"),
        ("short", backup[:-9], "cut short"),
        ("later", backup.replace(b'"version":1', b'"version":2', 1), "newer version"),
        ("days", days_alone(backup).replace(b'"version": 1', b'"version": 2'), "newer version"),
        ("save", backup.replace(b"ffff", b"", 1), "the save in it is damaged"),
        ("date", backup.replace(b"03-08", b"02-30"), "damaged"),
        ("marks", backup.replace("●●●●".encode(), b"<b>"), "damaged"),
        ("guess", backup.replace(b'"1122"', b'"9999"'), "damaged"),
        ("huge", backup.ljust(20_000_001), "over 20 MB"),
    ]:
        assert cause in playing.offer_file(content, name)
        expect(playing.page.locator("#save-replace")).to_be_hidden()
    playing.close_dialog()
    assert state(playing) == before


def test_what_version_3_stored_opens_as_it_was(visit):
    player = visit()
    stored = json.loads((RELEASED / "storage.json").read_text("utf-8"))
    player.page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    for _ in range(2):
        assert card(player.reload()) == ("In progress", 3, 2, 2, 2)
        assert calendar(player)[-4:] == ["lost", "won", "won", "in progress"]
    assert player.download().hex() == stored["mastermind.save"]
    player.choose("Save", "Undo")
    assert "3333" in player.settle().screen
    assert card(player.reload()) == ("In progress", 3, 2, 2, 2)


@pytest.mark.parametrize("order", [1, -1], ids=["save first", "days first"])
def test_version_3s_two_files_load_in_either_order(visit, order):
    save = json.loads((RELEASED / "storage.json").read_text("utf-8"))["mastermind.save"]
    player = visit()
    for file in [bytes.fromhex(save), (RELEASED / "mastermind-days.json").read_bytes()][::order]:
        player.load(file)
        assert card(player)[0] == "In progress"
    player.type(win())
    assert card(player) == ("Won in 2", 3, 3, 3, 3)


def test_a_backup_of_format_1_loads_whole(visit):
    player, backup = visit(), (RELEASED / "mastermind-backup.json").read_bytes()
    player.load(backup)
    assert card(player) == ("In progress", 3, 2, 2, 2)
    assert stored_days(player) == json.loads(backup)["history"]["days"]
    assert "1122" in player.screen


def test_a_streak_that_the_browser_may_erase_gets_one_offer_of_a_backup(visit):
    player = visit(link=f"#day={TODAY}", before=storage_promise(False))
    player.type(MISS)
    expect(player.notice).to_be_hidden()
    player.type(win())
    expect(player.notice).to_contain_text("may erase your streak")
    with player.page.expect_download() as download:
        player.choose("Back up")
    assert TODAY in json.loads(download.value.path().read_bytes())["history"]["days"]
    expect(player.notice).to_be_hidden()


@pytest.mark.parametrize("promised", [True, False])
def test_the_offer_is_not_made_again_nor_where_the_storage_is_safe(visit, promised):
    player = visit(link=f"#day={TODAY}", before=storage_promise(promised))
    player.type(win())
    assert player.notice.is_hidden() == promised
    play_on(player.reload(), "2027-03-10", win("2027-03-10"))
    assert player.notice.is_hidden()


def test_an_empty_page_on_the_home_screen_offers_to_load_a_backup(playing, visit):
    expect(visit().notice).to_be_hidden()
    home = visit(before="navigator.standalone = true;")
    expect(home.reload().notice).to_contain_text("backup")
    with home.page.expect_file_chooser() as chooser:
        home.choose("Load it")
    file = {"name": "backup", "mimeType": "text/plain", "buffer": playing.download("backup")}
    chooser.value.set_files(file)
    expect(home.page.locator("#save-replace")).to_be_visible()
    home.choose("Load it")
    assert card(home.reload())[3] == 1
    expect(home.page.locator("#notice")).not_to_contain_text("Bring")


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_order_of_playing_loading_and_undoing_changes_a_finished_day(visit, seed):
    """A day is a browser's own once it has been played there. Only an undo takes any other."""
    dice, players = random.Random(seed), [visit(), visit()]
    days = [f"2027-03-0{day}" for day in range(4, 10)]
    files, own, done = [], [{}, {}], set()
    for _ in range(45):
        side = dice.randrange(2)
        player, before = players[side], stored_days(players[side])
        step = dice.choice(["play"] * 4 + ["leave", "load", "load", "load", "undo", "undo", "redo"])
        played = set()
        if step == "play":
            day = dice.choice(days)
            if "Leave this" in player.follow(f"#day={day}").screen:
                player.type("#")
            guess = dice.choice([win(day), *(f"{digit}122#" for digit in "123")])
            player.type(guess + "p")  # off and on, which drops a guess that was refused
            played = {day}
        elif step == "leave":
            player.type("pD1#p")
        elif step == "load":
            backup = players[1 - side].download("backup")
            files += [backup, days_alone(backup), bytes.fromhex(json.loads(backup)["save"])]
            player.choose("Save")
            player.offer_file(dice.choice(files[-6:]))
        else:
            player.choose("Save")
        if step in ("load", "undo", "redo"):
            button = player.page.locator("#save-" + step.replace("load", "replace"))
            if button.is_visible():
                button.press("Enter")
                done.add(step)
            else:
                player.close_dialog()

        after = stored_days(player)
        finished = {day: entry for day, entry in after.items() if entry["over"]}
        if step in ("play", "leave"):
            played |= {day for day in after if after[day] != before.get(day)}
        if step != "undo":
            assert all(after.get(day) == entry for day, entry in before.items() if entry["over"])
        own[side] = {day: finished[day] for day in played if day in finished} | own[side]
        assert {day: after.get(day) for day in own[side]} == own[side]
    assert all(own) and {"load", "undo"} <= done
