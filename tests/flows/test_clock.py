"""A game's time, and the best times."""

import pytest

from host_sim.bench import Bench
from host_sim.parts import Flash, Kit
from tests.saves import images
from tests.saves.opening import opened, secret_in
from tests.saves.test_restarts import FULL, left_with
from tests.spies import skip

CHALLENGE = "D4123#"  # whose secret is 5616


def win_in(device, seconds, keys="D1"):
    device.press(keys)
    secret = str(secret_in(device.kit.flash))
    device.press(secret[0])
    device.wait(1000 * seconds)
    device.press(secret[1:] + "#")


def test_the_time_runs_from_the_first_digit_to_the_last_guess(device):
    device.press(CHALLENGE)
    device.wait(20_000)
    device.press("1*")
    shown = device.screen
    device.wait(62_000)
    assert device.screen == shown
    device.press("5616#")
    device.wait(5000)
    assert "Time 1:02" in device.screen and "best" not in device.screen
    device.powercut()
    device.press("D09")
    assert "Time 1:02" in device.screen


def test_time_asleep_does_not_count(device):
    device.press("D75" + "55" + "D" + CHALLENGE + "5")  # sleep after 30 s
    device.wait(100_000)
    device.press("*616#")  # the first key only wakes it
    assert "Time 0:30" in device.screen


def test_a_power_cut_drops_only_the_time_since_the_last_guess(device):
    device.press(CHALLENGE + "1")
    device.wait(10_000)
    device.press("122#")
    device.wait(20_000)
    device.powercut()
    device.wait(5000)
    device.press("5616#")
    assert "Time 0:15" in device.screen


def test_a_restart_to_tidy_keeps_the_time():
    device = left_with(420)
    device.press("D4123##1")
    device.wait(10_000)
    device.press("122#3345#1111#2222#")
    assert device.resets == 2
    assert 10 <= opened(Flash(device.kit.flash.data)).game.seconds <= 13
    device.wait(10_000)
    device.press("5616#")
    assert "Time 0:2" in device.screen


def test_a_game_begun_under_version_3_has_no_time():
    save = images.image(images.header(3), images.old_start(1), images.old_row(1, 1122, 0, 1))
    device = Bench(Kit(flash=Flash(save)))
    device.press("1234#5616#")
    assert "You win" in device.screen and "Time" not in device.screen


def test_a_game_of_a_match_has_its_time(device):
    device.press("D31234##1")
    device.wait(7000)
    device.press("234#")
    assert "Time 0:07" in device.screen and "P1 gets 1" in device.screen


def test_only_a_faster_unassisted_win_is_a_new_best(device):
    for seconds, is_best in ((9, True), (12, False), (9, False), (4, True)):
        win_in(device, seconds)
        assert ("New best" in device.screen) == is_best
    win_in(device, 1, "D1C****")
    assert "Assisted win" in device.screen and "New best" not in device.screen
    opened(device.kit.flash).compact()
    device.powercut()
    device.press("D6")
    assert "Best time 0:04" in device.screen
    device.press("2")
    assert "Best time -" in device.screen
    device.press("1C#")
    assert "Best time -" in device.screen


def test_the_time_stops_at_the_most_that_can_be_saved():
    row = images.record(34, "BHBBH", 1, 1122, 0, 1, 65535)
    device = Bench(Kit(flash=Flash(images.image(images.header(4), images.old_start(1), row))))
    device.wait(2000)
    device.press("5616#")
    assert "Time 1092:15" in device.screen


@pytest.mark.parametrize(("seconds", "is_best"), [(5, True), (30, False)])
def test_a_win_that_fills_the_save_is_shown_before_the_restart(device, seconds, is_best):
    win_in(device, 20), win_in(device, 40)
    data, free = device.kit.flash.data, FULL + 40  # for a start, and not quite for a row
    data[:] = bytes(data).rstrip(b"\xff").ljust(4096 - free, b"\0") + b"\xff" * free
    device.write_to_drive()
    device.press("#")
    skip(device, 120_000)
    win_in(device, seconds, keys="*")
    assert ("You win" in device.screen, "New best" in device.screen) == (True, is_best)
    device.wait(1000)
    device.press("#")
    assert (device.resets, "Try 1/" in device.screen) == (2, True)
