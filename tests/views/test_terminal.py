import asyncio

import pytest
from textual import events

from host_sim.bench import Bench
from host_sim.views import cells
from host_sim.views.live import Live
from host_sim.views.terminal import Key, Terminal


def shown_by(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


@pytest.fixture
def play(live):
    """Runs a player, an async function of the pilot, and gives what the terminal then shows."""

    async def session(player, size, live):
        app = Terminal(live)
        async with app.run_test(size=size) as pilot:
            await player(pilot)
            app.step()
            await pilot.pause()
            return shown_by(app)

    return lambda player, size=(80, 24), live=live: asyncio.run(session(player, size, live))


def pressing(*keys):
    """The pilot's own `press` waits for the whole app to rest after each key, which is slow."""

    async def player(pilot):
        for key in keys:
            pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.pause()

    return player


def test_a_guess_its_lights_and_the_keypad_fit_80x24_without_color(play, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    shown = play(pressing("enter", "6", "3", "2", "backspace", "4", "5", "enter"))
    assert "1 6345 ●○○·" in shown
    assert "red white white off" in " ".join(shown.split())
    for legend in ("UP", "DOWN", "HINT", "MENU", "DELETE", "ENTER", "q quit"):
        assert legend in shown


def lines_apart(shown):
    """From the screen's top line to its bottom line."""
    return shown[shown.index(" 1/12") : shown.index("# Enter")].count("\n")


def test_the_game_has_the_room_of_an_empty_serial_pane(play):
    shown = play(pressing("enter"))
    assert "serial" not in shown
    assert lines_apart(shown) == 14


def test_a_short_terminal_shows_everything_closer(play):
    shown = play(pressing("enter"), (80, 16))
    assert lines_apart(shown) == 7
    assert "MENU" in shown
    assert "off" in shown


@pytest.mark.parametrize(("rows", "stays"), [(24, False), (32, True)])
def test_the_serial_pane_comes_with_output_and_stays_if_there_is_room(play, live, rows, stays):
    async def player(pilot):
        await pressing("d", "8", "4")(pilot)
        live.bench.wait(100)
        pilot.app.step()
        await pilot.pause()
        assert "Try to guess" in shown_by(pilot.app)
        await pilot.press("backspace", "down")

    assert ("USB serial port" in play(player, (80, rows))) == stays


def test_eight_lights_and_a_3x4_keypad_are_shown(play, other_build, wall):
    shown = play(pressing("enter", *"6135", "enter"), live=Live(other_build, now=wall))
    assert "red red whi whi off off off off" in " ".join(shown.split())
    assert "DELETE" in shown
    assert not any(word in shown for word in ("UP", "HINT", " B ", "Esc"))


@pytest.mark.parametrize(("key", "row"), [("3", "1 123_"), ("space", "1 12__")])
def test_asleep_it_says_so_and_loses_no_key(play, bench, key, row):
    async def player(pilot):
        bench.wait(91_000)
        pilot.app.step()
        await pilot.pause()
        assert "Asleep" in shown_by(pilot.app)
        await pilot.press(key)

    bench.press("#12")
    assert row in play(player)


def test_keys_are_clicked_and_guesses_pasted(play):
    async def player(pilot):
        await pilot.click(next(cap for cap in pilot.app.query(Key) if cap.key == "#"))
        pilot.app.post_message(events.Paste("1122\n3344\n"))
        await pilot.pause()

    assert "2 3344" in play(player)


def test_a_paste_that_does_nothing_says_so(play):
    async def player(pilot):
        pilot.app.post_message(events.Paste("Dear 1234#"))
        await pilot.pause()

    assert "Not pasted. That is neither keys nor a link." in play(player)


@pytest.mark.parametrize(
    ("size", "keys", "draw"), [((80, 24), "v", cells.braille), ((142, 39), "", cells.half_blocks)]
)
def test_all_the_pixels_are_shown_beside_the_keypad(play, bench, size, keys, draw):
    shown = play(pressing(*keys), size)
    assert all(row in shown for row in draw(bench.kit.oled.frame()).plain.split("\n"))
    assert "*  0  #  D" in shown
    assert "off" in shown


def test_a_text_game_is_played_on_the_serial_port(play, bench):
    bench.press("D84")
    shown = play(lambda pilot: pilot.press("tab", *"66q", "backspace", *"11", "enter"))
    assert "combination: 6611" in shown
    assert "You earn 2 black pegs" in shown


@pytest.mark.parametrize("key", ["q", "ctrl+c", "ctrl+q"])
def test_quitting(live, key):
    async def return_code():
        app = Terminal(live)
        async with app.run_test() as pilot:
            await pilot.press(key)
            return app.return_code

    assert asyncio.run(return_code()) == 0


def test_a_step_that_falls_due_as_the_view_closes_does_nothing(live, wall):
    async def closed():
        app = Terminal(live)
        async with app.run_test():
            return app

    app, before = asyncio.run(closed()), live.bench.clock.ms
    wall.seconds += 1
    app.step()
    assert live.bench.clock.ms == before


def test_a_macropads_keys_name_their_colors_and_the_wheel_turns_its_knob(play, pad):
    async def player(pilot):
        await pressing("k", "down", "down")(pilot)
        pilot.app.post_message(events.MouseScrollDown(None, 9, 9, 0, 0, 0, False, False, False))
        await pilot.pause()
        await pressing("k", *"123", "enter", *"6615", "enter")(pilot)

    shown = play(player, live=pad)
    assert "6615 ●●○○" in shown
    assert (shown.count("red"), shown.count("white")) == (2, 2)
    assert "k push" in shown and "q quit" in shown


def test_a_macropads_keys_stand_in_the_order_that_its_settings_give(play, wall):
    order = "MASTERMIND_KEYS = 7,8,9,4,5,6,1,2,3,10,11,12"

    async def player(pilot):
        await pressing("enter")(pilot)
        pilot.app.step()
        keys = list(pilot.app.query(Key))
        assert "".join(key.key for key in keys) == "789456123*0#"
        assert "".join(key.key for key in keys if any(key._glow)) == "456123*"

    play(player, live=Live(Bench(board="macropad", settings=order), now=wall))
