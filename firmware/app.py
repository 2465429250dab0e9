"""Wires the screens to the hardware: one non-blocking step, in a loop."""

import sys

from firmware.drivers.hardware import Hardware
from firmware.modules import forget_all_but
from firmware.power import Power
from firmware.room import Room
from firmware.router import Router
from firmware.state.modes.against_device import Solo
from firmware.state.session import NoRoom, Session
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.sounds import CLICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Sequence
    from firmware.recovery import Recovery
    from firmware.setup.config import Config

_PROGRESS_MS = 400  # between redraws while there is work
_SLICES = 12  # of work in a step, which costs a millisecond; fewer for a key or a tune
_NO_ROOM = "Too little memory for that"


class Loop:
    """The handheld from power-on until a fault. With `afresh`, it begins a new game."""

    def __init__(self, hardware: Hardware, canvas: Canvas, core: list[str], afresh: bool) -> None:
        session = _open_session(hardware)
        hardware.fit(session.fix, at_power_on=True)
        self._hardware = hardware
        self._device = device = Device(hardware, canvas, session)
        if hardware.nvm is None:
            hardware.port.write("This board has no nvm, so no game is saved.\n")
        self._room = room = Room(device)
        self._router = Router(device, core)
        self._go: Go | None = room.first
        has_notices = hardware.config.problems or session.journal.is_newer
        if afresh:
            self._go = device.start(Solo)
        elif has_notices and not (room.has_restarted or session.journal.is_full):
            self._go = Go("tools.notices")
        self._failed_go: Go | None = None
        self._pages: list[bytes] = []
        self._power = Power(device)
        self._undrawn_ms = 0
        self._has_garbage = self._follows_key = False
        hardware.oled.tend(0)
        hardware.lap()

    def step(self) -> int:
        """Handles one key, or one slice of work. Gives the milliseconds that it can then sleep."""
        self._device.session.is_locked = False
        try:
            # A screen opens in its own step, when nothing on the stack refers to the last one.
            if self._go:
                self._go, busy = self._router.open(self._go), True
            else:
                busy = self._attend()
            return self._conclude(busy)
        except NoRoom as reason:  # in a screen's work
            self._router.screen.refuse(str(reason))
            self._router.screen.work, self._router.screen.changed = None, True
            return 0
        except MemoryError:
            router = self._router
            if router.at_home and not router.screen and self._go is not self._failed_go:
                # From source, it may load only when nothing is left of the last screen.
                self._failed_go = self._go
                router.make_room()
                return 0
            if router.at_home and not (router.screen and router.screen.work):
                raise
        self._do_without()
        return 0

    def _do_without(self) -> None:
        """The player can do without the work of the game's own screen, and without any other."""
        router = self._router
        if router.at_home:
            router.screen.work = self._go = None
            router.screen.message, router.screen.changed = _NO_ROOM, True
        router.make_room()
        if not router.at_home:
            self._go = Go(HOME, message=_NO_ROOM)
        self._device.canvas.flip()  # drops a picture that is half drawn

    def _conclude(self, busy: bool) -> int:
        if self._follows_key and not self._go:
            self._follows_key, self._go = False, self._room.check(self._router.screen)
        if not self._go:
            self._show()
        if self._hardware.port.flush() or busy or self._go:
            self._has_garbage = True
            return 0
        return self._rest()

    def _attend(self) -> bool:
        """Gives the screen its time, and then its input or a slice of work. False if it is idle."""
        hardware, device, screen = self._hardware, self._device, self._router.screen
        ms, game = hardware.lap(), device.session.game
        if (game.clock_ms or game.draft) and not self._power.dark:
            game.clock_ms += ms
        device.lights.tick(ms)
        device.sounds.tick(ms)
        screen.shown_ms += ms
        self._go = screen.tick(ms)
        if self._go:
            return True

        key = hardware.keys.get()
        if key:
            if self._note_key():
                self._room.before_key()
                self._follows_key, self._go = True, screen.act(screen.action_of(key))
            return True
        self._power.tick(ms, screen)
        hardware.oled.tend(ms)
        typed = hardware.port.read()
        if typed:
            self._power.stir()
            self._go = screen.receive(typed)
        # Work goes on while text arrives, or a long paste would pile up in front of it.
        return bool(self._go or self._work(ms) or typed)

    def _note_key(self) -> bool:
        """False if the key is not for the screen."""
        device, power = self._device, self._power
        unseen = power.dark or power.empty
        power.stir()
        hardware = self._hardware
        if hardware.keys.held_at_start and hardware.wired:
            if not (self._room.has_restarted or hardware.startup.is_guest):
                self._go = Go("self_test.start", True)
            return False
        if unseen:  # the key that wakes it does nothing else
            return False
        device.sounds.play(CLICK)
        device.lights.note_key()
        return True

    def _work(self, ms: int) -> bool:
        """Advances the screen's work, until a key comes. False if it has none."""
        screen = self._router.screen
        work = screen.work
        if not work:
            return False
        self._undrawn_ms += ms
        try:
            for _ in range(1 if self._device.sounds.playing else _SLICES):
                screen.progress = max(screen.progress, next(work))
                if self._hardware.keys.busy:
                    return True
            screen.changed = screen.changed or self._undrawn_ms >= _PROGRESS_MS
        except StopIteration as stop:
            if screen.work is work:  # and not more that it has begun
                screen.work = None
            screen.progress, screen.changed = 0, True
            self._go = stop.value
        return True

    def _show(self) -> None:
        device, screen = self._device, self._router.screen
        if self._power.dark:
            self._hardware.go_dark()
            return
        changed = screen.changed
        if changed:
            screen.changed, self._undrawn_ms = False, 0
            if self._power.empty:
                self._power.draw(device.canvas)
            else:
                screen.render(device.canvas)
            self._pages = device.canvas.flip()
        self._hardware.show(self._pages)
        if changed:  # after the picture, which is what the player is waiting for
            device.lights.glow(screen.is_live)
        self._hardware.signal(device.lights.colors(), device.sounds.hertz)

    def _rest(self) -> int:
        device = self._device
        if self._has_garbage and not device.sounds.playing:
            self._has_garbage = False
            self._hardware.heap.tidy()
        if self._power.dark:
            return 500
        if device.sounds.playing or device.lights.moving:
            return 10
        return 50 if self._power.idle_ms < 5000 else 100


