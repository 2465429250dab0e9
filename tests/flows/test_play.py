import re

import pytest

from host_sim.bench import Bench
from tests.reference import lights, row_text, rows_against

ELEVEN = (1111, 2222, 3333, 4444, 5555, 6666, 1212, 3434, 5656, 1313, 2424)


def play(device, *guesses):
    device.press("".join(f"{guess}#" for guess in guesses))


def lose(device):
    """Gives the secret of a game of one try."""
    play(device, 1111)
    return re.search(r"Secret was (\d+)|$", device.screen)[1] or "1111"


def test_the_welcome_gives_the_rules_and_hash_starts(device):
    assert "4 digits, 1-6" in device.screen
    device.press("#")
    assert "Try 1/12" in device.screen
    assert "# Enter" in device.screen


def test_a_digit_at_the_welcome_starts_too(device):
    device.press("12")
    assert "12__" in device.screen


@pytest.mark.parametrize(("guess", "black", "white"), [(6615, 2, 2), (1122, 0, 1), (2222, 0, 0)])
def test_a_result_shows_by_shape_and_by_light(game, guess, black, white):
    play(game, guess)
    game.wait(5000)
    assert row_text(guess, black, white) in game.screen
    assert " 2/12" in game.screen
    assert game.lights == lights(black, white)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("12#", "4 digits"),
        ("#", "4 digits"),
        ("17", "1-6, not 7"),
        ("0", "1-6, not 0"),
        ("1122#", "Already in row 1. * Delete"),
        ("12345", "Full"),
    ],
)
def test_a_bad_guess_gets_its_reason_and_costs_no_try(game, keys, reason):
    play(game, 1122)
    game.press(keys)
    assert reason in game.screen
    assert " 2/12" in game.screen
    assert game.lights == lights(0, 1)


def test_star_deletes(game):
    game.press("123**4")
    assert "14__" in game.screen


def test_a_and_b_recall_earlier_guesses_and_keep_the_draft(game):
    play(game, 1122, 3344)
    for keys, entry in [
        ("56A", "3344"),
        ("A", "1122"),
        ("B", "3344"),
        ("B", "56__"),
        ("A*5", "3345"),
    ]:
        game.press(keys)
        assert f"3 {entry}" in game.screen


def test_a_loss_says_so_with_the_secret_and_up_shows_all_twelve_rows(game):
    play(game, *ELEVEN, 6543)
    assert re.search(r"(?s)YOU.*LOSE.*12 6543 ○○·· +Out of tries\nA All rows", game.screen)
    game.press("A")
    for row in rows_against(5616, *ELEVEN, 6543):
        assert row_text(*row) in game.screen
    assert "Secret was 5616" in game.screen


def test_a_win_shows_its_reds_then_celebrates_and_hash_plays_again(game):
    play(game, 1122, 5616)
    assert "You win in 2!" in game.screen
    seen = []
    for _ in range(50):
        seen.append(game.lights)
        game.wait(100)
    assert set(seen[:7]) == set(seen[-5:]) == {lights(4, 0)}
    assert len(set(seen)) > 4
    game.press("#")
    assert " 1/12" in game.screen
    assert game.lights == lights(0, 0)


def test_secrets_differ_by_game_by_boot_and_by_board():
    secrets = []
    for seed in (1, 2):
        device = Bench(seed=seed)
        device.press("D5535D")  # one try
        for _ in range(2):
            device.powercut()
            for _ in range(2):
                device.press("#")
                secrets.append(lose(device))
    assert len(set(secrets)) == 8


def test_the_menu_loses_nothing(game):
    game.press("1122#34D")
    assert "New game" in game.screen
    game.press("*")
    assert "2 34__" in game.screen


@pytest.mark.parametrize("keys", ["D1", "D2", "D3", "D45#"])
def test_leaving_a_game_in_progress_asks_first(game, keys):
    game.press("1122#" + keys)
    assert "Leave this game?" in game.screen
    game.press("*")
    assert " 2/12" in game.screen
    game.press(keys + "#")
    assert "1122" not in game.screen


def test_a_game_with_no_guess_is_left_without_asking(device):
    device.press("#12D1")
    assert "1 ____" in device.screen


def test_a_friend_can_play_a_finished_game_by_its_number(device, mastermind):
    device.press("#")
    play(device, *ELEVEN, 6543)
    device.wait(500)
    number, secret, tries = (
        re.search(rf"{label}(\d+)", device.screen)[1] for label in ("No.", "was ", "win in ")
    )
    assert int(tries) == len(mastermind("solve", secret).out.splitlines())
    friend = Bench(seed=99)
    friend.press(f"D53DD4{number}#{secret}#")
    assert "You win in 1!" in friend.screen


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("#", "Type the game's number"),
        ("1234567#", "11 or 12 digits, not 7"),
        ("57900012396#", "mistyped"),
        ("5790001236912", "12 digits at most"),
    ],
)
def test_a_bad_challenge_number_is_refused(device, keys, reason):
    device.press("D4" + keys)
    assert reason in device.screen


def test_a_challenge_has_only_one_number_that_is_called_its_number(game):
    assert "Challenge 123" in game.screen
    play(game, 5616)
    assert "No.57900012369" in game.screen


def test_a_full_board_has_its_number_and_its_keys_as_any_other_result_does(game):
    play(game, *ELEVEN, 6543)
    assert " ".join(game.screen.split()).endswith("No.57900012369 # Again C Review D Menu")
