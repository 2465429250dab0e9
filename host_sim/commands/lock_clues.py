"""Reads a lock puzzle's clue, such as "two digits are correct, but only one is well placed".

Each phrase of the clue becomes a sign, and the signs make statements: how many digits, and what is
said of them. Every word must belong to a phrase, and the statements must leave exactly one score.
"""

import re
from typing import NamedTuple

from firmware.console import typed

_NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}

_PLACE = "(?:place|placement|position|spot|location|slot)s?"
_PLACED = "(?:placed?|positioned|located|situated)"
_IN_THE = "(?:(?:in|at|on) )?(?:(?:the|a|an|its|their) )?"
_GOOD = "(?:right|correct|good|proper|exact)"
_BAD = "(?:wrong|incorrect|bad)"
_WELL = f"(?:well|rightly|correctly|properly|perfectly|{_GOOD})"
_BADLY = f"(?:wrongly|incorrectly|badly|improperly|poorly|ill|{_BAD})"
_CODE = "(?:code|combination|answer|secret|secret code|password|passcode|solution|key|lock|pin)"
_DIGITS = "(?:digit|number|numeral|figure|color|colour|peg|letter)s?"

# Each phrase with its sign, in the order in which they are tried. \1 is the phrase's number.
_PHRASES = (
    # What is said of some digits: P is well placed, M misplaced, r in the code, w not in it.
    (f"{_IN_THE}{_GOOD} {_PLACE}|{_WELL} {_PLACED}|{_PLACED} {_WELL}(?! {_PLACE})", "P"),
    (f"(?:in|at) (?:its |their )?(?:own )?{_PLACE}|{_IN_THE}{_PLACE} (?:is|are) {_GOOD}", "P"),
    (f"{_IN_THE}(?:{_BAD}|different|another) {_PLACE}|{_BADLY} {_PLACED}", "M"),
    (f"{_PLACED} {_BADLY}(?! {_PLACE})|{_IN_THE}{_PLACE} (?:is|are) (?:{_BAD}|not {_GOOD})", "M"),
    (f"mis ?{_PLACED}|out of {_PLACE}|elsewhere|somewhere else", "M"),
    (f"(?:in|part of) the {_CODE}|{_GOOD}|valid|present|appears?|match(?:es)?", "r"),
    (f"{_BAD}|invalid|absent", "w"),
    # How many: = is all that are in question, + some more, and * the rest.
    ("none|nothing|neither|0 1|not (?:1|a single|any)", "0"),
    (r"all (?:of )?(?:the |these )?(\d)", r"=\1"),
    ("both", "=2"),
    ("all|everything|(?:each|every)(?: 1)?", "="),
    (r"(?:the )?(?:other|another|remaining) (\d)", r"+\1"),
    (r"(?:the )?(\d) (?:others?|more)", r"+\1"),
    (f"(?:the )?(?:rest|others|(?:other|remaining) (?:{_DIGITS}(?<=s)|ones))", "*"),
    ("(?:the )?other|another", "+1"),
    (r"(\d)", r"\1"),
    ("an?(?: single)?", "1"),
    ("not", "!"),
    # These show that what follows speaks of the digits that have just been counted.
    ("but|yet|though|although|however|only|just|of (?:them|which|these|those)", "|"),
    (f"{_DIGITS}|is|are|was|were|and|it|they|them|the|these|those|this|that|which|of", ""),
    ("there|here|you|have|has|got|with|exactly|also|too|while|completely|totally", ""),
)
_STATEMENT = re.compile(r"([=+*]?)(\d?)(r?!?[PM]r?|!?r|w|!)")
_KINDS = {"P": "black", "M": "white", "!P": "white", "!": "white", "w": "absent", "!r": "absent"}
_ADVICE = "Type black, then white, such as 1 2"
_UNCLEAR = f"I cannot follow that clue. {_ADVICE}"


class _Statement(NamedTuple):
    """Such as "both are misplaced". `which` and `says` are signs."""

    which: str
    number: int | None
    says: str


def read_lock_clue(line: str, pegs: int) -> tuple[int, int] | None:
    """None if the line is no such clue. ValueError if it is one, but not fully understood."""
    text = re.sub(rf"\b(out )?of (the |these )?{pegs}\b ?", "", plain_words(line)).strip()
    if not re.search("[a-z]", text) or re.search(r"\d\d", text):  # most cuts of many rows end here
        return None
    signs, unknown = _signs(text)
    if not re.search("[PMrw]", signs):
        return None
    if unknown:
        raise ValueError(f'I cannot tell what "{unknown[:20]}" means there. {_ADVICE}')
    statements = _statements(signs)
    # In "1 in the right place, 2 wrong", those two may be absent or in the wrong place.
    clipped = re.search(rf"(?<!all )\d {_BAD}\b(?! {_PLACE}| {_PLACED}| {_DIGITS})", text)
    if not statements:
        raise ValueError(_UNCLEAR)
    if clipped and statements[0].says != "r":
        raise ValueError(f'"{clipped[0]}" may mean absent, or in the wrong place. {_ADVICE}')
    scores = _scores(statements, pegs, narrows="|" in signs.partition("r")[2])
    if not scores:
        raise ValueError(f"No score of {pegs} pegs fits that clue. {_ADVICE}")
    if len(scores) > 1:
        one, other = (f"{black} black and {white} white" for black, white in scores[:2])
        raise ValueError(f"That may be {one}, or {other}. {_ADVICE}")
    return scores[0]


