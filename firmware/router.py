"""The table of screens: the only code that loads one, or forgets it.

All the screens at once would not fit in the chip's memory. So they come in packs, which are loaded
when they are needed or likely to be, and forgotten afterwards.
"""

import sys

from firmware.ui.navigation import BACK, HOME, Go, Visit
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Iterator, Record, Store
    from firmware.setup.config import Config
    from firmware.state.journal import Journal
    from firmware.ui.device import Device

# Each screen's file under screens/, its class, and the packs to keep at hand while it shows: its
# own, and then the likeliest next. `home` is that of the current game's screen, and one with a !
# stays even while the screen `needs_room`. As text, the two tables take a third of the memory.
SCREENS = """
game.welcome Welcome menu play
game.play Play play menu hint result
game.hint Hint hint play
game.result Result result play! menu
game.review Review review
game.my_game MyGame review home!
game.nudge NudgeScreen nudges home!
game.making Making making puzzle
game.puzzle Puzzle puzzle menu nudges
game.solved Solved puzzle menu making
game.reverse Scoring reverse menu
game.no_fit NoFit entries reverse
game.slips Slips entries reverse
game.secret Secret entries play menu
game.hand_over HandOver entries play menu
game.points Points result entries menu
game.winner Winner entries play menu
game.codes Codes aids asking home
game.notes Notes aids asking home
menus.main MainMenu menu play reverse
menus.leave Leave asking play reverse
menus.challenge ChallengeNumber aids menu play
menus.rules RulesMenu choices home
menus.custom CustomMenu choices play
menus.records Records records menu home
menus.reset Reset records menu home
menus.settings SettingsMenu choices home
menus.tools ToolsMenu tools home help
menus.this_game ThisGameMenu asking home aids
menus.give_up GiveUpQuestion asking result
menus.puzzle_number PuzzleNumber aids making puzzle
tools.help Help help tools home
tools.notices Notices help home play
tools.terminal Terminal terminal home text
tools.text_classic TextClassic classic home
tools.text_board TextBoard board home
tools.text_reverse TextReverse scoring rows
tools.self_test SelfTest trials home
tools.test_keys KeyTest trials home
tools.test_parts PartsTest trials findings home
tools.test_results Results findings trials home
tools.keep_fix KeepFix trials home
"""
# Each pack: + and the packs that it needs, and then its modules. `deploy` makes one module of
# those, since each import costs the chip 12 ms or more. A small module may be in several packs.
PACKS = """
settings setup.pins setup.boards setup.clashes setup.settings_file setup.settings drivers.this_board
reading state.scanning state.reading
rows ui.words ui.widgets.grid
codes engine.tails engine.split engine.candidates
play +rows +codes screens.game.play
search +codes engine.book engine.lanes engine.symmetry engine.judge engine.minimax engine.hints
hint +search screens.game.hint
result +rows +search engine.race engine.game_number ui.widgets.ending screens.game.result \
screens.game.points
review +rows +search engine.grades screens.game.review screens.game.my_game
reverse +rows +search screens.game.reverse
entries +rows engine.misscoring ui.widgets.entry ui.widgets.pager screens.game.no_fit \
screens.game.slips screens.game.secret screens.game.hand_over screens.game.winner
making engine.levels engine.puzzles screens.game.making
puzzle +rows ui.widgets.ending screens.game.puzzle screens.game.solved
nudges +rows engine.code_sets engine.nudges screens.game.nudge
menu +rows ui.widgets.menu screens.menus.main screens.game.welcome
asking +menu ui.stakes ui.widgets.question screens.menus.leave \
screens.menus.give_up screens.menus.this_game
aids +rows +codes engine.game_number ui.widgets.entry ui.widgets.pager \
screens.menus.challenge screens.menus.puzzle_number screens.game.codes screens.game.notes
choices +menu ui.stakes screens.menus.rules screens.menus.custom screens.menus.settings
records +rows ui.widgets.question screens.menus.records screens.menus.reset
tools +menu screens.menus.tools
help setup.version ui.widgets.pager screens.tools.help screens.tools.notices
trials ui.widgets.prompt screens.tools.self_test screens.tools.test_keys screens.tools.test_parts \
screens.tools.keep_fix
findings setup.key_tracing setup.diagnosis ui.widgets.pager screens.tools.test_results
typing console.typed console.notation console.editor ui.widgets.serial_sign ui.widgets.conversation
terminal ui.widgets.serial_sign screens.tools.terminal
text +search +typing console.text_game
classic +text console.classic screens.tools.text_classic
board +text console.board screens.tools.text_board
scoring +text engine.misscoring console.scores console.reverse screens.tools.text_reverse
"""
_SHORT = 30_000  # with fewer bytes free, as on a Pico W, nothing is loaded ahead
_LEAST = 5000  # a screen that leaves fewer could not be drawn


class Damaged(Exception):
    """One of the firmware's files cannot be loaded."""


class _Between(Screen):
    """Stands in for one step. Until that ends, the loop's stack keeps the last screen in memory."""

    def __init__(self, device: "Device", go: Go) -> None:
        super().__init__(device)
        self._go, self.changed = go, False

    def tick(self, ms: int) -> Go:
        return self._go


