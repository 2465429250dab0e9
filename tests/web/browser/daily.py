"""Playing daily games, and reading what the page makes of them."""

import json
from datetime import date, datetime

from firmware.engine.game_number import read_game_number
from firmware.state.saved_game import SavedGame
from host_sim.links.challenge import daily_number

TODAY = "2027-03-09"
YESTERDAY = "2027-03-08"
MISS = "1122#"  # no day's secret here


def number(day=TODAY):
    return daily_number(*date.fromisoformat(day).timetuple()[:3])


def win(day=TODAY):
    return f"{SavedGame.secret_for(*read_game_number(number(day)))}#"


def set_clock(player, moment):
    player.page.clock.set_fixed_time(datetime.fromisoformat(moment))


def card(player):
    """What Today says: the outcome, and then played, won, streak and best streak."""
    player.page.click("#open-today")
    totals = [int(player.text(f"total-{name}")) for name in ("played", "won", "streak", "best")]
    outcome = player.text("today-outcome")
    player.close_dialog()
    return outcome, *totals


def play_on(player, day, keys):
    set_clock(player, f"{day}T12:00Z")
    player.follow(f"#day={day}").type(keys)


def calendar(player):
    player.choose("Today", "Calendar")
    marks = player.page.locator("#month-days button:enabled").evaluate_all(
        "(all) => all.map((one) => one.dataset.outcome)"
    )
    player.close_dialog()
    return marks


def stored_days(player):
    """The days that have been begun, as the browser holds them."""
    stored = player.page.evaluate("localStorage['mastermind.days']")
    days = json.loads(stored)["days"] if stored else {}
    return {day: entry for day, entry in days.items() if entry["rows"] or entry["over"]}
