from datetime import date, timedelta

import pytest

from firmware.engine.game_number import read_game_number
from firmware.engine.rules import Rules
from firmware.state.journal.reading import open_journal
from firmware.state.session import Session
from host_sim.commands import simulate
from host_sim.links.challenge import daily_number
from host_sim.parts import Flash

NUMBER = daily_number(2027, 3, 9)


@pytest.fixture(autouse=True)
def today(monkeypatch):
    class Fixed(date):
        @classmethod
        def today(cls):
            return cls(2027, 3, 9)

    monkeypatch.setattr(simulate, "date", Fixed)


def saved_game(path):
    return Session(*open_journal(Flash(path.read_bytes()))).game


def test_each_day_has_its_own_classic_game():
    days = [date(2027, 1, 1) + timedelta(count) for count in range(365)]
    games = [read_game_number(daily_number(day.year, day.month, day.day)) for day in days]
    assert all(rules == Rules() for rules, _ in games)
    assert len({deal for _, deal in games}) == 365


def test_a_date_keeps_its_number_from_version_to_version():
    assert NUMBER == "57905883973"


@pytest.mark.parametrize(
    "settings",
    ["", 'MASTERMIND_COLUMNS = "10 11 12"', 'MASTERMIND_LIGHTS = "many"'],
    ids=["standard", "3x4 keypad", "a notice comes first"],
)
def test_daily_opens_todays_challenge_whatever_the_rules(mastermind, tmp_path, settings):
    save, toml = tmp_path / "save", tmp_path / "settings.toml"
    toml.write_text(settings)
    ran = mastermind("run", "--daily", "--preset", "easy", "--save", save, "--settings", toml)
    assert NUMBER in ran.err
    assert (saved_game(save).rules, saved_game(save).number) == read_game_number(NUMBER)


def test_daily_goes_on_with_todays_game(mastermind, tmp_path):
    save = tmp_path / "save"
    for guess in ("1122", "3344"):
        mastermind("run", "--daily", "--save", save, typed=f"press {guess}#")
    assert [row[0] for row in saved_game(save).rows] == [1122, 3344]


def test_daily_asks_before_it_leaves_another_game(mastermind, tmp_path):
    save = tmp_path / "save"
    mastermind("run", "--save", save, typed="press D4123#1122#")
    mastermind("run", "--daily", "--save", save, typed="press *")
    assert (saved_game(save).number, len(saved_game(save).rows)) == (123, 1)
    mastermind("run", "--daily", "--save", save, typed="press #")
    assert saved_game(save).number == read_game_number(NUMBER)[1]
