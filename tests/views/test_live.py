import pytest

from firmware.ui.sounds import CLICK
from host_sim.bench import Bench
from host_sim.parts import Kit, Oled
from host_sim.views.layout import OFF, ON
from host_sim.views.live import ASLEEP, NO_PICTURE, POWER, SWITCHED_OFF, WAKE, Live


def pass_time(live, wall, seconds):
    wall.seconds += seconds
    return live.advance()


def test_a_burst_of_keys_loses_none_and_closes_one_at_a_time(live, bench):
    keypad, closed = bench.kit.keypad, []
    scan = keypad.on_change
    keypad.on_change = lambda: (closed.append(len(keypad.closed)), scan())
    guesses = ["1111", "1245", "4545", "2222", "1212", "3333", "5544", "6666", "1144", "2525"]
    live.paste("#" + "#".join(guesses) + "#")
    live.advance()
    live.advance()
    assert all(guess in bench.screen for guess in guesses)
    assert " 11/12" in bench.screen
    assert max(closed) == 1


@pytest.mark.parametrize("text", ["1 2 3 4\n", "12\t34# \r\n", "1234\r", "1234#"])
def test_a_pasted_line_is_one_guess(live, bench, text):
    bench.press("#")
    live.paste(text)
    live.advance()
    assert "1 1234" in bench.screen
    assert "Type 4 digits" not in bench.screen  # as a second, empty guess would be told


def test_a_tapped_key_stays_down_long_enough_to_be_seen(live, bench, wall):
    live.tap("5")
    live.advance()
    pass_time(live, wall, 0.03)
    assert bench.kit.keypad.closed == {"5"}
    pass_time(live, wall, 0.5)
    assert not bench.kit.keypad.closed
    assert not live.busy


def test_a_key_gripped_through_a_power_cut_starts_the_self_test(live, bench):
    live.grip("5")
    live.tap(POWER)
    live.advance()
    assert "Self-test" in bench.screen


def test_a_power_cut_waits_for_the_keys_before_it(live, bench):
    live.paste("#1234#56")
    live.tap(POWER)
    live.advance()
    assert "1 1234" in bench.screen
    assert "2 ____" in bench.screen


def test_a_suspended_laptop_has_nothing_to_catch_up_on(live, bench, wall):
    before = bench.clock.ms
    pass_time(live, wall, 8 * 3600)
    assert 0 < bench.clock.ms - before < 1000


def test_the_key_click_is_heard_however_seldom_the_view_looks(live, wall):
    live.tap("D")
    notes = live.advance() + pass_time(live, wall, 0.3)
    (click,) = (note for note in notes if note.hertz)
    assert click.hertz == CLICK[0]
    assert CLICK[1] <= click.ms <= CLICK[1] + 10  # the loop looks at a tune every 10 ms


def test_a_dark_screen_is_explained(live, bench):
    assert not live.notice
    bench.wait(91_000)
    assert live.notice == ASLEEP
    bench.send("\x03")
    assert live.notice == SWITCHED_OFF


def test_a_key_that_finds_it_asleep_counts_once(live, bench):
    bench.press("#1")
    bench.wait(91_000)
    live.paste("23")
    live.advance()
    assert "1 123_" in bench.screen


def test_a_key_counts_even_as_it_falls_asleep(wall):
    def drowsy():
        bench = Bench(seed=1)
        bench.press("D7555DD#")  # sleep after 30 s
        bench.wait(29_500)
        return Live(bench, now=wall)

    live = drowsy()
    while not live.notice:
        live.bench.wait(1)
    falls_asleep = live.bench.clock.ms
    for early in (0, 4, 8, 12):
        live = drowsy()
        live.bench.wait(falls_asleep - early - live.bench.clock.ms)
        live.tap("5")
        live.advance()
        assert "1 5___" in live.bench.screen


def test_it_can_be_woken_without_a_key(live, bench):
    bench.press("#12")
    before = bench.screen
    bench.wait(91_000)
    live.tap(WAKE)
    live.advance()
    assert bench.screen == before


def test_a_board_with_no_picture_loses_no_key_and_repeats_none(wall):
    bench = Bench(Kit(oled=Oled(plugged=False)), seed=1)
    live = Live(bench, now=wall)
    assert live.notice == NO_PICTURE
    live.paste("#61")
    live.advance()
    bench.wait(91_000)
    live.paste("35#")
    live.advance()
    assert bench.score == (2, 2)


def test_a_fault_that_has_gone_to_sleep_loses_no_key(wall):
    bench = Bench(seed=1, strict=False)
    live = Live(bench, now=wall)
    bench.kit.flash.fault = OSError("worn out")
    bench.press("#")
    bench.wait(200_000)
    assert live.notice == ASLEEP
    bench.kit.flash.fault = None
    live.tap("*")
    live.advance()
    bench.wait(100)
    assert " 1/12" in bench.screen


def test_a_key_on_the_keypad_types_nothing_into_a_text_game(live, bench):
    bench.press("D84")
    bench.send("66")
    live.tap("5")
    live.advance()
    bench.send("11\r")
    assert "6611\nYou earn 2 black pegs" in bench.kit.usb.take()


def test_off_and_on_keep_the_game_and_on_does_not_restart_it(live, bench):
    live.paste("#1234#56")
    live.tap(ON)
    live.advance()
    assert "2 56__" in bench.screen
    live.tap(OFF)
    live.tap("1")
    live.advance()
    assert (live.notice, bench.lights) == (SWITCHED_OFF, "off off off off")
    live.tap(ON)
    live.advance()
    assert "1 1234" in bench.screen
    assert "2 ____" in bench.screen
