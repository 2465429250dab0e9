"""What a newcomer sees: a screen that can be read, the lesson, and the last game once more."""

import re
from itertools import pairwise

import pytest

from firmware.engine.coach.grades import Grade
from firmware.engine.rules import preset
from firmware.state.journal.records import Start
from firmware.state.modes.against_device import Solo
from firmware.ui import review_words
from firmware.ui.canvas import ROOM, Canvas
from firmware.ui.lights import DIGIT_COLORS
from host_sim.bench import Bench
from tests.flows.test_play import ELEVEN, play
from tests.flows.test_variants import text

NARROW = 'MASTERMIND_COLUMNS = "10,11,12"'
LESSON = "1364#1356#5134#2123#4416#2524#"


def height_of_right_half(device):
    """In pixels, of what stands on the two lines under the bar."""
    frame = device.kit.oled.frame()
    ink = 0
    for x in range(64, 128):
        ink |= frame[128 + x] | frame[256 + x] << 8
    return ink.bit_count()


@pytest.mark.parametrize(
    ("keys", "large"),
    [("#56", "56__"), ("D56D#816", "816__"), ("D32551##12", "12__"), ("D2", "1123")],
    ids=["classic", "five pegs", "two players", "the device's guess"],
)
def test_the_guess_stands_large_in_the_right_half(device, keys, large):
    device.press(keys)
    assert device.screen.splitlines()[1].endswith("  " + large)
    assert height_of_right_half(device) >= 14


def test_the_last_score_stays_in_words_while_the_next_guess_is_typed(game):
    game.press("6615#12")
    assert re.search("Row 1 has .*● 2 in place .*○ 2 elsewhere", text(game))


def test_from_the_seventh_row_the_words_take_the_bottom_line_until_the_next_key(game):
    play(game, *ELEVEN[:6])
    assert "7 ____ ◂" in game.screen
    assert game.screen.endswith("2 in place, 0 elsewhere")
    game.press("1")
    assert "in place" not in game.screen


def test_a_link_that_skips_the_welcome_still_explains_the_game(device):
    device.press("D457900012369#")
    assert "Digits may repeat. ● a right digit, in its place ○ a right digit" in text(device)


def test_first_scores_say_that_pegs_are_in_no_order_until_a_game_is_won(game):
    play(game, 1122)
    assert "Pegs are in no order" in game.screen
    play(game, 3345, 6155, 1111)
    assert "no order" not in game.screen
    play(game, 5616)
    game.powercut()
    game.press("D4123#1122#")
    assert "no order" not in game.screen


@pytest.mark.parametrize(
    ("keys", "bar"),
    [
        ("D4123#1122#C", "2/12 256 codes 1-6 ✚"),
        ("D57DD4999999#", "1/12 Challenge 0-9"),
        ("D57DD4999999#1234#", "2/12 0-9, no repeats"),
        ("D4999999#1111#D02D", "2/12 No.999999 1-6 ✚"),
        ("D57DD30123##4567#D02D", "2/12 P2 0-9 ✚"),
        ("D56DD312345##C", "1/12 P2 1-8 ✚"),
    ],
)
def test_the_bar_keeps_the_digits_and_the_player(device, keys, bar):
    device.press(keys)
    device.wait(1000)
    assert " ".join(device.screen.splitlines()[0].split()[1:]) == bar


def test_a_match_says_what_help_costs_at_every_try(device):
    device.press("D35616##")
    for keys in ("", "1122#", "3"):
        device.press(keys)
        assert "Player 2" in device.screen and "2 points" in device.screen


def test_a_keypad_without_up_shows_all_the_rows_by_a_digit():
    device = Bench(settings=NARROW)
    device.press("*4123#")
    play(device, *ELEVEN, 6543)
    assert "1 All rows" in device.screen and "1111" not in device.screen
    device.press("1")
    assert "1 1111 ●···" in device.screen


