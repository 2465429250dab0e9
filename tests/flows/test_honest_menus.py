"""Each menu item does what it says, and nothing more."""

import re

import pytest

from firmware.engine.rules import PRESETS, Rules, preset
from host_sim.bench import Bench
from host_sim.parts import Flash, Kit
from tests.saves import images
from tests.saves.opening import opened

# The keys that choose each preset. An item above 9 has no digit.
ITEMS = {
    row.name: str(row.item) if row.item <= 9 else "B" * (row.item - 1) + "#" for row in PRESETS
}


def text(device):
    return " ".join(device.screen.split())


def saved(device):
    return opened(Flash(device.kit.flash.data))


def open_puzzle(device, keys):
    device.press(keys)
    device.wait(1500)
    assert device.screen.startswith("Puzzle")


def test_the_main_menu_has_a_title_and_all_its_items_in_view(device):
    device.press("D")
    assert text(device).startswith(
        "Menu Rules: classic ▸1 New game 6 Records 2 Device plays 7 Settings 3 Two players"
        " 8 Help 4 Challenge 9 Puzzles 5 Rules 0 This game"
    )


@pytest.mark.parametrize("no", "*D")
def test_use_them_and_play_changes_nothing_on_a_no(game, no):
    game.press("1122#D552")
    before = bytes(game.kit.flash.data)
    game.press("6" + no)
    assert game.kit.flash.data == before
    game.press("D")
    assert "Rules: classic" in game.screen


def test_use_them_and_play_does_both_on_a_yes(game):
    game.press("1122#D5526#1122#")
    session = saved(game)
    assert session.settings.rules == session.game.rules == Rules(colors=7)


@pytest.mark.parametrize("name", ITEMS)
@pytest.mark.parametrize("changes", ["", "333333333333"], ids=["untouched", "there and back"])
def test_custom_leaves_a_preset_as_it_is(device, name, changes):
    device.press(f"D5{ITEMS[name]}5{changes}", hold=15, gap=15)
    assert text(device).startswith(f"Custom rules as {name} ")
    device.press("5")
    assert saved(device).settings.rules == preset(name)


@pytest.mark.parametrize(
    ("keys", "title", "rules"),
    [
        ("153", "", Rules(tries=1)),
        ("15222", "as expert", preset("expert")),
        ("15422228", "as bulls", preset("bulls")),
        ("753", "", Rules(4, 10, 1, False, False)),
        ("758", "", Rules(4, 10, 12, False, True)),
        ("754", "", Rules(4, 10, 12, True, True)),
        ("95222", "hard", Rules(colors=9, variant="hard")),
        ("1577", "as hard", preset("hard")),
        ("151222", "impossible", Rules()),
    ],
)
def test_custom_names_the_rules_that_its_items_add_up_to(device, keys, title, rules):
    device.press("D5" + keys)
    assert device.screen.splitlines()[0].removeprefix("Custom rules").strip() == title
    device.press("5")
    assert saved(device).settings.rules == rules


def test_records_keeps_its_first_pages_and_the_new_ones_follow(device):
    device.press("D6")
    titles = []
    for _ in range(15):
        first, _, third = device.screen.splitlines()[:3]
        titles.append("vs. " + third.split()[0] if "against me" in first else first.split()[-1])
        device.press("#")
    assert ", ".join(titles) == (
        "classic, unique, easy, expert, super, bulls, challenges, vs. classic, puzzles, "
        "starter, hard, dodge, vs. bulls, others, classic"
    )


@pytest.mark.parametrize("name", ITEMS)
def test_each_preset_counts_on_its_own_page_which_records_opens_at(device, name):
    device.press(f"D5{ITEMS[name]}DD1D04#D6")
    assert f"{name} Games 1 " in text(device)


def test_the_puzzles_page_counts_the_ladder_and_outlasts_a_reset(device):
    open_puzzle(device, "D9")
    open_puzzle(device, "5523##")
    device.press("D04#D69C#")
    assert "in order 2 Solved unaided 1 Helped or given up 1 Next: puzzle 3 Easy" in text(device)


def test_five_digit_counts_stand_apart_on_every_page():
    counts = 65535, 12345, 65535, 65535, *[4000] * 12, 65535, 44444, 65535
    totals = [images.record(17, "B19H", table, *counts) for table in range(10)]
    ladder = images.record(23, "HHB", 65535, 10000, 0)
    device = Bench(Kit(flash=Flash(images.image(images.header(3), *totals, ladder))))
    device.press("D6")
    for _ in range(13):
        assert not re.search(r"»|\d{6}", "".join(device.screen.splitlines(True)[:4]))
        device.press("B")
    device.press("8")
    assert re.search(r"expert +65535 44444 65535", device.screen)


def test_a_puzzle_is_chosen_by_number_from_any_game_which_is_not_left_unasked(game):
    game.press("1122#D0812#")
    assert "Leave this game?" in game.screen
    open_puzzle(game, "#")
    assert "Puzzle 12" in game.screen


@pytest.mark.parametrize("number", ["1", "25"])
def test_a_puzzle_keeps_its_notes_and_its_help_when_it_is_left(device, number):
    open_puzzle(device, f"D08{number}#")
    device.press("D03122#D02DD1")
    assert " 1/12" in device.screen
    open_puzzle(device, "D087#")
    assert not (saved(device).game.assisted or saved(device).game.absent)
    device.powercut()
    open_puzzle(device, f"D08{number}#")
    assert "Has 2 Not 1" in text(device)
    assert saved(device).game.assisted


def test_a_puzzle_that_has_ended_begins_afresh(device):
    open_puzzle(device, "D082#")
    device.press("D031#D02D4265#")
    open_puzzle(device, "D082#")
    assert (saved(device).game.absent, saved(device).game.assisted) == (0, False)


@pytest.mark.parametrize("item", "23")
def test_under_dodge_a_mode_in_which_a_player_makes_the_code_says_why_not(game, item):
    game.press("1122#D50*" + item)
    assert "Dodge is for one player" in game.screen


def test_under_dodge_a_short_challenge_is_the_classic_game(device):
    device.press("D50*4123#")
    assert (saved(device).game.rules, saved(device).game.secret) == (Rules(), 5616)


def test_a_match_on_show_stays_classic_when_dodge_is_chosen_and_says_so(device):
    device.press("D3D50")
    assert "From the next New game" in device.screen
    assert saved(device).game.rules == Rules()


def test_leaving_an_untouched_game_of_dodge_for_other_rules_deals_no_known_secret(device):
    device.press("D50DD1D51D1122#")
    assert saved(device).game.number != 0
