"""The handheld in a window."""

import contextlib
import functools
import os
import signal
import time
from collections.abc import Iterator

from PIL import Image

from firmware.ui.actions import Keymap
from host_sim.bench import Bench
from host_sim.parts.knob import PUSH
from host_sim.readback.key_tints import key_tints
from host_sim.views import picture
from host_sim.views.cable import Cable
from host_sim.views.drawing import BACKDROP, Point, letter
from host_sim.views.layout import SIZE, USUAL_SCALE, Layout, PadLayout
from host_sim.views.live import (
    CLOCKWISE,
    COUNTERCLOCKWISE,
    NAMED_KEYS,
    SWITCHED_OFF,
    WAKE,
    Live,
    key_for,
)

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pygame reads this as it is imported

import pygame

from host_sim.views.speaker import Speaker

_FOOTER_HEIGHT = 42
_USUAL_SIZE = (SIZE[0], SIZE[1] + _FOOTER_HEIGHT)
_DESKTOP_BARS = 48  # the height that a desktop keeps for itself, and for the window's title
_SHORTCUTS = {  # by the keypad's columns
    4: "Enter [enter]  Backspace [delete]  Arrows [up][down]  H [hint]  Esc [menu]",
    3: "Enter [enter]  Backspace [delete]",
}
_KNOB_SHORTCUTS = "Wheel turns the knob, K pushes it"
_OTHER_SHORTCUTS = "P power cut     Ctrl-Q quit"
_NOTICES: dict[tuple[str, ...], tuple[str, ...]] = {SWITCHED_OFF: ("Off", "Click ON, or press P.")}
_FOOTER_INK = (92, 104, 120)

_BUSY_SECONDS, _IDLE_SECONDS = 0.01, 0.035
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI

# By position. Both of these run from 1 to 9, then 0.
_NUMBER_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
_NUMBER_PAD = dict(enumerate("1234567890", pygame.KSCAN_KP_1))


class NoDisplay(Exception):
    """No window can be opened. The message says why, in one line."""


def run(bench: Bench) -> None:
    """Shows the handheld until the player quits."""
    try:
        with _quiet_probing():
            window = Window(Live(bench), open_display())
        window.cable.listen()
        with _ctrl_c_closes(window):
            while window.open:
                window.step()
                # pygame's `event.wait` polls every millisecond, which costs more than this.
                time.sleep(_BUSY_SECONDS if window.live.busy else _IDLE_SECONDS)
    finally:
        pygame.quit()


