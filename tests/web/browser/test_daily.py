"""The daily game, its history, and the date."""

import pytest
from playwright.sync_api import expect

from firmware.engine.game_number import read_game_number
from tests.web.browser.daily import (
    MISS,
    TODAY,
    YESTERDAY,
    calendar,
    card,
    number,
    play_on,
    set_clock,
    stored_days,
    win,
)
from tests.web.browser.rig import bench_after, storage_promise


def test_todays_game_is_that_of_the_players_date(visit):
    player = visit("2027-03-08T20:00Z", zone="Pacific/Auckland")
    player.choose("Today")
    expect(player.page.locator("#today-number")).to_have_text(number())
    player.choose("Play it")
    player.type(MISS)
    assert card(player) == ("In progress", 0, 0, 0, 0)
    player.choose("Today", "Continue")
    assert player.settle().screen == bench_after(f"D4{number()}#{MISS}").screen


@pytest.mark.parametrize(
    "route",
    [
        lambda player: player.choose("Play today"),
        lambda player: player.follow(f"#day={TODAY}"),
        lambda player: player.follow(f"#challenge={number()}"),
        lambda player: player.paste(number()),
        lambda player: player.type(f"D4{number()}#"),
        lambda player: player.type(f"D4{read_game_number(number())[1]}#"),
    ],
    ids=["greeting", "day", "challenge", "paste", "keys", "short number"],
)
def test_the_first_game_is_the_result_by_any_route(visit, route):
    player = visit()
    route(player)
    player.type(MISS + win())
    assert card(player) == ("Won in 2", 1, 1, 1, 1)


def test_today_shows_the_result_and_playing_again_is_practice(visit):
    player = visit(link=f"#day={TODAY}")
    player.type(MISS + win())
    result, history = player.shared_text(timed=True), stored_days(player)
    seconds = history[TODAY]["seconds"]
    assert seconds and result.startswith(f"Mastermind, Mar 9, 2027: 2/12, 0:{seconds:02}\n")
    player.choose("Today")
    assert player.text("today-wait") == "12:00:00"
    expect(player.page.locator("#today-grid .red")).to_have_count(result.count("🔴"))
    player.choose("Practice")
    assert player.settle().shared_text(timed=True) == result
    player.type(win())
    assert player.reload().shared_text().startswith("Mastermind, Mar 9, 2027: 1/12, practice\n")
    assert stored_days(player) == history
    player.choose("Today", "Share")
    assert player.text("share-text") == result


def test_leaving_is_a_loss_but_only_after_a_guess(visit):
    player = visit(link=f"#day={TODAY}")
    player.type("D1")
    assert card(player) == ("Not played yet", 0, 0, 0, 0)
    player.follow(f"#day={TODAY}").type(MISS + "D1#")
    assert card(player) == ("Lost", 1, 0, 0, 0)
    player.follow(f"#day={TODAY}").type(MISS + win())
    assert card(player.reload()) == ("Lost", 1, 0, 0, 0)
    assert "practice" in player.shared_text()


def test_a_streak_grows_by_unassisted_wins_and_ends_at_a_loss_or_a_gap(visit):
    player = visit("2027-03-01T12:00Z")
    for day, before, expected in [
        ("2027-03-01", "", ("Won in 1", 1, 1, 1, 1)),
        ("2027-03-02", MISS, ("Won in 2", 2, 2, 2, 2)),
        ("2027-03-03", "C#", ("Won in 2, assisted", 3, 3, 2, 2)),
        ("2027-03-04", MISS, ("Won in 2", 4, 4, 3, 3)),
        ("2027-03-06", "", ("Won in 1", 5, 5, 1, 3)),
    ]:
        play_on(player, day, before[:1])
        player.type(before[1:] + win(day))
        assert card(player) == expected
    set_clock(player, "2027-03-07T12:00Z")
    assert card(player) == ("Not played yet", 5, 5, 1, 3)
    play_on(player, "2027-03-07", "".join(f"{a}{b}11#" for a in "12" for b in "123456"))
    assert card(player) == ("Lost", 6, 5, 0, 3)
    bars = player.page.locator("#histogram b").all_text_contents()
    assert bars == ["2", "2"] + [""] * 10
    assert calendar(player) == ["won"] * 4 + ["not played", "won", "lost"]


