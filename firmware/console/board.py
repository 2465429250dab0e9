"""The text game with a board: X for each black peg, O for each white."""

from firmware.console import typed
from firmware.console.scores import in_letters
from firmware.console.text_game import HELP, HINT, QUIT, TextGame
from firmware.engine.game import Game
from firmware.engine.plural import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Dialogue

_CLEAR = "\x1b[H\x1b[2J"
_BOLD, _RED, _DIM = "1", "1;31", "2"


class BoardGame(TextGame):
    """`in_place` redraws over the last board, and `color` tints the pegs. Both need a terminal."""

    farewell = "\nGoodbye!\n"
    usual_rules = "unique"
    in_place = color = False

    def _games(self) -> "Dialogue[None]":
        rules = self.rules
        noun, choices = self.notation.noun, self.notation.choices
        kind = f"{noun}, which may repeat," if rules.repeats else f"different {noun}"
        self._say(
            self._tint("Welcome to Mastermind!", _BOLD),
            "",
            f"I think of {rules.pegs} {kind} from {choices}.",
            "You have " + counted(rules.tries, "try", "tries") + ".",
            f"After each guess I give you, in {self._words.order}:",
            f"  {self._tint('X', _RED)}  for each right {noun[:-1]} in the right place",
            f"  {self._tint('O', _BOLD)}  for each right {noun[:-1]} in a wrong place",
            self._words.rule,
            "Type hint, help or quit at any moment.",
            "",
        )
        prompt = "Press Enter to begin. "
        while (yield from self._ask(prompt, _wants_to_play)):
            yield from self._one_game()
            prompt = "Press Enter to play again. "
        self._write(self.farewell)

    def _one_game(self) -> "Dialogue[None]":
        game = self._deal()
        self._draw(game)
        while not game.over:
            prompt = f"Guess {len(game.played) + 1} of {self.rules.tries}: "
            yield from self._take_a_turn(game, prompt)
            self._draw(game)
        if game.won:
            self._say(f"Congratulations! You found {self._secret(game)} on try {len(game.played)}.")
        else:
            self._say(f"Try again! The secret was {self._secret(game)}.")
        self._say_fewest()

    def _draw(self, game: Game) -> None:
        pegs = self.rules.pegs
        rule = "     +" + ("-" * (2 * pegs + 1) + "+") * 2
        secret = " ".join(self._secret(game) if game.over else "?" * pegs)
        lines = [_CLEAR if self.in_place else "", rule, f"     | {secret} |{' ' * (2 * pegs + 1)}|"]
        lines.append(rule)
        marks = game.marks
        for at in range(self.rules.tries):
            code = score = "." * pegs
            if at < len(game.played):
                code, score = self.notation.show(game.played[at][0]), in_letters(marks[at])
            tinted = [self._tint(one, (_RED, _BOLD, _DIM)["XO.".index(one)]) for one in score]
            lines.append(f"  {at + 1:2} | {' '.join(code)} | {' '.join(tinted)} |")
        self._say(*(lines + [rule, ""]))

    def _tint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.color else text


def _wants_to_play(line: str) -> bool:
    word = typed.keyword(line)
    if word in HINT + HELP + QUIT:
        raise ValueError("A command")  # which `_ask` then carries out
    return word not in ("n", "no")
