"""Reads a score. Every notation is tried, and those that fit must agree.

A notation spells a line in signs: digits, X for black, O for white, `n` for neither, `r` for either
peg, and a dot for a blank. `1 bull, two cows` and `1A2B` are both `1X2O`.
"""

from firmware.console import typed
from firmware.engine.rules import Rules
from firmware.engine.score import BLACK, NEITHER, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from firmware.aliases import Score

    # How it spells the words, the forms that it allows, and its names for black, white and neither.
    Row = tuple[Callable[[list[str], "Sequence[str]", int], list[str]], int, Sequence[str]]

# The forms of a score: `1X 2O`, a mark for each peg as in `XOO`, or for each place as in `XO.O`.
COUNTS, MARKS, PLACES = 1, 2, 4
ANY_FORM = COUNTS + MARKS + PLACES

_MARKS = {"X": BLACK, "O": WHITE}
_UNSPOKEN = ",;:=&!|<>'\"`()[]{}"


def spell_numbers(words: list[str], names: "Sequence[str]", pegs: int) -> list[str]:
    """Black and then white, or one of the `names` for a win or for no pegs."""
    text = "".join(words).replace("and", "").rstrip(".")
    if text == str(pegs) or text in names[0].split():
        return [f"{pegs}X"]
    if text in names[2].split():
        return ["0r"]
    text = text.lstrip("/" if "+" in text else "/-")  # which may have set it off from its guess
    if len(text) < 2 or (text[0] + text[-1]).strip("0123456789") or text[1:-1] not in "-+./":
        return []
    fraction = [text[0] + "r"] if text[1:] == f"/{pegs}" else []
    return [f"{text[0]}X{text[-1]}O"] + fraction


def spell_names(words: "Sequence[str]", names: "Sequence[str]", pegs: int) -> list[str]:
    """Each word is a name, a digit or punctuation."""
    signs = ""
    for word in words:
        named = [sign for sign, some in zip("XOn", names) if word in some.split()]
        if named or "0" <= word <= "9":
            signs += named[0] if named else word
        elif word in "._-·":  # beside a name for neither, it is no blank
            signs += "" if names[2] else "."
        elif word not in ("and", "/"):
            return []
    return [signs]


def spell_marks(words: list[str], names: "Sequence[str]", pegs: int) -> list[str]:
    """The names are single characters, which may be run together."""
    return spell_names("".join([word for word in words if word != "and"]), names, pegs)


# The laptop adds many more.
NOTATIONS = (
    (spell_numbers, COUNTS, ("win won", "", "0 none -")),
    (spell_marks, ANY_FORM, ("x", "o", "")),
    (spell_marks, ANY_FORM, ("●", "○", "")),
    (spell_marks, ANY_FORM, ("b", "w", "")),
    (spell_marks, PLACES, ("", "", "b")),  # in Wordle, BBBB is no win
    (spell_marks, COUNTS + MARKS, ("+", "-", "")),
    (spell_names, COUNTS, ("black blacks", "white whites", "")),
)


def read_score(line: str, rules: Rules) -> "Score":
    return agreed([score for _, score in meanings(line, rules, NOTATIONS)])


def meanings(line: str, rules: Rules, notations: "Sequence[Row]") -> "list[tuple[Row, Score]]":
    """Each score that the line can mean and the rules allow, with its notation. Never empty."""
    words, found, cause = _words(line), [], ""
    by_place = rules.variant.by_place
    for row in notations:
        spell, forms, names = row
        try:
            for signs in spell(words, names, rules.pegs):
                for score in _scores(signs, forms, rules, by_place):
                    try:
                        rules.check_counts(score.black, score.white)
                        found.append((row, score))
                    except ValueError as impossible:
                        cause = f"{impossible}. "
        except ValueError as unclear:
            cause = f"{unclear}. "
    if not found:
        raise ValueError(cause + _advice(by_place, rules.pegs, "1 2, or 0 for no pegs"))
    return found


def agreed(scores: "list[Score]") -> "Score":
    """The score, if they are all the same."""
    first, last = min(scores), max(scores)
    if first != last:
        one, other = score_in_words(first), score_in_words(last)
        examples = f"{first.black} {first.white} or {last.black} {last.white}"
        advice = _advice(first.by_place, len(first.marks), examples)
        raise ValueError(f"That may mean {one}; or {other}. {advice}")
    return first


def score_in_words(score: "Score") -> str:
    """Such as `1 black, 2 white`; or where the marks go by place, `○●·○  1 black, 2 white`."""
    counted = f"{score.black} black, {score.white} white"
    return f"{score.marks}  {counted}" if score.by_place else counted


def in_letters(marks: str) -> str:
    """With X and O, which any terminal shows, and shows the same on a dark background."""
    return marks.replace(BLACK, "X").replace(WHITE, "O").replace(NEITHER, ".")


def _advice(by_place: bool, pegs: int, examples: str) -> str:
    if by_place:
        return f"Type {pegs} marks such as X{'.' * (pegs - 2)}O, in the order of the guess"
    return "Type black, then white, such as " + examples


def _words(line: str) -> list[str]:
    """Each run of letters, and each other character that says something."""
    text = typed.plain(line).lower()
    apart = [one if "a" <= one <= "z" else " " if one in _UNSPOKEN else f" {one} " for one in text]
    return "".join(apart).split()


def _scores(signs: str, forms: int, rules: Rules, by_place: bool) -> "list[Score]":
    pegs, marks = rules.pegs, signs.replace(".", "")
    counts = []
    if any(sign.isdigit() for sign in signs):
        counts = _counted(marks, pegs) if forms & COUNTS else []
    elif forms & PLACES and len(signs) == pegs:
        return [rules.marked("".join([_MARKS.get(sign, NEITHER) for sign in signs]))]
    elif forms & MARKS and marks and (signs == "n" or "n" not in signs) and not by_place:
        counts = [(marks.count("X"), marks.count("O"))]
    if by_place and counts not in ([(0, 0)], [(pegs, 0)], [(0, pegs)]):
        return []  # no other counts tell each place
    return [rules.counted(black, white) for black, white in counts]


def _counted(signs: str, pegs: int) -> list[tuple[int, int]]:
    """Each (black, white) that fits some counts. Their kinds all come after them, or all before."""
    said: dict[str, int] = {}
    for at in range(0, len(signs), 2):
        pair = signs[at : at + 2]
        count, kind = min(pair), max(pair)
        is_turned = pair[0].isdigit() != signs[0].isdigit()
        if not count.isdigit() or kind.isdigit() or kind in said or is_turned:
            return []
        said[kind] = int(count)
    # Whoever counts some pegs has counted them all. But "no blacks" leaves the whites open.
    unnamed = (0,) if (said.get("X") or said.get("O")) and "r" not in said else range(pegs + 1)
    return [
        (black, white)
        for black in ([said["X"]] if "X" in said else unnamed)
        for white in ([said["O"]] if "O" in said else unnamed)
        if said.get("r", black + white) == black + white
        and said.get("n", pegs - black - white) == pegs - black - white
    ]
