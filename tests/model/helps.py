"""The pages behind `This game`: nudges, the codes left, notes and giving up."""

from tests.model.page import Page, Question, count_text


class Nudge(Page):
    def open(self):
        super().open()
        self.press("#")

    def press(self, key):
        if key in "#C":
            self._said = self.model.witness.read("That follows|Nothing more is certain")[0]
            if self._said == "That follows":
                self.model.take_help()
        else:
            self.model.home()
            if key.isdigit():
                self.model.press(key)

    def texts(self):
        return [self._said]

    def moves(self, dice):
        return "#C*D1"


class Codes(Page):
    def open(self):
        super().open()
        self.model.witness.read(r"\d codes? left")
        if self.game.rows:
            self.model.take_help()

    def press(self, key):
        if key == "*":
            self.back()
        else:
            self.model.home()

    def texts(self):
        left = self.game.left
        if len(left) <= 60:
            return [count_text(left), " ".join(left[:24])]
        places = enumerate(zip(*left, strict=True), 1)
        possible = [f"Place {at}: " + " ".join(sorted(set(digits))) for at, digits in places]
        return [count_text(left), " ".join(possible)]

    def moves(self, dice):
        return "*D"


class Notes(Page):
    def press(self, key):
        notes = self.game.notes
        if key == "*":
            self.back()
        elif key in "#D":
            self.model.home()
        elif self.accepts(key):
            notes[key] = {"Maybe": "No", "No": "Has", "Has": "Maybe"}[notes.get(key, "Maybe")]

    def texts(self):
        words = []
        for line in ("Maybe", "No", "Has"):
            digits = self.game.rules.digits
            words += [
                line.replace("No", "Not"),
                *(one for one in digits if self.game.notes.get(one, "Maybe") == line),
            ]
        return [" ".join(words) + " Press"]

    def moves(self, dice):
        return "0112233459#*D"


class GiveUp(Question):
    def agree(self):
        self.game.given_up = True
        self.model.end_game()

    def texts(self):
        if self.game.mode == "puzzle" and self.game.number > self.model.place:
            return ["Give up? Its secret stays hidden"]
        shown = "the secret" if self.game.secret else "a code that fits"
        cost = self.model.cost_of_losing()
        if self.game.mode == "duel":
            cost = f"Player {self.game.maker} gets {self.game.rules.tries + 1} points."
        elif self.game.mode == "puzzle":
            cost = "It will not count as solved."
        return [f"Give up? You will see {shown}. {cost} # Yes"]
