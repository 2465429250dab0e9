"""The pages on which one player makes a secret for the other."""

from tests.model.page import Page, SecretEntry, any_code
from tests.model.rules import codes_left


def rounds_text(rounds):
    return {0: "no limit", 1: "1 round"}.get(rounds, f"{rounds} rounds")


class Secret(SecretEntry):
    by_lights = True

    def press(self, key):
        if key == "C" and not self.game.played:
            self.model.settings.rounds = (self.model.settings.rounds + 1) % 6
        super().press(key)

    def back(self):
        self.model.menu()

    def take(self, secret):
        self.game.secret = secret
        if not self.game.played:
            self.game.rounds = self.model.settings.rounds
        HandOver(self.model).open()

    def texts(self):
        game = self.game
        heading = "Player {} P1: {} P2: {}".format(game.maker, *game.points)
        length = f"Round {game.played // 2 + 1} of {game.rounds}" if game.rounds else "# Enter"
        if not game.played:
            length = f"Rounds: {self.model.settings.rounds or 'no limit'}"
        texts = [f"{heading} Player {game.breaker}, look away!", self.typed()]
        return texts if self.message else [*texts, length]

    def moves(self, dice):
        rules = self.game.rules
        secrets = [any_code(dice, rules), *dice.choices(codes_left(rules), k=4)]
        typed = ["*" * len(self.digits) + one + "#" for one in secrets]
        return [*typed, "C", dice.choice([*"07#*D", "D07"])]


class HandOver(Page):
    by_lights = True

    def press(self, key):
        if key == "D":
            self.model.menu()
        elif key == "#" or key.isdigit():
            self.model.home()
            if key != "#":
                self.model.press(key)

    def texts(self):
        return [f"Hand the device to Player {self.game.breaker}"]

    def moves(self, dice):
        return "###1*D"
