"""The text game in which the computer guesses."""

from firmware.console import typed
from firmware.console.scores import in_letters, read_score, score_in_words
from firmware.console.text_game import TextGame, wait_for
from firmware.engine.game import Game
from firmware.engine.plural import counted
from firmware.engine.search.hints import hint, narrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Dialogue, Score

_LISTED = 10  # so few codes are named in a hint


class ReverseGame(TextGame):
    """The player keeps the secret and scores. When no code fits, it finds the wrong score."""

    def _one_game(self) -> "Dialogue[None]":
        how = self._words.how.format("." * (self.rules.pegs - 2))
        self._say(
            f"Think of {self._code_in_words()}.",
            f"Score each guess {how}. Type undo to take a score back.",
            self._words.my_rule,
        )
        self._game = game = Game(self.rules)
        self._candidates = candidates = yield from wait_for(narrow(self.rules, []))
        while True:
            if not game.over:
                # A guess shows that some code fits, so a game on the book needs no set of them.
                guess = yield from wait_for(hint(candidates, game.played, self.limited))
                if guess is not None:
                    yield from self._have_scored(game, guess)
                    continue
            elif (yield from wait_for(candidates.follow(game.played))):
                break
            yield from self._find_the_slip(game)
        if game.won:
            code = self.notation.show(game.played[-1][0])
            self._say(f"Your code is {code}. I found it on guess {len(game.played)}.")
        else:
            self._say("I am out of guesses. You win!")

    def _have_scored(self, game: Game, guess: int) -> "Dialogue[None]":
        prompt = (
            f"Guess {len(game.played) + 1}: {self.notation.show(guess)}. {self._words.question}? "
        )
        score = yield from self._ask(prompt, self._read_score)
        if score:
            game.add(guess, score)
        elif game.played:
            game.take_back()
        else:
            self._say("There is no score to take back.")

    def _find_the_slip(self, game: Game) -> "Dialogue[None]":
        self._say("No code fits those scores.")
        secret = yield from self._ask("What was your secret? ", self._read_secret)
        if secret is None:
            game.take_back()
            return
        for number, guess, given, would in self.rules.misfits(game.played, secret):
            right = f"{would.black} black and {would.white} white"
            keyed = f"{given.black} and {given.white}"
            if given.by_place:
                right, keyed = f"[{in_letters(would.marks)}]", f"[{in_letters(given.marks)}]"
            self._say(f"Row {number}: {self.notation.show(guess)} scores {right}, not {keyed}.")
        if (yield from self._ask("Correct that and go on? (y/n) ", typed.yes_or_no)):
            game.correct(secret)
        else:
            self._say("Then I take back the last score.")
            game.take_back()

    def _read_score(self, line: str) -> "Score | None":
        if _is_undo(line):
            return None
        score, understood = self._understand(line)
        self._say(f"Read as {in_letters(understood)}.")
        return score

    def _understand(self, line: str) -> "tuple[Score, str]":
        """A score, and how it was read. The laptop knows more notations."""
        score = read_score(line, self.rules)
        return score, score_in_words(score)

    def _read_secret(self, line: str) -> int | None:
        return None if _is_undo(line) else self.notation.secret(line)

    def _help(self) -> list[str | None]:
        return [
            f"I am looking for your {self._code_in_words()}. Score each of my guesses:",
            "a black peg for each right one in the right place,",
            "a white peg for each right one in a wrong place.",
            f"{self._words.example}. 0 is no pegs.",
            "Type undo to take a score back, hint for the codes left, or quit to leave.",
        ]

    def _hint(self) -> "Dialogue[None]":
        """The player needs no guess, so this tells how close the computer is."""
        assert self._game
        count = yield from wait_for(self._candidates.follow(self._game.played))
        if not count:
            self._say("One of the scores is wrong. Type your secret and I will find it, or undo.")
        elif count > _LISTED:
            self._say(f"{count} codes fit your scores.")
        else:
            codes = yield from wait_for(self._candidates.codes())
            listed = " ".join([self.notation.show(code) for code in codes])
            self._say(counted(count, "code fits", "codes fit") + " your scores: " + listed)


def _is_undo(line: str) -> bool:
    return typed.keyword(line) in ("u", "undo", "back", "*")
