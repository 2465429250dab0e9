"""The main menu, and the pages that only it leads to."""

from tests.model import helps
from tests.model.choices import Menu, RulesMenu, SettingsMenu
from tests.model.endings import LastGame, Winner, verdict
from tests.model.guessing import take_back
from tests.model.page import Entry, Page, Question
from tests.model.records import PAGES, race_text, table_text


class MainMenu(Menu):
    def items(self):
        model = self.model
        return {
            "1": ("New game", lambda: model.offer("solo")),
            "2": ("Device plays", lambda: self._offer_making("reverse")),
            "3": ("Two players", lambda: self._offer_making("duel")),
            "4": ("Challenge", ChallengeNumber(model).open),
            "5": ("Rules", RulesMenu(model).open),
            "6": ("Records", Records(model).open),
            "7": ("Settings", SettingsMenu(model).open),
            "8": ("Help", None),
            "9": ("Puzzles", self._puzzles),
            "0": ("This game", ThisGameMenu(model).open),
        }

    def back(self):
        self.model.home()

    def texts(self):
        return [f"Menu Rules: {self.model.settings.rules.name} ", *super().texts()]

    def moves(self, dice):
        return [*"11223344555677990*DC", *(["A", "B", "#"] if self.items()[self.at][1] else [])]

    def _offer_making(self, mode):
        if self.model.settings.rules.variant == "dodge":
            self.message = "Dodge is for one player"
        else:
            self.model.offer(mode)

    def _puzzles(self):
        if self.game and self.game.mode == "puzzle" and not self.game.over:
            self.model.home()
        else:
            self.model.offer("puzzle", self.model.place)


class ThisGameMenu(Menu):
    def items(self):
        items = self._aids()
        if self.game and self.game.mode == "duel" and self.game.between_rounds:
            items["7"] = "End the match", EndMatch(self.model).open
        items["8"] = "Puzzle by number", PuzzleNumber(self.model).open
        items["9"] = "Last finished game", self._last_game
        order = "12345968" if "6" in items else sorted(items)
        return {digit: items[digit] for digit in order}

    def moves(self, dice):
        return [*super().moves(dice), "9"]

    def press(self, key):
        if key in "123456" and not self._aids():
            self.message = "No game is being played"
        else:
            super().press(key)

    def _aids(self):
        model, game = self.model, self.game
        if game and game.mode == "reverse":
            return {"7": ("Undo my last score", lambda: game.rows and take_back(model))}
        if not game or game.over or (game.mode == "duel" and not game.secret):
            return {}
        items = {
            "1": ("Nudge", self._nudge),
            "2": ("Codes left", helps.Codes(model).open),
            "3": ("Notes", helps.Notes(model).open),
            "4": ("Give up", helps.GiveUp(model).open),
        }
        if game.mode == "puzzle":
            return items
        return items | {
            "5": ("Hint", lambda: self._as_key("C")),
            "6": ("Recall a guess", lambda: self._as_key("A")),
        }

    def _nudge(self):
        if self.game.rows:
            helps.Nudge(self.model).open()
        else:
            self.message = "Make a guess first"

    def _last_game(self):
        if self.model.last_game:
            LastGame(self.model, self).open()
        else:
            self.message = "No game has ended yet"

    def _as_key(self, key):
        self.model.home()
        self.model.press(key)


class EndMatch(Question):
    def agree(self):
        self.game.stopped = True
        Winner(self.model).open()

    def texts(self):
        points = self.game.points
        return ["End the match? P1: {} P2: {} ".format(*points) + verdict(points)]


class Leave(Question):
    def __init__(self, model, start):
        super().__init__(model)
        self.agree = start

    def back(self):
        self.model.home()

    def texts(self):
        if self.game.at_stake == "match":
            return ["Leave this match? Its points will be lost."]
        return [f"Leave this game? {self.model.cost_of_losing() or 'It will be lost.'} # Yes"]


class NumberEntry(Entry):
    """A subclass gives some `numbers` to type."""

    def accepts(self, digit):
        return True

    def texts(self):
        return [self.typed()]

    def moves(self, dice):
        return ["*", *("*" * len(self.digits) + f"{number}#" for number in self.numbers(dice))]


class ChallengeNumber(NumberEntry):
    length = 12

    def enter(self):
        if self.digits in self.model.numbers:
            self.model.offer("shared", *self.model.numbers[self.digits])
        elif len(self.digits) <= 6:
            self.model.offer("challenge", int(self.digits))
        else:
            self.message = "mistyped"

    def numbers(self, dice):
        shown = list(self.model.numbers)[-3:]
        mistyped = [number[:5] + str(9 - int(number[5])) + number[6:] for number in shown[:1]]
        return [0, 123, dice.randrange(10**6), *shown, *mistyped]


class PuzzleNumber(NumberEntry):
    length = 5

    def enter(self):
        if 1 <= int(self.digits) <= 65535:
            self.model.offer("puzzle", int(self.digits))
        else:
            self.message = "Puzzles are 1 to 65535"

    def numbers(self, dice):
        return [dice.choice([0, 65535, 65536]), self.model.place, dice.randrange(1, 50)]


class Records(Page):
    def open(self):
        super().open()
        name = self.model.settings.rules.name
        self._at = PAGES.index(name) if name in PAGES else len(PAGES) - 1

    def press(self, key):
        if key.isdigit():
            self._at = (int(key) or 10) - 1
        elif key in "AB#":
            self._at = (self._at + (-1 if key == "A" else 1)) % len(PAGES)
        elif key == "C":
            Reset(self.model).open()
        elif key == "*":
            self.back()
        elif key == "D":
            self.model.home()

    def texts(self):
        model, page = self.model, PAGES[self._at]
        heading = f"Records {self._at + 1}/{len(PAGES)} "
        if isinstance(page, tuple):
            return [heading, " ".join(race_text(model.history, table) for table in page) + " #"]
        if page == "others":
            return [heading, "do not count"]
        if page == "puzzles":
            done = f"puzzles Done, in order {model.place - 1} Solved unaided {model.unaided} "
            return [heading + done, f"Next: puzzle {model.place} "]
        return [f"{heading}{table_text(model.history, page)} "]

    def moves(self, dice):
        return [*["1234567890BBBD"] * 6, "78*", "8D", "D", dice.choice("09AB#CC")]


class Reset(Question):
    def agree(self):
        self.model.history = []
        self.back()

    def texts(self):
        return ["Reset the records?"]
