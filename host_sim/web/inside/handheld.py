"""The handheld as the page works it. `page/runtime.js` has the other side of each method.

Only numbers and text cross over, since the runtime must track any object that does. Each call is
short: the runtime collects garbage only between calls, and the page stands still during one.
"""

import gc
import json

from firmware.setup.config import Config
from firmware.state.modes.against_device import Challenge
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.saved_game import SavedGame
from firmware.state.session import Session
from firmware.ui.lights import DIGIT_COLORS
from firmware.ui.navigation import HOME, Go
from host_sim.links import pasting
from host_sim.links.challenge import daily_number, keys_to
from host_sim.parts.pixels import color_name
from host_sim.readback import ocr
from host_sim.web.inside import saves
from host_sim.web.inside.builtin import Chip
from host_sim.web.inside.daily import Day
from host_sim.web.inside.games import described, games_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_START_MS = 100  # a key any sooner after power-on counts as held, which asks for the self-test
_TAP_MS = 25
_TO_LESSON, _TO_LAST_GAME = "D87", "D09"
_RESULT_KEYS, _LEAVE_RESULT = "ABC", "D"  # the first three browse and review it
_ONE_MORE: dict[type, str] = {PuzzleGame: "D9", Reverse: "D2"}  # what # does on their results
# The questions that quote the streak of challenges, each with the count of its lines before that.
_COST_AT = {"menus.leave": 0, "menus.give_up": 1}
_GARBAGE_BYTES = 400_000  # the runtime would otherwise grow the heap before it collects


class Handheld:
    """`random_byte` is the browser's source of chance. The `open_` methods follow `power_on`."""

    def __init__(self, random_byte: "Callable[[], int]") -> None:
        gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]
        self._chip = Chip(lambda count: bytes([random_byte() for _ in range(count)]))
        self._kit = self._chip.kit
        self._chip.flash.on_write = self._note_write
        # Only now, when the modules that it needs are there.
        self._program = __import__("host_sim.web.programs.page_app", None, None, ("start",))
        self._written = self._shows_result = False
        self._shown = b""

    def know_days(self, ask: "Callable[[str], str]") -> None:
        """Takes the function that tells of a daily game. It comes before any `power_on`."""
        self._ask = ask

    def power_on(self, save: str) -> None:
        """Starts again from a save, given in hexadecimal."""
        self._kit.lose_power()
        self._chip.flash.data[:] = bytes.fromhex(save)
        self._written, self._shows_result, self._shown = False, False, b""
        self._app = self._program.start()
        self._settle(0)
        self._settle(_START_MS)
        self._take_up_day()
        session = self._session()
        self._game = described(session.game) if session else None
        self._told: object = None

    def step(self, ms: int) -> int:
        """Lets that time pass, and steps once. Gives the milliseconds that it can then rest."""
        self._chip.advance(ms)
        return int(self._app.step())

    def tap(self, key: str) -> None:
        session = self._session()
        shows_result, self._shows_result = self._shows_result, False
        if session and shows_result and key not in _RESULT_KEYS:
            self.tap(_LEAVE_RESULT)  # so that the key does what it always does after power-on
            if key == "#":
                self._type(_ONE_MORE.get(type(session.last_game), key))
                return
        before = session.game if session else None
        self._kit.keypad.contact(key, True)
        self._settle(_TAP_MS)
        self._kit.keypad.contact(key, False)
        self._fit_to_day(before)

    def look(self) -> str:
        """The parts, as JSON. It has the picture, games and save only if they have changed."""
        kit = self._kit
        seen: dict[str, object] = {
            "colors": kit.pixels.colors,
            "names": [color_name(color) for color in kit.pixels.colors],
            "hertz": kit.piezo.hertz,
            "serial": kit.usb.take(),
        }
        frame = kit.oled.frame() if self._chip.redrawn else self._shown
        if frame != self._shown:
            seen["picture"] = {"frame": frame.hex(), "text": ocr.read(frame)}
            session = self._session()
            seen["tints"] = DIGIT_COLORS if session and session.settings.colors else ()
        if self._written:
            seen["save"] = self._chip.flash.data.hex()
        if self._written or frame != self._shown:
            seen.update(self._news_of_games())
        self._shown, self._chip.redrawn, self._written = frame, False, False
        return json.dumps(seen)

    def open_challenge(self, number: str) -> bool:
        """Says whether the handheld now asks before it leaves another game."""
        session = self._session()
        if not session:
            return False
        keys = keys_to(number, session, Config(), wired=False)
        asks = number in keys and bool(session.game.at_stake)
        self._type(keys)
        return asks

    def open_lesson(self) -> None:
        self._type(_TO_LESSON)

    def open_result(self) -> None:
        """Shows the last finished game, unless another has been begun since."""
        session = self._session()
        last = session.last_game if session else None
        if session and last and last is not session.game and last.serial == session.game.serial:
            self._type(_TO_LAST_GAME)
            self._shows_result = True

    def daily(self, year: int, month: int, day: int) -> str:
        return daily_number(year, month, day)

    def read_link(self, link: str, today: str) -> str:
        return _answer(lambda: pasting.read_link(link, today))

    def read_paste(self, text: str, today: str) -> str:
        return _answer(lambda: pasting.read_paste(text, today))

    def describe(self, save: str) -> str:
        return json.dumps(saves.described(bytes.fromhex(save)))

    def _news_of_games(self) -> dict[str, object]:
        session = self._session()
        if not session:
            return {}
        news: dict[str, object] = {"precious": bool(session.game.rows or session.last_game)}
        games = games_of(session)
        before, game = self._game, described(session.game)
        if game != before:
            at_stake = before if before and before["rows"] and not before["over"] else None
            is_left = at_stake and at_stake["serial"] != session.game.serial
            news["move"] = {"game": game, "left": at_stake if is_left else None}
        if games != self._told:
            news["games"] = games
        self._game, self._told = game, games
        return news

    def _fit_to_day(self, before: SavedGame | None) -> None:
        """After a key, which may have begun a daily game or asked about losing one."""
        session = self._session()
        if not session:
            return
        game, router = session.game, self._app._loop._router
        if game is not before:
            # The page has yet to learn that a game was left, and would have it go on.
            left = before if isinstance(before, Challenge) and before.at_stake else None
            if not (left and (left.rules, left.number) == (game.rules, game.number)):
                self._take_up_day()
        elif router._name in _COST_AT and (cost := Day(session, self._ask).cost):
            question = router.screen
            question.consequences = question.consequences[: _COST_AT[router._name]] + cost
            question.changed = True
            self.step(0)

    def _take_up_day(self) -> None:
        session = self._session()
        if session and Day(session, self._ask).take_up():
            self._app._loop._go = Go(HOME)
            self._settle(0)

    def _type(self, keys: str) -> None:
        for key in keys:
            self.tap(key)

    def _settle(self, ms: int) -> None:
        """Steps, and then goes on until the screen that the step has asked for is open."""
        self.step(ms)
        while self._app._loop and self._app._loop._go:
            self.step(0)

    def _note_write(self, image: bytes) -> None:
        self._written = True

    def _session(self) -> Session | None:
        """The live one. There is none during a fault."""
        loop = self._app._loop
        return loop._device.session if loop else None


def _answer(read: "Callable[[], object]") -> str:
    """As JSON, the `value` that was read, or else the `objection` to it."""
    try:
        return json.dumps({"value": read()})
    except ValueError as reason:
        return json.dumps({"objection": str(reason)})
