import re
from itertools import groupby, pairwise

import pytest

from tests.flows.test_play import ELEVEN, play
from tests.reference import lights
from tests.spies import skip, watch


def records(device, *keys, page="7"):
    """By default, those of the challenges."""
    device.press("D6" + page + "".join(keys))
    seen = " ".join(device.screen.split())
    device.press("D")
    return seen


@pytest.mark.parametrize(
    ("keys", "shown"),
    [("2", "1/8 1-6, no repeats"), ("3", "1/12 Digits 1-4"), ("4", "1/12 Digits 1-9")],
)
def test_a_preset_is_kept(device, keys, shown):
    device.press("D5" + keys)
    device.powercut()
    device.press("#")
    assert shown in " ".join(device.screen.split())


def test_custom_rules_of_three_pegs_and_two_colors(device):
    device.press("D55" + "11" + "22222" + "33" + "5D#")
    assert " 1/2" in device.screen
    device.press("3")
    assert "1-2, not 3" in device.screen
    device.press("121#")
    assert "121 " in device.screen
    assert device.lights.endswith("off")


def test_rules_that_cannot_be_played_are_refused(device):
    device.press("D55" + "22222" + "45")
    assert "No repeats needs 4 digits" in device.screen
    device.press("D")
    assert "1-6" in device.screen


def test_new_rules_never_alter_a_game_in_progress(game):
    game.press("1122#D53")
    assert "From the next game" in game.screen
    game.powercut()
    game.press("5616##")
    assert "Digits 1-4" in game.screen


def test_new_rules_apply_at_once_to_a_game_with_no_guess(device):
    device.press("#D53D")
    assert "Digits 1-4" in device.screen


def test_a_and_b_move_through_a_menu(device):
    device.press("DBBA#")
    assert "My try" in device.screen


def test_the_records_count_wins_streaks_and_tries(game):
    game.press("1122#5616#" + "D4123#5616#" + "D4123#1122#5616#")
    game.powercut()
    seen = records(game)
    assert "Games 3 Streak 3 Wins 3 Best streak 3 0 assisted Average 1.7" in seen
    assert "classic Games 0" in records(game, page="")


@pytest.mark.parametrize("ending", ["1122#D1#", "".join(f"{g}#" for g in (*ELEVEN, 6543))])
def test_an_abandoned_or_lost_game_breaks_the_streak(game, ending):
    game.press("5616#D4123#" + ending)
    assert "Games 2 Streak 0 Wins 1 Best streak 1" in records(game)


def test_assisted_wins_count_apart(game):
    game.press("C****5616#")
    assert "Games 1 Streak 0 Wins 1 Best streak 0 1 assisted Average -" in records(game)


def test_other_games_leave_the_records_alone(device):
    device.press("#D1" + "D24#" + "D31234##1234#")
    assert all("Games 0" in records(device, page=page) for page in "1234567")


def test_resetting_asks_first_and_spares_the_game_in_progress(game):
    game.press("5616#D4123#1122#")
    assert "Games 1" in records(game, "C*")
    assert "Games 0" in records(game, "C#")
    game.powercut()
    play(game, 5616)
    assert "Games 1" in records(game)


def test_brightness_is_kept_and_reaches_no_higher_than_the_power_budget(game):
    game.press("5611#")
    levels = []
    for _ in range(5):
        game.press("D72")
        game.powercut()
        levels.append(game.kit.pixels.colors[0][0])
    assert levels == [64, 128, 6, 14, 32]


def test_whites_pulse_and_reds_stay_steady(game):
    game.press("D74D6615#")
    reds, whites = set(), set()
    for _ in range(30):
        game.wait(50)
        reds.add(game.kit.pixels.colors[0])
        whites.add(game.kit.pixels.colors[3])
        assert game.lights == lights(2, 2)
    assert len(reds) == 1
    assert max(whites)[0] > 2 * min(whites)[0]


def test_each_event_has_its_own_sound_and_all_can_be_muted(game):
    def heard(keys):
        game.kit.piezo.heard.clear()
        game.press(keys)
        game.wait(1500)
        assert game.kit.piezo.hertz == 0
        return tuple(game.kit.piezo.heard)

    tunes = [heard(keys) for keys in ("1", "7", "122#", "5616#")]
    assert all(tunes)
    assert len(set(tunes)) == 4
    game.press("D71")
    game.powercut()
    assert heard("#171234#") == ()


