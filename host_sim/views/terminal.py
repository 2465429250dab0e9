"""The handheld in a terminal, for SSH and for machines with no display."""

import asyncio
import codecs
import functools
import re
import signal
import sys
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from host_sim.bench import Bench
from host_sim.parts.pixels import color_name
from host_sim.views import cells, picture
from host_sim.views.layout import CAPTIONS, key_colors, keypad_keys
from host_sim.views.light import appearance
from host_sim.views.live import CLOCKWISE, COUNTERCLOCKWISE, NAMED_KEYS, WAKE, Live, key_for

_STEP_SECONDS = 0.1  # as fast as the lights' celebration moves; a key is answered at once
_HALF_BLOCKS_FIT = (142, 39)
_LARGE_KEYS_NEED = 40  # columns beside the screen, with its border
# Rows for the roomy layout, with its double-spaced text and large keys, and for the serial pane.
_ROOMY_NEEDS, _ROOMY_HALF_BLOCKS_NEED, _SERIAL_NEEDS = 24, 41, 8
_SERIAL_KEPT = 20_000  # characters
_SERIAL_KEYS = {"enter": "\r", "backspace": "\b", "ctrl+d": "\x04"}

_KEYPAD_HELP = {  # by the keypad's columns
    4: "[b]Enter[/] #  [b]Bksp[/] *  [b]↑↓[/] A B  [b]h[/] hint  [b]Esc[/] menu  ",
    3: "[b]Enter[/] #  [b]Bksp[/] *  ",
}
_KNOB_HELP = "[b]↑↓[/] or wheel turn  [b]k[/] push  "
_VIEW_HELP = "[b]v[/] view  [b]p[/] power cut  [b]q[/] quit"
_SERIAL_HELP = "[b]Tab[/] back to the keypad  [b]PgUp PgDn[/] scroll  [b]Ctrl-Q[/] quit"


def run(bench: Bench) -> None:
    """Shows the handheld until the player quits."""
    _skip_keys_that_are_not_utf8()
    app = Terminal(Live(bench))
    app.run()
    if app.return_code:  # a signal ended it, or Textual has printed a traceback
        raise SystemExit(app.return_code)


def _skip_keys_that_are_not_utf8() -> None:
    """Textual has no option for this, and stops with a traceback at a Latin-1 terminal's é."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver  # late: it needs termios

        lenient = functools.partial(codecs.getincrementaldecoder("utf-8"), errors="ignore")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: lenient


class Key(Vertical):
    """A key's cap, with its caption under it."""

    def __init__(self, key: str, live: Live) -> None:
        super().__init__(
            Static(key, classes="cap"), Static(CAPTIONS.get(key, ""), classes="caption")
        )
        self.key, self._live = key, live
        self._glow: tuple[int, int, int] | None = None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self._live.tap(self.key)

    def glow(self, color: tuple[int, int, int]) -> None:
        """Takes the color of the light under it, and names that for a terminal without colors."""
        if color != self._glow:
            self._glow = color
            cap, caption = self.query(Static)
            cap.styles.background = shown = Color(*appearance(color))
            cap.styles.color = shown.get_contrast_text()
            caption.update(color_name(color) if any(color) else "", layout=False)


class SerialPane(VerticalScroll, can_focus=False):
    """What the board has written to its USB serial port, echoes included."""

    def __init__(self) -> None:
        super().__init__(Static())
        self.text = ""

    def write(self, output: str) -> None:
        for piece in re.split("(\b)", output):
            self.text = self.text[:-1] if piece == "\b" else self.text + piece
        self.text = self.text[-_SERIAL_KEPT:]
        self.show()

    def show(self) -> None:
        typing = self.screen.has_class("typing")
        self.border_title = "USB serial port" + ("" if typing else " (Tab to type)")
        shown = Text.assemble(self.text, (" ", "reverse")) if typing else Text(self.text.rstrip())
        self.query_one(Static).update(shown)
        self.scroll_end(animate=False)


