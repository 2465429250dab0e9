"""The classic text game."""

from firmware.console.scores import in_letters
from firmware.console.text_game import TextGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Dialogue


class ClassicGame(TextGame):
    """Scores in words. Under plain rules, its output is fixed to the byte."""

    def play_mastermind(self) -> None:
        """One whole game. The end of input raises EOFError."""
        self._run(self._until_quit(self._one_game()))

    def _one_game(self) -> "Dialogue[None]":
        game = self._deal()
        self._say(self._words.rule)
        while not game.over:
            yield from self._take_a_turn(game, "Try to guess the combination: ")
            guess, score = game.played[-1]
            self._say(f"You earn {score.black} black pegs and {score.white} white pegs.")
            if score.by_place:
                self._say("  " + self.notation.show(guess), "  " + in_letters(score.marks))
        if game.won:
            self._say("You guessed my combination! Congratulations!")
        else:
            self._say(f"You are out of guesses. My combination was {self._secret(game)}.")
        self._say_fewest()


def main() -> None:
    """Classic games on standard input and output, from the unseeded dice."""
    ClassicGame().main()


if __name__ == "__main__":
    try:
        main()
    except UnicodeError:
        raise SystemExit("\nThe input is not UTF-8.") from None