def test_with_colors_on_the_lights_show_the_guess_and_then_its_score(game):
    game.press("12")
    assert game.lights == "off off off off"
    game.press("**D77D1234")
    assert game.lights == "blue yellow green purple"
    game.press("#")
    assert game.lights == "white off off off"
    game.press("56")
    assert game.lights == "orange cyan off off"
    game.press("**")
    assert game.lights == "white off off off"


def test_colors_do_not_give_away_the_secret_of_a_match(device):
    device.press("D77DD31234")
    assert device.lights == "off off off off"


def test_at_the_lowest_brightness_ten_digits_have_ten_colors_and_none_is_a_scores(device):
    device.press("D77222DD57D#")
    seen = set()
    for digit in "0123456789":
        device.press(digit)
        seen.add(device.lights.split()[0])
        assert max(device.kit.pixels.colors[0]) <= 6
        device.press("*")
    assert len(seen - {"red", "white", "off"}) == 10


def test_the_six_classic_colors_differ_in_brightness_too():
    luminances = sorted(0.21 * r + 0.72 * g + 0.07 * b for r, g, b in DIGIT_COLORS[1:7])
    assert all(high > 1.25 * low for low, high in pairwise(luminances))


def test_the_lesson_shows_which_digit_earned_which_peg_and_ends_in_a_real_game(device):
    assert "C Lesson" in device.screen
    device.press("C")
    pages = []
    for _ in range(6):
        device.press(re.search(r"Type (\d{4})", device.screen)[1] + "#")
        pages.append(text(device))
    assert all("Secret 2 5 2 4" in page for page in pages)
    assert "Guess 5 1 3 4 Score Earns ○ · · ● ●○·· The score does not say which" in pages[2]
    assert "Earns ● · ● · ●●·· Digits may repeat" in pages[3]
    assert "Earns ○ · · · ○··· No digit counts twice" in pages[4]
    assert device.lights == "red red red red"
    device.press("#")
    assert " 1/12" in device.screen


def test_the_lesson_scores_any_guess_and_asks_again_for_its_own(device):
    device.press("C4252#")
    assert "0 in place, 4 elsewhere. ▸ Type 1364" in text(device)
    device.press("13#")
    assert "First type 1364, then #" in text(device)
    device.press("**#")
    assert "First type 1364, then #" in text(device)


@pytest.mark.parametrize("steps", range(7))
def test_the_lesson_can_be_left_at_any_step_and_saves_nothing(game, steps):
    game.press("1122#")
    save = bytes(game.kit.flash.data)
    game.press("D87" + LESSON[: 5 * steps] + ("*#", "D")[steps % 2])
    assert "Lesson  " not in game.screen.splitlines()[0]
    assert game.kit.flash.data == save


def test_the_lessons_end_brings_back_the_games_rows_and_lights(game):
    game.press("1122#D87" + LESSON + "#")
    assert "1 1122 ○···" in game.screen and game.lights == "white off off off"


def test_without_a_c_key_the_welcome_names_the_keys_for_the_lesson():
    device = Bench(settings=NARROW)
    assert "* 8 7 Lesson" in device.screen
    device.press("*87")
    assert "Type 1364" in device.screen


def test_help_opens_on_the_pegs(device):
    device.press("D81")
    assert "● and a red light" in device.screen


def test_the_last_game_comes_back_with_its_review_and_leaves_the_current_one_alone(game):
    game.press("1122#5616##1234#56")
    game.powercut()
    save = bytes(game.kit.flash.data)
    game.press("D09")
    assert re.search("You win in 2! I'd win in 4 .*2 5616 ●●●●.* No.57900012369", text(game))
    game.press("C2")
    assert "This was the secret." in game.screen
    game.press("*")
    assert "Last game" in game.screen
    game.press("#")
    assert " 2/12" in game.screen
    assert game.kit.flash.data == save


