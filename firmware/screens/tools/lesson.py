"""A minute's lesson, played on the keys with the secret in view. Nothing of it is saved."""

from collections import namedtuple

from firmware.engine.rules import Rules
from firmware.engine.score import BLACK, WHITE, marks_for
from firmware.state.modes.against_device import Solo
from firmware.ui import sounds
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import BACK, HOME, Go
from firmware.ui.screen import Key
from firmware.ui.widgets.typing import Typing
from firmware.ui.words import code_text, score_words

_SECRET = "2524"
_OPENING = ("Find a secret, of digits 1-6.", "In this lesson you can see it.")

# The guess to ask for, and what its score shows. `by_place` is said where marks go by place.
_Step = namedtuple("_Step", "guess words by_place")
_STEPS = (
    _Step("1364", ("The 4 is right, and in its", "place. That earns a ●"), ()),
    _Step("1356", ("The 5 is right, but belongs", "elsewhere. That earns a ○"), ()),
    _Step(
        "5134",
        ("The score does not say which", "digit earned which peg."),
        ("Here the marks are in order:", "each is under its own digit."),
    ),
    _Step("2123", ("Digits may repeat. There are", "two 2s, so both earn a peg."), ()),
    _Step("4416", ("No digit counts twice. There", "is one 4, so just one peg."), ()),
    _Step(
        _SECRET,
        ("Four ● win! A real game", "shows you only the score."),
        ("Four ● win! A real game", "keeps the secret hidden."),
    ),
)
_LEAVE = "Leave the lesson? [enter]Yes"
_LEFT, _PITCH = 34, 12  # in pixels: where the digits begin, and from one to the next


class Lesson(Typing):
    """Any guess is scored, but only the one that is asked for leads on to the next step."""

    def __init__(self, device: Device) -> None:
        variant = device.session.settings.rules.variant
        super().__init__(device, Rules(variant=variant.name) if variant.by_place else Rules())
        self._at = 0  # the step whose guess is asked for
        self._scored = ""  # the guess whose pegs are on show
        self._words: tuple[str, ...] = _OPENING
        device.lights.paint([])

    @property
    def _is_over(self) -> bool:
        return self._at == len(_STEPS)

    def keys(self) -> list[Key]:
        enter = Key("enter", self._score, "Enter", live=self._check_draft)
        delete = Key("delete", self._ask_to_leave, "Leave")
        if self.draft:
            delete = Key("delete", self.delete_digit, "Del")
        elif self.message == _LEAVE:
            enter = Key("enter", Go(BACK))
        elif self._is_over:
            enter = Key("enter", Go(HOME), "To your game")
            if self.session.game.screen in ("game.welcome", "game.result"):  # there is none
                enter = Key("enter", lambda: self.device.start(Solo), "Play a real game")
        return super().keys() + [enter, delete, Key("menu", Go(HOME))]

    def _ask_to_leave(self) -> None:
        """The key may be one too many, after the last digit was deleted."""
        self.message = _LEAVE

    def _check_draft(self) -> None:
        if not (self.is_whole or self._is_over):
            raise ValueError(f"▸ First type {_STEPS[self._at].guess}, then [enter]")
        self.rules.check_guess(self.draft)

    def _score(self) -> None:
        rules, device = self.rules, self.device
        score = rules.score(int(_SECRET), int(self.draft))
        self._scored, self.draft = self.draft, ""
        self._words = (", ".join(score_words(score)) + ".",)
        if not self._is_over and self._scored == _STEPS[self._at].guess:
            step = _STEPS[self._at]
            self._words = step.by_place if score.by_place and step.by_place else step.words
            self._at += 1
        device.lights.show(score.marks, guess=self._scored)
        won = self._scored == _SECRET
        device.sounds.play(sounds.WIN if won else sounds.result(score.marks))

    def draw(self, canvas: Canvas) -> None:
        rules, guess = self.rules, self.draft or self._scored
        canvas.bar(0, "Lesson", f"{min(self._at + 1, len(_STEPS))}/{len(_STEPS)}")
        canvas.line(1, _spread(canvas, "Secret", code_text(_SECRET, rules.pegs)))
        typed = _spread(canvas, "Guess", code_text(guess, rules.pegs))
        if guess and not self.draft:
            earned = marks_for(_SECRET, guess)
            score = rules.marked(earned).marks
            canvas.line(2, _links(guess, earned))
            canvas.line(3, typed, "Score")
            canvas.line(4, _spread(canvas, "Earns", earned), score)
        else:
            canvas.line(3, typed)
        if not (self.draft and self._scored):  # the words are about the guess that has gone
            for number, line in enumerate(self._words, 5):
                canvas.line(number, line)

    def footer(self, left: str, right: str) -> tuple[str, str]:
        return left if self._is_over else f"▸ Type {_STEPS[self._at].guess} [enter]", right


def _spread(canvas: Canvas, name: str, text: str) -> bytes:
    """A name, and then letters that stand under those of the other lines."""
    columns = canvas.columns(name)
    for place, glyph in enumerate(canvas.glyphs(text)):
        columns = canvas.fit(columns, _LEFT + place * _PITCH) + glyph
    return columns


def _links(guess: str, earned: str) -> bytes:
    """A line from each digit that has earned a peg, up to its partner in the secret."""
    columns = bytearray(_LEFT + len(guess) * _PITCH)
    unpaired = [None if mark == BLACK else digit for digit, mark in zip(_SECRET, earned)]
    for place, mark in enumerate(earned):
        if mark == BLACK:
            _draw_link(columns, place, place)
        elif mark == WHITE:
            partner = unpaired.index(guess[place])
            unpaired[partner] = None
            _draw_link(columns, partner, place)
    return bytes(columns)


def _draw_link(columns: bytearray, top: int, bottom: int) -> None:
    start, across = _LEFT + 2 + top * _PITCH, (bottom - top) * _PITCH
    steps = max(abs(across), 6)
    for step in range(steps + 1):
        columns[start + across * step // steps] |= 2 << (6 * step + steps // 2) // steps


SCREEN = Lesson
