"""`mastermind puzzle`: the numbered puzzles, in text."""

import json
from argparse import Namespace
from typing import TYPE_CHECKING

from firmware.console import typed
from firmware.console.notation import Notation
from firmware.console.scores import score_in_words
from firmware.console.text_game import TextGame, wait_for
from firmware.engine.coach.levels import LAST_PUZZLE, level
from firmware.engine.coach.nudges import Nudge, find_nudge
from firmware.engine.coach.puzzles import Puzzle, make_puzzle
from firmware.engine.rules import Rules
from firmware.engine.search.hints import finish
from host_sim.commands.text import make_game
from host_sim.common.errors import WrongCall

if TYPE_CHECKING:
    from firmware.aliases import Dialogue


def puzzle(options: Namespace) -> None:
    number = options.number
    if not 1 <= number <= LAST_PUZZLE:
        raise WrongCall(f"the puzzles are numbered 1 to {LAST_PUZZLE}, not {number}")
    if options.json:
        print(json.dumps(_as_json(number, finish(make_puzzle(number)))))
    else:
        game = make_game(PuzzleGame, Notation(Rules()))
        game.number = number
        game.main()


class PuzzleGame(TextGame):
    """Puzzle `number` and those after it, for as long as the player wants."""

    number = 1
    _puzzle: Puzzle | None = None  # while one is unsolved

    def _games(self) -> "Dialogue[None]":
        self._say(
            f"Each puzzle has one secret: {self._code_in_words()}, which may repeat.",
            "Its rows are guesses that have been scored. Type hint, help or quit at any moment.",
        )
        while True:
            yield from self._one_game()
            if self.number == LAST_PUZZLE:
                self._say("That was the last puzzle.")
                return
            self.number += 1
            if not (yield from self._ask(f"On to puzzle {self.number}? (y/n) ", typed.yes_or_no)):
                return

    def _one_game(self) -> "Dialogue[None]":
        self._puzzle = puzzle = yield from wait_for(make_puzzle(self.number))
        self._shown: list[Nudge] = []
        self._say("", f"Puzzle {self.number} ({level(self.number)})")
        for number, (guess, score) in enumerate(puzzle.rows, 1):
            self._say(f"  Row {number}:  {self.notation.show(guess)}  {score_in_words(score)}")
        unaided = True
        while (answer := (yield from self._ask("Secret: ", self.notation.secret))) != puzzle.secret:
            self._say(self._why_not(puzzle, answer))
            unaided = False
        self._puzzle = None
        self._say("Solved, unaided!" if unaided and not self._shown else "Solved!")

    def _why_not(self, puzzle: Puzzle, answer: int) -> str:
        number, guess, got, would = self.rules.misfits(puzzle.rows, answer)[0]
        return (
            f"Not {self.notation.show(answer)}: row {number}, {self.notation.show(guess)}, "
            f"would have got {score_in_words(would)}, but it got {score_in_words(got)}."
        )

    def _help(self) -> list[str | None]:
        return [
            f"Only one code of {self._code_in_words()} gives every row its score.",
            "A black peg is a right digit in the right place.",
            "A white peg is a right digit in a wrong place.",
            "Type that code, or hint for one thing that is certain, or quit to leave.",
        ]

    def _hint(self) -> "Dialogue[None]":
        if not self._puzzle:
            self._say("There is a hint once a puzzle is under way.")
            return
        nudge = yield from wait_for(find_nudge(self.rules, self._puzzle.rows, self._shown))
        if nudge:
            self._shown.append(nudge)
            self._say(f"{nudge.text}: see {_row_numbers(nudge.rows)}.")
        else:
            self._say(f"The hints have spelled it out: {self.notation.show(self._puzzle.secret)}.")


def _as_json(number: int, puzzle: Puzzle) -> dict[str, object]:
    rules = puzzle.rules
    return {
        "number": number,
        "pegs": rules.pegs,
        "colors": rules.colors,
        "rows": [[rules.text(guess), score.black, score.white] for guess, score in puzzle.rows],
        "secret": rules.text(puzzle.secret),
    }


def _row_numbers(numbers: list[int]) -> str:
    *others, last = map(str, numbers)
    return f"rows {', '.join(others)} and {last}" if others else f"row {last}"
