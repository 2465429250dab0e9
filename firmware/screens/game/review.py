"""Grades a finished game: a summary, and then row by row."""

from firmware.engine.coach.grades import grade_row
from firmware.engine.game import Game
from firmware.engine.plural import counted
from firmware.engine.search.hints import narrow
from firmware.state.modes.reverse import Reverse
from firmware.state.saved_game import SavedGame
from firmware.ui.canvas import Canvas
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go, Visit
from firmware.ui.review_words import luck_lines, skill_lines, summary
from firmware.ui.screen import DIGITS, Key, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Work
    from firmware.engine.coach.grades import Grade


class Review(Screen):
    """Page 0 is the summary, and page n is row n. `then` names the screen to go back to."""

    def __init__(self, device: Device, game: SavedGame, then: str) -> None:
        super().__init__(device)
        self._game, self._then = game, then
        self._grades: dict[int, Grade] = {}
        self._open(0)

    def keys(self) -> list[Key]:
        page, count = self._page, len(self._game.played)
        keys = [
            Key("up", lambda: self._open(page - 1), "Earlier" if page else ""),
            Key(
                "enter",
                Go(self._then) if page == count else self._later,
                "Later" if page else "Rows",
            ),
        ]
        if self._game.secret is not None:
            keys.append(Key("0", self._my_game, "" if page else "How I play"))
        return keys + [
            Key(DIGITS[page : page + 1], None),
            Key(DIGITS[: count + 1], lambda digit: self._open(int(digit))),
            Key("down hint", self._later),
            Key("delete", Go(self._then), "Back"),
            Key("menu", Go(HOME)),
        ]

    def draw(self, canvas: Canvas) -> None:
        game, page = self._game, self._page
        if page:
            guess, score = game.played[page - 1]
            canvas.bar(
                0, f"Row {page}/{len(game.played)}", game.rules.text(guess) + " " + score.marks
            )
        else:
            canvas.bar(0, "Review", _heading(game))
        for number, line in enumerate(self._row_lines() if page else self._summary_lines(), 1):
            canvas.line(number, line)

    def _later(self) -> None:
        self._open(self._page + 1)

    def _my_game(self) -> Go:
        # Grading goes on afterwards, but both at once would take too much memory.
        self.work = self.work and self._grade()
        return Visit("game.my_game", self._game)

    def _summary_lines(self) -> list[str]:
        count = len(self._game.played)
        if len(self._grades) < count:
            return ["", "", f"Grading row {len(self._grades) + 1} of {count}"]
        grades = [self._grades[number] for number in range(1, count + 1)]
        return summary(self._game, grades)

    def _row_lines(self) -> list[str]:
        game, grade = self._game, self._grades.get(self._page)
        if not grade:
            return [self._verdict, "", self.thinking()]
        skill = skill_lines(game, self._page - 1, grade)
        return [self._verdict] + skill + luck_lines(game, grade)

    def _open(self, page: int) -> None:
        game = self._game
        self._page = page = page % (len(game.played) + 1)
        self._verdict = _verdict(game, page) if page else ""
        self.device.lights.show(game.played[page - 1][1].marks, is_news=page > 0)
        if page not in self._grades:
            self.progress, self.work = 0, self._grade()

    def _grade(self) -> "Work[Go | None]":
        """The row on show comes first."""
        rows = self._game.played
        candidates = yield from narrow(self._game.rules, [])
        for number in [self._page] + list(range(1, len(rows) + 1)):
            if number and number not in self._grades:
                try:
                    self._grades[number] = yield from grade_row(candidates, rows, number)
                except ValueError:  # no code fits, which the game's own screen goes into
                    return Go(HOME)
                self.changed = True
        return None


def _heading(game: SavedGame) -> str:
    if game.given_up:
        return "You gave up"
    who = "I " if isinstance(game, Reverse) else "You "
    return who + ("won in " if game.won else "lost in ") + counted(len(game.played), "try", "tries")


def _verdict(game: Game, number: int) -> str:
    """Whether the guess in that row could be the secret. This takes no thinking."""
    rules, (guess, score) = game.rules, game.played[number - 1]
    if score.black == rules.pegs:
        return "This was the secret."
    for misfit in rules.misfits(game.played[: number - 1], guess):
        return f"Row {misfit.number} had ruled it out."
    if not rules.repeats and len(set(rules.text(guess))) < rules.pegs:
        return "With a repeat it could not win."
    return "It fit the earlier rows." if number > 1 else "This was the first guess."


SCREEN = Review