def test_a_day_from_the_calendar_is_played_late_and_mends_no_streak(visit):
    player = visit()
    for day in ("2027-03-07", TODAY):
        play_on(player, day, win(day))
    player.choose("Today", "Calendar")
    expect(player.page.locator("[data-day='2027-03-10']")).to_be_disabled()
    player.page.get_by_label("March 8, 2027: not played").click()
    player.choose("Play it")
    player.type(win("2027-03-08"))
    assert card(player) == ("Won in 1", 3, 3, 1, 1)
    assert calendar(player)[-3:] == ["won"] * 3
    assert player.shared_text().startswith("Mastermind, Mar 8, 2027: 1/12, played late\n")


def test_the_calendar_goes_back_to_the_first_day(visit):
    player = visit("2026-03-31T12:00Z")
    player.choose("Today", "Calendar")
    expect(player.page.get_by_label("Next month")).to_be_disabled()
    for month, days in (("February 2026", 28), ("January 2026", 31)):
        player.page.get_by_label("Previous month").click()
        assert player.text("month") == month
        expect(player.page.locator("#month-days button:enabled")).to_have_count(days)
    expect(player.page.get_by_label("Previous month")).to_be_disabled()
    player.page.get_by_label("January 1, 2026").click()
    assert player.text("today-number") == number("2026-01-01")


def test_a_link_to_a_day_that_cannot_be_played_is_refused(visit):
    player = visit()
    before = player.screen
    for day, cause in [
        ("2027-03-10", "not come yet"),
        ("2025-12-31", "begin on 2026-01-01"),
        ("2027-02-30", "no such date"),
        ("today", "written as"),
    ]:
        assert player.follow(f"#day={day}").screen == before
        expect(player.notice).to_contain_text(cause)


def test_a_first_visit_offers_the_lesson_and_a_later_one_shows_todays_state(visit, address):
    player = visit()
    greeting, today = player.page.locator("#greeting"), player.page.locator("#open-today")
    expect(greeting.get_by_role("button")).to_have_text(["Lesson", "Play today’s"])
    player.choose("Lesson")
    assert "Lesson" in player.settle().screen == bench_after("D87").screen
    expect(greeting).to_be_hidden()

    player.follow(f"#day={TODAY}").type(win())
    player.open(address + "?again")
    expect(greeting).to_contain_text("Today: won in 1 · streak 1")
    expect(today).to_have_attribute("data-outcome", "won")
    expect(greeting.get_by_role("button")).to_have_count(0)


def test_a_tab_that_stays_open_overnight_moves_on_to_the_new_day(visit):
    player = visit(f"{TODAY}T23:59:58Z", f"#day={TODAY}")
    player.type(win())
    player.choose("Today")
    assert player.text("today-wait") == "0:00:02"
    set_clock(player, "2027-03-10T00:00:01Z")
    expect(player.page.locator("#today-number")).to_have_text(number("2027-03-10"))
    assert player.text("today-outcome") == "Not played yet"
    player.close_dialog()
    expect(player.page.locator("#open-today")).to_have_attribute("data-outcome", "not played")
    expect(player.page.locator("#greeting-play")).to_be_visible()


def test_a_game_begun_before_midnight_counts_for_that_day(visit):
    player = visit(f"{TODAY}T23:59Z", f"#day={TODAY}")
    set_clock(player, "2027-03-10T00:05Z")
    player.reload().type(MISS + win())
    assert card(player) == ("Not played yet", 1, 1, 1, 1)
    assert player.shared_text().startswith("Mastermind, Mar 9, 2027: 2/12\n")


@pytest.mark.parametrize(
    ("moment", "day", "wait"),
    [
        ("2027-03-14T00:30-05:00", "2027-03-14", "22:30:00"),
        ("2027-11-07T00:30-04:00", "2027-11-07", "24:30:00"),
    ],
    ids=["summer time begins", "and ends"],
)
def test_a_change_to_summer_time_keeps_the_day_and_the_streak(visit, moment, day, wait):
    player = visit(moment, f"#day={day}", zone="America/New_York")
    player.type(win(day))
    player.choose("Today")
    assert player.text("today-wait") == wait
    player.close_dialog()
    following = f"{day[:8]}{int(day[8:]) + 1:02}"
    set_clock(player, f"{following}T05:30Z")
    player.follow(f"#day={following}").type(win(following))
    assert card(player) == ("Won in 1", 2, 2, 2, 2)


