"""What the model's pages share. A page stands for one of the handheld's screens."""

from tests.reference import row_text, score


class Page:
    """A subclass gives `press(key)`, `texts()` that must be on show, and `moves(dice)`.

    Those are the runs of keys that the monkey picks from; a run given twice is twice as likely.
    """

    by_lights = False  # the model needs no OLED to follow its digits, * and #
    message = ""

    def __init__(self, model):
        self.model, self.game = model, model.game

    def open(self):
        self.parent = getattr(self.model, "page", None)
        if self.parent:
            self.parent.message = ""
        self.model.page = self

    def back(self):
        self.model.page = self.parent

    def cells(self):
        """All the rows on show, such as `1 1122 ○···`, or None if this page has no board."""

    def played(self):
        return [f"{number} {row_text(*row)}" for number, row in enumerate(self.game.rows, 1)]

    def accepts(self, digit):
        rules = self.game.rules
        if digit not in rules.digits:
            self.message = f"Use digits {rules.span}, not {digit}"
        return digit in rules.digits


class Entry(Page):
    """Digits are typed, and then entered. A subclass gives `length` and `enter`."""

    digits = ""

    def press(self, key):
        if key.isdigit() and self.accepts(key):
            self.digits = (self.digits + key)[: self.length]
        elif key == "*" and not self.digits:
            self.back()
        elif key == "*":
            self.digits = self.digits[:-1]
        elif key == "#":
            self.enter()
        elif key == "D":
            self.model.menu()

    def typed(self):
        return f"▸ {self.digits:_<{self.length}} ◂"


class SecretEntry(Entry):
    """A subclass gives `take`, for a secret that the rules allow."""

    @property
    def length(self):
        return self.game.rules.pegs

    def enter(self):
        if len(self.digits) < self.length:
            self.message = f"Type {self.length} digits"
        elif len(set(self.digits)) < self.length and not self.game.rules.repeats:
            self.message = "The secret has no repeats"
        else:
            self.take(self.digits)


class Question(Page):
    """A subclass gives `agree`."""

    def press(self, key):
        if key == "#":
            self.agree()
        elif key in "*D":
            self.back()

    def moves(self, dice):
        return "###*D1"


def any_code(dice, rules):
    return "".join(dice.choices(rules.digits, k=rules.pegs))


def pegs(guess, black, white):
    return row_text(guess, black, white).split()[1]


def count_text(codes):
    return "1 code left" if len(codes) == 1 else f"{len(codes)} codes left"


def objection(rows, code):
    for number, (guess, *got) in enumerate(rows, 1):
        if list(score(code, guess)) != got:
            return f"Row {number} {pegs(guess, *got)} would be {pegs(guess, *score(code, guess))}"
    return ""
