"""The pages on which the device guesses, and the player scores."""

from tests.model.endings import Review
from tests.model.page import Page, SecretEntry, count_pattern, rules_pattern
from tests.model.rules import codes_left, counted_marks


def take_back(model):
    model.game.rows = model.game.rows[:-1]
    model.game.slips -= {len(model.game.rows) + 1}
    model.game.take_backs += 1
    model.home()


class Scoring(Page):
    def open(self):
        super().open()
        game, witness = self.game, self.model.witness
        self._keyed, self._last = "", self.model.lit
        self._by_place = game.rules.variant == "starter"
        if game.over:
            witness.pause()  # a # waits until it has seen that the scores add up
        else:
            guess = witness.read(rf"\b{len(game.rows) + 1} (\d{{3,5}}) ◂")[1]
            self._guess = witness.as_ever((game.rules, game.rows), guess)
            assert len(game.left) > 1 or game.left == [guess]
            must_fit = game.rules.variant == "hard" or len(game.rows) + 1 == game.rules.tries
            assert guess in game.left or not must_fit

    def press(self, key):
        model, game = self.model, self.game
        if key == "D":
            model.menu()
        elif key == "*" and self._keyed:
            self._key_in(self._keyed[:-1])
        elif key == "*" and game.rows:
            take_back(model)
        elif game.over and key == "#":
            model.start("reverse")
        elif game.over and key == "C":
            Review(model, game, model.home).open()
        elif key == "#":
            self._enter()
        elif key in ("012" if self._by_place else "0123456789") and not game.over:
            self._key_in((self._keyed + key)[: 4 if self._by_place else 2])

    def bar(self):
        game, tries = self.game, len(self.game.rows)
        if game.over:
            return f"Got it in {tries}!" if game.won else "Out of tries: you win!"
        count = count_pattern(game) if game.rows else ""
        return f"My try {tries + 1}/{game.rules.tries} {count}{rules_pattern(game)}"

    def texts(self):
        return []

    def cells(self):
        if self.game.over:
            return self.played()
        is_drawn = self._keyed and len(self._marks()) == self.game.rules.pegs
        after = self.model.lit if is_drawn else "◂"
        return [*self.played(), f"{len(self.game.rows) + 1} {self._guess} {after}"]

    def moves(self, dice):
        if self.game.over:
            return "###*DDC1"
        rules = self.game.rules
        honest = [rules.marks(secret, self._guess) for secret in dice.choices(self.game.left, k=6)]
        if self._by_place:
            scores = [marks.translate(str.maketrans("·●○", "012")) for marks in honest]
            scores += ["0000", "".join(dice.choices("012", k=4))]
        else:
            scores = [f"{marks.count('●')}{marks.count('○')}" for marks in honest]
            scores += ["00", "".join(dice.choices("01234", k=2))]
        keyed = ["*" * len(self._keyed) + score + "#" for score in scores]
        return [*keyed, "*", "*", dice.choice("0149#AC"), dice.choice(["D", "D07"])]

    def _marks(self):
        """As keyed in so far. They are too many if the counts add up to more than the pegs."""
        if self._by_place:
            return self._keyed.translate(str.maketrans("012", "·●○")).ljust(4, "·")
        return counted_marks(*map(int, self._keyed.ljust(2, "0")), self.game.rules.pegs)

    def _key_in(self, keyed):
        self._keyed, pegs = keyed, self.game.rules.pegs
        marks = self._marks() if len(self._marks()) == pegs else "·" * pegs
        self.model.light(marks if keyed else self._last)

    def _enter(self):
        marks, most = self._marks(), self.game.rules.pegs
        if self._by_place and len(self._keyed) < most:
            self.message = "Give each digit a mark"
            return
        if len(self._keyed) < 2 and marks.count("●") < most:
            self.message = "Type how many"
            return
        self._key_in("")
        if len(marks) > most:
            self.message = f"There are only {most} pegs"
        elif (marks.count("●"), marks.count("○")) == (most - 1, 1):
            self.message = "leaves no ○"
        else:
            self.game.rows += ((self._guess, marks),)
            self.model.show_ms = 4000 * self.game.won
            self.model.home()


class NoFit(SecretEntry):
    def open(self):
        super().open()
        self.model.witness.read("No code fits")

    def back(self):
        take_back(self.model)

    def take(self, secret):
        Slips(self.model, secret).open()

    def texts(self):
        return ["No code fits", self.typed()]

    def moves(self, dice):
        secret = "*" * len(self.digits) + dice.choice(codes_left(self.game.rules)) + "#"
        return [secret, secret, "*", dice.choice("01#D")]


class Slips(Page):
    def __init__(self, model, secret):
        super().__init__(model)
        self._secret = secret
        self._unread = [
            f"Row {number}: {guess} is {self._right(guess)} You gave it {given}"
            for number, (guess, given) in enumerate(self.game.rows, 1)
            if given != self._right(guess)
        ]

    def press(self, key):
        self._unread = self._unread[3:]
        if key == "#" and self._unread:
            return
        if key == "#":
            self._correct()
        self.model.home()

    def _right(self, guess):
        return self.game.rules.marks(self._secret, guess)

    def _correct(self):
        """The rows after a win fall away, and so do those that `hard` would now forbid."""
        game = self.game
        keyed, game.rows = game.rows, ()
        for number, (guess, given) in enumerate(keyed, 1):
            if game.won or (game.rules.variant == "hard" and guess not in game.left):
                break
            game.rows += ((guess, self._right(guess)),)
            if given != self._right(guess):
                game.slips |= {number}
        game.slips = frozenset(number for number in game.slips if number <= len(game.rows))
        game.take_backs += 1

    def texts(self):
        return [f"Your secret: {self._secret}", " ".join(self._unread[:3]) + " #"]

    def moves(self, dice):
        return "####*D"
