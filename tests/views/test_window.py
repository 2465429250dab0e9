import os
import signal
import subprocess
import sys

import pytest

from host_sim.views import picture, speaker, window
from host_sim.views.layout import OFF, ON
from host_sim.views.live import WAKE, Live, Note

pygame = window.pygame


@pytest.fixture(autouse=True)
def dummy_drivers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.quit()


@pytest.fixture
def view(live):
    return window.Window(live, window.open_display())


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, fields))


def strike(key=0, text="", scancode=0, mod=0):
    post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
    if text:
        post(pygame.TEXTINPUT, text=text)


def resize(size):
    pygame.display.set_mode(size, pygame.RESIZABLE)


def shown(view, box):
    """The window's pixels in a box of the picture."""
    (x, y), (left, top, right, bottom) = view.origin, box
    part = pygame.display.get_surface().subsurface(x + left, y + top, right - left, bottom - top)
    return pygame.image.tobytes(part, "RGB")


def click(view, key):
    (x, y), (left, top, _, _) = view.origin, view.layout.keys[key]
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=(x + left, y + top))
    post(pygame.MOUSEBUTTONUP, button=1)
    view.step()


@pytest.mark.parametrize(
    ("size", "scale"), [(None, 3), ((250, 300), 1), ((593, 900), 2), ((1920, 1050), 4)]
)
def test_at_any_size_it_shows_the_oled_pixel_for_pixel_and_takes_clicks(view, bench, size, scale):
    view.step()
    if size:
        resize(size)
    for key in "#1234#":
        click(view, key)
    assert "1 1234" in bench.screen
    expected = picture.render_screen(bench.kit.oled.frame(), scale)
    assert shown(view, view.layout.screen_box) == expected.tobytes()


def test_it_can_be_resized_to_nothing_and_back(view, bench):
    assert pygame.display.get_surface().get_flags() & pygame.RESIZABLE
    for size in ((1, 1), (800, 1000)):
        resize(size)
        view.step()
    expected = picture.render(bench.kit, 4)
    assert shown(view, (0, 0, *expected.size)) == expected.tobytes()


def test_it_opens_small_enough_for_a_small_display(live, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 600)])
    assert window.Window(live, window.open_display()).layout.scale == 2


def test_it_redraws_only_on_a_change(view, bench):
    resize((900, 800))
    view.step()
    surface = pygame.display.get_surface()
    surface.fill("green")
    view.step()
    green = shown(view, view.layout.screen_box)
    assert set(shown(view, view.layout.lights_box)) == {0, 255}
    bench.kit.pixels.colors[0] = (32, 0, 0)
    view.step()
    lights = picture.render(bench.kit).crop(view.layout.lights_box)
    assert shown(view, view.layout.lights_box) == lights.tobytes()
    assert shown(view, view.layout.screen_box) == green


def test_asleep_it_says_so_on_the_screen_and_a_click_on_the_case_wakes_it(view, bench):
    before = bench.screen
    bench.wait(91_000)
    view.step()
    assert bytes(picture.NOTICE) in shown(view, view.layout.screen_box)
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=view.layout.screen_box[:2])
    view.step()
    assert bench.screen == before


def test_off_and_on_work(view, bench):
    bench.press("#1234#")
    click(view, OFF)
    assert not bench.running
    click(view, ON)
    assert "1 1234" in bench.screen


def test_a_3x4_keypad_is_clicked(other_build, wall):
    view = window.Window(Live(other_build, now=wall), window.open_display())
    for key in "#6135#":
        click(view, key)
    assert other_build.lights == "red red white white off off off off"


@pytest.mark.parametrize(
    ("stroke", "keys"),
    [
        ({"key": pygame.K_RETURN}, "#"),
        ({"key": pygame.K_KP_ENTER}, "#"),
        ({"key": pygame.K_BACKSPACE}, "*"),
        ({"key": pygame.K_DELETE}, "*"),
        ({"key": pygame.K_UP}, "A"),
        ({"key": pygame.K_RIGHT}, "B"),
        ({"key": pygame.K_ESCAPE}, "D"),
        ({"text": "b"}, "B"),
        ({"text": "?"}, "C"),
        ({"text": "x"}, ""),
        ({"key": pygame.K_SPACE, "text": " "}, [WAKE]),
        ({"text": "3", "scancode": pygame.KSCAN_3}, "3"),
        ({"text": "#", "scancode": pygame.KSCAN_3, "mod": pygame.KMOD_LSHIFT}, "#"),
        ({"text": "$", "scancode": pygame.KSCAN_4, "mod": pygame.KMOD_LSHIFT}, ""),
        ({"text": "é", "scancode": pygame.KSCAN_2}, "2"),  # AZERTY
        ({"text": "#", "mod": pygame.KMOD_LCTRL | pygame.KMOD_RALT}, "#"),  # AltGr on Windows
        ({"text": "7", "scancode": pygame.KSCAN_KP_7}, "7"),
        ({"scancode": pygame.KSCAN_KP_0}, "0"),  # Num Lock off
    ],
)
def test_a_stroke_on_the_laptop_taps_its_key_once(view, monkeypatch, stroke, keys):
    tapped = []
    monkeypatch.setattr(view.live, "tap", tapped.append)
    strike(**stroke)
    view.step()
    assert tapped == list(keys)