def test_the_last_game_of_a_match_names_the_winner(device):
    device.press("D3C2551##1122#2551##6161##6161###D09")
    assert "Match over: Player 1 wins!" in device.screen


def test_the_last_game_names_the_rows_that_were_mis_scored(device):
    device.press("D211#00#00#1123##D1D09")
    assert re.search("Got it in 1! .*Mis-scored row 1 ", text(device))


def test_no_code_fits_says_that_star_takes_a_score_back(device):
    device.press("D211#00#00#")
    assert "* Undo last score" in device.screen
    device.press("1")
    assert "* Delete" in device.screen


def test_on_the_last_try_the_hint_can_win(device):
    device.press("D457900000244#")
    play(device, 2152, 3155, 6155, 2222, 3333, 6666, 2223, 2233, 2333, 2226, 2266)
    device.press("C#C")
    device.wait(3000)
    device.press("A")
    assert re.search("Row 12/12 .* (It fit the earlier rows|This was the secret)", text(device))


def test_the_review_does_not_mark_the_winning_guess_down(device):
    device.press("D457900008974#3423#4535#2535#C")
    device.wait(2000)
    assert "Your play was excellent." in device.screen
    assert "weakest" not in device.screen
    device.press("3")
    assert "This was the secret. Its chance was 1 in 6, so you were" in text(device)


def test_the_review_of_the_devices_game_speaks_of_its_own_guesses(device):
    device.press("D211#02#4#C")
    device.wait(2000)
    assert "I won in 3 tries My play was excellent." in text(device)
    device.press("2")
    assert "so I " in device.screen and "ou " not in device.screen


@pytest.mark.parametrize("rules", [preset("super"), preset("dodge")], ids=["super", "dodge"])
def test_every_sentence_of_the_review_fits_its_line(rules):
    game = Solo(Start(0, 0, None, rules, 0, Solo.secret_for(rules, 0), None))
    canvas, most = Canvas(), rules.colors**rules.pegs
    game.played = [(rules.code(1), None)] + [(rules.code(0), None)] * 11
    game.assisted, game.hinted = True, 0xFFE
    for percent in (0, 39, 69, 94, 99, 100):
        for after, usual in [(1, most // 4), (most // 4, most // 4), (most // 2, 1), (most, most)]:
            for won, last in [(False, False), (False, True), (True, False)]:
                grade = Grade(
                    most, after, rules.code(0), usual, percent, won, last, rules.variant.dodges
                )
                lines = review_words.summary(game, [grade] * 12)
                lines += review_words.skill_lines(game, 0, grade)
                lines += review_words.luck_lines(game, grade)
                assert [line for line in lines if len(canvas.columns(line)) > ROOM] == []


def test_up_and_down_go_through_earlier_nudges_at_no_cost(device):
    device.press("D35616##1122#3345#D01")
    first = device.screen.splitlines()[0]
    device.press("*6155#D01")
    second = device.screen.splitlines()[0]
    save = bytes(device.kit.flash.data)
    for key, nudge in [("A", first), ("B", second), ("B", first)]:
        device.press(key)
        assert device.screen.splitlines()[0] == nudge
    assert first != second and device.kit.flash.data == save


def test_the_codes_left_before_the_first_guess_are_no_assistance(game):
    game.press("D02")
    assert "1296 codes left" in game.screen
    game.press("D5616#")
    assert "You win in 1!" in game.screen


def test_a_puzzle_shows_its_level_beside_its_help_after_a_power_cut(device):
    for keys in ("D9", "C", "*"):
        device.press(keys)
        device.wait(1500)
    device.powercut()
    assert "Puzzle 1 Easy 1-6 Assisted" in text(device)


def test_a_row_of_five_pegs_reads_apart_from_the_words_beside_it(device):
    device.press("D56DD2")
    for keys in ("02#", "11#", "12#", "12#", "23"):
        device.press(keys)
        device.wait(3000)
    assert re.search(r"\n5 \d{5} ●●○○○ +● 2 in place", device.screen)
