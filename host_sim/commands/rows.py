"""Reads the rows given to `hint`, however the shell has cut them into words."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, cast

from firmware.console import typed
from firmware.console.notation import Notation
from firmware.engine.score import Score
from host_sim.commands.clues import meanings, read_clue, shown_by
from host_sim.commands.empty_places import EMPTY, check_row, read_guess, show_guess

_EQUALS = "="
_ADVICE = "Write a row as GUESS=BW, such as 1122=10"
_LOCK_ADVICE = "For a lock puzzle, add --pegs 3 --colors 10"
_LONGEST_SCORE, _MOST_SIGNS = 40, 12  # words, and single characters among them


class TypedRow(NamedTuple):
    """A row, and its score as it was typed. The guess is text, as it may have empty places."""

    guess: str
    score: Score
    typed: str

    @property
    def clue(self) -> tuple[int, Score]:
        """For the engine, whose sets of codes take a guess with empty places as text."""
        guess = cast(int, self.guess) if EMPTY in self.guess else int(self.guess)
        return guess, self.score


class _Cut(NamedTuple):
    """A row whose score may still have several meanings."""

    guess: str
    scores: frozenset[Score]
    typed: str
    has_dash: bool  # right after its guess, with no = between


def read_rows(arguments: Sequence[str], notation: Notation) -> list[TypedRow]:
    """Raises ValueError, naming the row, unless the arguments can be read in just one way."""
    cuts, rows = _cuts(arguments, notation), []
    shown = shown_by([cut.typed for cut in cuts], notation.rules)
    for guess, _, clue, has_dash in cuts:
        try:
            score = read_clue(clue, notation.rules, shown)
            if has_dash and _dash_matters(clue[2:], score, notation):
                raise ValueError(
                    f"the dash may be a white peg, or only set the score off. {_ADVICE}"
                )
            check_row(guess, score)
        except ValueError as error:
            raise ValueError(
                f"{_shortened([show_guess(guess, notation), clue])}: {error}"
            ) from None
        rows.append(TypedRow(guess, score, clue))
    return rows


def _dash_matters(rest: str, score: Score, notation: Notation) -> bool:
    """Whether the rest of the clue would say something else without it."""
    try:
        return score not in [one for _, one in meanings(rest, notation.rules)]
    except ValueError:
        return rest.isdigit()


def _cuts(arguments: Sequence[str], notation: Notation) -> list[_Cut]:
    each = [_Reader(argument, notation).readings() for argument in arguments]
    if all(len(readings) == 1 for readings in each):
        return [row for (rows,) in each for row in rows]
    reader = _Reader(" ".join(arguments), notation)
    readings = reader.readings()
    if len(readings) > 1:
        raise ValueError(f"those rows can be read in two ways. {_ADVICE}, in quotes if need be")
    if not readings:
        raise ValueError(reader.complaint())
    return list(readings[0])


def _shortened(words: list[str]) -> str:
    text = " ".join(words)
    return text if len(text) <= 40 else text[:37] + "..."


class _Reader:
    """Tries every way to cut a line into guesses and scores. A guess's length allows few."""

    def __init__(self, line: str, notation: Notation) -> None:
        self._notation = notation
        line = re.sub(r"[-=]>|[=:→]", f" {_EQUALS} ", typed.plain(line))
        line = re.sub(r"[,;|]|(?!(?i:\(e?s\)))(?=[(\[{])", " ", line)
        # A score may touch its guess, as in 1122XO.
        pegs = notation.rules.pegs
        touching = rf"(?<!\S)(?:[\d_?]{{{pegs}}}(?=[^\d_?])|\d{{{pegs}}}(?=[^\d\s]{{{pegs}}}))"
        line = re.sub(rf"(?<!\S)([\d_?]{{{pegs}}})-", r"\1 - ", line)
        self._words = re.sub(touching, r"\g<0> ", line).split()
        self._reached = 0  # the last word at which a row could begin
        self._from = cache(self._readings_from)

    def readings(self) -> list[tuple[_Cut, ...]]:
        return self._from(0)

    def complaint(self) -> str:
        """What is wrong with the first row that cannot be read."""
        words = self._words[self._reached :]
        if words[0] == _EQUALS:
            return f"{_shortened(words)}: {_ADVICE}"
        end = self._likely_guess_end(words)
        score = words[end + (words[end : end + 1] == [_EQUALS]) :]
        later_rows = (at for at in range(len(score)) if self._guess(score[at : at + 1]) is not None)
        score = score[: next(later_rows, len(score))]
        try:
            guess = read_guess(" ".join(words[:end]), self._notation)
            if score:
                self._row(guess, " ".join(score))
            reason = _ADVICE
        except ValueError as error:
            reason = str(error)
        if self._is_of_a_lock(words[0], score):
            reason += f". {_LOCK_ADVICE}"
        return f"{_shortened(words[:end] + score)}: {reason}"

    def _is_of_a_lock(self, guess: str, score: list[str]) -> bool:
        """Three digits that these rules refuse, with a clue in words."""
        is_refused = re.fullmatch(r"\d{3}", guess) and self._guess([guess]) is None
        is_worded = any(word.isalpha() for word in score)
        return bool(is_refused) and is_worded and self._notation.rules.colors < 10

    def _likely_guess_end(self, words: list[str]) -> int:
        pegs = self._notation.rules.pegs
        for end in range(1, pegs + 1):
            if self._guess(words[:end]) is not None:
                return end
        if _EQUALS in words[: pegs + 2] and len(words[0]) < pegs:
            return words.index(_EQUALS)
        return pegs if len(words[0]) == 1 else 1

    def _readings_from(self, start: int) -> list[tuple[_Cut, ...]]:
        """Two at most: that is already too many."""
        if start == len(self._words):
            return [()]
        if not self._is_more_of_a_clue(start):
            self._reached = max(self._reached, start)
        found = {}
        for row, end in self._rows_at(start):
            for rest in self._from(end):
                rows = (row, *rest)
                found[tuple(one[:2] for one in rows)] = rows
        return list(found.values())[:2]

    def _is_more_of_a_clue(self, at: int) -> bool:
        """If the start of a clue can be read and its end cannot, that end is no bad guess."""
        two_words = " ".join(self._words[at : at + 2])
        is_prose = re.match(r"(\d )?[^\W\d_]", two_words) and self._notation.noun == "digits"
        return bool(is_prose) and self._words[at + 1 : at + 2] != [_EQUALS]

    def _rows_at(self, start: int) -> Iterator[tuple[_Cut, int]]:
        """Each row that could begin at this word, and where it ends."""
        words, rules = self._words, self._notation.rules
        for middle in range(start + 1, min(start + 2 * rules.pegs, len(words))):
            guess = self._guess(words[start:middle])
            if guess is None:
                continue
            for end in range(middle + 1, min(middle + _LONGEST_SCORE, len(words)) + 1):
                if sum(len(word) == 1 for word in words[middle:end]) > _MOST_SIGNS:
                    break
                try:
                    row = self._row(guess, " ".join(words[middle:end]))
                except ValueError:
                    continue
                yield row, end

    def _row(self, guess: str, score: str) -> _Cut:
        found = meanings(score, self._notation.rules)
        has_dash = score.startswith("- ")
        return _Cut(guess, frozenset(one for _, one in found), score.strip("= "), has_dash)

    def _guess(self, words: list[str]) -> str | None:
        # A dash or a dot at either end belongs to a score.
        if not words or not typed.words(words[0]) or not typed.words(words[-1]):
            return None
        try:
            return read_guess(" ".join(words), self._notation)
        except ValueError:
            return None
