"""The pages on which the device guesses, and the player scores."""

from tests.model.endings import Review
from tests.model.page import Page, SecretEntry, count_text, pegs
from tests.model.rules import codes_left
from tests.reference import score


def take_back(model):
    model.game.rows = model.game.rows[:-1]
    model.game.take_backs += 1
    model.home()


class Scoring(Page):
    def open(self):
        super().open()
        game, witness = self.game, self.model.witness
        self._keyed, self._last = [], self.model.lit
        if game.over:
            witness.pause()  # a # waits until it has seen that the scores add up
        else:
            guess = witness.read(rf"\b{len(game.rows) + 1} (\d{{3,5}}) ◂")[1]
            self._guess = witness.as_ever((game.rules, game.rows), guess)
            assert len(game.left) > 1 or game.left == [guess]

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
            Review(model).open()
        elif key == "#":
            self._enter()
        elif key.isdigit() and not game.over:
            self._key_in([*self._keyed, int(key)][:2])

    def texts(self):
        game, tries = self.game, len(self.game.rows)
        if game.over:
            return [f"Got it in {tries}!" if game.won else "Out of tries"]
        count = count_text(game.left) if len(game.left) < 1000 else f"{len(game.left)} codes"
        return [f"My try {tries + 1}/{game.rules.tries} {count}"]

    def cells(self):
        if self.game.over:
            return self.played()
        after = pegs(self._guess, *self.model.lit) if self._keyed else "◂"
        return [*self.played(), f"{len(self.game.rows) + 1} {self._guess} {after}"]

    def moves(self, dice):
        if self.game.over:
            return "###*DDC1"
        honest = [score(secret, self._guess) for secret in dice.choices(self.game.left, k=6)]
        scores = [*honest, (0, 0), dice.choices(range(5), k=2)]
        keyed = ["*" * len(self._keyed) + f"{black}{white}#" for black, white in scores]
        return [*keyed, "*", "*", dice.choice("0149#AC"), dice.choice(["D", "D07"])]

    def _key_in(self, counts):
        self._keyed = counts
        fits = sum(counts) <= self.game.rules.pegs
        self.model.lit = self._last if not counts else (*counts, 0)[:2] if fits else (0, 0)

    def _enter(self):
        keyed, most = self._keyed, self.game.rules.pegs
        if len(keyed) < 2 and sum(keyed) < most:
            self.message = "Type how many"
            return
        self._key_in([])
        if sum(keyed) > most:
            self.message = f"There are only {most} pegs"
        elif keyed == [most - 1, 1]:
            self.message = "leaves no ○"
        else:
            self.game.rows += ((self._guess, *keyed, 0)[:3],)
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
            f"Row {number}: {guess} is {pegs(guess, *score(secret, guess))} "
            f"You gave it {pegs(guess, *given)}"
            for number, (guess, *given) in enumerate(self.game.rows, 1)
            if tuple(given) != score(secret, guess)
        ]

    def press(self, key):
        game = self.game
        self._unread = self._unread[3:]
        if key == "#" and self._unread:
            return
        if key == "#":
            guesses, game.rows = [row[0] for row in game.rows], ()
            for guess in guesses:
                game.rows += () if game.won else ((guess, *score(self._secret, guess)),)
            game.take_backs += 1
        self.model.home()

    def texts(self):
        return [f"Against {self._secret}", " ".join(self._unread[:3]) + " #"]

    def moves(self, dice):
        return "####*D"
