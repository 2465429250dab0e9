"""The pages of a finished game."""

from tests.model.page import Page
from tests.model.rules import codes_left, level

_REMINDER = "See D 0 9"  # of a result that was hardly seen


def outcome(model, game):
    """What must be said of how it ended, and the words that take the rows' last line, if any."""
    tries = len(game.rows)
    if game.mode == "reverse":
        numbers = set(game.slips)
        if game.won:  # the last guess is the secret, whether or not the rows have been corrected
            numbers |= {
                number
                for number, (guess, given) in enumerate(game.rows, 1)
                if given != game.rules.marks(game.rows[-1][0], guess)
            }
        slips = ",".join(map(str, sorted(numbers)))
        rows = "rows" if len(numbers) > 1 else "row"
        title = f"Got it in {tries}!" if game.won else "Out of tries"
        return [title], slips and f"Mis-scored {rows} {slips} "
    if game.mode == "puzzle":
        texts = [f"Puzzle {game.number} {level(game.number)} " + "✚" * game.assisted]
        if game.won:
            texts.append("Assisted" if game.assisted else "Solved!")
            texts += [f"{model.unaided} unaided"] * (game.number + 1 == model.place)
        return texts + [f"It was {game.secret}"] * (not game.won and game.number <= model.place), ""
    if game.mode == "duel":
        win = f"Assisted: {tries}" if game.assisted else f"Found in {tries}"
        title = win if game.won else f"It was {game.secret}"
        earned = sum(game.points) - sum(game.before)
        return ["{} P1: {} P2: {}".format(title, *game.points), f"P{game.maker} gets {earned}"], ""
    dodged = game.rules.variant == "dodge"
    win = f"Assisted win: {tries}" if game.assisted else f"You win in {tries}!"
    loss = f"It could be {game.secret}" if dodged else f"Secret was {game.secret}"
    texts = [win, "WIN!"] if game.won else [loss, "LOSE"]
    if dodged:
        texts.append("Perfect is 5")
    elif game.computer:
        texts += [f"I'd win in {game.computer}"] + ["You beat me!"] * (tries < game.computer)
    return texts, "No." + game.shown_number


def verdict(points):
    first, second = points
    return "It is a draw" if first == second else f"Player {1 if first > second else 2} wins"


class Ending(Page):
    """A subclass gives `go_on`, for the enter key."""

    shows_all = False

    def outcome(self):
        return outcome(self.model, self.game)

    def press(self, key):
        if key == "#":
            self.go_on()
        elif key == "D":
            self.model.menu()
        elif key in "AB":
            self.shows_all = not self.shows_all and self.cells() != self.played()
        elif key == "C" and self.game.rows and self.game.mode != "puzzle":
            Review(self.model, self.game, self.after_review).open()

    def after_review(self):
        self.model.home()

    def texts(self):
        texts, footnote = self.outcome()
        return texts[:1] if self.shows_all else [*texts, footnote]

    def cells(self):
        room = 5 if self.outcome()[1] else 6
        return self.played() if self.shows_all else self.played()[-room:]

    def moves(self, dice):
        return ["#"] * 5 + ["D", "D", "D6", dice.choice("1*AC")]


class Result(Ending):
    by_lights = True

    def open(self):
        super().open()
        game = self.game
        self.model.numbers[game.shown_number] = int(game.shown_number[3:9]), game.rules

    def press(self, key):
        if key.isdigit() and self.model.blind:
            self.go_on()
            self.model.press(key)
        else:
            super().press(key)

    def go_on(self):
        self.model.start("solo")

    def moves(self, dice):
        return [*super().moves(dice), "##D09"]  # one key too many


class Points(Ending):
    by_lights = True

    def outcome(self):
        can_stop = self.game.between_rounds and not self.game.rounds
        return super().outcome()[0], "End the match" if can_stop else ""

    def go_on(self):
        if self.game.ends_match:
            Winner(self.model).open()
        else:
            self.model.replace_game(self.game.swapped())
            self.model.home()
            if self.model.witness.sees(_REMINDER):
                self.model.page.message = _REMINDER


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
        return ["Match over P1: {} P2: {} ".format(*self.game.points) + verdict(self.game.points)]

    def moves(self, dice):
        return ["#", "D", "#D09"]


class Solved(Ending):
    def open(self):
        super().open()
        if not self.game.won:
            self.model.light("")

    def go_on(self):
        self.model.start("puzzle", self.model.place)

    def texts(self):
        return [*super().texts(), f"# Puzzle {self.model.place} "]


class LastGame(Ending):
    """It only shows. Delete goes back to the `menu`, unless a review has come between."""

    def __init__(self, model, menu=None):
        super().__init__(model)
        self.game, self._menu = model.last_game, menu
        model.light(self.game.rows[-1][1] if self.game.rows else "")

    def outcome(self):
        texts, footnote = super().outcome()
        if self.game.mode == "duel" and self.game.ends_match:
            footnote = "Match over: " + verdict(self.game.points)
        return texts, footnote

    def press(self, key):
        if key == "*" and self._menu:
            self.back()
        elif key in "*#D":
            self.model.home()
        else:
            super().press(key)

    def after_review(self):
        LastGame(self.model).open()

    def texts(self):
        return [*super().texts(), "" if self.message else "Last game"]

    def moves(self, dice):
        can_review = self.game.rows and self.game.left
        return "#*D1A" + "CC" * bool(can_review)


class Review(Page):
    """Page 0 is the summary."""

    _at = 0

    def __init__(self, model, game, leave):
        super().__init__(model)
        self.game, self._leave = game, leave

    def open(self):
        super().open()
        self.model.light(self.game.rows[-1][1])

    def press(self, key):
        rows = self.game.rows
        if key == "D":
            self.model.home()
        elif key == "*" or (key == "#" and self._at == len(rows)):
            self._leave()
        else:
            if not key.isdigit():
                self._at = (self._at + (-1 if key == "A" else 1)) % (len(rows) + 1)
            elif int(key) <= len(rows):
                self._at = int(key)
            self.model.light(rows[self._at - 1][1])

    def texts(self):
        game, at, count = self.game, self._at, len(self.game.rows)
        if not at:
            if game.mode != "reverse" and not game.won and count < game.rules.tries:
                return ["Review You gave up"]
            who = "I" if game.mode == "reverse" else "You"
            return [f"Review {who} {'won in' if game.won else 'lost in'} {count} tr"]
        before, after = (len(codes_left(game.rules, game.rows[:end])) for end in (at - 1, at))
        guess, marks = game.rows[at - 1]
        broken = game.rules.broken_row(game.rows[: at - 1], guess)
        left = f"It left {after} of {before} codes."
        if game.won and at == count:
            left = f"Its chance was 1 in {before},"
        return [
            f"Row {at}/{count} {guess} {marks} " + f"Row {broken} had ruled it out" * bool(broken),
            "Only one code was possible." if before == 1 else left,
        ]

    def moves(self, dice):
        return "#ABC29*D"
