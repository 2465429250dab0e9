from firmware.state.journal.records import Match
from firmware.state.modes.duel import Duel
from tests.flows.test_play import ELEVEN, play
from tests.flows.test_variants import text
from tests.saves.opening import opened


def test_the_secret_is_hidden_before_the_device_is_handed_over(device):
    device.press("D32551")
    assert "2551" in device.screen
    device.press("#")
    assert "2551" not in device.screen
    assert "Player 2" in device.screen
    device.powercut()
    assert "2551" not in device.screen
    play(device, 2551)
    assert "Found in 1" in device.screen


def test_the_maker_earns_a_point_a_guess_and_one_more_if_unbroken(device):
    device.press("D32551##")
    play(device, 1122, 5521, 2551)
    device.powercut()
    assert "P1: 3 P2: 0" in device.screen
    device.press("#")
    device.powercut()
    assert "Player 1, look away" in device.screen
    device.press("6161##")
    play(device, *ELEVEN, 6543)
    assert "P1: 3 P2: 13" in device.screen
    device.press("#")
    assert "Player 2, look away" in device.screen


def test_a_secret_that_breaks_the_rules_is_refused(device):
    device.press("D52DD31123#")
    assert "no repeats" in device.screen
    device.press("*7")
    assert "1-6, not 7" in device.screen


def test_a_match_keeps_its_rules_and_leaving_it_asks_first(device):
    device.press("D32551##2551#D53")
    assert "next match" in device.screen
    device.press("D#")
    assert "digits 1-6" in device.screen
    device.press("D1")
    assert "Leave this match?" in device.screen


def test_a_long_matchs_score_fits_the_screen(device):
    session = opened(device.kit.flash)
    session.start(Duel)
    session.go_on(4356, Match(1, (104, 91), 0, 15))
    device.powercut()
    play(device, *ELEVEN, 6543)
    assert "It was 4356 P1: 104 P2: 104" in " ".join(device.screen.split())


def test_each_screen_names_the_player_whose_turn_it_is(device):
    device.press("D3")
    for maker, breaker in ((1, 2), (2, 1)):
        assert device.screen.startswith(f"Player {maker}")
        assert f"Player {breaker}, look away" in device.screen
        device.press("2551#")
        assert f"Hand the device to Player {breaker}" in text(device)
        device.press("#")
        assert f"Player {breaker}" in device.screen
        device.press("2551##")


def test_the_coach_keeps_out_of_a_match(device):
    device.press("D73DD35616##1122#1122")
    assert " 2/12 Player 2" in text(device)
    assert "does not fit" not in device.screen
    device.press("****5616#")
    assert "Found in 2 P1: 2 P2: 0" in text(device)


def test_in_a_match_the_menus_say_what_help_costs(device):
    device.press("D35616##1122#D0")
    assert "Nudge costs points 2 Codes left costs points" in text(device)
    assert "Hint costs points" in text(device)
    device.press("*73")
    assert "But not in a match" in device.screen


def test_a_broken_code_is_no_win_and_says_who_scores(device):
    device.press("D35616##C****5616#")
    assert "WIN" not in device.screen
    assert "P1 gets 3" in device.screen
    device.press("#1234##1111#1234#")
    assert "P2 gets 2" in device.screen
