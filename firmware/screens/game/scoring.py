"""The device guesses, and the player scores."""

from firmware.engine.score import BLACK, NEITHER, WHITE
from firmware.engine.search.hints import hint, look_up, narrow
from firmware.state.journal.records import Ask, Row, TakeBack
from firmware.state.modes.reverse import Reverse
from firmware.ui import sounds
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import DIGITS, Key, Screen
from firmware.ui.status import count_fact, rules_facts, status_text
from firmware.ui.widgets.grid import CURSOR, HEIGHT, Grid, draw_halves
from firmware.ui.widgets.panel import Panel
from firmware.ui.widgets.score_keys import CountKeys, MarkKeys
from firmware.ui.words import marks_text, reverse_verdict, score_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Score, Text, Work
    from firmware.engine.search.candidates import Candidates

_FEW = 100  # so few codes are sorted by their scores ahead, while the player counts


class Scoring(Screen):
    """`_keyed` has the digits of the score that have been pressed so far."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        assert isinstance(self.session.game, Reverse)
        self._game = game = self.session.game
        self._scorer = (MarkKeys if game.rules.variant.by_place else CountKeys)(game.rules)
        self._grid, self._panel = Grid(device.canvas, game), Panel(device.canvas, game.rules)
        self._candidates: Candidates | None = None
        self._is_shown = False
        self._next_row()

    def tick(self, ms: int) -> None:
        """Opens the book once the screen shows. Loading it first would add 40 ms to the wait."""
        if not self._is_shown:
            self._is_shown = self.changed = True
            self._next_row()

    def keys(self) -> list[Key]:
        game = self._game
        way_out = self.menu_key()
        if self._keyed:
            way_out = Key("delete", lambda: self._key_in(self._keyed[:-1]))
        elif game.played and self.device.keymap.has("menu"):  # or else undoing is in the menu
            way_out = Key("delete", self._undo, "Undo")
        if game.over:
            review = Key("hint", Go("game.review", game, HOME), "Review", borrows="0")
            return [Key("enter", self._play_again, "Again"), review, way_out]
        return [
            Key(DIGITS, self._type, live=self._check_digit),
            Key("enter", self._score, live=self._check_score),
            way_out,
        ]

    def is_live(self, key: str) -> bool:
        """A digit that makes an impossible score is dark, though it is typed to show the fault."""
        return super().is_live(key) and not (key.isdigit() and self._objection(self._keyed + key))

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, self._title, self._status)
        left: list[Text] = list(self._grid.left())
        right = self._aside or self._grid.right()
        if not (self._game.played or self._keyed):
            left[1:] = self._scorer.introduction()
        draw_halves(canvas, left, right)

    def footer(self, left: str, right: str) -> tuple[str, str]:
        game, keyed = self._game, self._keyed
        if game.over:
            return left, right
        if not keyed:
            return self.thinking() if self._guess is None else self._scorer.question(""), right
        if not self._scorer.is_whole(keyed):
            return self._scorer.question(keyed), ""
        return ", ".join(score_words(self._scorer.score(keyed))), "[enter]"

    def _check_digit(self, digit: str) -> None:
        if len(self._keyed) == self._scorer.length:
            raise ValueError("Full: [enter]Enter or [delete]Delete")
        self._scorer.check_digit(digit)

    def _type(self, digit: str) -> None:
        self._key_in(self._keyed + digit)
        objection = self._objection(self._keyed)  # it is said now, and again at enter
        if objection:
            raise ValueError(objection)

    def _undo(self) -> None:
        self.session.move(TakeBack)
        self._grid = Grid(self.device.canvas, self._game)
        self._next_row()

    def _play_again(self) -> Go | None:
        self._again = True  # once the scores have been seen to add up
        return None if self.work else self._next_game()

    def _next_game(self) -> Go:
        self.device.start(Reverse)
        return self.go_on(f"I won in {len(self._game.played)}" if self._game.won else "You won")

    def _check_score(self) -> None:
        if self._guess is None:
            raise ValueError("Still thinking")
        if not self._scorer.is_whole(self._keyed):
            raise ValueError(self._scorer.demand)

    def _score(self) -> None:
        game, rules = self._game, self._game.rules
        assert self._guess is not None
        objection, score = self._objection(self._keyed), self._scorer.score(self._keyed)
        if objection:
            self._key_in("")  # a refused score is typed again
            raise ValueError(objection)
        self.session.move(Row, self._guess, *rules.pack(score))
        self._grid.update(len(game.played) - 1)
        self._next_row(self._foreseen.get(score))
        self.shown_ms = 0
        self.device.sounds.play(sounds.WIN if game.won else sounds.result(score.marks))
        if game.won:
            self.device.lights.celebrate()

    def _objection(self, keyed: str) -> str:
        """Why no secret could earn the score that those digits give, or nothing."""
        score = self._scorer.score(keyed)
        try:
            self._game.rules.check_counts(score.black, score.white)
        except ValueError as reason:
            return str(reason).replace("black", BLACK).replace("white", WHITE)
        return ""

    def _next_row(self, left: list[int] | None = None) -> None:
        """A book leaves out the last guess or two, which are the lowest of the codes `left`."""
        game = self._game
        self._foreseen: dict[Score, list[int]] = {}
        self._guess = None if game.over else game.asked
        if self._guess is None and game.tries_left > 1 and self._is_shown:
            self._guess = left[0] if left and len(left) <= 2 else look_up(game.rules, game.played)
        if game.over:
            self._grid = Grid(self.device.canvas, game)
            self._title, self._status = reverse_verdict(game), ""
        else:
            self._title = f"My try {len(game.played) + 1}/{game.rules.tries}"
            self._show_status([])
        self._again = False
        self._key_in("")
        self.work = self._think()

    def _show_status(self, facts: list[tuple[str, ...]]) -> None:
        facts += rules_facts(self._game.rules)
        self._status = status_text(self.device.canvas, self._title, facts)

    def _think(self) -> "Work[Go | None]":
        yield 0  # what follows takes a while to load, and the guess should show first
        game = self._game
        self._candidates = candidates = yield from narrow(game.rules, game.played, self._candidates)
        count = candidates.count
        if not count:
            return Go("game.no_fit")
        if game.over:
            return self._next_game() if self._again else None
        if self._guess is None:
            self._guess = yield from hint(candidates, game.played, limited=True)
            assert self._guess is not None
            self.session.move(Ask, self._guess)  # so that it is back at once after a power cut
            self._key_in(self._keyed)
        if game.played:
            self._show_status([count_fact(count)])
        if count <= _FEW:
            self.changed = True
            self._foreseen = yield from self._by_score((yield from candidates.codes()), self._guess)
        return None

    def _by_score(self, codes: list[int], guess: int) -> "Work[dict[Score, list[int]]]":
        parts: dict[Score, list[int]] = {}
        for code in codes:
            parts.setdefault(self._game.rules.score(code, guess), []).append(code)
            yield 0
        return parts

    def _key_in(self, keyed: str) -> None:
        """The lights and the panel follow what is typed, and otherwise show the last row."""
        game, rules, lights = self._game, self._game.rules, self.device.lights
        self._keyed = keyed
        score = self._scorer.score(keyed)
        is_drawable = score.black + score.white <= rules.pegs
        lights.show_last_row()
        if keyed:
            lights.preview(lights.colors_of(score.marks if is_drawable else NEITHER))
        self._aside: list[bytes] = []
        if not game.over:
            digits = "" if self._guess is None else rules.text(self._guess)
            self._grid.enter(digits, marks_text(score) if keyed and is_drawable else CURSOR)
            if len(game.played) < HEIGHT:
                self._aside = self._panel.code(digits) + self._under_guess(score)

    def _under_guess(self, score: "Score") -> list[bytes]:
        """The panel's last four lines."""
        game, panel = self._game, self._panel
        if not self._keyed:
            return panel.row(game) if game.played else [b""] * 4
        counts = panel.counts(score)
        if score.by_place:
            return panel.code(score.marks[: len(self._keyed)]) + counts
        if not self._scorer.is_whole(self._keyed):
            counts[1:] = panel.words("○ ? elsewhere")
        return panel.words("", "You say it has") + counts


SCREEN = Scoring
