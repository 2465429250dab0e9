import json
import random

from playwright.sync_api import expect

from firmware.engine.game_number import game_number
from firmware.engine.rules import preset
from firmware.setup.wiring import KEYS
from tests.saves.opening import timeless, without_time
from tests.web.browser.rig import IN_PAGE, PHONE, PatientBench, bench_after

GAME = "D4123#"


def test_a_whole_game_by_touch(tab, address):
    player = tab(PHONE).open(address)
    assert player.screen == bench_after("").screen
    player.touch(GAME + "1122#6615#")
    expect(player.page.locator("#lights-text")).to_have_text("Lights: red red white white")
    expect(player.page.locator("#lights .lit")).to_have_count(4)
    assert player.frame == bench_after(GAME + "1122#6615#").kit.oled.frame()
    player.touch("5616#")
    assert without_time(player.screen) == without_time(bench_after(GAME + "1122#6615#5616#").screen)


def test_a_whole_game_by_the_laptops_keys(player):
    keys = "1 1 2 3 Backspace 2 Enter ArrowUp Delete 4 # h Enter Escape ArrowDown d 5 6 1 6 Enter"
    for key in keys.split():
        player.page.keyboard.press(key)
        player.settle()
    bench = bench_after(GAME + "1123*2#A*4#C#DBD5616#")
    assert without_time(player.screen) == without_time(bench.screen)


def test_enter_after_a_click_is_the_handhelds(player):
    player.choose("Help")
    player.page.keyboard.type("6")  # the dialog has the keyboard
    player.page.keyboard.press("Escape")
    player.click("1122")
    player.page.keyboard.press("Enter")
    assert player.settle().screen == bench_after(GAME + "1122#").screen


def test_a_held_key_counts_once_and_a_shortcut_not_at_all(player):
    keyboard = player.page.keyboard
    for _ in range(3):
        keyboard.down("1")
    keyboard.up("1")
    keyboard.press("Control+2")
    player.page.mouse.click(*player.middle_of("3"), button="right")
    player.page.mouse.click(*player.middle_of("4"), delay=1100)
    assert player.settle().screen == bench_after(GAME + "14").screen


def test_two_thumbs_that_overlap_lose_nothing(tab, address):
    player = tab(PHONE).open(address + "#challenge=123")
    screen = player.page.context.new_cdp_session(player.page)
    fingers = []
    for number, key in enumerate("1245"):  # three of these would ghost the fourth on a keypad
        x, y = player.middle_of(key)
        fingers.append({"x": x, "y": y, "id": number})
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.touch("#")
    assert player.screen == bench_after(GAME + "1245#").screen


def test_the_digit_row_of_an_azerty_keyboard_needs_no_shift(tab, address):
    player = tab().open(f"{address}#challenge={game_number(preset('bulls'), 1)}")
    keyboard = player.page.context.new_cdp_session(player.page)

    def strike(characters, digits, modifiers=0):
        for character, digit in zip(characters, digits, strict=True):
            stroke = {"key": character, "code": f"Digit{digit}", "modifiers": modifiers}
            keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", **stroke})

    strike("&é\"'#(-è_#çà", "123435678390")  # a character that means something wins
    strike("$", "4", modifiers=8)  # with Shift, the key was not meant as a digit
    keys = f"D4{game_number(preset('bulls'), 1)}#1234#5678#90"
    assert player.settle().screen == bench_after(keys).screen


def test_keys_before_the_first_picture_wait_for_it(tab, address):
    player, held = tab(), []
    player.page.route("**/drive.bin", lambda route: held.append(route))
    with player.page.expect_request("**/drive.bin"):
        player.page.goto(address + "#challenge=123", wait_until="commit")
    expect(player.page.locator("#open-help")).to_be_enabled()  # the page's own code is there
    player.page.keyboard.type("12")
    held[0].continue_()
    assert player.settle().screen == bench_after(GAME + "12").screen


def test_the_screen_does_not_go_to_sleep(tab, address):
    player = tab()
    player.page.clock.install()
    before = player.open(address + "#challenge=123").frame
    for _ in range(3):
        player.page.clock.fast_forward("01:00:00")
    expect(player.curtain).to_be_hidden()
    assert player.frame == before
    player.type("D75")
    assert "this screen stays on" in player.screen


def test_the_self_test_and_the_text_games_say_that_they_mean_nothing_here(player):
    player.type("D82")
    assert "No wiring to test here" in player.screen
    for item in "3456":
        player.type(item)
        assert "No serial port here" in player.screen


def test_the_piezo_sounds_after_the_first_touch(tab, address):
    spy = """window.heard = [];
      const set = AudioParam.prototype.setValueAtTime;
      AudioParam.prototype.setValueAtTime = function (value, at) {
        if (value > 1) heard.push(value); else window.volume = value;
        return set.call(this, value, at);
      };"""
    player = tab(PHONE, before=spy).open(address + "#challenge=123")
    assert player.page.evaluate("heard") == []
    player.touch("6615#")
    last = list(bench_after(GAME + "6615#").kit.piezo.heard)[-1]
    player.page.wait_for_function(f"heard.includes({last}) && volume === 0")


def test_random_keys_give_the_benchs_pixels_and_save(tab, address):
    dice = random.Random(13)
    noise = dice.randbytes(4000)
    keys = ""
    while len(keys) < 500:  # with whole guesses and menu items among them, to get somewhere
        guess = "".join(dice.choices("123456", k=4)) + "#"
        keys += dice.choice(
            [guess, "C#", "D" + dice.choice("0123456789"), *dice.choices(KEYS, k=4)]
        )

    keys = keys.replace("D8", "D0").replace("D7", "D6")  # where the page is meant to differ

    same_noise = f"""const noise = {json.dumps(list(noise))};
      crypto.getRandomValues = (bytes) => bytes.map(() => noise.shift());"""
    player = tab(before=same_noise).open(address)
    frames = player.page.evaluate(
        f"""async (keys) => {{ {IN_PAGE}
          const seen = [];
          for (const key of keys) {{
            press(key);
            await settled();
            seen.push([frame(), screen.textContent]);
          }}
          return seen;
        }}""",
        keys,
    )

    bench, stream = PatientBench(), iter(noise)
    bench.modules["os"].urandom = lambda count: bytes(next(stream) for _ in range(count))
    for at, (frame, text) in enumerate(frames):
        bench.press(keys[at])
        assert without_time(text) == without_time(bench.screen), keys[: at + 1]
        assert frame == bench.kit.oled.frame().hex() or text != without_time(text), keys[: at + 1]
    assert len({text for _, text in frames}) > 100
    save = bytes.fromhex(player.page.evaluate("localStorage['mastermind.save']"))
    assert timeless(save) == timeless(bench.kit.flash.data)
