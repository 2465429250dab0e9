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


STARTER_CHALLENGE = "D411255924524#"  # whose secret is 6231


def test_the_reason_for_a_first_hint_takes_the_place_of_the_introduction(device):
    device.press("D52D#C")
    device.wait(1000)
    assert "at telling the" in device.screen and "»" not in device.screen


@pytest.mark.parametrize(
    ("guess", "turns"),
    [
        ("44446", ["off off off off", "blue blue blue red"]),
        ("44416", ["off off off red", "blue blue blue red"]),
        ("62314", ["red red red red"]),
    ],
)
def test_four_lights_give_a_fifth_mark_by_place_its_own_turn(guess, turns):
    device = Bench()
    device.press("D55176" + guess + "#")  # the secret is 62316
    assert lights_over(device, 2000) == turns


def test_a_variants_challenge_keeps_saying_so_and_again_says_that_the_rules_change(device):
    device.press(STARTER_CHALLENGE + "1122#")
    assert "Chall. 1-6, starter" in device.screen
    device.press("6231#")
    device.wait(1000)
    device.press("#")
    assert "Your own rules again: classic" in device.screen


@pytest.mark.parametrize(
    ("keys", "news"),
    [
        ("D240#", "I won in 1"),
        ("D5536D200#", "You won"),
        ("D3C1234##1234##5555##1111#5555##", "Last match: Player 2 wins!"),
        ("#6231#", "New best!"),
        ("D55377761111#", "It could be 2222."),
    ],
)
@pytest.mark.parametrize("is_seen", [False, True])
def test_the_next_game_tells_of_any_end_that_was_skipped(keys, news, is_seen):
    device = Bench()
    device.press(keys)
    device.wait(1000 * is_seen)
    device.press("#")
    assert (news in device.screen) != is_seen


def test_a_new_best_stays_on_its_result():
    device = Bench()
    device.press("#6231#DD")
    assert "New best!" in device.screen


def test_the_device_plays_a_code_that_can_win_on_its_last_try(device):
    device.press("D55335DD212#")
    assert "2 1211" in device.screen


def test_the_winning_guess_is_not_counted_as_excellent(game):
    game.press("1122#3344#5616#C")
    game.wait(2000)
    assert "Excellent guesses: 0 of 2." in game.screen


def test_the_menus_name_a_custom_variant_and_what_makes_rules_impossible(device):
    device.press("D59535")
    assert "4 pegs, 1-6, hard" in device.screen
    device.press("051")
    assert "Too big to dodge in time" in device.screen


def test_the_last_game_has_its_own_lights(game):
    game.press("5616##1234#D09")
    assert game.lights == "red red red red"


def test_a_macropads_welcome_has_the_tries_and_the_repeats():
    device = Bench(board="macropad")
    device.press("*57575**")
    assert "0-9, 12 tries" in device.screen and "No repeats, starter" in device.screen
