import itertools
from functools import partial

import pytest

from host_sim.bench import Bench


@pytest.fixture
def entry(device):
    """Gives what has been typed as a challenge's number, where every digit is welcome."""
    device.press("D4")

    def typed():
        device.wait(100)
        return device.screen.partition("▸")[2].split()[0].rstrip("_")

    return typed


@pytest.mark.parametrize("seed", range(4))
def test_contacts_that_bounce_for_10_ms_give_one_digit(seed):
    device = Bench(seed=seed)
    device.press("D4")
    for key in "112233":
        for closed in (True, False):
            device.bounce(key, closed, ms=10)
            device.wait(41.3)
    assert "112233" in device.screen


def test_the_worst_bounce_there_is_gives_one_digit(device, entry):
    for phase in range(6):
        device.wait(40 + phase * 0.7)
        for ms, closed in ((0, True), (5, False), (10, True), (50, False)):
            device.clock.after(ms, partial(device.kit.keypad.contact, "7", closed))
        device.wait(50)
    assert entry() == "777777"


def test_a_held_key_gives_one(device, entry):
    device.press("5", hold=5000)
    assert entry() == "5"


@pytest.mark.parametrize("down_at_once", [2, 3])
@pytest.mark.parametrize("keys", ["159260", "124578", "123456"])
def test_overlapping_keys_lose_nothing(device, entry, keys, down_at_once):
    for at, key in enumerate(keys):
        device.hold(key)
        device.wait(25)
        if at >= down_at_once - 1:
            device.release(keys[at - down_at_once + 1])
        device.wait(25)
    device.release(keys)
    assert entry() == keys


def test_fast_typing_during_the_celebration_loses_nothing(game):
    game.press("5616#")
    game.wait(1500)
    game.press("#1234", hold=15, gap=10)
    assert "1 1234 #" in game.screen


# A rectangle's corners, how far apart three of them close and open, and which of those are typed.
@pytest.mark.parametrize(
    ("corners", "closing_ms", "opening_ms", "which"),
    [
        ("1245", 40, 40, (0, 1, 2)),  # the third as soon as the first has been let go
        ("5689", 40, 0, (0, 1)),  # the third is never seen but beside its ghost
        ("4679", 5, 5, (0, 2)),  # each of those is seen alone, and no pair for 10 ms
        ("1379", 0, 0, ()),  # all four come and go at once, and any could be the ghost
    ],
)
def test_three_keys_never_type_the_ghost_fourth(
    device, entry, corners, closing_ms, opening_ms, which
):
    for keys in map("".join, itertools.permutations(corners, 3)):
        _one_by_one(device, device.hold, keys, closing_ms)
        device.wait(200)
        assert all(_looks_pressed(device, key) for key in corners)
        _one_by_one(device, device.release, keys, opening_ms)
        device.wait(50)
        device.press("0")
        assert entry() == "".join(keys[at] for at in which) + "0", keys
        device.press("*" * (len(which) + 1), hold=15, gap=15)


def test_three_keys_pressed_at_once_are_typed_when_a_release_shows_which_are_real(device, entry):
    device.hold("124")
    device.wait(100)
    assert entry() == ""
    device.release("1")
    assert entry() == "24"


@pytest.mark.parametrize("keys", ["12", "14", "15", "123", "147", "159", "1590", "1269", "2580"])
def test_keys_that_make_no_rectangle_are_all_typed_while_they_are_down(device, entry, keys):
    device.hold(keys)
    assert entry() == keys


@pytest.mark.parametrize(("ms", "typed"), [(3, ""), (8.5, "77777")])
def test_a_glitch_is_no_key_and_the_shortest_tap_is_one(device, entry, ms, typed):
    for phase in range(5):
        _tap_after(device, "7", 20 + phase * 0.9, ms)
        device.wait(100)
    assert entry() == typed


def test_keys_typed_while_the_firmware_is_held_up_are_kept(device, entry):
    keys = "1*" * 27 + "9876543210"  # 64, which is eight seconds of the fastest typing
    for at, key in enumerate(keys):
        _tap_after(device, key, 30 * at, 15)
    device.clock.advance(30 * len(keys))
    device.wait(1000)
    assert entry() == "9876543210"


@pytest.mark.parametrize(("after_ms", "shown"), [(0, "Self-test"), (20, "1 1___")])
def test_only_a_key_that_is_down_at_power_on_starts_the_self_test(device, after_ms, shown):
    _tap_after(device, "1", after_ms, 200)
    device.clock.advance(0)
    device.powercut()
    device.wait(300)
    assert shown in device.screen


def test_two_keys_held_at_power_on_start_the_self_test_only_once(device):
    device.hold("12")
    device.powercut()
    assert "key 1/16" in device.screen


def _tap_after(device, key, ms, held_ms):
    """By the clock itself, and so at any moment of the firmware's sleep."""
    device.clock.after(ms, lambda: device.kit.contact(key, True))
    device.clock.after(ms + held_ms, lambda: device.kit.contact(key, False))


def _one_by_one(device, contact, keys, apart_ms):
    for at, key in enumerate(keys):
        device.clock.after(at * apart_ms, lambda key=key: contact(key))
    device.wait(2 * apart_ms)


def _looks_pressed(device, key):
    row, column = divmod("123A456B789C".index(key), 4)
    keypad = device.kit.keypad
    return keypad.columns[column] in keypad.joined_to(keypad.rows[row])
