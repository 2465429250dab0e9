"""The device guesses, and the player scores."""

from firmware.engine.book import book_move
from firmware.engine.candidates import Candidates
from firmware.engine.codes import evaluate
from firmware.engine.hints import suggest
from firmware.state.modes.reverse import Reverse
from firmware.state.records import Ask, Row, TakeBack
from firmware.ui import sounds
from firmware.ui.actions import DELETE, HINT, MENU
from firmware.ui.navigation import Go
from firmware.ui.screen import Screen
from firmware.ui.widgets.grid import CURSOR, Grid
from firmware.ui.words import codes_left, pegs_text, secret_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans, Work
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device

_FEW = 100  # so few codes are sorted by their scores ahead, while the player counts


class Scoring(Screen):
    """`_score` is what has been keyed in so far: nothing, the blacks, or both counts."""

    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        assert isinstance(self.session.game, Reverse)
        self._game = game = self.session.game
        self._grid = Grid(device.canvas, game)
        self._again = False
        self._candidates = Candidates(game.rules)
        self._next_row()

    def loans(self) -> "Loans":
        if self._game.over:
            return ((DELETE, MENU), ("0", HINT))
        return () if self._score else ((DELETE, MENU),)

    def on_digit(self, digit: str) -> None:
        if self._game.over:
            return
        if len(self._score) == 2:
            raise ValueError("Full: [enter]Enter or [delete]Delete")
        self._set_score(self._score + [int(digit)])
        self._check(self._score)  # says so now, and again at enter

    def on_delete(self) -> None:
        if self._score:
            self._set_score(self._score[:-1])
        elif self._game.rows:
            self.session.move(TakeBack)
            for at in range(len(self._game.rows) + 1, self._game.rules.tries):
                self._grid.update(at)
            self._next_row()

    def on_hint(self) -> Go | None:
        return Go("game.review") if self._game.over else None

    def on_enter(self) -> Go | None:
        game, score = self._game, self._score
        if game.over:
            self._again = True  # once the scores have been seen to add up
            return None if self.work else self.device.start(Reverse)
        if self._guess is None:
            raise ValueError("Still thinking")
        if len(score) < 2 and sum(score) < game.rules.pegs:
            raise ValueError("Type how many ●, then ○")
        self._set_score([])  # a refused score is typed anew
        black, white = self._check(score)
        self.session.move(Row, self._guess, black, white)
        self._grid.update(len(game.rows) - 1)
        self._next_row(self._foreseen.get((black, white)))
        self.device.sounds.play(sounds.WIN if game.won else sounds.result(black, white))
        if game.won:
            self.device.lights.celebrate()
        return None

    def draw(self, canvas: "Canvas") -> None:
        game, rules = self._game, self._game.rules
        if game.over:
            canvas.bar(0, f"Got it in {len(game.rows)}!" if game.won else "Out of tries: you win!")
        else:
            canvas.bar(0, f"My try {len(game.rows) + 1}/{rules.tries}", self._status)
        self._grid.draw(() if game.rows else ("",) * 6)
        if not game.rows:
            canvas.center(2, "Think of " + secret_words(rules), f"from {rules.span}. In my guess,")
            canvas.center(
                4, "count the right digits:", "● those in their place,", "○ those elsewhere."
            )

    def footer(self) -> tuple[str, str]:
        game, score = self._game, self._score
        if game.over:
            return "[enter]Again [hint]Review", "[delete]Undo" if self._can_undo() else "[menu]Menu"
        if not score:
            question = self.thinking() if self._guess is None else "How many ●?"
            return question, "[delete]Undo" if game.rows and self._can_undo() else "[menu]Menu"
        if len(score) == 1 and score[0] < game.rules.pegs:
            return f"{score[0]} ●. How many ○?", ""
        return f"{score[0]} ● and {sum(score[1:])} ○", "[enter]Enter"

    def _can_undo(self) -> bool:
        """Or else delete opens the menu, and undoing is in there."""
        return self.device.keymap.has(MENU)

    def _check(self, score: list[int]) -> tuple[int, int]:
        black, white = score[0], sum(score[1:])
        try:
            self._game.rules.check_score(black, white)
        except ValueError as reason:
            raise ValueError(str(reason).replace("black", "●").replace("white", "○")) from None
        return black, white

    def _next_row(self, left: list[int] | None = None) -> None:
        """A book leaves out the last guess or two, which are the lowest of the codes `left`."""
        game = self._game
        self._foreseen: dict[tuple[int, int], list[int]] = {}
        self._guess = None if game.over else game.asked
        if self._guess is None and not game.over:
            self._guess = left[0] if left and len(left) <= 2 else book_move(game.rules, game.rows)
        if game.over:
            self._grid.clear_free_rows()
        self._status, self._again = "", False
        self._set_score([])
        self.work = self._think()

    def _think(self) -> "Work[Go | None]":
        game = self._game
        count = yield from self._candidates.follow(game.rows)
        if not count:
            return Go("game.no_fit")
        if self._again:
            return self.device.start(Reverse)
        if self._guess is None and not game.over:
            self._guess = yield from suggest(self._candidates, game.rows, limited=True)
            assert self._guess is not None
            self.session.move(Ask, self._guess)  # so that it is back at once after a power cut
            self._set_score(self._score)
        self._status = codes_left(count) if count < 1000 else f"{count} codes"
        if count <= _FEW and self._guess is not None:
            self.changed = True
            self._foreseen = yield from self._by_score(self._guess)
        return None

    def _by_score(self, guess: int) -> "Work[dict[tuple[int, int], list[int]]]":
        parts: dict[tuple[int, int], list[int]] = {}
        for code in (yield from self._candidates.codes()):
            parts.setdefault(evaluate(code, guess, self._game.rules.pegs), []).append(code)
            yield 0
        return parts

    def _set_score(self, score: list[int]) -> None:
        """The lights follow what is typed, and otherwise show the last row."""
        rules, self._score = self._game.rules, score
        black, white = (score + [0, 0])[:2] if sum(score) <= rules.pegs else (0, 0)
        if not self._game.over:
            digits = "" if self._guess is None else rules.text(self._guess)
            self._grid.enter(digits, pegs_text(black, white, rules.pegs) if score else CURSOR)
        lights = self.device.lights
        lights.show_last_row()
        if score:
            lights.preview(lights.colors_of(rules.marks(black, white)))
