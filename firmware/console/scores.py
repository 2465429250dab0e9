"""Reads a score as boxed games, apps and newspapers write it. docs/commands.md lists the ways.

A line is first boiled down to marks: a digit for each number, and one of the letters below for
each word or symbol. `1 bull, two cows` and `1A2B` both become `1X2O`.
"""

from firmware.console import typed
from firmware.console.marks import read_marks
from firmware.engine.rules import Rules

_BLACK, _WHITE, _BLANK = "X", "O", "."
_EITHER = "B"  # black, but white beside an A
_PROSE = "~"  # a word such as "correct", which names neither peg

_NUMBERS = "zero one two three four five six"
_WORDS = (
    ("0", " no none nothing nil "),
    (_BLACK, " black red green bull exact hit strike dead "),
    (_WHITE, " white yellow cow misplaced near partial blow ball injured "),
    (_BLANK, " blank empty "),
    (_PROSE, " correct correctly right well number digit color colour is are but in the "),
    ("", " and peg pin you earn "),
)
_PLACES = " place placed position spot "
_WRONG = " wrong wrongly incorrect incorrectly badly not "
_SYMBOLS = (
    (_BLACK, "xrkg*●•■⬤⚫🔴🟢🟩"),
    (_WHITE, "woyc○◦◯□⚪🟡🟨"),
    (_BLANK, "._·…⬛⬜"),
    (_EITHER, "b"),
    ("A", "a"),
    ("+", "+"),
    ("-", "-"),
    ("", typed.SEPARATORS + ":=&!<>"),
)
_UNREADABLE = "Type black, then white, such as 1 2, or 0 for no pegs"


def read_score(line: str, rules: Rules) -> tuple[int, int]:
    """Gives (black, white) as the rules tell them, if they allow that score."""
    black, white = (read_marks if rules.by_place else _read_counts)(line, rules.pegs)
    rules.check_score(black, white)
    return black, white


def reading(line: str, rules: Rules, black: int, white: int) -> str:
    """Says how the line was read, and warns where others would read it otherwise."""
    words = score_in_words(rules, black, white)
    marks = "" if rules.by_place else _marks(line)
    if _EITHER in marks and not _without(marks, _EITHER + "123456"):
        return f"{words} (B is black, unless beside an A as in 0A{black}B)"
    return words


def score_in_words(rules: Rules, black: int, white: int) -> str:
    """Such as `1 black, 2 white`; or where the marks go by place, `○●·○  1 black, 2 white`."""
    blacks, whites = rules.counts(black, white)
    counted = f"{blacks} black, {whites} white"
    return f"{rules.marks(black, white)}  {counted}" if rules.by_place else counted


def _read_counts(line: str, pegs: int) -> tuple[int, int]:
    if typed.keyword(line) in ("win", "won"):
        return pegs, 0
    marks = _marks(line)
    if "A" in marks:
        marks = marks.replace("A", _BLACK).replace(_EITHER, _WHITE)
    marks = marks.replace(_EITHER, _BLACK)
    if _BLACK in marks or _WHITE in marks:  # then signs only separate, or stand for empty holes
        marks = _without(marks, "+-" + _PROSE)
    counted = any(mark.isdigit() for mark in marks)
    return _counts(marks, pegs) if counted else _one_each(marks, pegs)


def _marks(line: str) -> str:
    marks, word, wrong = "", "", False
    for one in typed.plain(line).lower().replace("(s)", "") + " ":
        if "a" <= one <= "z":
            word += one
            continue
        if _among(word, _WRONG):
            wrong = True
        elif _among(word, _PLACES):
            marks, wrong = marks + (_WHITE if wrong else _BLACK), False
        elif word:
            marks += _word(word)
        word = ""
        marks += one if "0" <= one <= "9" else _symbol(one)
    if wrong:  # "2 wrong" may be two whites or two misses
        raise ValueError(_UNREADABLE)
    return marks


def _word(word: str) -> str:
    numbers = _NUMBERS.split()
    if word in numbers:
        return str(numbers.index(word))
    for mark, words in _WORDS:
        if _among(word, words):
            return mark
    return "".join([_symbol(letter) for letter in word])


def _among(word: str, words: str) -> bool:
    return f" {word} " in words or (word.endswith("s") and f" {word[:-1]} " in words)


def _symbol(character: str) -> str:
    for mark, symbols in _SYMBOLS:
        if character in symbols:
            return mark
    raise ValueError(_UNREADABLE)


def _counts(marks: str, pegs: int) -> tuple[int, int]:
    """Numbers, each with its kind of peg before or after it; or bare, with black first."""
    marks = _without(marks, _BLANK)
    if _without(marks, _PROSE) == "0":  # "nothing is correct"
        return 0, 0
    counts = [int(mark) for mark in marks if mark.isdigit()]
    kinds = _without(marks, "0123456789").replace("+", _BLACK).replace("-", _WHITE)
    shape = "".join(["9" if mark.isdigit() else "k" for mark in marks])
    if shape in ("9k", "k9", "9k9k", "k9k9") and kinds in ("X", "O", "XO", "OX"):
        black, white = [counts[kinds.index(kind)] if kind in kinds else 0 for kind in "XO"]
        return black, white
    bare = _without(marks, "+-")
    if bare == str(pegs):
        return pegs, 0
    if len(bare) != 2 or not bare.isdigit():
        raise ValueError(_UNREADABLE)
    return counts[0], counts[1]


def _one_each(marks: str, pegs: int) -> tuple[int, int]:
    """A mark for each peg."""
    if not marks or _PROSE in marks:
        raise ValueError(_UNREADABLE)
    if marks in ("-", "-" * pegs):
        raise ValueError(f"That may be white pegs or none: type 0 {len(marks)}, or 0")
    return marks.count(_BLACK) + marks.count("+"), marks.count(_WHITE) + marks.count("-")


def _without(marks: str, unwanted: str) -> str:
    return "".join([mark for mark in marks if mark not in unwanted])
