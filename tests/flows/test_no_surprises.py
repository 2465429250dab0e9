"""The lesson's ways out, ending a match, what is in view, playing by color, and plain words."""

import pytest

from host_sim.bench import Bench

LESSON = "1364#1356#5134#2123#4416#2524#"
ROUND = "32551##1122#2551##6161##6161#"  # from the menu. It leaves player 1 ahead by 2 to 1
BUILDS = {
    "4x4": ({}, "D"),
    "3x4": ({"settings": 'MASTERMIND_COLUMNS = "10,11,12"'}, "*"),
    "macropad": ({"board": "macropad"}, "*"),
}


@pytest.fixture(params=BUILDS)
def build(request):
    """A handheld, and its key for the menu."""
    options, menu = BUILDS[request.param]
    return Bench(seed=1, **options), menu


def lights_over(device, ms):
    """What they show, in order."""
    seen = [device.lights]
    for _ in range(ms // 100):
        device.wait(100)
        seen += [device.lights] * (device.lights != seen[-1])
    return seen


@pytest.mark.parametrize("rows", ["", "1122#"])
def test_the_lessons_end_goes_back_to_a_friends_challenge(game, rows):
    game.press(rows + "D87" + LESSON + "#5616#")
    assert "5616 ●●●●" in game.screen


def test_no_number_of_deletes_leaves_the_lesson_but_a_yes_does(build):
    device, menu = build
    device.press(menu + "8713*****1364#")
    assert "2/6" in device.screen
    device.press("*#")
    assert "Help and tools" in device.screen


@pytest.mark.parametrize("swap", ["", "#"])
def test_a_match_with_no_limit_ends_after_a_round_and_stays_ended(build, swap):
    device, menu = build
    device.press(menu + ROUND)
    assert "7 End the match" in device.screen
    device.press(swap + menu + "07#")
    assert "Match over" in device.screen and "Player 1 wins!" in " ".join(device.screen.split())
    device.powercut()
    device.press(menu + "1")
    assert "Try 1/12" in device.screen  # with no question, since no match is left to lose


def test_an_ended_match_outlives_a_tidy_as_the_last_game(device):
    device.press("D" + ROUND + "D07#D1")
    device.kit.flash.data[3000] = 0
    device.powercut()
    device.press("D09")
    assert device.resets and "Match over: Player 1 wins" in device.screen


@pytest.mark.parametrize("keys", ["3", "32551##2551#", "32551##2551##", ROUND + "#1234##"])
def test_a_match_cannot_be_ended_inside_a_round(device, keys):
    device.press("D" + keys + "D07")
    assert "no item 7" in device.screen


def test_giving_up_in_a_match_says_what_the_rival_gets(device):
    device.press("D32551##1122#D04")
    assert "Player 1 gets 13" in device.screen
    device.press("#")
    assert "P1 gets 13" in device.screen


def test_the_best_things_are_in_view_when_their_menus_open(build):
    device, menu = build
    device.press("#1122#" + menu)
    for number, items in (
        ("8", ["7 Lesson"]),
        ("0", ["9 Last finished game"]),
        ("5", ["8 Starter", "9 Hard", "0 Dodge"]),
        ("7", ["7 Colors"]),
    ):
        device.press(number)
        assert [item for item in items if item not in device.screen] == []
        device.press("*")


@pytest.mark.parametrize(
    ("item", "words"), [("8", "marks in order"), ("9", "must fit"), ("0", "no fixed secret")]
)
def test_the_welcome_describes_the_chosen_variant(build, item, words):
    device, menu = build
    device.press(menu + "5" + item + "**")
    assert "Start" in device.screen and words in device.screen


def test_with_colors_on_a_guess_and_its_score_take_turns_until_the_next_digit(game):
    game.press("D77D1166#")
    assert lights_over(game, 3500) == [
        "red white white off",
        "blue blue cyan cyan",
        "red white white off",
    ]
    game.press("2")
    assert lights_over(game, 3500) == ["yellow off off off"]


def test_a_macropads_score_takes_turns_too():
    device = Bench(seed=1, board="macropad")
    device.press("*77**" + "*4123#1166#")
    assert [lights.split()[::3] for lights in lights_over(device, 2000)] == [
        ["red", "white", "white", "off"],
        ["blue", "blue", "cyan", "cyan"],
    ]


@pytest.mark.parametrize("colors", [False, True])
def test_with_colors_on_a_refusal_and_a_loss_each_have_a_light(game, colors):
    game.press("D77D" * colors)
    game.press("9", gap=20)
    assert (len(set(game.lights.split())) == 1 and "off" not in game.lights) == colors
    game.press("D04#")
    assert ("magenta" in game.lights) == colors


def test_notes_do_not_read_as_a_number(game):
    game.press("D031255#")
    assert "Not 1,2" in game.screen


def test_a_nudge_before_any_guess_asks_for_one_and_is_free(game):
    game.press("D01")
    assert "guess first" in game.screen
    game.press("D5616#")
    assert "You win" in game.screen


@pytest.mark.parametrize(("rows", "can_win"), [("1122#", True), ("5611#", False)])
def test_a_hint_that_cannot_be_the_secret_says_why_it_is_good(game, rows, can_win):
    game.press(rows + "C")
    game.wait(2000)
    assert "Hint ready" in game.screen
    assert ("codes apart" in game.screen) != can_win


def test_the_panel_has_only_what_has_been_typed_of_a_score(device):
    device.press("D23")
    assert "3 in place" in device.screen and "? elsewhere" in device.screen
    device.press("3")
    assert "3 in place" in device.screen and "3 elsewhere" in device.screen
