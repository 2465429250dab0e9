"""The notation of lock puzzles, as in "two digits are correct, but only one is well placed".

Each phrase becomes a sign, and the signs make statements: how many digits, and what is said of
them. This only spells those as counts. `scores` finds the scores that fit.
"""

import re
from collections.abc import Sequence

_PLACE = "(?:place|placement|position|spot|location|slot)s?"
_PLACED = "(?:placed?|positioned|located|situated)"
_IN_THE = "(?:(?:in|at|on) )?(?:(?:the|a|an|its|their) )?"
_GOOD = "(?:right|correct|good|proper)"
_BAD = "(?:wrong|incorrect|bad)"
_WELL = f"(?:well|rightly|correctly|properly|perfectly|exact|{_GOOD})"
_BADLY = f"(?:wrongly|incorrectly|badly|improperly|poorly|ill|{_BAD})"
_CODE = "(?:code|combination|answer|secret code|secret|password|passcode|solution|key|lock|pin)"
_DIGIT = "(?:digit|number|numeral|figure|color|colour|peg|letter)"

# Each phrase with its sign, in the order in which they are tried. \1 is the phrase's number.
_PHRASES = tuple(
    (re.compile(f"(?:{phrase})(?: |$)"), sign)
    for phrase, sign in (
        # What is said of some digits: X is well placed, O misplaced, r in the code, n not in it.
        (f"{_IN_THE}{_WELL} {_PLACE}|{_WELL} {_PLACED}|{_PLACED} {_WELL}(?! {_PLACE})", "X"),
        (f"(?:in|at) (?:its |their )?(?:own )?{_PLACE}|{_IN_THE}{_PLACE} (?:is|are) {_GOOD}", "X"),
        (f"{_IN_THE}(?:{_BAD}|different|another) {_PLACE}|{_BADLY} {_PLACED}", "O"),
        (
            f"{_PLACED} {_BADLY}(?! {_PLACE})|{_IN_THE}{_PLACE} (?:is|are) (?:{_BAD}|not {_GOOD})",
            "O",
        ),
        (f"mis ?{_PLACED}|out of {_PLACE}|elsewhere|somewhere else", "O"),
        (f"(?:in|part of) the {_CODE}|{_GOOD}|valid|present|appears?|match(?:es)?", "r"),
        (f"{_BAD}|invalid|absent", "n"),
        # How many: = is all that are in question, + some more, and * the rest.
        ("none|nothing|neither|0 1|not (?:1|a single|any)", "0"),
        (r"all (?:of )?(?:the |these )?(\d)", r"=\1"),
        ("both", "=2"),
        ("all|everything|(?:each|every)(?: 1)?", "="),
        (r"(?:the )?(?:other|another|remaining) (\d)", r"+\1"),
        (r"(?:the )?(\d) (?:others?|more)", r"+\1"),
        (f"(?:the )?(?:rest|others|(?:other|remaining) (?:{_DIGIT}s|ones))", "*"),
        ("(?:the )?other|another", "+1"),
        (r"(\d)", r"\1"),
        ("an?(?: single)?", "1"),
        ("not|(?:is|are)n t", "!"),
        # These show that what follows speaks of the digits that have just been counted.
        ("but|yet|though|although|however|only|just|of (?:them|which|these|those)", "|"),
        (f"{_DIGIT}s?|is|are|s|re|was|were|it|they|them|the|these|those|this|that|which|of", ""),
        ("and|there|here|you|have|has|got|with|exactly|also|too|while|completely|totally", ""),
    )
)
# "The 2", "digit 2" and "2 is" speak of one digit of the guess, where "2 are" counts.
_NAMES_A_DIGIT = re.compile(
    rf"(?:\b(?:the|this|that|an?|your|my) |(?:^|\b(?:the|and|but|only) ){_DIGIT} )\d"
    rf"(?! {_DIGIT}s| others?| \d)|[02-9] (?:is|isn|was|has|s|appears)\b"
)
_STATEMENT = re.compile(r"([=+*]?)(\d?)(r?!?[XO]r?|!?r|n|!)")
_KINDS = {"X": "X", "O": "O", "!X": "O", "!": "O", "n": "n", "!r": "n"}
_UNCLEAR = "I cannot follow that clue"

Statement = tuple[str, str, str]  # which digits, how many, and what is said of them


