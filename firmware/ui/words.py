"""How codes, scores and notes are written, on every screen alike."""

from firmware.engine.game import Game
from firmware.engine.rules import Rules
from firmware.engine.score import BLACK, NEITHER, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Score


def code_text(digits: str, pegs: int) -> str:
    """A code's digits, with a blank for each one still to come. Up to four have room to be wide."""
    if pegs > 4:
        return digits + "＿" * (pegs - len(digits))
    return _restyled(digits, "０") + "_" * (pegs - len(digits))


def marks_text(score: "Score") -> str:
    """A score as a row shows it. Five pegs have to be narrow."""
    marks: str = score.marks
    if len(marks) > 4:
        return marks.replace(BLACK, "•").replace(WHITE, "◦").replace(NEITHER, "∙")
    return marks


def score_words(score: "Score") -> tuple[str, str]:
    return f"{score.black} in place", f"{score.white} elsewhere"


def small_text(number: int | str) -> str:
    return _restyled(str(number), "₀")


def _restyled(digits: str, zero: str) -> str:
    """Each style's ten digits differ only in the last byte of their UTF-8."""
    first, second, last = zero.encode()
    return b"".join([bytes((first, second, last + one - 48)) for one in digits.encode()]).decode()


def time_text(seconds: int) -> str:
    return "{}:{:02}".format(*divmod(seconds, 60))


def marked(rules: Rules, marks: int) -> str:
    """The digits that have their bit in `marks`."""
    return "".join([digit for digit in rules.digits if marks >> int(digit) & 1])


def notes_text(rules: Rules, absent: int, present: int) -> str:
    if not absent and not present:
        return ""
    notes = (("Has ", marked(rules, present)), ("Not ", marked(rules, absent)))
    return "  ".join([word + ",".join(list(digits)) for word, digits in notes if digits])


def points_text(points: tuple[int, ...]) -> str:
    return "P1: {}  P2: {}".format(*points)


def match_verdict(points: tuple[int, ...]) -> tuple[str, str]:
    first, second = points
    if first == second:
        return "It is", "a draw"
    return "Player 1" if first > second else "Player 2", "wins!"


def reverse_verdict(game: Game) -> str:
    """How a game ended in which the device guessed."""
    return f"Got it in {len(game.played)}!" if game.won else "Out of tries: you win!"
