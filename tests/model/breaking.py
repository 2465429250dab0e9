"""The pages on which the player breaks a code."""

from tests.model.helps import Nudge
from tests.model.page import Page, any_code, count_pattern, objection, rules_pattern
from tests.model.rules import codes_left, level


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
        return "##19*ADD"


class Typing(Page):
    """A board with a draft in its first free row. A subclass gives `enter` and `other`."""

    def open(self):
        super().open()
        self.color_draft()

    def color_draft(self):
        if self.model.settings.colors and self.model.page is self:
            self.model.colored = self.game.draft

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
        self.color_draft()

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
            self.message = f"Already in row {played.index(guess) + 1}. * Delete"
            return
        if game.rules.variant == "hard" and objection(game, guess):
            self.message = objection(game, guess)
            return
        game.assisted |= self._coached
        if game.rules.variant == "dodge":
            game.rows += ((guess, game.rules.dodged(game.rows, guess)),)
        else:
            game.rows += ((guess, game.rules.marks(game.secret, guess)),)
        game.draft = ""
        if game.over:
            self.model.end_game()
        else:
            self.model.home()

    def other(self, key):
        game, witness = self.game, self.model.witness
        if key == "C":
            hint = witness.read(r"(?s)(\d{3,5}) #.*(Hint ready|tells most)")[1]
            game.draft, self._counted = witness.as_ever((game.rules, game.rows, "C"), hint), True
            if game.rules.variant == "hard" or len(game.rows) + 1 == game.rules.tries:
                assert hint in game.left
            self.model.take_help()
        elif game.rows:
            if self._recalled == len(game.rows):
                self._set_aside = game.draft
            choices = [row[0] for row in game.rows] + [self._set_aside]
            self._recalled = (self._recalled + (1 if key == "B" else -1)) % len(choices)
            game.draft = choices[self._recalled]

    def texts(self):
        """The last score in words, and until the first win what the order of its marks means."""
        game, texts = self.game, []
        if 0 < len(game.rows) < 6 and not game.draft:
            marks = game.rows[-1][1]
            texts += [f"{marks.count('●')} in place", f"{marks.count('○')} elsewhere"]
        has_notes = set(game.notes.values()) - {"Maybe"}
        if 0 < len(game.rows) <= 3 and not (game.draft or has_notes or self.message):
            order = "in order" if game.rules.variant == "starter" else "no order"
            usual = "Help costs 2 points" if game.mode == "duel" else "# Enter * Del"
            texts.append(usual if self.model.has_won else order)
        return texts

    def bar(self):
        game = self.game
        pattern = rf"\w+ {len(game.rows) + 1}/{game.rules.tries} "
        if game.mode == "duel":
            pattern += f"(Player |P){game.breaker} "
        if self._counted:
            pattern += count_pattern(game)
        elif game.mode in ("challenge", "shared"):
            pattern += f"((Challenge |No.){game.number} |Challenge |Chall. )?"
        return pattern + rules_pattern(game)

    def moves(self, dice):
        rules = self.game.rules
        guesses = [any_code(dice, rules), *dice.choices(codes_left(rules), k=9)]
        good = [self.game.secret] * 4 if self.game.secret else dice.choices(self.game.left, k=20)
        whole = [self.retyped(code) for code in guesses + good]
        return [*whole, dice.choice("0123456789"), dice.choice(["C", "C#", "D0"]), *"*#ABD"]


class Puzzle(Typing):
    def open(self):
        self.model.light("")
        super().open()

    def enter(self, answer):
        self.message = objection(self.game, answer)
        if answer == self.game.secret:
            self.game.rows += ((answer, "●●●●"),)
            self.model.end_game()

    def other(self, key):
        if key == "C":
            Nudge(self.model).open()

    def texts(self):
        return []

    def bar(self):
        return f"Puzzle {self.game.number} {level(self.game.number)} {rules_pattern(self.game)}"

    def moves(self, dice):
        answers = [any_code(dice, self.game.rules), self.game.secret, self.game.secret]
        return [*map(self.retyped, answers), dice.choice("0123456789*#A"), "C", "D0", "D"]