def test_it_goes_dark_within_two_minutes_and_the_waking_key_types_nothing(game):
    game.press("6615#1")
    before = game.screen
    game.wait(60_000)
    assert game.screen == before
    game.wait(59_000)
    assert (game.screen.strip(), game.lights) == ("", lights(0, 0))
    game.press("2")
    assert (game.screen, game.lights) == (before, lights(2, 2))


@pytest.mark.parametrize(("item", "page"), list(zip("123467", "123456", strict=True)))
def test_a_game_counts_on_its_presets_page_and_no_other(device, item, page):
    device.press(f"D5{item}D#D04#")
    assert [one for one in "1234567" if "Games 0" not in records(device, page=one)] == [page]


@pytest.mark.parametrize("start", ["D1", "D4123#"])
def test_a_game_under_custom_rules_counts_nowhere(device, start):
    device.press("D5535D" + start + "1111#")  # one try
    assert "Secret was" in device.screen
    assert all("Games 0" in records(device, page=page) for page in "1234567")


def test_a_loss_has_a_falling_tune_and_no_party(game):
    play(game, *ELEVEN, 6543)
    for _ in range(30):
        game.wait(100)
        assert game.lights == lights(0, 2)
    first, second, last = list(game.kit.piezo.heard)[-3:]
    assert first > second > last


@pytest.mark.parametrize("ending", ["1122#3345#6155#5616#", "D04#"], ids=["a win", "a loss"])
def test_a_games_last_tune_keeps_time_and_holds_its_last_note(game, ending):
    game.press(ending[:-1])
    game.hold("#")
    tones = []
    for _ in range(200):
        game.wait(5)
        tones.append(game.kit.piezo.hertz)
    *notes, last = [len(list(run)) for hertz, run in groupby(tones) if hertz]
    assert max(notes) < 1.4 * min(notes)
    assert 1.5 * max(notes) < last < 3.5 * min(notes)


@pytest.mark.parametrize("keys", ["D", "DC", "DA"], ids=["opened", "refusing", "at its end"])
def test_the_main_menu_shows_all_ten_items(device, keys):
    device.press(keys)
    assert sorted(re.findall(r"(\d) [A-Z]", device.screen)) == list("0123456789")
    assert device.screen.count("▸") == 1


@pytest.mark.parametrize("item", [*"123467890", "535"])
def test_the_main_menu_has_room_for_each_presets_name(device, item):
    device.press(f"D5{item}*")
    assert re.match(r"Menu +Rules: [a-z]+\n", device.screen)


@pytest.mark.parametrize(("presses", "seconds"), list(enumerate([90, 300, 900, 30])))
def test_it_goes_dark_after_just_the_time_that_is_set(game, presses, seconds):
    game.press("D7" + "5" * presses + "D")
    game.powercut()
    skip(game, 1000 * seconds - 700)
    assert " 1/12" in game.screen
    game.wait(700)
    assert not game.screen.strip()


def test_the_self_test_stays_lit_for_longer_than_that(device):
    device.press("D7555DD82#123A456B789C*0#D")
    for _ in range(3):
        skip(device, 20_000)
    assert "Lights" in device.screen


@pytest.mark.parametrize(("keys", "light"), [("D4123#1122#", 0), ("D56DD205", 3)])
def test_a_white_swells_evenly_from_a_third_to_full_in_every_1200_ms(device, keys, light):
    device.press("D7224D" + keys, gap=300)
    sent = watch(device, device.kit.pixels, "receive")
    device.wait(2500)
    levels = [(data[3 * light], ms) for ms, data in sent]
    full = 100 if light else 128  # the cyan for two whites is dimmer
    assert (min(levels)[0], max(levels)[0]) == pytest.approx((full / 3, full), abs=2)
    dips = [b[1] for (a, b), (_, c) in pairwise(pairwise(levels)) if a[0] > b[0] < c[0]]
    assert dips[1] - dips[0] == pytest.approx(1200, abs=25)
