"""How a menu works, and the menus of the rules and the settings."""

from tests.model.making import rounds_text
from tests.model.page import Page
from tests.model.rules import PRESETS


class Menu(Page):
    """A subclass gives `items`: by its digit, each one's words and what choosing it does."""

    def open(self):
        super().open()
        self.at = next(iter(self.items()))

    def press(self, key):
        items = self.items()
        if key in items or key == "#":
            self.at = self.at if key == "#" else key
            items[self.at][1]()
        elif key in "AB":
            digits = list(items)
            self.at = digits[(digits.index(self.at) + (1 if key == "B" else -1)) % len(digits)]
        elif key == "*":
            self.back()
        elif key == "D":
            self.model.home()
        else:
            self.message = "Choose by number" if key == "C" else f"There is no item {key}"

    def texts(self):
        return [f"▸{self.at} {self.items()[self.at][0]}"]

    def moves(self, dice):
        return [*self.items(), "D", "D", dice.choice("0*#ABC")]


class RulesMenu(Menu):
    def items(self):
        names = ("classic", "unique", "easy", "expert", "custom", "super", "bulls")
        names += ("starter", "hard", "dodge")
        return {digit: self._item(name) for digit, name in zip("1234567890", names, strict=True)}

    def moves(self, dice):
        return [*(digit + "D" for digit in "11123467890"), "5", "5", dice.choice("*#ABD")]

    def adopt(self, rules):
        self.model.choose_rules(rules)
        game = self.model.game
        self.message = f"From the next {game.at_stake}" if game and game.at_stake else "Chosen."
        if rules.variant == "dodge" and game and game.mode in ("challenge", "duel", "reverse"):
            self.message = "From the next New game"

    def _item(self, name):
        words = name.title() + " ●" * (name == self.model.settings.rules.name)
        if name == "custom":
            return words, CustomMenu(self.model).open
        return words, lambda: self.adopt(PRESETS[name])


class CustomMenu(Menu):
    def open(self):
        self._rules = self.model.settings.rules
        super().open()

    def items(self):
        pegs, colors, tries, repeats, guess_repeats, variant = rules = self._rules
        following = {"": "starter", "starter": "hard", "hard": "dodge", "dodge": ""}[variant]
        return {
            "1": self._step(f"Pegs {pegs}", pegs=3 if pegs == 5 else pegs + 1),
            "2": self._step(f"Digits {rules.span}", colors=2 if colors == 10 else colors + 1),
            "3": self._step(f"Tries {tries} ", tries=1 if tries == 12 else tries + 1),
            "4": self._step(f"Repeats {_yes(repeats)}", repeats=not repeats),
            "5": ("Use these rules", lambda: self._playable() and self._use()),
            "6": ("Use them and play", lambda: self._playable() and self._play()),
            "7": self._step(f"Variant {variant or 'none'}", variant=following),
            "8": self._step(
                f"Repeats in guesses {_yes(repeats or guess_repeats)}",
                guess_repeats=guess_repeats if repeats else not guess_repeats,
            ),
        }

    def bar(self):
        if self._impossible():
            return "Custom rules impossible"
        name = self._sum().name
        return f"Custom rules {self._rules.variant if name == 'custom' else 'as ' + name}".strip()

    def moves(self, dice):
        return [*super().moves(dice), "2222", "3333", "7", "5D", "6"]

    def _step(self, words, **change):
        return words, lambda: setattr(self, "_rules", self._rules._replace(**change))

    def _impossible(self):
        rules = self._rules
        if rules.colors < rules.pegs and not rules.repeats:
            return f"No repeats needs {rules.pegs} digits"
        if rules.pegs == 5 and rules.colors > 8:
            return "5 pegs take up to 8 digits"
        too_big = rules.variant == "dodge" and rules.colors**rules.pegs > 1296
        return "Too big to dodge" if too_big else ""

    def _playable(self):
        self.message = self._impossible()
        return not self.message

    def _use(self):
        self.back()
        self.parent.adopt(self._sum())

    def _play(self):
        def start():
            self.model.settings.rules = self._sum()
            self.model.start("solo")

        self.model.leave_for(start)

    def _sum(self):
        rules = self._rules
        return rules._replace(guess_repeats=rules.repeats or rules.guess_repeats)


class SettingsMenu(Menu):
    def items(self):
        now = self.model.settings
        sleep = {30: "30 s", 90: "90 s", 300: "5 min", 900: "15 min"}[now.sleep_s]
        return {
            "1": self._step(f"Sound {_on(now.sound)}", "sound"),
            "2": self._step(f"Brightness {now.brightness}/5", "brightness", range(1, 6)),
            "3": self._step(f"Coach {_on(now.coach)}", "coach"),
            "4": self._step(f"Whites pulse {_on(now.pulse)}", "pulse"),
            "5": self._step(f"Sleep after {sleep}", "sleep_s", (30, 90, 300, 900)),
            "7": self._step(f"Colors {_on(now.colors)}", "colors"),
            "6": self._step(f"Match {rounds_text(now.rounds)}", "rounds", range(6)),
        }

    def moves(self, dice):
        # With the coach on, every game is assisted: so it is switched off more often than on.
        return [*super().moves(dice), "D", *["3D"] * 10 * self.model.settings.coach]

    def _step(self, words, name, values=(False, True)):
        def step():
            settings = self.model.settings
            setattr(
                settings, name, values[(values.index(getattr(settings, name)) + 1) % len(values)]
            )
            if name in ("brightness", "pulse"):
                self.model.show_ms = 2500

        return words, step


def _yes(fact):
    return "yes" if fact else "no"


def _on(fact):
    return "on" if fact else "off"
