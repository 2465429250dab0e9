"""Grades a finished game: a summary, and then row by row."""

from firmware.engine.candidates import Candidates
from firmware.engine.grades import LUCK_WORDS, SKILL_WORDS, Grade, grade_row, summarize
from firmware.ui.navigation import HOME, Go, Visit
from firmware.ui.screen import Screen
from firmware.ui.words import counted, objection, pegs_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans, Work
    from firmware.ui.canvas import Canvas
    from firmware.ui.device import Device


class Review(Screen):
    """Page 0 is the summary, and page n is row n."""

    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        self._game = game = self.session.game
        self._grades: dict[int, Grade] = {}
        self._candidates = Candidates(game.rules)
        self._open(0)

    def loans(self) -> "Loans":
        return ()

    def on_digit(self, digit: str) -> Go | None:
        if digit == "0" and self._game.secret is not None:
            # Grading goes on afterwards, but both at once would take too much memory.
            self._candidates = Candidates(self._game.rules)
            self.work = self.work and self._grade()
            return Visit("game.my_game")
        if int(digit) <= len(self._game.rows):
            self._open(int(digit))
        return None

    def on_enter(self) -> Go | None:
        if self._page == len(self._game.rows):
            return Go(HOME)
        self.on_down()
        return None

    def on_up(self) -> None:
        self._open(self._page - 1)

    def on_down(self) -> None:
        self._open(self._page + 1)

    on_hint = on_down

    def on_delete(self) -> Go:
        return Go(HOME)

    on_menu = on_delete

    def draw(self, canvas: "Canvas") -> None:
        if self._page:
            self._draw_row(canvas)
        else:
            self._draw_summary(canvas)

    def footer(self) -> tuple[str, str]:
        if self._page:
            return "[up]Earlier [enter]Later", "[delete]Back"
        return "[enter]Rows " + ("" if self._game.secret is None else "[0]My way"), "[delete]Back"

    def _draw_summary(self, canvas: "Canvas") -> None:
        game, count = self._game, len(self._game.rows)
        canvas.bar(
            0, "Review", ("won in " if game.won else "lost after ") + counted(count, "try", "tries")
        )
        if len(self._grades) < count:
            canvas.center(3, f"Grading row {len(self._grades) + 1} of {count}")
            return
        grades = [self._grades[number] for number in range(1, count + 1)]
        skill, luck = summarize(grades)
        canvas.line(1, "Skill", SKILL_WORDS[skill])
        canvas.line(2, "Luck", LUCK_WORDS[luck])
        best = [grade for grade in grades if grade.skill == len(SKILL_WORDS) - 1]
        canvas.line(3, "As good as my hint", f"{len(best)} of {count}")
        percent, number = min([(grade.percent, at) for at, grade in enumerate(grades, 1)])
        if len(best) < count:
            canvas.line(4, "Weakest guess", f"row {number}, {percent}%")
        known = [at for at, grade in enumerate(grades) if grade.before == 1]
        if known:
            canvas.line(5, f"After row {known[0]}, only the", "")
            canvas.line(6, "secret was left.")

    def _draw_row(self, canvas: "Canvas") -> None:
        game, rules, grade = self._game, self._game.rules, self._grades.get(self._page)
        guess, black, white = game.rows[self._page - 1]
        played = f"{rules.text(guess)} {pegs_text(black, white, rules.pegs)}"
        canvas.bar(0, f"Row {self._page}/{len(game.rows)}", played)
        canvas.line(1, self._verdict)
        if not grade:
            canvas.line(3, self.thinking())
            return
        canvas.line(2, "Skill: " + SKILL_WORDS[grade.skill], f"{grade.percent}%")
        canvas.line(3, "My hint", "the same" if grade.hint == guess else rules.text(grade.hint))
        canvas.line(4, "Codes left", f"{grade.before} ▸ {grade.after}")
        if grade.before == 1:
            canvas.line(5, "The secret was known")
            return
        canvas.line(5, "It usually leaves", str(grade.usual))
        forced = grade.after == 1 and black < rules.pegs
        canvas.line(6, LUCK_WORDS[grade.luck], "Only 1 left!" if forced else "")

    def _open(self, page: int) -> None:
        rows, rules = self._game.rows, self._game.rules
        self._page = page = page % (len(rows) + 1)
        guess, black, white = rows[page - 1]
        if black == rules.pegs:
            self._verdict = "This was the secret"
        else:
            self._verdict = objection(rules, rows[: page - 1], guess) or "It could have won"
        self.device.lights.show(rules.marks(black, white))
        if page not in self._grades:
            self.progress, self.work = 0, self._grade()

    def _grade(self) -> "Work[Go | None]":
        """The row on show comes first."""
        rows = self._game.rows
        for number in [self._page] + list(range(1, len(rows) + 1)):
            if number and number not in self._grades:
                try:
                    self._grades[number] = yield from grade_row(self._candidates, rows, number)
                except ValueError:  # no code fits, which the game's own screen goes into
                    return Go(HOME)
                self.changed = True
        return None
