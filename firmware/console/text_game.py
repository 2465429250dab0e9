"""What the text games share.

Each is a dialogue: a generator that yields a prompt and is sent the answer. So the same game
runs from a blocking `read` on a laptop, and from the handheld's loop, which may not block.
"""

from firmware.console import typed
from firmware.console.notation import Notation
from firmware.console.variants import WORDS
from firmware.engine.dice import Dice
from firmware.engine.game import Game
from firmware.engine.rules import Rules, check_rules, preset
from firmware.engine.search.hints import fewest_guesses, hint, narrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Callable, Dialogue, T, Work

HINT, HELP, QUIT = ("hint",), ("help", "?"), ("quit", "q", "exit")


def _print(text: str) -> None:
    print(text, end="")


class _Quit(Exception):
    """Carries the player's `quit` out of whichever question it answered."""


class TextGame:
    """`read(prompt)` gives a line or raises EOFError, like `input`. `write` takes text."""

    farewell = "\n"
    usual_rules = "classic"
    limited = True  # to the search that the handheld can afford

    def __init__(
        self,
        read: "Callable[[str], str]" = input,
        write: "Callable[[str], object]" = _print,
        rules: Rules | None = None,
        dice: Dice | None = None,
    ) -> None:
        self._read, self._write = read, write
        self.rules = preset(self.usual_rules) if rules is None else check_rules(rules)
        self.dice = dice or Dice()
        self.notation = Notation(self.rules)
        self._words = WORDS[self.rules.variant.number]
        self._game: Game | None = None

    def main(self) -> None:
        """Games, for as long as the player wants."""
        try:
            self._run(self.dialogue())
        except (EOFError, KeyboardInterrupt):
            self._write(self.farewell)

    def dialogue(self) -> "Dialogue[None]":
        return self._until_quit(self._games())

    def _games(self) -> "Dialogue[None]":
        while True:
            yield from self._one_game()
            if not (yield from self._ask("Play another game? (y/n) ", typed.yes_or_no)):
                return

    def _one_game(self) -> "Dialogue[None]":
        raise NotImplementedError

    def _until_quit(self, dialogue: "Dialogue[None]") -> "Dialogue[None]":
        try:
            yield from dialogue
        except _Quit:
            self._write(self.farewell[1:])  # the player has ended the line

    def _run(self, dialogue: "Dialogue[None]") -> None:
        try:
            request = next(dialogue)
            while True:
                request = dialogue.send(self._read(request) if isinstance(request, str) else "")
        except StopIteration:
            pass

    def _deal(self) -> Game:
        self._game = Game(self.rules, self.rules.secret_from(self.dice))
        return self._game

    def _take_a_turn(self, game: Game, prompt: str) -> "Dialogue[None]":
        """Asks for a guess that can be played, and plays it."""
        guess = yield from self._ask(prompt, lambda line: self._read_guess(game, line))
        game.add(guess, (yield from wait_for(game.answer(guess))))

    def _read_guess(self, game: Game, line: str) -> int:
        guess = self.notation.guess(line)
        for number, played, got, would in self.rules.forbidding(game.played, guess):
            raise ValueError(
                f"That breaks row {number}: {self.notation.show(played)} would have got "
                + f"{would.black} black and {would.white} white, "
                + f"but it got {got.black} and {got.white}"
            )
        return guess

    def _secret(self, game: Game) -> str:
        assert game.secret is not None
        return self.notation.show(game.secret)

    def _ask(self, prompt: str, parse: "Callable[[str], T]") -> "Dialogue[T]":
        """Asks until the answer is good, and says what was wrong with each that was not."""
        while True:
            line = yield prompt
            # An answer comes before a command, as the player's symbols may spell one.
            try:
                return parse(line)
            except ValueError as reason:
                complaint = f"{reason}."
            try:
                word = typed.keyword(line)
            except ValueError:  # no text at all, as the complaint says
                word = ""
            if word in QUIT:
                raise _Quit
            if word in HELP:
                self._say(*self._help())
            elif word in HINT:
                yield from self._hint()
            else:
                self._say(complaint)

    def _help(self) -> list[str | None]:
        guesses = "" if self.rules.guess_repeats else " A guess may not repeat one either."
        return [
            f"Find my {self._code_in_words()}.{guesses}",
            "A black peg (X) is a right one in the right place.",
            "A white peg (O) is a right one in a wrong place.",
            "Type a guess, or hint for a good one, or quit to leave.",
            self._words.rule,
        ]

    def _hint(self) -> "Dialogue[None]":
        game = self._game
        if not game or game.over:
            self._say("There is a hint once a game is under way.")
        else:
            candidates = yield from wait_for(narrow(self.rules, game.played))
            count = candidates.count
            guess = yield from wait_for(hint(candidates, game.played, self.limited))
            assert guess is not None  # the secret itself always fits
            worst = yield from wait_for(candidates.worst_case(guess))
            self._say(hint_in_words(count, self.notation.show(guess), worst, candidates.unproven))

    def _say_fewest(self) -> None:
        fewest = fewest_guesses(self.rules)
        if fewest:
            self._say(f"The fewest guesses that can beat me is {fewest}.")

    def _code_in_words(self) -> str:
        kind = "" if self.rules.repeats else "different "
        return f"{self.rules.pegs} {kind}{self.notation.noun} from {self.notation.choices}"

    def _say(self, *lines: str | None) -> None:
        text = "".join([line + "\n" for line in lines if line is not None])
        if text:
            self._write(text)


def hint_in_words(count: int, guess: str, worst: int, unproven: bool) -> str:
    if count == 1:
        return f"1 code left: the secret is {guess}."
    doubt = " It may not be the best guess." if unproven else ""
    return f"{count} codes left. Play {guess}, which leaves {worst} at worst.{doubt}"


def wait_for(work: "Work[T]") -> "Dialogue[T]":
    """Passes the slices of work on, but not what is sent back."""
    try:
        while True:
            yield next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
