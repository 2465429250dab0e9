"""Reads a score in any wording that the laptop knows: the board's, and those too long for it."""

import re

from firmware.console import scores, typed
from firmware.engine.rules import Rules
from host_sim.commands.lock_clues import plain_words, read_lock_clue

# This game's other names, each with its words for black, for white and for neither. A clue keeps
# to one of them, since a miss is white beside a hit, but would be neither beside a near.
_GAMES = (
    ("fermis?|f", "picos?|p", "bagels?"),
    ("strikes?|s", "balls?|b", r"outs?|(?<=\d)o"),
    ("hits?|h", r"(?:(?<=\d )near )?miss(?:es)?|m", "(?!)"),
)
_SQUARES = "🟩🟨⬛⬜"


def read_clue(line: str, rules: Rules) -> tuple[int, int]:
    """Gives (black, white) as the rules tell them. What the board can read means the same here."""
    try:
        return scores.read_score(line, rules)
    except ValueError:
        if rules.by_place or len(line) > typed.LINE_LIMIT:  # the other wordings only count
            raise
        score = _read_other_game(line, rules.pegs) or read_lock_clue(line, rules.pegs)
        if not score:
            raise
    rules.check_score(*score)
    return score


def reading(line: str, rules: Rules, black: int, white: int) -> str:
    """Says how `read_clue` read the line, and warns where others would read it otherwise."""
    try:
        scores.read_score(line, rules)
    except ValueError:
        return scores.score_in_words(rules, black, white)
    words = scores.reading(line, rules, black, white)
    if not rules.by_place and any(square in line for square in _SQUARES):
        words += " (the squares are only counted; --preset starter reads them by place)"
    if not rules.by_place and _is_doubtful(line, rules.pegs):
        words += " (that clue may mean another score; if so, type black, then white)"
    return words


def _is_doubtful(line: str, pegs: int) -> bool:
    """The board reads "none is well placed" as no pegs, though it leaves the whites open."""
    text = plain_words(line)
    if re.search(r"\b(0|none|nothing|not)\b.* (place|position|spot)", text):
        try:
            read_lock_clue(line, pegs)
        except ValueError:
            return True
    return False


def _read_other_game(line: str, pegs: int) -> tuple[int, int] | None:
    """Such as `Fermi Pico`, `1S 2B` or `hits: 1, misses: 2`. None if it is no such line."""
    text = re.sub(r"\band\b ?", "", plain_words(line)).strip()
    for game in _GAMES:
        found = list(re.finditer(r" ?(?:({})|({})|({})|([0-9]))".format(*game), text))
        if found and "".join(one[0] for one in found) == text:
            groups = (one.groups() for one in found)
            marks = ["X" if x else "O" if o else "." if none else n for x, o, none, n in groups]
            return _tally("".join(marks), pegs)
    return None


def _tally(marks: str, pegs: int) -> tuple[int, int] | None:
    """The score in a mark for each peg, as in `XOO`; or in counts, as in `1X2O` or `X1O2`."""
    kinds, counts = re.findall(r"\D", marks), re.findall(r"\d", marks)
    if not counts:
        return (kinds.count("X"), kinds.count("O")) if len(kinds) <= pegs else None
    if not re.fullmatch(r"(\d\D)+|(\D\d)+", marks) or len(set(kinds)) < len(kinds):
        return None
    count = dict(zip(kinds, map(int, counts), strict=True))
    if "." in count and sum(count.values()) != pegs:
        return None
    return count.get("X", 0), count.get("O", 0)
