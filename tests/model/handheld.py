"""The model's state, and what happens to it whatever page is on show."""

import re
from dataclasses import dataclass

from tests.model import breaking, endings, guessing, making
from tests.model.games import Duel, Game
from tests.model.menus import Leave, MainMenu
from tests.model.records import streaks
from tests.model.rules import PRESETS, Rules, rules_for


@dataclass
class Settings:
    rules: Rules = PRESETS["classic"]
    sound: bool = True
    brightness: int = 3
    coach: bool = False
    pulse: bool = False
    sleep_s: int = 90
    rounds: int = 0
    colors: bool = False


class Model:
    def __init__(self, witness):
        self.witness = witness
        self.settings = Settings()
        self.game = None
        self.finished = None  # the last game to end before the current one
        self.has_won = False
        self.history = []  # the games that have ended or been left, since the last reset
        self.numbers = {}  # the rules and the deal, by each game's number that has been shown
        self.place, self.unaided, self.helped_at = 1, 0, 0  # on the ladder of puzzles
        self.left_puzzles = {}  # the unfinished ones by their numbers, the latest last
        self.blind = False
        self.show_ms = 0  # how long the lights may yet flash or celebrate
        self.home()

    def press(self, key):
        self.page.message = ""
        self.page.press(key)

    def power_cut(self):
        if self.game and self.game.resumes:
            self.game.draft = ""
        else:
            self.replace_game(None)
        self.home()

    def restart(self):
        """To tidy the save. A screen that needs more than the save gives way to the game's own."""
        page = type(self.page)
        self.home()
        if page.__name__ in ("Notes", "SettingsMenu", "RulesMenu", "Records"):
            self.light("")
            page(self).open()

    @property
    def last_game(self):
        return self.game if self.game and self.game.over else self.finished

    def replace_game(self, game):
        left = self.game
        if left and left.mode == "puzzle":
            self._put_puzzle_aside(left)
        self.finished, self.game = self.last_game, game

    def light(self, marks):
        """`colored` has the digits whose colors the lights show instead, if there are any."""
        self.lit, self.colored = marks, ""

    def home(self):
        game = self.game
        self.light(game.rows[-1][1] if game and game.rows else "")
        self._home_page()(self).open()

    def menu(self):
        MainMenu(self).open()

    def offer(self, *game):
        self.leave_for(lambda: self.start(*game))

    def leave_for(self, start):
        if self.game and self.game.at_stake:
            Leave(self, start).open()
        else:
            start()

    def start(self, mode, number=0, rules=None):
        self._deal(mode, number, rules or self.settings.rules)
        self.home()

    def choose_rules(self, rules):
        self.settings.rules, game = rules, self.game
        untouched = game and not (game.rows or game.over or game.at_stake)
        if untouched and game.rules != rules_for(game.mode, rules) and game.mode != "shared":
            self._deal(game.mode, game.number, rules)

    def take_help(self):
        self.game.take_help()
        if self._on_ladder():
            self.helped_at = self.place

    def end_game(self):
        game = self.game
        self.history.append(game)
        game.secret = game.secret or game.left[0]  # a maker that dodges has to name one now
        if game.won:
            self.has_won = True
            self.show_ms = 4000
            if game.table and not game.assisted:
                game.computer = self.witness.computers_tries()
        if self._on_ladder():
            self.unaided += game.won and self.helped_at != self.place
            self.place += 1
        self.home()

    def cost_of_losing(self):
        if not self.game.table:
            return ""
        streak = streaks(self.history, self.game.table)[-1]
        return "It counts as a loss." + (f" It ends your streak of {streak}." if streak else "")

    def _on_ladder(self):
        return self.game.mode == "puzzle" and self.game.number == self.place

    def _home_page(self):
        game = self.game
        if not game:
            return breaking.Welcome
        if game.mode == "reverse":
            return guessing.Scoring if game.left else guessing.NoFit
        if game.mode == "puzzle":
            return endings.Solved if game.over else breaking.Puzzle
        if game.over:
            return endings.Points if game.mode == "duel" else endings.Result
        if game.mode == "duel" and game.stopped:
            return endings.Winner
        return making.Secret if game.mode == "duel" and not game.secret else breaking.Play

    def _deal(self, mode, number, rules):
        if self.game and self.game.at_stake == "game":
            self.history.append(self.game)
        rules = rules_for(mode, rules)
        game = (Duel if mode == "duel" else Game)(mode, rules, number)
        self.replace_game(game)
        if mode == "puzzle":
            self._read_puzzle(game)
        elif mode not in ("duel", "reverse"):
            dealt, secret = self.witness.dealt()
            game.number = dealt if mode == "solo" else number
            if rules.variant != "dodge":
                secret = str(secret).zfill(rules.pegs)
                game.secret = self.witness.as_ever((rules, game.number), secret)
                assert game.secret in game.left

    def _put_puzzle_aside(self, game):
        if not game.over and (game.assisted or set(game.notes.values()) - {"Maybe"}):
            self.left_puzzles[game.number] = game
            self.left_puzzles = dict(list(self.left_puzzles.items())[-8:])

    def _read_puzzle(self, game):
        if left := self.left_puzzles.pop(game.number, None):
            game.notes, game.assisted = left.notes, left.assisted
        game.assisted |= game.number == self.place == self.helped_at
        screen = self.witness.read(rf"Puzzle {game.number} (?s:.*)One code").string
        rows = tuple(re.findall(r"(\d{4}) ([●○·]{4})", screen))
        game.rules, game.rows = Rules(tries=len(rows) + 1), self.witness.as_ever(game.number, rows)
        assert len(game.left) == 1, f"{game.left} all fit\n{screen}"
        game.secret = game.left[0]
