"""The laptop's notations for a score, and what the clues of one call show about each other."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from firmware.console import scores, typed
from firmware.console.scores import (
    ANY_FORM,
    COUNTS,
    MARKS,
    PLACES,
    spell_marks,
    spell_names,
    spell_numbers,
)
from firmware.engine.rules import Rules
from firmware.engine.score import Score
from host_sim.commands.sentences import spell_sentence

if TYPE_CHECKING:
    from firmware.console.scores import Row

_NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_FILLERS = ("peg", "pegs", "pin", "pins", "you", "earn", "get", "got", "only", "just", "but")
_EMPTY = "blank empty gray grey"


def spell_words(words: list[str], names: Sequence[str], pegs: int) -> list[str]:
    """Like `spell_names`, with articles and plurals. A plural needs its count."""
    known = " ".join(names).split()
    plain = []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in ("a", "an") and len(following) > 2:
            plain.append("1")
        elif word not in _FILLERS:
            plain.append("0" if word == "none" else word)
    if any(word.isdigit() for word in plain):
        singular = {name + "es" if name[-1] == "s" else name + "s": name for name in known}
        plain = [singular.get(word, word) if len(word) > 3 else word for word in plain]
    return spell_names(plain, names, pegs)


_NOTATIONS: "tuple[Row, ...]" = (
    *scores.NOTATIONS,
    (spell_numbers, COUNTS, ("", "", "nothing nil 0pegs")),
    (spell_words, ANY_FORM, ("black red", "white w", "")),
    (spell_words, COUNTS | PLACES, ("black red", "white", _EMPTY)),
    (spell_words, COUNTS, ("green", "white", "")),
    (spell_marks, ANY_FORM, ("r", "w", "")),
    (spell_marks, ANY_FORM, ("k", "w", "")),
    (spell_marks, ANY_FORM, ("● • ■ ⬤", "○ ◦ □ ◯", "")),
    *((spell_marks, ANY_FORM, (black, "⚪", "")) for black in "⚫🔴🟢"),
    # As in Wordle, where an empty square may be black or white.
    (spell_words, ANY_FORM, ("green", "yellow", "")),
    (spell_words, COUNTS | PLACES, ("green", "yellow", _EMPTY)),
    (spell_words, PLACES, ("green", "yellow", "black")),
    (spell_marks, ANY_FORM, ("g", "y", "")),
    (spell_marks, PLACES, ("g", "y", "b")),
    (spell_marks, ANY_FORM, ("🟩 🟢 🟧", "🟨 🟡 🟦", "")),
    *((spell_marks, PLACES, ("🟩 🟢 🟧", "🟨 🟡 🟦", empty)) for empty in "⬛⬜⚫⚪"),
    # This game under its other names.
    (spell_words, COUNTS | MARKS, ("bull", "cow c", "")),
    (spell_marks, COUNTS | MARKS, ("b", "c", "")),
    (spell_words, COUNTS | MARKS, ("exact", "near partial close misplaced", "")),
    (spell_words, COUNTS | MARKS, ("dead", "injured", "")),
    (spell_words, COUNTS | MARKS, ("hit h", "miss m", "")),
    (spell_words, PLACES, ("hit", "", "miss")),
    (spell_words, COUNTS | MARKS, ("hit", "near", "")),
    (spell_words, ANY_FORM, ("fermi", "pico", "bagel bagels")),
    (spell_marks, COUNTS | MARKS, ("f", "p", "")),
    (spell_names, COUNTS, ("a", "b", "")),
    (spell_words, COUNTS | MARKS, ("hit h", "blow b", "")),
    (spell_words, COUNTS | MARKS, ("eat e", "bite b", "")),
    (spell_words, ANY_FORM, ("strike s", "ball b", "out o")),
    (spell_marks, MARKS, ("", "b", "")),  # `BB`, from a player of those four
    (spell_sentence, COUNTS, ("", "", "")),
)
_B_IS_WHITE = {row for row in _NOTATIONS if "b" in row[2][1].split()}


@lru_cache(maxsize=4096)  # `rows` asks about the same words for each way to cut a line
def meanings(line: str, rules: Rules) -> "list[tuple[Row, Score]]":
    """Raises ValueError if no notation fits."""
    text = re.sub(r"\(e?s\)", "", typed.plain(line).lower()).replace("…", "...")
    text = re.sub(r"(near|exact|partial)[ -](miss|match)(es)?", r"\1", text)
    text = re.sub("[a-z]+", lambda word: str(_NUMBERS.get(word[0], word[0])), text)
    return scores.meanings(text, rules, _NOTATIONS)


def read_clue(line: str, rules: Rules, shown: "Collection[Row]" = ()) -> Score:
    """Of the notations that fit, those that are `shown` come first."""
    found = meanings(line, rules)
    in_use = [score for row, score in found if row in shown]
    usual = [score for row, score in found if row not in _B_IS_WHITE]
    return scores.agreed(in_use or usual or [score for _, score in found])


def reading(line: str, rules: Rules, score: Score) -> str:
    """The score in words, with a note where the player may expect more or something else."""
    words, black = scores.score_in_words(score), score.black
    if score.by_place:
        return words
    if re.search("[🟩🟨⬛⬜]", line):
        return f"{words} (the squares are only counted; --preset starter reads them by place)"
    if black and rules.counted(0, black) in [
        other for row, other in meanings(line, rules) if row in _B_IS_WHITE
    ]:
        return f"{words} (B is black; for white, type 0 {black})"
    return words


def shown_by(lines: Iterable[str], rules: Rules) -> "set[Row]":
    """The notations of those lines that have just one meaning."""
    shown: set[Row] = set()
    for line in lines:
        found = meanings(line, rules)
        if len({score for _, score in found}) == 1:
            shown.update(row for row, _ in found)
    return shown | _B_IS_WHITE if shown & _B_IS_WHITE else shown
