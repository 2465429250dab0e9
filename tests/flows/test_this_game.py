"""Nudges, the codes left, notes, giving up, and what is at stake."""

import re

from tests.flows.test_menus import records
from tests.flows.test_variants import text
from tests.reference import all_codes, fitting, rows_against
from tests.saves.opening import opened, secret_in
from tests.spies import queue

OPENING = "1122#3345#6155#"


def nudge(device, keys):
    device.press(keys)
    device.wait(1500)
    return device.screen.splitlines()[0]


def test_a_nudge_names_its_rows_assists_and_is_not_told_twice(game):
    game.press(OPENING)
    told = [nudge(game, "D01")]
    assert (told, "3 6155 ○○○·" in game.screen) == (["There is no 2"], True)
    told += [nudge(game, "#"), nudge(game, "*D01")]
    assert len(set(told)) == 3
    game.powercut()
    assert "✚" in game.screen


def test_a_nudge_skips_what_the_notes_say(game):
    game.press(OPENING + "D0355#")
    assert nudge(game, "D01") not in ("There is a 5", "Nudge")


def test_with_nothing_certain_a_nudge_is_no_assistance(game):
    nudge(game, "1634#D01")
    assert "Nothing more is certain" in game.screen
    game.press("*5616#")
    assert "You win in 2!" in game.screen


def test_the_codes_left_are_listed_when_few_and_that_assists(game):
    game.press("1122#D02")
    assert "256 codes left These digits are possible: Place 1: 2 3 4 5 6 Place 2" in text(game)
    game.press("D3345#D02")
    listed = re.findall(r"\d{4}", game.screen)
    game.press("#")
    listed += re.findall(r"\d{4}", game.screen)
    assert list(map(int, listed)) == fitting(all_codes(), rows_against(5616, 1122, 3345))
    game.press("#5616#")
    assert "Assisted win" in game.screen


def test_notes_are_saved_show_while_typing_and_are_no_assistance(game):
    game.press("1122#D032344455#")
    game.powercut()
    assert "Has 5 Not 2,3" in text(game)
    game.press("2")
    assert "You have crossed out 2" in game.screen
    game.press("*5616#")
    assert "You win in 2!" in game.screen
    game.press("#")
    assert "Has" not in game.screen


def test_giving_up_asks_shows_the_secret_and_counts_as_a_loss(game):
    game.press("5616#D4123#D04")
    assert "It ends your streak of 1." in game.screen
    game.press("*4#")
    assert "Secret was 5616" in game.screen
    game.press("D04")
    assert "No game is being played" in game.screen
    game.powercut()
    assert "Games 2 Streak 0 Wins 1" in records(game)


def test_leaving_speaks_of_a_streak_only_if_there_is_one(game):
    game.press("1122#D1")
    assert "It counts as a loss." in game.screen
    assert "streak" not in game.screen


def win_in(device, tries):
    """Gives the computer's tries."""
    device.press("D1")
    secret = secret_in(device.kit.flash)
    wrong = [code for code in all_codes()[:9] if code != secret][: tries - 1]
    device.press("".join(f"{code}#" for code in [*wrong, secret]))
    return int(re.search(r"I'd win in (\d)", device.screen)[1])


def test_the_records_keep_the_score_against_the_computer(device):
    races = [(tries, win_in(device, tries)) for tries in (1, 4, 5, 4, 8, 5)]
    device.powercut()
    counts = [
        sum((mine > its) - (mine < its) == sign for mine, its in races) for sign in (-1, 0, 1)
    ]
    assert all(counts)
    assert "classic {} {} {} unique 0".format(*counts) in records(device, page="8")


def test_a_quick_key_cannot_dodge_the_comparison(device):
    device.press("#")
    device.press(f"{secret_in(device.kit.flash)}")
    queue(device, "#D")
    device.wait(100)
    assert opened(device.kit.flash).statistics[0].better == 1


def test_beating_the_computer_has_its_own_celebration(game):
    game.press("5616#")
    game.wait(2000)
    assert "You beat me!" in game.screen
    assert tuple(game.kit.piezo.heard)[-3:] == (2093, 2637, 3136)
    game.press("D4123#" + OPENING + "5616#")
    game.wait(2000)
    assert "beat" not in game.screen
    assert tuple(game.kit.piezo.heard)[-4:] == (1047, 1319, 1568, 2093)


def test_the_review_shows_the_computers_game(game, mastermind):
    game.press(OPENING + "5616#C0")
    guesses = re.findall(r"\. (\d+)", mastermind("solve", 5616).out)
    assert re.findall(r"\d{4}", game.screen) == guesses
    game.press("*")
    assert "Review" in game.screen


def test_a_match_has_rounds_a_price_for_hints_and_a_winner(device):
    device.press("D3CC1234#")
    for secret, keys in (("", "#C****1234#"), ("6543#", "6543#"), ("1111#", "1111#")):
        device.press(secret + keys)
        device.powercut()
        assert "Swap" in device.screen
        device.press("#")
    assert "Round 2 of 2" in device.screen
    device.press("2222#2221#2222##")
    assert "Match over P1: 4 P2: 3 Player 1 wins!" in text(device)
    device.press("D1")
    assert " 1/12" in device.screen


def test_a_secret_that_was_shown_is_not_dealt_again_under_other_rules(device):
    device.press("D5536" + "D04#")  # the classic codes, but in one try, which counts nowhere
    shown = re.search(r"Secret was \d+", device.screen)[0]
    device.press("D51D")
    assert shown in device.screen


def test_the_one_code_left_is_listed_too(game):
    game.press(OPENING + "5661#D02")
    assert "1 code left 5616" in text(game)
