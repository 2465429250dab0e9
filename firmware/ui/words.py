"""How codes, scores and counts are written, on every screen alike."""

from firmware.engine.codes import evaluate
from firmware.engine.game import ruled_out_by
from firmware.engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Row


def code_text(digits: str, pegs: int) -> str:
    """A code's digits, with a blank for each one still to come. Up to four have room to be wide."""
    if pegs > 4:
        return digits + "＿" * (pegs - len(digits))
    return _restyled(digits, "０") + "_" * (pegs - len(digits))


def pegs_text(black: int, white: int, pegs: int) -> str:
    in_place, elsewhere, none = ("•", "◦", "∙") if pegs > 4 else ("●", "○", "·")
    return in_place * black + elsewhere * white + none * (pegs - black - white)


def small_text(number: int | str) -> str:
    return _restyled(str(number), "₀")


def _restyled(digits: str, zero: str) -> str:
    """Each style's ten digits differ only in the last byte of their UTF-8."""
    first, second, last = zero.encode()
    return b"".join([bytes((first, second, last + one - 48)) for one in digits.encode()]).decode()


def counted(count: int, one: str, many: str = "") -> str:
    """Such as `1 try` or `2 tries`."""
    return f"{count} " + (one if count == 1 else many or one + "s")


def codes_left(count: int) -> str:
    return counted(count, "code") + " left"


def secret_words(rules: Rules) -> str:
    return f"{rules.pegs} digits" if rules.repeats else f"{rules.pegs} different digits"


def objection(rules: Rules, rows: "list[Row]", code: int) -> str:
    """Why a code cannot be the secret: a row's score, beside the one that it would have had."""
    number = ruled_out_by(rules, rows, code)
    if number:
        guess, black, white = rows[number - 1]
        would = evaluate(code, guess, rules.pegs)
        got, wanted = [pegs_text(one[0], one[1], rules.pegs) for one in ((black, white), would)]
        return f"Row {number} {got} would be {wanted}"
    if not rules.repeats and len(set(rules.text(code))) < rules.pegs:
        return "The secret has no repeats"
    return ""


def marked(rules: Rules, marks: int) -> str:
    """The digits that have their bit in `marks`."""
    return "".join([digit for digit in rules.digits if marks >> int(digit) & 1])


def notes_text(rules: Rules, absent: int, present: int) -> str:
    if not absent and not present:
        return ""
    notes = (("Has ", marked(rules, present)), ("No ", marked(rules, absent)))
    return "  ".join([word + digits for word, digits in notes if digits])


def points_text(points: tuple[int, ...]) -> str:
    return "P1: {}  P2: {}".format(*points)


def rounds_text(rounds: int) -> str:
    return counted(rounds, "round") if rounds else "no end"