class Router:
    """`core` names the modules that are never forgotten."""

    def __init__(self, device: "Device", core: list[str], first: Go) -> None:
        self._device, self._core = device, core
        self._trail: list[tuple[str, Screen]] = []  # to come BACK to
        self.screen: Screen
        self.between = False  # two screens: input and messages must wait for the next step
        self._lean = self._crowded = False
        self._wanted: list[str] | None = []  # still to load; None until they are looked up
        self._open(first)

    def go(self, go: Go | None) -> None:
        swept = False
        while go:
            if isinstance(go, Visit):
                self._trail.append((self._name, self.screen))
            elif go.name != BACK:
                self._trail = []
                if not self.between and self._lean:
                    self.screen, self._wanted, self.between = _Between(self._device, go), None, True
                    return
            try:
                self._open(go)
            except MemoryError:  # from source, or with less than a Pico's: go home, on a clean heap
                if swept:
                    raise
                go, self._lean, swept = Go(HOME, message=self._excuse(go.name)), True, True
                destroy_all_but(self._core)
                continue
            screen = self.screen
            screen.message, screen.changed = go.message or screen.message, True
            go = screen.act(go.action) if go.action else None

    def do_without(self, error: MemoryError) -> Go:
        """For work that does not fit. That of the game's own screen cannot be done without."""
        if not self._excuse(self._name):
            raise error
        return Go(HOME, message=self._excuse(self._name))

    def tend(self, may_load: bool) -> bool:
        """Forgets what is no longer wanted, or loads one module that is. False if it has not."""
        crowded = False
        if self._wanted is None or crowded != self._crowded:
            home, self._crowded = self._device.session.game.screen, crowded
            self._wanted = modules_for(self._name, self._lean, home, crowded)
            self._forget_others(self._wanted)
            return True
        while self._wanted and may_load and not self._lean:
            name = self._wanted.pop(0)
            if name not in sys.modules:
                _load(name, "__name__")
                if self._device.hardware.heap.free() < _SHORT:
                    self._lean, self._wanted = True, None
                return True
        return False

    def _open(self, go: Go) -> None:
        name, home, heap = go.name, self._device.session.game.screen, self._device.hardware.heap
        if name == BACK and self._trail:
            name, screen = self._trail.pop()
        else:
            if name in (BACK, HOME):
                name = home
                self._device.lights.show_last_row()
            if self._lean or self._wanted is None:  # keys in a rush leave no time to `tend`
                self._forget_others(modules_for(name, lean=True))
            if self._lean:
                heap.tidy()  # or what is loaded would be strewn about
            make = _screen(name)
            if self._lean and name != home and heap.free() < _LEAST:
                raise MemoryError
            screen = make(self._device, *go.arguments)
        self._name: str = name
        self.screen, self._wanted, self.between = screen, None, False

    def _excuse(self, name: str) -> str:
        homeward = name in (HOME, self._device.session.game.screen)
        return "" if homeward else "Too little memory for that"

    def _forget_others(self, wanted: list[str]) -> None:
        """A screen on the trail holds on to its modules, which would only be loaded twice."""
        kept = set(self._core + wanted)
        for name, _ in self._trail:
            kept.update(modules_for(name, lean=True))
        _forget([name for name in sys.modules if name not in kept])


def destroy_all_but(kept: list[str]) -> None:
    """For when memory has run out: one stray pointer on the chip's stack could keep them all."""
    for name in _ours([name for name in sys.modules if name not in kept]):
        names = sys.modules[name].__dict__
        _forget([name])
        names.clear()


def modules_for(
    screen: str, lean: bool = False, home: str = "game.play", crowded: bool = False
) -> list[str]:
    _, own, *ahead = _row(SCREENS, screen)
    packs = [pack.rstrip("!") for pack in ahead if not lean and (pack[-1] == "!" or not crowded)]
    return modules_in([own] + [_row(SCREENS, home)[1] if pack == HOME else pack for pack in packs])


def modules_in(packs: list[str]) -> list[str]:
    """Each comes after those that it needs."""
    waiting, names, seen = ["+" + pack for pack in packs], [], set()
    while waiting:
        name = waiting.pop(0)
        if name not in seen:
            seen.add(name)
            if name[0] == "+":
                waiting = _row(PACKS, name[1:]) + waiting
            else:
                names.append("firmware." + name)
    return names


def read_config() -> "Config":
    """This is needed only at power-on, and so its modules come and go like a screen's."""
    from firmware.drivers.this_board import read_config

    _forget(modules_in(["settings"]))
    return read_config()


def open_journal(store: "Store | None", image: bytearray) -> "tuple[Journal, Iterator[Record]]":
    """Likewise."""
    try:
        from firmware.state.reading import open_journal
    except (ImportError, SyntaxError, ValueError) as error:
        raise Damaged("firmware.state.reading") from error

    _forget(modules_in(["reading"]))
    return open_journal(store, image)


def _screen(name: str) -> "type[Screen]":
    """It is in a file of its own, unless `deploy` has joined its pack."""
    title, pack = _row(SCREENS, name)[:2]
    own, modules = "screens." + name, _row(PACKS, pack)
    return _load("firmware." + (own if own in modules else modules[-1]), title)


def _forget(modules: list[str]) -> None:
    """A module that is still in use lives on, but only for those that use it."""
    for name in _ours(modules):
        package, _, leaf = name.rpartition(".")
        delattr(sys.modules[package], leaf)
        del sys.modules[name]


def _ours(modules: list[str]) -> list[str]:
    """Those that are loaded, and are the firmware's files."""
    loaded = [name for name in modules if name in sys.modules and name.startswith("firmware.")]
    return [name for name in loaded if not hasattr(sys.modules[name], "__path__")]


def _row(table: str, name: str) -> list[str]:
    start = table.index(f"\n{name} ") + 1
    return table[start : table.index("\n", start)].split()[1:]


def _load(module: str, name: str) -> "type[Screen]":
    try:
        found: type[Screen] = getattr(__import__(module, None, None, (name,)), name)
    except MemoryError:
        raise
    except Exception as error:
        raise Damaged(module) from error
    return found