def test_the_digit_row_of_an_azerty_keyboard_needs_no_shift(view, monkeypatch):
    tapped = []
    monkeypatch.setattr(view.live, "tap", tapped.append)
    for scancode, character in enumerate("&é\"'(-è_çà", pygame.KSCAN_1):
        strike(text=character, scancode=scancode)
    strike(text="*", scancode=pygame.KSCAN_7)  # a layout that has a key's own character there
    strike(text="é", scancode=pygame.KSCAN_E)
    view.step()
    assert "".join(tapped) == "1234567890*"


def test_the_mouse_holds_a_key_until_it_lets_go(view, bench, wall):
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=view.layout.keys["D"][:2])
    view.step()
    wall.seconds += 1
    view.step()
    assert "New game" in bench.screen
    assert bench.kit.keypad.closed == {"D"}
    post(pygame.MOUSEBUTTONUP, button=1)
    view.step()
    assert not bench.kit.keypad.closed


def test_the_clipboard_is_pasted(view, bench, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "#6153\n")
    strike(pygame.K_v, mod=pygame.KMOD_LCTRL)
    view.step()
    assert bench.lights == "red red red red"


def test_a_paste_that_does_nothing_says_so_until_the_next_key(view, monkeypatch):
    def whole():
        view.step()
        return pygame.image.tobytes(pygame.display.get_surface(), "RGB")

    before = whole()
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Dear 1234#")
    strike(pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert whole() != before
    strike(pygame.K_SPACE)
    assert whole() == before


@pytest.mark.parametrize(
    "leave",
    [
        lambda: post(pygame.QUIT),
        lambda: strike(pygame.K_q, mod=pygame.KMOD_LCTRL),
        lambda: strike(pygame.K_q, mod=pygame.KMOD_LGUI),
        lambda: signal.raise_signal(signal.SIGINT),
    ],
)
def test_quitting_closes_the_window_and_leaves_the_firmware_alone(bench, monkeypatch, leave):
    def rest(seconds):
        monkeypatch.setattr(window.time, "sleep", lambda seconds: None)
        bench.clock.after(0, leave)  # while the firmware has the processor
        bench.wait(10)

    monkeypatch.setattr(window.time, "sleep", rest)
    window.run(bench)
    assert not pygame.display.get_init()
    assert bench.running


def test_a_driver_that_cannot_start_is_no_display(bench, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "missing")
    with pytest.raises(window.NoDisplay, match="missing"):
        window.run(bench)


def test_falling_back_to_an_unseen_driver_is_no_display(bench, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(window.NoDisplay, match="no display"):
        window.run(bench)


def test_pygame_does_not_greet():
    quiet = {name: value for name, value in os.environ.items() if "PYGAME" not in name}
    command = [sys.executable, "-c", "import host_sim.views.window"]
    assert subprocess.check_output(command, env=quiet) == b""


def test_a_text_game_is_played_over_the_cable_with_no_second_echo(view, bench, capsys):
    bench.press("D84")
    view.step()
    assert "Try to guess" in capsys.readouterr().out
    view.cable.lines.put("6611\n")
    view.step()
    assert capsys.readouterr().out.startswith("You earn 2 black pegs")


def test_it_plays_without_an_audio_device(live, bench, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    view = window.Window(live, window.open_display())
    strike(pygame.K_ESCAPE)
    view.step()
    assert pygame.mixer.get_init() is None
    assert "New game" in bench.screen


def test_the_speaker_plays_a_click_whole_and_a_long_note_once(monkeypatch):
    played = []

    class Sound:
        def __init__(self, buffer):
            self.ms = round(1000 * len(buffer) / speaker.RATE)

        def play(self, loops=0):
            played.append("held" if loops else self.ms)

        def fadeout(self, ms):
            played.append("released")

    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    loudspeaker = speaker.Speaker()
    loudspeaker.play([Note(0, 5), Note(2093, 10), Note(0, 5)])
    loudspeaker.play([Note(523, 10)])
    loudspeaker.play([Note(523, 10)])
    loudspeaker.play([Note(523, 5), Note(0, 5)])
    assert played == [10, "held", "released"]


def test_on_a_macropad_the_wheel_turns_the_knob_and_the_keys_glow(pad):
    view = window.Window(pad, window.open_display())
    click(view, "K")
    post(pygame.MOUSEWHEEL, y=-3)
    strike(pygame.K_UP)
    view.step()
    assert "▸3 Two players" in pad.bench.screen
    for key in "4123#6615#":
        click(view, key)
    boxes = view.layout.keys
    red, white, dark = (
        pygame.display.get_surface().get_at((boxes[key][0] + 80, boxes[key][1] + 50))[:3]
        for key in "175"
    )
    assert red[0] > 200 > 100 > red[1] and min(white) > 200 and max(dark) < 100


def test_without_a_knob_the_wheel_and_k_do_nothing(view, bench):
    before = bench.screen
    post(pygame.MOUSEWHEEL, y=1)
    post(pygame.MOUSEBUTTONDOWN, button=2, pos=(0, 0))
    strike(text="k")
    view.step()
    assert bench.screen == before


def test_with_colors_on_the_digits_keys_are_tinted(view):
    def is_blue(key):
        left, top, _, bottom = view.layout.keys[key]
        x, y = view.origin
        face = pygame.display.get_surface().get_at((x + left + 15, y + (top + bottom) // 2))
        return face.b > face.r + 60

    for is_on in (True, False):
        view.live.bench.press("D77D")
        view.step()
        assert (is_blue("1"), is_blue("2"), is_blue("A")) == (is_on, False, False)
