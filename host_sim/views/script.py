"""Works the bench from a script, one step a line."""

import math
import re
import sys
from collections.abc import Iterable

from firmware.console.typed import LINE_LIMIT
from firmware.setup.plain_text import fold
from host_sim.bench import Bench, FirmwareCrashed
from host_sim.common.errors import Failure, WrongCall, reason

LONGEST_WAIT_MS = 3_600_000
MOST_CLICKS = 1000
STEPS = (
    *("press", "wait", "show", "expect", "screenshot", "powercut"),
    *("hold", "release", "unplug", "plug", "serial", "turn"),
)
_BARE = ("show", "powercut", "unplug", "plug")
# `#` is a key and so are A to D, so only what follows a spaced `#` can show that it is a comment:
# a letter that is no key, or one of the few words that the keys spell.
_COMMENT = re.compile(
    r"(\s#|#\s).*?([^\s0-9A-DK*#,]|\b(ABCD?|ADD|BACK|BAD|CAB|CAD|DAB|DAD)\b)",
)
_OWN_LINE = "a comment needs a line of its own"


class Script:
    """Each step is the method of its name, and is given the rest of its line."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def run(self, lines: Iterable[str]) -> None:
        for number, line in enumerate(lines, 1):
            try:
                self._step(line)
            except FirmwareCrashed as crash:
                raise Failure(f"line {number}: the firmware failed with {crash}") from None
            except Failure as failure:
                raise type(failure)(f"line {number}: {failure}") from None
            finally:
                sys.stderr.write(self._bench.kit.usb.take())

    def _step(self, line: str) -> None:
        if len(line) > LINE_LIMIT:
            raise WrongCall(f"it is over {LINE_LIMIT:,} characters long")
        step, *rest = line.split(maxsplit=1) or ["#"]
        step, argument = step.lower(), "".join(rest).strip()
        if step.startswith("#"):
            return
        if step not in STEPS:
            raise WrongCall(f"there is no step {step[:20]!r}; the steps are {', '.join(STEPS)}")
        if step != "serial" and bool(argument) == (step in _BARE):
            raise WrongCall(f"{step} " + ("takes nothing after it" if argument else "needs more"))
        getattr(self, step)(argument)

    def press(self, keys: str) -> None:
        self._bench.press(self._keys(keys))

    def hold(self, keys: str) -> None:
        self._bench.hold(self._keys(keys))

    def release(self, keys: str) -> None:
        self._bench.release(self._keys(keys))

    def turn(self, text: str) -> None:
        written = fold(_unquoted(text))
        if not re.fullmatch(r"[+-]?\d{1,4}", written) or abs(int(written)) > MOST_CLICKS:
            raise WrongCall(f"turn takes -{MOST_CLICKS} to {MOST_CLICKS} clicks, not {text[:20]!r}")
        if not self._bench.kit.knob:
            raise WrongCall("there is no knob to turn; use --board macropad, or MASTERMIND_KNOB")
        self._bench.turn(int(written))

    def wait(self, text: str) -> None:
        try:
            ms = float(_unquoted(text).lower().removesuffix("ms"))
        except ValueError:
            ms = math.nan
        if not 0 <= ms <= LONGEST_WAIT_MS:
            raise WrongCall(f"wait takes 0 to {LONGEST_WAIT_MS} milliseconds, not {text[:20]!r}")
        self._bench.wait(ms)

    def show(self, _: str) -> None:
        print(self._seen(), flush=True)

    def expect(self, text: str) -> None:
        seen = " ".join(self._seen().split())
        wanted = " ".join(fold(text).split())
        if wanted not in seen and _unquoted(wanted) not in seen:
            self.show("")
            raise Failure(f"expected {text!r}")

    def screenshot(self, path: str) -> None:
        from host_sim.views.picture import render

        if re.search(r"\.png\W?\s+#", path, re.IGNORECASE):
            raise WrongCall(_OWN_LINE)
        path = _unquoted(path)
        try:
            render(self._bench.kit).save(path, "PNG")
        except (OSError, ValueError) as error:
            cause = reason(error) if isinstance(error, OSError) else error
            raise Failure(f"cannot write {path}: {cause}") from None

    def powercut(self, _: str) -> None:
        self._bench.powercut()

    def unplug(self, _: str) -> None:
        self._bench.kit.oled.plug(False)

    def plug(self, _: str) -> None:
        self._bench.kit.oled.plug(True)

    def serial(self, line: str) -> None:
        self._bench.send(line + "\r")

    def _keys(self, text: str) -> str:
        text = fold(_unquoted(text)).upper()
        if _COMMENT.search(text):
            raise WrongCall(
                f"it is ambiguous whether # is the key or begins a comment; {_OWN_LINE},"
                " and the keys (0-9, A-D, * and #) need no spaces"
            )
        keys = "".join(text.replace(",", " ").split())
        try:
            self._bench.kit.check_keys(keys)
        except ValueError as error:
            raise WrongCall(str(error)) from None
        return keys

    def _seen(self) -> str:
        return f"{self._bench.screen}\nlights: {self._bench.lights}"


def _unquoted(text: str) -> str:
    ends = fold(text[0] + text[-1])
    return text[1:-1] if len(text) > 2 and ends in ('""', "''") else text
