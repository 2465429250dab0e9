"""`make webbench`: the page's size, speed and memory, each beside its target.

Names of trials, such as `loading hints`, run those alone.
"""

import contextlib
import functools
import gzip
import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from firmware.engine.game_number import game_number
from firmware.engine.rules import PRESET_NAMES, preset
from firmware.setup.wiring import KEYS
from host_sim.web import site
from tests.web.browser.rig import IN_PAGE, PHONE, Player, chromium, serving

_FRAME_MS = 1000 / 60
_IDLE_S = 10

# Notes when the canvas is drawn on, and keeps hold of the runtime's memory.
_PROBES = """
window.drawn = [];
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  put.apply(this, given);
  if (drawn.length < 1000) drawn.push(performance.now());
};
addEventListener("pointerdown", (event) => { window.touched = event.timeStamp; }, true);
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiate(...given);
  window.memory = Object.values(made.instance.exports).find((e) => e instanceof WebAssembly.Memory);
  return made;
};
"""


def report(what, figure, unit, most=None):
    verdict = "" if most is None else f"target {most:.4g}" + ("  MISSED" if figure > most else "")
    print(f"{what:58}{figure:8.1f} {unit:3} {verdict}", flush=True)


def visit(browser, address):
    """A first visit, with nothing cached."""
    page = browser.new_context(**PHONE).new_page()
    page.add_init_script(_PROBES)
    return Player(page).open(address)


@contextlib.contextmanager
def traced(browser, page):
    """Gives a list, later filled with the name and processor time of each piece of work.

    Unlike time on the clock, that leaves out the waits for a core on a busy computer.
    """
    work = []
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    yield work
    for event in json.loads(browser.stop_tracing())["traceEvents"]:
        kind = event.get("args", {}).get("data", {}).get("type", event["name"])
        work.append((kind, event.get("tdur", 0) / 1000))


def loading(browser, address, files):
    times, worked = [], []
    for _ in range(5):
        page = browser.new_context(**PHONE).new_page()
        page.add_init_script(_PROBES)
        inspector = page.context.new_cdp_session(page)
        inspector.send("Performance.enable", {"timeDomain": "threadTicks"})
        Player(page).open(address)
        metrics = inspector.send("Performance.getMetrics")["metrics"]
        worked += [1000 * one["value"] for one in metrics if one["name"] == "TaskDuration"]
        times.append(page.evaluate("drawn[0]"))
        fetched = page.evaluate("""performance.getEntriesByType("resource")
          .filter((one) => one.startTime < drawn[0]).map((one) => one.name)""")
        page.context.close()
    names = {"index.html", *(name.removeprefix(address) for name in fetched)}
    size = sum(len(gzip.compress(files[name], 6)) for name in names)
    report("Gzipped, before the first picture", size / 1000, "kB", 500)
    report("First picture, median of 5 first visits", statistics.median(times), "ms", 1000)
    report("  processor time of the page's thread, until it rests", statistics.median(worked), "ms")


def digits(browser, address):
    player = visit(browser, address + "#challenge=123")
    player.wait_until_kept_offline()
    times = []
    with traced(browser, player.page) as work:
        for key in "123456654321" * 3:
            player.page.evaluate("drawn.length = 0")
            player.touch(key)
            times.append(player.page.evaluate("drawn[0] - touched"))
            player.type("*")
    report("Touch to digit on the canvas, median of 36", statistics.median(times), "ms", _FRAME_MS)
    report("  the slowest", max(times), "ms", _FRAME_MS)
    report("  most processor time", max(ms for kind, ms in work if kind == "pointerdown"), "ms")
    player.page.context.close()


def hints(browser, address):
    """After guesses that no book has, so that the firmware must search."""
    longest = slowest = heaviest = 0
    for rules in map(preset, PRESET_NAMES):
        player = visit(browser, f"{address}#challenge={game_number(rules, 5)}")
        player.wait_until_kept_offline()
        player.touch(rules.digits[::-1][: rules.pegs] + "#")
        with traced(browser, player.page) as work:
            gap, took = player.page.evaluate(f"""async () => {{ {IN_PAGE}
          const next = () => new Promise((done) => requestAnimationFrame(() => done()));
          await next();
          let gap = 0, then = performance.now();
          const began = then;
          press("C");
          do {{
            await next();
            gap = Math.max(gap, performance.now() - then);
            then = performance.now();
          }} while (screen.ariaBusy === "true");
          return [gap, then - began];
        }}""")
        longest, slowest = max(longest, gap), max(slowest, took)
        heaviest = max(heaviest, *(ms for _, ms in work))
        player.page.context.close()
    report("Longest frame during a hint, of all presets", longest, "ms", 50)
    report("  most processor time at a stretch", heaviest, "ms")
    report("  the slowest of those hints", slowest, "ms")


def memory(browser, address):
    page = visit(browser, address).page
    inspector = page.context.new_cdp_session(page)
    dice = random.Random(1)

    def after(count):
        keys = ""
        while len(keys) < count:
            guess = "".join(dice.choices("123456", k=4)) + "#"
            keys += dice.choice([guess, "D1#", *dice.choices(KEYS, k=4)])
        page.evaluate(
            f"""async (keys) => {{ {IN_PAGE}
              for (const burst of keys.match(/.{{1,10}}/g)) {{
                [...burst].forEach(press);
                await settled();
              }}
            }}""",
            keys[:count],
        )
        inspector.send("HeapProfiler.collectGarbage")
        script = inspector.send("Runtime.getHeapUsage")["usedSize"]
        return page.evaluate("memory.buffer.byteLength") / 1000, script / 1000

    before, later = after(2000), after(10_000)
    report("Runtime's memory after 2,000 keys", before[0], "kB")
    report("  growth over 10,000 more", later[0] - before[0], "kB", 0)
    report("JavaScript's heap after 2,000 keys", before[1], "kB")
    report("  growth over 10,000 more", later[1] - before[1], "kB")
    page.context.close()


def idling(browser, address):
    player = visit(browser, address + "#challenge=123")
    player.touch("6615#")
    inspector = browser.new_browser_cdp_session()

    def share():
        found = inspector.send("SystemInfo.getProcessInfo")["processInfo"]
        processes = [psutil.Process(one["id"]) for one in found]
        before = sum(sum(one.cpu_times()[:2]) for one in processes)
        time.sleep(_IDLE_S)
        return 100 * (sum(sum(one.cpu_times()[:2]) for one in processes) - before) / _IDLE_S

    time.sleep(_IDLE_S)
    report("Idle, the whole browser's share of a core", share(), "%")
    player.page.context.close()


def main():
    files = site.site()
    with tempfile.TemporaryDirectory() as host, chromium() as browser:
        site.write(files, Path(host, "mastermind"))
        with serving(Path(host, "mastermind")) as address:
            print(f"Chromium {browser.version}, as a phone; load {psutil.getloadavg()[0]:.1f}")
            trials = {"loading": functools.partial(loading, files=files)}
            trials |= {trial.__name__: trial for trial in (digits, hints, memory, idling)}
            for name in sys.argv[1:] or trials:
                trials[name](browser, address)


if __name__ == "__main__":
    main()
