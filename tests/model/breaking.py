"""The pages on which the player breaks a code."""

from tests.model.helps import Nudge
from tests.model.page import Page, any_code, count_text, objection
from tests.model.rules import codes_left
from tests.reference import score


class Welcome(Page):
    by_lights = True

    def press(self, key):
        if key == "D":
            self.model.menu()
        elif key == "#" or key.isdigit():
            self.model.start("solo")
            if key != "#":
                self.model.press(key)

    def texts(self):
        rules = self.model.settings.rules
        return ["Mastermind", f"Find {rules.pegs} ", f"{rules.span}, in {rules.tries} tr"]

    def moves(self, dice):
        return "##19*ACDD"


class Typing(Page):
    """A board with a draft in its first free row. A subclass gives `enter` and `other`."""

    def press(self, key):
        game = self.game
        if key.isdigit():
            self.type(key)
        elif key == "*":
            game.draft = game.draft[:-1]
        elif key == "#" and len(game.draft) < game.rules.pegs:
            self.message = f"Type {game.rules.pegs} digits"
        elif key == "#":
            self.enter(game.draft)
        elif key == "D":
            self.model.menu()
        else:
            self.other(key)

    def type(self, digit):
        game = self.game
        if not self.accepts(digit):
            return
        if len(game.draft) == game.rules.pegs:
            self.message = "Full"
        elif digit in game.draft and not game.rules.guess_repeats:
            self.message = f"No repeats: {digit} is there"
        else:
            game.draft += digit

    def cells(self):
        draft, pegs = self.game.draft, self.game.rules.pegs
        cursor = "#" if len(draft) == pegs else "◂"
        return [*self.played(), f"{len(self.game.rows) + 1} {draft:_<{pegs}} {cursor}"]

    def retyped(self, code):
        return "*" * len(self.game.draft) + code + "#"


class Play(Typing):
    by_lights = True

    def open(self):
        super().open()
        game = self.game
        self._coached = self.model.settings.coach and game.mode != "duel"
        self._recalled, self._counted = len(game.rows), self._coached and game.rows
        game.assisted |= bool(self._counted)

    def enter(self, guess):
        game, played = self.game, [row[0] for row in self.game.rows]
        if guess in played:
            self.message = f"Already played in row {played.index(guess) + 1}"
            return
        game.assisted |= self._coached
        game.rows += ((guess, *score(game.secret, guess)),)
        game.draft = ""
        if game.over:
            self.model.end_game()
        else:
            self.model.home()

    def other(self, key):
        game, witness = self.game, self.model.witness
        if key == "C":
            hint = witness.read(r"(?s)(\d{3,5}) #.*Hint ready")[1]
            game.draft, self._counted = witness.as_ever((game.rules, game.rows), hint), True
            self.model.take_help()
        elif game.rows:
            if self._recalled == len(game.rows):
                self._set_aside = game.draft
            choices = [row[0] for row in game.rows] + [self._set_aside]
            self._recalled = (self._recalled + (1 if key == "B" else -1)) % len(choices)
            game.draft = choices[self._recalled]

    def texts(self):
        return [f"Try {len(self.game.rows) + 1}/{self.game.rules.tries} {self._status()}"]

    def moves(self, dice):
        rules = self.game.rules
        guesses = [any_code(dice, rules), *dice.choices(codes_left(rules), k=9)]
        whole = [self.retyped(code) for code in [*guesses, *[self.game.secret] * 4]]
        return [*whole, dice.choice("0123456789"), dice.choice(["C", "C#", "D0"]), *"*#ABD"]

    def _status(self):
        game = self.game
        if self._counted:
            return count_text(game.left)
        if game.assisted:
            return "Assisted"
        if game.mode == "duel":
            return f"Player {game.breaker}"
        if game.mode == "challenge":
            return f"Challenge {game.number}"
        span = game.rules.span
        return f"Digits {span}" if game.rules.repeats else f"{span}, no repeats"


class Puzzle(Typing):
    def open(self):
        super().open()
        self.model.lit = 0, 0

    def enter(self, answer):
        self.message = objection(self.game.rows, answer)
        if answer == self.game.secret:
            self.game.rows += ((answer, 4, 0),)
            self.model.end_game()

    def other(self, key):
        if key == "C":
            Nudge(self.model).open()

    def texts(self):
        return [f"Puzzle {self.game.number} " + "Assisted" * self.game.assisted]

    def moves(self, dice):
        answers = [any_code(dice, self.game.rules), self.game.secret, self.game.secret]
        return [*map(self.retyped, answers), dice.choice("0123456789*#A"), "C", "D0", "D"]
