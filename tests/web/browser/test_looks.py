"""Layout, and use without sight or without a pointer. Screenshots go to build/screenshots."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from firmware.setup.wiring import KEYS
from host_sim.web.site import ROOT
from tests.web.browser.rig import DESKTOP, PHONE, bench_after, enlarged


@pytest.mark.parametrize(
    ("device", "density", "sizes"),
    [
        (PHONE, 3, [(390, 664), (390, 844), (844, 390)]),
        (PHONE, 2, [(320, 568), (375, 553), (768, 1024)]),
        (PHONE, 2.625, [(412, 785)]),
        (DESKTOP, 1, [(1280, 720), (1366, 625), (1920, 970), (701, 803)]),
        (DESKTOP, 1.25, [(1536, 730)]),
    ],
    ids=["phone", "small phone and tablet", "Android", "desktop", "laptop"],
)
def test_it_fits_and_each_pixel_is_a_whole_square(tab, address, device, density, sizes):
    player = tab(device | {"device_scale_factor": density}).open(address + "#challenge=123")
    player.type("1122#3456#6615#56")
    page = player.page
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        shot = page.screenshot(path=ROOT / "build" / "screenshots" / f"{width}x{height}.png")
        boxes = page.locator("button:visible").evaluate_all(
            "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) > len(KEYS)
        for box in boxes:
            assert 0 <= box["left"] <= box["right"] <= width + 0.5
            assert 0 <= box["top"] <= box["bottom"] <= height + 0.5
            assert min(box["width"], box["height"]) >= 44
        extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert page.evaluate(extent) == [width, height]

        oled, glass = (page.locator(name).bounding_box() for name in ("#oled", "#glass"))
        assert oled["width"] > 0.7 * glass["width"]
        scale, left, top = (round(n * density) for n in (oled["width"] / 128, oled["x"], oled["y"]))
        seen = Image.open(io.BytesIO(shot)).crop((left, top, left + 128 * scale, top + 64 * scale))
        assert len(seen.getcolors()) == 2
        lit = seen.convert("L").point(lambda level: 255 * (level > 127))
        assert lit.tobytes() == enlarged(player.frame, scale).tobytes(), (width, height)


def test_the_keys_have_names_and_work_by_tab(player):
    page = player.page
    assert page.locator("button[data-key]").evaluate_all(
        "(all) => all.map((one) => one.dataset.key)"
    ) == list(KEYS)
    expect(page.get_by_role("button", name="C, hint")).to_have_attribute("data-key", "C")
    for key in ("Tab", "Enter", "Tab", "Space"):
        page.keyboard.press(key)
    assert player.settle().screen == bench_after("D4123#12").screen
    expect(page.locator('[data-key="2"] .cap')).to_have_css("outline-style", "solid")
    expect(page.locator('[data-key="1"] .cap')).to_have_css("outline-style", "none")


def test_a_screen_reader_is_told_what_is_new(tab, address):
    player = tab()
    player.page.clock.install(time=0)
    player.open(address + "#challenge=123")
    player.page.clock.pause_at(3600)  # so that the test decides what counts as one change

    def news_after(keys):
        player.page.keyboard.type(keys)
        player.page.clock.run_for(2000)
        return player.page.text_content("[aria-live]")

    news_after("")
    row = news_after("6615#")
    assert "6615 2 red 2 white" in row
    assert "Lights: red red white white" in row
    digit = news_after("3")
    assert "3" in digit
    assert "6615" not in digit


@pytest.mark.parametrize(("motion", "chase"), [("no-preference", True), ("reduce", False)])
def test_the_lights_chase_after_a_win_unless_motion_is_reduced(tab, address, motion, chase):
    player = tab(reduced_motion=motion)
    player.page.clock.install(time=0)
    player.open(address + "#challenge=123")
    player.page.clock.pause_at(3600)
    player.page.keyboard.type("5616#")
    looks = set()
    for _ in range(6):
        player.page.clock.run_for(500)
        looks.add(player.page.inner_html("#lights"))
    assert (len(looks) > 1) == chase
    player.page.clock.run_for(2000)
    expect(player.page.locator("#lights .lit")).to_have_count(4)


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (844, 390), (1280, 720)])
def test_a_notice_neither_moves_nor_covers_the_keys_or_the_screen(tab, address, size):
    player = tab(PHONE | {"viewport": {"width": size[0], "height": size[1]}}).open(address)
    parts = [player.page.locator(name) for name in ("#keypad", "#glass")]
    before = [part.bounding_box() for part in parts]
    player.follow("#" + "a very long and mistaken link " * 9)
    assert [part.bounding_box() for part in parts] == before
    notice = player.page.locator("#notice").bounding_box()
    for box in before:
        assert any(
            notice[start] + notice[extent] <= box[start]
            or box[start] + box[extent] <= notice[start]
            for start, extent in (("x", "width"), ("y", "height"))
        )


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["touch", "mouse"])
def test_a_double_tap_on_a_dialogs_button_does_not_reach_the_key_beneath(tab, address, device):
    player = tab(device)
    page = player.page
    page.clock.install(time=0)
    before = player.open(address + "#challenge=123").screen
    page.clock.pause_at(3600)  # so that the test decides how far apart two taps are
    player.choose("Help")
    close = page.locator("#help button:has-text('Close')")
    x, y = player.middle_of("5")
    close.evaluate(
        "(one, place) => one.style.cssText = place",
        f"position: fixed; left: {x - 20}px; top: {y - 20}px",
    )
    tap = page.touchscreen.tap if device is PHONE else page.mouse.click
    tap(x, y)
    expect(close).to_be_hidden()
    page.clock.run_for(200)
    tap(x + 5, y - 5)
    page.clock.run_for(1000)
    assert player.screen == before
    tap(x, y)
    page.clock.run_for(1000)
    assert player.screen == bench_after("D4123#5").screen


def test_a_double_tap_on_calendar_leaves_it_open_and_on_its_arrow_turns_twice(visit):
    player = visit()
    player.choose("Today")
    player.page.locator("#today-calendar").dblclick()
    expect(player.page.locator("#calendar")).to_be_visible()
    player.page.get_by_label("Previous month").dblclick()
    assert player.text("month") == "January 2027"


@pytest.mark.parametrize(
    ("device", "said", "unsaid"),
    [
        (PHONE, "Tap the digits", ("keyboard", "Esc", "off and on")),
        (DESKTOP, "Backspace", ("Tap",)),
    ],
    ids=["phone", "desktop"],
)
def test_help_is_about_the_players_own_keys(tab, address, device, said, unsaid):
    player = tab(device).open(address)
    player.choose("Help")
    text = player.page.inner_text("#help")
    assert said in text
    assert [words for words in unsaid if words in text] == []


def test_with_colors_on_the_digits_keys_are_tinted(player):
    def tinted():
        caps = {key: player.page.locator(f'[data-key="{key}"] .cap') for key in "1A"}
        paint = "cap => getComputedStyle(cap).backgroundImage"
        return [key for key, cap in caps.items() if "0, 0, 255" in cap.evaluate(paint)]

    assert tinted() == []
    player.type("D77D")
    player.reload().settle()
    assert tinted() == ["1"]
    player.page.screenshot(path=ROOT / "build/screenshots/colors.png")
    player.type("D77D")
    player.settle()
    assert tinted() == []
