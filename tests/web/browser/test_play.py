import json
import random

from playwright.sync_api import expect

from firmware.setup.wiring import KEYS
from tests.web.browser.rig import IN_PAGE, PHONE, PatientBench, bench_after

GAME = "D4123#"


def test_a_whole_game_by_touch(tab, address):
    player = tab(PHONE).open(address)
    assert player.screen == bench_after("").screen
    player.touch(GAME + "1122#6615#")
    expect(player.page.locator("#lights-text")).to_have_text("Lights: red red white white")
    expect(player.page.locator("#lights .lit")).to_have_count(4)
    player.touch("5616#")
    assert player.frame == bench_after(GAME + "1122#6615#5616#").kit.oled.frame()


def test_a_whole_game_by_the_laptops_keys(player):
    keys = "1 1 2 3 Backspace 2 Enter ArrowUp Delete 4 # h Enter Escape ArrowDown d 5 6 1 6 Enter"
    for key in keys.split():
        player.page.keyboard.press(key)
        player.settle()
    assert player.screen == bench_after(GAME + "1123*2#A*4#C#DBD5616#").screen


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


def test_a_paste_is_typed_with_no_time_between_keys(player):
    player.page.evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        "1122\r\n3 4 5 6#\n66",
    )
    assert player.settle().screen == bench_after(GAME + "1122#3456#66").screen


def test_keys_before_the_first_picture_wait_for_it(tab, address):
    player, held = tab(), []
    player.page.route("**/drive.bin", lambda route: held.append(route))
    with player.page.expect_request("**/drive.bin"):
        player.page.goto(address + "#challenge=123", wait_until="commit")
    expect(player.page.locator("#open-help")).to_be_enabled()  # the page's own code is there
    player.page.keyboard.type("12")
    held[0].continue_()
    assert player.settle().screen == bench_after(GAME + "12").screen


def test_asleep_it_says_so_and_the_waking_key_counts(tab, address):
    player = tab()
    player.page.clock.install()
    player.open(address + "#challenge=123")
    for wake in (lambda: player.type("5"), player.curtain.click, lambda: player.type(" ")):
        player.page.clock.fast_forward(900_000)
        expect(player.curtain).to_contain_text("Asleep")
        assert not any(player.frame)
        wake()
        expect(player.curtain).to_be_hidden()
        assert player.settle().screen == bench_after(GAME + "5").screen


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
        assert (text, frame) == (bench.screen, bench.kit.oled.frame().hex()), keys[: at + 1]
    assert len({text for _, text in frames}) > 100
    assert player.page.evaluate("localStorage['mastermind.save']") == bench.kit.flash.data.hex()