class App:
    """The loop, which starts again from the save after each fault. The `core` stays loaded."""

    def __init__(self, hardware: Hardware, canvas: Canvas, core: list[str]) -> None:
        self._hardware, self._canvas, self._core = hardware, canvas, core
        self._recovery: Recovery | None = None  # until the first fault
        self._loop: Loop | None = None
        self._fault: Exception | None = None

    def step(self) -> int:
        """Gives the milliseconds that it can then sleep."""
        if self._fault:  # only now, when nothing on the stack refers to the loop that has failed
            self._recover_from(self._fault)
        recovery = self._recovery
        if recovery and recovery.active:
            return recovery.step()
        try:
            afresh = bool(recovery and recovery.afresh)
            self._loop = self._loop or Loop(self._hardware, self._canvas, self._core, afresh)
            return self._loop.step()
        except Exception as error:
            self._loop, self._fault = None, error
            return 0

    def _recover_from(self, error: Exception) -> None:
        self._fault = None
        forget_all_but(self._core)  # first, which frees memory, should that be the cause
        if not self._recovery:
            from firmware.recovery import Recovery

            self._recovery = Recovery(self._hardware, self._canvas)
        self._recovery.begin(error)


def read_config() -> "Config":
    """The code for this is needed only at power-on, and so it comes and goes like a screen's."""
    core = list(sys.modules)
    from firmware.drivers.this_board import read_config

    config = read_config()
    forget_all_but(core)
    return config


def _open_session(hardware: Hardware) -> Session:
    from firmware.state.journal.reading import open_journal  # late, so that the router forgets it

    hardware.heap.grow()
    return Session(*open_journal(hardware.nvm))


def run(program: str = "code.py", notices: "Sequence[str]" = ()) -> None:
    """`program` is the file that CircuitPython has started. The `notices` come before the game."""
    canvas, config = Canvas(), read_config()
    config.problems += notices
    # Without the drivers that only some builds load. With more modules the garbage collector's
    # stack overflows, and a MacroPad's hint takes 0.2 s longer.
    core = list(sys.modules)
    hardware = Hardware(config, program)
    try:
        app = App(hardware, canvas, core)
        while True:
            hardware.rest(app.step())
    except KeyboardInterrupt:
        hardware.go_dark()  # the REPL may be left open for days, and still pixels burn in
    except Exception:
        hardware.close()  # so that `distress` can have the parts
        raise