def spell_sentence(words: list[str], names: Sequence[str], pegs: int) -> list[str]:
    """Nothing if the words are no such clue. ValueError if they are one, but not understood."""
    text = " ".join(word for word in words if word not in "-./+")
    text = re.sub(rf"\b(out )?of (the |these )?{pegs}\b ?", "", text).strip()
    signs, unknown = _signs(text) if re.search("[a-z]{4}", text) else ("", "")
    if not re.search("[XOrn]", signs):
        return []
    if unknown:
        raise ValueError(f'I cannot tell what "{unknown[:20]}" means there')
    if digit := _NAMES_A_DIGIT.search(text):
        raise ValueError(f'"{digit[0]}" may be a count, or a digit of the guess')
    if re.fullmatch(r"([rXO]+\d){2}", signs) and not re.search(r"\b(is|are)\b", text):
        signs = re.sub(r"(\D+)(\d)", r"\2\1", signs)  # "well placed: 1, misplaced: 2"
    statements = _statements(signs)
    if statements[0][2] == "r":
        by_color = bool(re.search(rf"\d {_GOOD} colou?rs? \d", text))
        return _with_total(statements, pegs, "|" in signs.partition("r")[2], by_color)
    if wrong := re.search(rf"(?<!all )\d {_BAD}\b(?! {_PLACE}| {_PLACED}| {_DIGIT})", text):
        raise ValueError(f'"{wrong[0]}" may mean absent, or in the wrong place')
    counts = _counts(statements, None, pegs)
    # Puzzles also say "all are wrongly placed" of digits that are not in the code at all.
    is_loose = statements[0][::2] == ("=", "O") and counts == f"{pegs}O"
    return [counts, "0X"] if is_loose else [counts]


def _signs(text: str) -> tuple[str, str]:
    """The signs of all the phrases, and the longest word that belongs to none."""
    signs, unknown = "", ""
    while text:
        for phrase, sign in _PHRASES:
            if match := phrase.match(text):
                signs, text = signs + match.expand(sign), text[match.end() :]
                break
        else:
            word, _, text = text.partition(" ")
            unknown = max(unknown, word if word.isprintable() else "?", key=len)
    return signs, unknown


def _statements(signs: str) -> list[Statement]:
    is_all_but = re.search(r"=\|+\d", signs)
    # "Two digits are both correct" counts them only once.
    signs = re.sub(r"(?<=2)=2|(?<=\d)=(?!\d)", "", signs.replace("|", ""))
    found = _STATEMENT.findall(signs)
    is_whole = "".join(map("".join, found)) == signs and all(one[0] or one[1] for one in found)
    if is_all_but or not is_whole:
        raise ValueError(_UNCLEAR)
    return found


def _with_total(statements: list[Statement], pegs: int, narrows: bool, by_color: bool) -> list[str]:
    """The first statement says how many digits are in the code, and the others place them."""
    (which, number, _), *others = statements
    if which in ("+", "*"):
        raise ValueError(_UNCLEAR)
    total = int(number or pegs)
    counts = _counts(others, total, pegs)
    if (black := re.search(r"(\d)X", counts)) and int(black[1]) > total:
        raise ValueError("That has more digits well placed than correct")
    spelled = [f"{total}r{counts}"]
    # In "2 correct, 1 misplaced", as apps write it, correct may mean well placed.
    if (white := re.search(r"(\d)O", counts)) and "X" not in counts:
        is_part = others[0][0] == "=" or (narrows and int(white[1]) < total)
        spelled += [] if is_part else [f"{total}X{counts}"]
    # In "1 right color, 1 right place", many players count the whites and then the blacks.
    if by_color and black and "O" not in counts and not narrows:
        spelled.append(f"{total}O{counts}")
    return spelled


def _counts(statements: list[Statement], total: int | None, pegs: int) -> str:
    """Such as `1X2O`. `total` is how many are in the code, if the clue began with that."""
    said: dict[str, int] = {}
    for which, number, says in statements:
        kind = _KINDS.get(says) or _KINDS.get(says.replace("r", ""))
        if (
            not kind
            or kind in said
            or (kind != "n" and _is_vague(which, number, says, total, said))
        ):
            raise ValueError(_UNCLEAR)
        if (which, kind) == ("*", "n") and (said or total is not None):  # it adds nothing
            continue
        left = pegs if kind == "n" else pegs - said.get("n", 0) if total is None else total
        if which == "*":
            left -= said.get("X", 0) + said.get("O", 0)
        said[kind] = int(number) if number else left
    return "".join(f"{count}{kind}" for kind, count in said.items())


def _is_vague(which: str, number: str, says: str, total: int | None, said: dict[str, int]) -> bool:
    """Whether it places digits without showing which digits those are."""
    if total is None:  # "one is not in its place" and "the rest are misplaced" may be absent
        return says in ("!", "!X") or (which, says) == ("*", "O")
    if says == "!" and "X" not in said:  # "two are correct, and one is not"
        return True
    if which in ("+", "*"):  # "one is correct, and another is well placed"
        return "X" not in said and "O" not in said
    return "r" in says or (which == "=" and number not in ("", str(total)))
