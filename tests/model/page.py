"""What the model's pages share. A page stands for one of the handheld's screens."""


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

    def bar(self):
        """A pattern for the whole of the top line, where its facts may come in short forms."""
        return ".*"

    def cells(self):
        """All the rows on show, such as `1 1122 ○···`, or None if this page has no board."""

    def played(self):
        return [f"{at} {guess} {marks}" for at, (guess, marks) in enumerate(self.game.rows, 1)]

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


def count_text(codes):
    return "1 code left" if len(codes) == 1 else f"{len(codes)} codes left"


def count_pattern(game):
    """A long count may be left out, for want of room."""
    count = len(game.left)
    is_long = count >= (10 if game.mode == "duel" else 1000)
    return rf"({count} codes?( left)? )" + "?" * is_long


def rules_pattern(game):
    """The end of a game's bar: the digits in play, and whether it has had help."""
    return rf"(Digits )?{game.rules.span}(, [a-z ]+)?" + " (Assisted|✚)" * game.assisted


def objection(game, code):
    number = game.rules.broken_row(game.rows, code)
    return f"Does not fit row {number}. * Delete" if number else ""