def test_a_change_of_time_zone_gives_that_zones_day_and_loses_nothing(tab, address):
    player = tab(before=storage_promise(True))
    set_clock(player, "2027-03-08T20:00Z")
    browser = player.page.context.new_cdp_session(player.page)
    browser.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    player.open(f"{address}#day={TODAY}").type(win())
    browser.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Honolulu"})
    expect(player.page.locator("#open-today")).to_have_attribute("data-outcome", "not played")
    assert card(player) == ("Not played yet", 1, 1, 1, 1)
    player.choose("Play today")
    player.type(win("2027-03-08"))
    assert card(player) == ("Won in 1", 2, 2, 2, 2)


def test_two_tabs_share_one_history(visit, tab, address):
    player = visit(link=f"#day={TODAY}")
    other = tab(beside=player).open(address)
    player.type(MISS)
    expect(other.curtain).to_contain_text("another tab")
    other.type(win())
    expect(player.curtain).to_contain_text("another tab")
    assert card(player) == card(other) == ("Won in 2", 1, 1, 1, 1)


def test_a_tab_that_has_stopped_shows_another_tabs_game_as_in_progress(visit, tab, address):
    player = visit()
    other = tab(beside=player).open(address)
    set_clock(other, f"{TODAY}T12:00Z")
    other.follow(f"#day={TODAY}").type(MISS)
    expect(player.page.locator("#open-today")).to_have_attribute("data-outcome", "in progress")
    player.choose("Today", "Continue")
    player.type(win())
    assert card(player) == ("Won in 2", 1, 1, 1, 1)


@pytest.mark.parametrize("question", ["D1", "D04"], ids=["leave", "give up"])
def test_a_question_about_losing_names_the_daily_streak(visit, question):
    player = visit(link="#challenge=123")
    player.type("5616#")  # which makes the streak of challenges another number
    play_on(player, YESTERDAY, win(YESTERDAY))

    def asked_on(day):
        player.follow(f"#day={day}").type(MISS + question)
        words = " ".join(player.screen.split())
        player.type("#")
        return words

    set_clock(player, f"{TODAY}T12:00Z")
    assert "This game is practice. Your daily streak stays. " in asked_on(YESTERDAY)
    assert "That day's game will be lost. Your daily streak stays. " in asked_on("2027-03-01")
    assert card(player)[3] == 1
    assert "Today's game will be lost. It ends your daily streak of 1. " in asked_on(TODAY)
    assert card(player) == ("Lost", 3, 1, 0, 1)
    set_clock(player, "2027-03-10T12:00Z")
    assert "A loss ends a daily streak." in asked_on("2027-03-10")


def test_a_link_over_todays_game_names_the_daily_streak_too(visit):
    player = visit(link=f"#day={TODAY}")
    player.type(MISS)
    assert "daily streak" in player.follow("#challenge=123").screen


def test_beginning_todays_game_again_leaves_it(visit):
    player = visit(link=f"#day={TODAY}")
    player.type(f"{MISS}D4{number()}##")
    assert "Try 1/12" in player.screen
    assert card(player) == ("Lost", 1, 0, 0, 0)


def test_after_a_reload_the_greeting_knows_of_the_game_under_way(visit):
    player = visit()
    for keys, greeting, button in [
        ("D4123#5616#", "A new secret is ready.", ["Play today’s"]),
        ("D4456#1111#", "Your game is under way.", ["Play today’s"]),
        (f"D4{number()}##", "This is today’s game.", []),
        (MISS, "Today: in progress", []),
    ]:
        player.type(keys)
        assert player.reload().text("greeting-text") == greeting
        expect(player.page.locator("#greeting").get_by_role("button")).to_have_text(button)


def test_an_unreadable_history_is_set_aside(player):
    player.page.evaluate("localStorage['mastermind.days'] = 'not a history'")
    expect(player.reload().notice).to_contain_text("set aside")
    assert "not a history" in player.page.evaluate("Object.values(localStorage)")