def plain_words(line: str) -> str:
    """In lower case, with numbers as digits, and with no punctuation."""
    text = re.sub("n['\u2019]t", " not", typed.plain(line).lower())
    text = re.sub(r"['\u2019](s|re)\b|\(e?s\)|[:=!]", " ", text).replace("&", " and ")
    return " ".join(str(_NUMBERS.get(word, word)) for word in typed.words(text))


def _signs(text: str) -> tuple[str, str]:
    """The signs of all the phrases, and the longest word that belongs to none."""
    signs, unknown = "", ""
    while text:
        for phrase, sign in _PHRASES:
            if match := re.match(f"(?:{phrase})(?: |$)", text):
                signs, text = signs + match.expand(sign), text[match.end() :]
                break
        else:
            word, _, text = text.partition(" ")
            unknown = max(unknown, word, key=len)
    return signs, unknown


def _statements(signs: str) -> list[_Statement]:
    """Empty unless all the signs make statements."""
    if re.search(r"=\|+\d", signs):  # "all but one"
        return []
    # "Two digits are both correct" counts them only once.
    signs = re.sub(r"(?<=2)=2|(?<=\d)=(?!\d)", "", signs.replace("|", ""))
    found = _STATEMENT.findall(signs)
    if "".join(map("".join, found)) != signs or not all(one[0] or one[1] for one in found):
        return []
    return [_Statement(which, int(n) if n else None, says) for which, n, says in found]


def _scores(statements: list[_Statement], pegs: int, narrows: bool) -> list[tuple[int, int]]:
    """Every (black, white) that the statements can mean."""
    total = None
    if statements[0].says == "r":  # so many are in the code, and the rest of the clue places them
        total, statements = _how_many(statements[0], pegs), statements[1:]
    said = _counts(statements, total, pegs)
    if said is None:
        raise ValueError(_UNCLEAR)
    if total is None and (said.get("black") or said.get("white")):
        said = {"black": 0, "white": 0} | said  # a clue names every kind of peg that it has
    every = [(black, white) for black in range(pegs + 1) for white in range(pegs + 1 - black)]
    every.remove((pegs - 1, 1))
    scores = [score for score in every if total in (None, sum(score))]
    if total is not None and "white" in said and "black" not in said:
        # In "2 correct, 1 misplaced", as apps write it, correct may mean well placed.
        is_part = statements[0].which == "=" or (narrows and said["white"] < total)
        if not is_part and (total, said["white"]) in every and said["white"]:
            scores.append((total, said["white"]))
    return [
        (black, white)
        for black, white in scores
        if said.items() <= {"black": black, "white": white, "absent": pegs - black - white}.items()
    ]


def _counts(statements: list[_Statement], total: int | None, pegs: int) -> dict[str, int] | None:
    """How many digits are said to be of each kind. None if the statements do not go together."""
    said: dict[str, int] = {}
    for statement in statements:
        kind = _KINDS.get(statement.says) or _KINDS.get(statement.says.replace("r", ""))
        if not kind or kind in said:
            return None
        if kind == "absent":
            if statement.which != "*":  # "the rest are wrong" adds nothing
                said[kind] = _how_many(statement, pegs)
        elif _is_unclear(statement, total, said):
            return None
        else:
            left = pegs - said.get("absent", 0) if total is None else total
            if statement.which == "*":
                left -= said.get("black", 0) + said.get("white", 0)
            said[kind] = _how_many(statement, left)
    return said


def _is_unclear(statement: _Statement, total: int | None, said: dict[str, int]) -> bool:
    """Whether it places digits without showing which digits those are."""
    which, number, says = statement
    if total is None:  # "the other is not" and "all are not in place" may be of absent digits
        return says == "!" or (says == "!P" and which != "")
    if says == "!" and "black" not in said:  # "two are correct, and one is not"
        return True
    if which in ("+", "*"):  # "one is correct, and another is well placed"
        return "black" not in said and "white" not in said
    return "r" in says or (which == "=" and number not in (None, total))


def _how_many(statement: _Statement, otherwise: int) -> int:
    return otherwise if statement.number is None else statement.number