class Terminal(App[None]):
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    ALLOW_SELECT = False  # a double click on a key is two presses
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
    ]

    def __init__(self, live: Live) -> None:
        super().__init__()
        self.live = live
        self._wants_pixels: bool | None = None  # until the player chooses, whichever reads best
        self._shown: object = None
        kit = live.bench.kit
        self._columns = kit.keypad.width
        knob_help = _KNOB_HELP if kit.knob and self._columns == 3 else ""  # else the keys do it all
        self._keypad_help = _KEYPAD_HELP[self._columns] + knob_help + _VIEW_HELP
        self._oled, self._help = Static(id="oled"), Static(self._keypad_help, id="help")
        self._lights = [] if kit.pixels.under_keys else [Static() for _ in kit.pixels.colors]
        self._keys = [Key(key, live) for key in keypad_keys(kit)]
        self._serial = SerialPane()
        self._serial_is_news = False  # it has had output since the last key on the keypad

    def compose(self) -> ComposeResult:
        with Horizontal(id="case", classes="" if self._lights else "glowing"):
            with Vertical(id="face"):
                yield self._oled
                yield Static("M A S T E R M I N D", id="name")
                yield Horizontal(*self._lights, id="lights")
            yield Grid(*self._keys, id="keypad", classes=f"columns-{self._columns}")
        yield self._serial
        yield self._help

    def on_load(self) -> None:
        """A signal must leave as `q` does, or the terminal would stay in raw mode."""
        if sys.platform != "win32":
            loop = asyncio.get_running_loop()
            for number in (signal.SIGTERM, signal.SIGINT):
                loop.add_signal_handler(number, self.exit, None, 128 + number)

    def on_mount(self) -> None:
        self._serial.show()
        self.step()
        self.set_interval(_STEP_SECONDS, self.step)

    def on_key(self, event: events.Key) -> None:
        typing, character = self.screen.has_class("typing"), event.character or ""
        if event.key == "tab" or (typing and event.key == "escape"):
            self.screen.toggle_class("typing")
            self._serial.show()
        elif event.key == "pageup":
            self._serial.scroll_page_up(animate=False)
        elif event.key == "pagedown":
            self._serial.scroll_page_down(animate=False)
        elif typing:
            self.live.bench.send(_SERIAL_KEYS.get(event.key, character * event.is_printable))
        elif character.lower() == "q":
            self.exit()
        elif character.lower() == "v":
            self._wants_pixels = not self._shows_pixels
        elif event.key == "space":
            self.live.tap(WAKE)
        elif key := NAMED_KEYS.get(event.key) or key_for(character):
            self._serial_is_news = False
            self.live.tap(key)
        self.step()

    def on_paste(self, event: events.Paste) -> None:
        if self.screen.has_class("typing"):
            self.live.bench.kit.usb.typed += event.text.encode()
        else:
            self.live.paste(event.text)
            self.step()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.query_one("#case").region.contains_point(event.screen_offset):
            self._serial_is_news = False
            if not self.live.busy:  # as it is after a click on a key
                self.live.tap(WAKE)
        self.step()

    def on_mouse_scroll_down(self) -> None:
        self.live.tap(CLOCKWISE)
        self.step()

    def on_mouse_scroll_up(self) -> None:
        self.live.tap(COUNTERCLOCKWISE)
        self.step()

    def step(self) -> None:
        if not self.is_running:  # the timer can outlive the screen
            return
        self.live.advance()
        kit = self.live.bench.kit
        if output := kit.usb.take():
            self._serial.write(output)
            self._serial_is_news = True
        self.screen.set_class(self._shows_serial, "serial")
        state = kit.oled.frame(), self.live.notice, self._shows_pixels, self._is_roomy, self.size
        if state != self._shown:
            self._shown = state
            self._draw_screen()
        self._draw_lights()
        self._draw_keys()
        self._draw_help()

    @property
    def _half_blocks_fit(self) -> bool:
        return all(has >= needs for has, needs in zip(self.size, _HALF_BLOCKS_FIT, strict=True))

    @property
    def _shows_pixels(self) -> bool:
        return self._half_blocks_fit if self._wants_pixels is None else self._wants_pixels

    @property
    def _spare_rows(self) -> int:
        half_blocks = self._shows_pixels and self._half_blocks_fit
        return self.size.height - (_ROOMY_HALF_BLOCKS_NEED if half_blocks else _ROOMY_NEEDS)

    @property
    def _shows_serial(self) -> bool:
        """Where the two compete for room, the pane gives way to a player at the keypad."""
        both_fit = self._spare_rows >= _SERIAL_NEEDS
        return self._serial_is_news or (both_fit and bool(self._serial.text))

    @property
    def _is_roomy(self) -> bool:
        return self._spare_rows >= _SERIAL_NEEDS * self._shows_serial

    def _draw_screen(self) -> None:
        frame, gap = self.live.bench.kit.oled.frame(), "\n"
        if self._shows_pixels:
            drawn = (cells.half_blocks if self._half_blocks_fit else cells.braille)(frame)
        else:
            drawn, gap = cells.text(frame), "\n\n" if self._is_roomy else "\n"
        rows = drawn.split(allow_blank=True)
        width, height = len(rows[0]), (len(rows) - 1) * len(gap) + 1
        if notice := self.live.notice:
            lines = [line.center(width) for line in (notice[0], "", *notice[1:])]
            above = "\n" * ((height - len(lines)) // 2)
            self._oled.update(Text(above + "\n".join(lines), f"bold {Color(*picture.NOTICE).hex}"))
        else:
            self._oled.update(Text(gap).join(rows))
        self._oled.styles.height = height + 2  # with its border
        self.query_one("#face").styles.width = width + 2
        self.screen.set_class(self._is_roomy, "roomy")
        self.screen.set_class(self.size.width - width < _LARGE_KEYS_NEED, "narrow")

    def _draw_lights(self) -> None:
        """Each is named too, for a terminal without colors."""
        colors = self.live.bench.kit.pixels.colors
        if not self._lights:
            by_key = key_colors(self.live.bench.kit)
            for key in self._keys:
                key.glow(by_key[key.key])
            return
        room = (cells.TEXT_COLUMNS + 2) // len(colors)
        for light, color in zip(self._lights, colors, strict=True):
            lamp = "▟██▙\n▜██▛" if self._is_roomy else "████"
            name = color_name(color)
            name = name if len(name) < room else name[:3]
            if not any(color):
                lamp = "╭──╮\n╰──╯" if self._is_roomy else "····"
            drawn = Text.assemble((lamp, Color(*appearance(color)).hex), "\n", name)
            if drawn != light.content:
                light.update(drawn, layout=False)

    def _draw_keys(self) -> None:
        for key in self._keys:
            key.set_class(key.key == self.live.held, "pressed")

    def _draw_help(self) -> None:
        typing = self.screen.has_class("typing")
        line = _SERIAL_HELP if typing else self.live.complaint or self._keypad_help
        if line != self._help.content:
            self._help.update(line)
