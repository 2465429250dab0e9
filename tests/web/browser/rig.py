"""A browser, a server and a player, for the tests and the benchmark."""

import contextlib
import os
import re
import shutil
import threading

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from host_sim.bench import Bench
from host_sim.web.server import server

PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}

expect.set_options(timeout=30_000)  # only a failure waits so long, however busy the computer is

# Functions for scripts that press many keys, which would be slow from outside the browser.
IN_PAGE = """
const screen = document.getElementById("screen-text");
const press = (key) => document.querySelector(`[data-key="${key}"]`).click();
const settled = () => new Promise((done) => {
  const check = () => { if (screen.ariaBusy === "false") { watch.disconnect(); done(); } };
  const watch = new MutationObserver(check);
  watch.observe(screen, { attributes: true });
  check();
});
const frame = () => {
  const { data } = document.getElementById("oled").getContext("2d").getImageData(0, 0, 128, 64);
  const pages = new Uint8Array(1024);
  for (let at = 0; at < 8192; at++) {
    if (data[4 * at] > 127) pages[(at >> 10) * 128 + (at & 127)] |= 1 << ((at >> 7) & 7);
  }
  return Array.from(pages, (byte) => byte.toString(16).padStart(2, "0")).join("");
};
"""


@contextlib.contextmanager
def chromium():
    """The one that CHROMIUM names, or else one on the PATH."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "install Chromium, or set CHROMIUM to its path"
    with sync_playwright() as playwright:
        # Where there is no graphics card, imitating one would take most of the time.
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@contextlib.contextmanager
def serving(folder):
    """Gives the folder's address, which is under a sub-path, as on GitHub Pages."""
    with server(folder.parent, 0) as running:
        threading.Thread(target=running.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{running.server_port}/{folder.name}/"
        finally:
            running.shutdown()


class Player:
    def __init__(self, page):
        self.page = page
        self.notice = page.locator("#notice-text")
        self.curtain = page.locator("#curtain")

    def open(self, address):
        self.page.goto(address)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        expect(self.page.locator("#screen-text")).to_have_attribute("aria-busy", "false")
        return self

    def type(self, keys):
        self.page.keyboard.type(keys)
        self.settle()

    def middle_of(self, key):
        box = self.page.locator(f'button[data-key="{key}"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, keys):
        for place in [self.middle_of(key) for key in keys]:
            self.page.touchscreen.tap(*place)
        self.settle()

    def click(self, keys):
        for place in [self.middle_of(key) for key in keys]:
            self.page.mouse.click(*place)
        self.settle()

    def choose(self, *names):
        """Clicks the page's own buttons, by how their names begin. No two make a double tap."""
        for name in names:
            self.page.keyboard.press("Shift")
            self.page.locator("button:visible", has_text=name).last.click()

    def paste(self, text):
        self.page.evaluate(
            """(text) => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text", text);
              dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
            }""",
            text,
        )
        return self.settle()

    def follow(self, link):
        """Opens a link, from its `#` on, in the page as it stands."""
        self.page.evaluate(
            """(link) => new Promise((done) => {
              addEventListener("hashchange", () => done(), { once: true });
              location.hash = link;
            })""",
            link,
        )
        return self.settle()

    def text(self, name):
        return self.page.text_content(f"#{name}")

    def shared_text(self, timed=False):
        """As a rule without a win's time, which depends on the computer's speed."""
        self.choose("Share")
        text = self.text("share-text")
        self.close_dialog()
        return text if timed else re.sub(r", \d+:\d\d", "", text)

    def close_dialog(self):
        """By the keyboard, so that the next touch is never the second of a double tap."""
        self.page.keyboard.press("Escape")

    def offer_file(self, content, name="mine.nvm"):
        """Picks a file in the Save dialog, and gives what the page says of it."""
        with self.page.expect_file_chooser() as chooser:
            self.choose("Load a file")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        expect(self.page.locator("#save-said")).to_contain_text(name)
        return self.text("save-said")

    def load(self, content):
        """Loads a file, and gives what the page said of it first."""
        self.choose("Save")
        said = self.offer_file(content)
        self.choose("Load it")
        self.settle()
        return said

    def wait_until_kept_offline(self):
        self.page.wait_for_function("navigator.serviceWorker.controller !== null")

    @property
    def screen(self):
        return self.page.text_content("#screen-text")

    @property
    def frame(self):
        return bytes.fromhex(self.page.evaluate(f"() => {{ {IN_PAGE} return frame(); }}"))

    def download(self, what="save"):
        self.choose("Save")
        self.page.keyboard.press("Shift")
        with self.page.expect_download() as download:
            self.page.get_by_label(f"Download the {what}").click()
        self.close_dialog()
        return download.value.path().read_bytes()


class PatientBench(Bench):
    """What the page is compared with. After each key it waits for the firmware to finish."""

    def press(self, keys):
        time = self.modules["time"]
        sleep, naps = time.sleep, []
        time.sleep = lambda seconds: (naps.append(seconds), sleep(seconds))
        for key in keys:
            super().press(key)
            while not naps[-1]:
                self.wait(10)
        time.sleep = sleep


def storage_promise(given):
    """A script that has the browser promise to keep the storage, or not."""
    return f"navigator.storage.persist = async () => {str(given).lower()};"


def bench_after(keys):
    bench = PatientBench()
    bench.press(keys)
    return bench


def enlarged(frame, scale):
    """A frame as a picture of black and white squares."""
    image = Image.new("L", (128, 64))
    image.putdata(
        [255 * (frame[y // 8 * 128 + x] >> y % 8 & 1) for y in range(64) for x in range(128)]
    )
    return image.resize((128 * scale, 64 * scale), Image.Resampling.NEAREST)