def open_display() -> pygame.Surface:
    asked = os.environ.get("SDL_VIDEODRIVER", "").lower().split(",")
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and driver not in asked:
            raise NoDisplay("no display was found")
        pygame.display.set_caption("Mastermind")
        pygame.display.set_icon(_icon())
        pygame.display.set_allow_screensaver(True)
        width, height = pygame.display.get_desktop_sizes()[0]
        scale = min(USUAL_SCALE, _scale_for((width, height - _DESKTOP_BARS)))
        return pygame.display.set_mode(_size_at(scale), pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(" ".join(str(error).split())) from error


class Window:
    """Shows the handheld in its middle, as large as whole pixels let it be, so never blurred."""

    def __init__(self, live: Live, surface: pygame.Surface) -> None:
        self.live, self.cable = live, Cable(live.bench)
        self.open = True
        self._surface = surface
        self._speaker = Speaker()
        self._shown: object = None
        self._lights_shown: object = None
        self._typing: pygame.Event | None = None  # the key press whose text is still to come

    @property
    def layout(self) -> Layout:
        return Layout.of(self.live.bench.kit, _scale_for(self._surface.get_size()))

    @property
    def origin(self) -> Point:
        """Where the picture's top left corner is in the window."""
        (width, height), (used_x, used_y) = self._surface.get_size(), _size_at(self.layout.scale)
        return max(0, width - used_x) // 2, max(0, height - used_y) // 2

    def step(self) -> None:
        for event in pygame.event.get():
            self._handle(event)
        self._speaker.play(self.live.advance())
        self.cable.carry()
        self._draw()

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.open = False
            case pygame.KEYDOWN:
                self._typing = event
                self._key_down(event)
            case pygame.TEXTINPUT:
                self._text(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                (x, y), (left, top) = event.pos, self.origin
                self.live.grip(self.layout.key_at(x - left, y - top) or WAKE)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_MIDDLE:
                self.live.grip(PUSH)
            case pygame.MOUSEWHEEL:
                for _ in range(abs(event.y)):
                    self.live.tap(CLOCKWISE if event.y < 0 else COUNTERCLOCKWISE)
            case pygame.MOUSEBUTTONUP | pygame.WINDOWFOCUSLOST:
                self.live.let_go()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._shown = None

    def _key_down(self, event: pygame.Event) -> None:
        name = pygame.key.name(event.key).replace("return", "enter")
        if _is_command(event):
            if name in ("q", "w", "c"):
                self.open = False
            elif name == "v":
                with contextlib.suppress(pygame.error):  # a clipboard that holds no text
                    self.live.paste(pygame.scrap.get_text())
        elif name == "space":
            self.live.tap(WAKE)
        elif key := NAMED_KEYS.get(name) or _NUMBER_PAD.get(event.scancode):
            self.live.tap(key)

    def _text(self, text: str) -> None:
        """Characters come from here, since only the system knows what a layout makes of a key."""
        press, by_position = self._typing, None
        if press:
            if _is_command(press) or press.scancode in _NUMBER_PAD:
                return
            if not press.mod & (pygame.KMOD_SHIFT | pygame.KMOD_ALT | pygame.KMOD_MODE):
                by_position = _NUMBER_ROW.get(press.scancode)  # on AZERTY, digits need Shift
        for character in text:
            if key := key_for(character) or by_position:
                self.live.tap(key)

    def _draw(self) -> None:
        kit, notice, held = self.live.bench.kit, self.live.notice, self.live.held
        last_line = self.live.complaint or _OTHER_SHORTCUTS
        layout, (left, top) = self.layout, self.origin
        is_pad = isinstance(layout, PadLayout)  # it has no ON, and no strip of lights
        turned = kit.knob and kit.knob.clicks
        caps = list(kit.pixels.colors) if is_pad else key_tints(kit.flash)
        state = kit.oled.frame(), held, notice, last_line, self._surface.get_size(), turned, caps
        if state != self._shown:
            notice = notice if is_pad else _NOTICES.get(notice, notice)
            self._surface.fill(BACKDROP)
            whole = picture.render(kit, layout.scale, notice, held)
            self._surface.blit(_surface(whole), (left, top))
            self._surface.blit(_footer(layout, last_line), (left, top + whole.height))
            pygame.display.flip()
        elif kit.pixels.colors != self._lights_shown:  # pulsing whites change all the time
            lights, (x, y, _, _) = picture.render_lights(kit, layout), layout.lights_box
            pygame.display.update(self._surface.blit(_surface(lights), (left + x, top + y)))
        self._shown, self._lights_shown = state, list(kit.pixels.colors)


def _size_at(scale: int) -> Point:
    width, height = _USUAL_SIZE
    return width * scale // USUAL_SCALE, height * scale // USUAL_SCALE


def _scale_for(size: Point) -> int:
    """The most window pixels to an OLED pixel at which everything fits."""
    fitting = (has * USUAL_SCALE // needs for has, needs in zip(size, _USUAL_SIZE, strict=True))
    return max(1, min(fitting))


@contextlib.contextmanager
def _quiet_probing() -> Iterator[None]:
    """ALSA and Wayland write to standard error about each device that they do not find."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


@contextlib.contextmanager
def _ctrl_c_closes(window: Window) -> Iterator[None]:
    """A KeyboardInterrupt could land inside the firmware, which would take it for its own."""
    previous = signal.signal(signal.SIGINT, lambda *_: setattr(window, "open", False))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def _is_command(press: pygame.Event) -> bool:
    """Windows reports AltGr, which types `#` on many layouts, as Ctrl with Alt."""
    return bool(press.mod & _COMMAND and not press.mod & pygame.KMOD_ALT)


@functools.lru_cache(maxsize=1)
def _footer(layout: Layout, last_line: str) -> pygame.Surface:
    width = layout.size[0]
    footer = Image.new("RGB", (width, layout.px(_FOOTER_HEIGHT)), BACKDROP)
    keys = Keymap(narrow=layout.columns == 3).label(_SHORTCUTS[layout.columns])
    if layout.has_knob and last_line == _OTHER_SHORTCUTS:
        last_line = f"{_KNOB_SHORTCUTS}     {last_line}"
    if size := layout.px(2):  # the smallest picture has no room for them
        for y, line in ((10, keys), (30, last_line)):
            letter(footer, line, (width // 2, layout.px(y)), _FOOTER_INK, size)
    return _surface(footer)


def _icon() -> pygame.Surface:
    icon = Image.new("RGB", (64, 64), picture.CASE)
    letter(icon, "●○", (32, 18), picture.PAPER, 4)
    letter(icon, "○●", (32, 46), picture.PAPER, 4)
    return _surface(icon)


def _surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")
