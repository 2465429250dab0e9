"""The pages of a finished game."""

from tests.model.page import Page, objection
from tests.model.rules import codes_left
from tests.reference import row_text


class Ending(Page):
    """A subclass gives `go_on`."""

    def press(self, key):
        if key == "#":
            self.go_on()
        elif key == "D":
            self.model.menu()
        elif key == "C" and self.game.rows and self.game.mode != "puzzle":
            Review(self.model).open()

    def cells(self):
        return self.played()

    def moves(self, dice):
        return ["#"] * 6 + ["D", "D", "D6", dice.choice("1*AC")]


class Result(Ending):
    by_lights = True

    def open(self):
        super().open()
        self._number = self.game.rules.game_number(self.game.number)
        self.model.numbers[self._number] = self.game.number, self.game.rules

    def press(self, key):
        if key.isdigit() and self.model.blind:
            self.go_on()
            self.model.press(key)
        else:
            super().press(key)

    def go_on(self):
        self.model.start("solo")

    def texts(self):
        game, tries = self.game, len(self.game.rows)
        win = f"Assisted win: {tries}" if game.assisted else f"You win in {tries}!"
        number = ("Review " if tries == 12 else "No.") + self._number
        texts = [win if game.won else f"Secret was {game.secret}", number]
        if game.computer:
            texts.append(f"I'd win in {game.computer}")
            texts += ["You beat me!" if tries < game.computer else "WIN!"] * (tries <= 6)
        return texts


class Points(Ending):
    by_lights = True

    def go_on(self):
        if self.game.ends_match:
            Winner(self.model).open()
        else:
            self.model.game = self.game.swapped()
            self.model.home()

    def texts(self):
        game, tries = self.game, len(self.game.rows)
        win = f"Assisted: {tries}" if game.assisted else f"Broken in {tries}"
        title = win if game.won else f"It was {game.secret}"
        earned = sum(game.points) - sum(game.before)
        cheer = [f"P{game.maker} gets {earned}"] * (game.won and tries <= 6)
        return ["{} P1: {} P2: {}".format(title, *game.points), *cheer]


class Winner(Page):
    def open(self):
        super().open()
        self.model.show_ms = 4000

    def press(self, key):
        if key == "#":
            self.model.start("duel")
        else:
            self.model.menu()

    def texts(self):
        first, second = self.game.points
        verdict = "It is a draw" if first == second else f"Player {1 if first > second else 2} wins"
        return [f"Match over P1: {first} P2: {second} {verdict}"]

    def moves(self, dice):
        return "#D"


class Solved(Ending):
    def open(self):
        super().open()
        if not self.game.won:
            self.model.lit = 0, 0

    def go_on(self):
        self.model.start("puzzle", self.model.place)

    def texts(self):
        game, model = self.game, self.model
        win = "Assisted" if game.assisted else "Solved!"
        loss = "Given up" if game.number > model.place else f"It was {game.secret}"
        status = win if game.won else loss
        count = f"so far: {model.unaided}" if game.won and game.number + 1 == model.place else ""
        return [f"Puzzle {game.number} {status}", f"{count} # Puzzle {model.place} "]


class Review(Page):
    """Page 0 is the summary."""

    _at = 0

    def press(self, key):
        rows = self.game.rows
        if key in "*D" or (key == "#" and self._at == len(rows)):
            self.model.home()
            return
        if not key.isdigit():
            self._at = (self._at + (-1 if key == "A" else 1)) % (len(rows) + 1)
        elif int(key) <= len(rows):
            self._at = int(key)
        self.model.lit = rows[self._at - 1][1:]

    def texts(self):
        game, at, count = self.game, self._at, len(self.game.rows)
        if not at:
            return [f"Review {'won in' if game.won else 'lost after'} {count} tr"]
        before, after = (len(codes_left(game.rules, game.rows[:end])) for end in (at - 1, at))
        row = game.rows[at - 1]
        return [
            f"Row {at}/{count} {row_text(*row)} {objection(game.rows[: at - 1], row[0])}",
            f"Codes left {before} ▸ {after} ",
        ]

    def moves(self, dice):
        return "#ABC29*D"
