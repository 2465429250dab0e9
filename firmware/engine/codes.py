"""Codes and their scores. A code is the integer that a player types, so 0123 is 123."""

from collections import namedtuple

from .arguments import digits_of, integer
from .plural import counted

BLACK, WHITE, NEITHER = "●", "○", "·"

# `black` and `white` count the pegs, and `marks` is what the player sees, such as `●○··`. The
# blacks come first, unless the score is `by_place`: then each mark has the place of its digit.
Score = namedtuple("Score", "black white marks by_place")


def nth_digit(combination: int, position: int, pegs: int = 0) -> int:
    """The digit at `position`, where 1 is the leftmost.

    A leading 0 leaves no trace in an integer, so a short number counts as four digits unless
    `pegs` says otherwise.
    """
    value = _place_value(combination, position, pegs)
    return combination // value % 10


def clear_nth_digit(combination: int, position: int, pegs: int = 0) -> int:
    """The combination with the digit at `position` set to 0."""
    value = _place_value(combination, position, pegs)
    return combination - combination // value % 10 * value


def evaluate(answer: int | str, guess: int | str, pegs: int = 0) -> tuple[int, int]:
    """Scores a guess as (black, white). No digit of either code counts twice.

    An answer that begins with 0 must come as a string, or with its `pegs`.
    """
    pegs = integer("Pegs", pegs) or len(str(answer))
    answer, guess = _number("answer", answer, pegs), _number("guess", guess, pegs)
    positions = range(1, pegs + 1)
    black, unpaired = 0, []
    for position in positions:
        digit = nth_digit(answer, position, pegs)
        if digit == nth_digit(guess, position, pegs):
            # Cleared on both sides, so that this pair takes no other digit's partner.
            guess, digit = clear_nth_digit(guess, position, pegs), 0
            black += 1
        unpaired.append(digit)
    for position in positions:
        digit = nth_digit(guess, position, pegs)
        if digit in unpaired:
            unpaired.remove(digit)
    return black, pegs - black - len(unpaired)


def marks(answer: int | str, guess: int | str, pegs: int = 0) -> str:
    """Scores a guess with a mark for each of its digits, such as `○●●○`.

    Exact matches come first, and then misplaced digits from the left.
    """
    pegs = integer("Pegs", pegs) or len(str(answer))
    # The 1 in front keeps leading zeros.
    hidden = str(10**pegs + _number("answer", answer, pegs))[1:]
    played = str(10**pegs + _number("guess", guess, pegs))[1:]
    unpaired = [one for one, other in zip(hidden, played) if one != other]
    text = ""
    for one, digit in zip(hidden, played):
        if digit == one:
            text += BLACK
        elif digit in unpaired:
            unpaired.remove(digit)
            text += WHITE
        else:
            text += NEITHER
    return text


def _number(what: str, code: int | str, pegs: int) -> int:
    digits = digits_of(code)
    if not digits or digits.strip("0123456789"):
        raise ValueError(f"The {what} must be digits, not {digits[:20] or 'empty'}")
    if len(digits) > pegs or (len(digits) < pegs and isinstance(code, str)):
        raise ValueError(f"The {what} has {counted(len(digits), 'digit')}, not {pegs}")
    return int(digits)


def _place_value(combination: int, position: int, pegs: int) -> int:
    if not type(combination) is type(position) is type(pegs) is int:
        for what, number in (("Code", combination), ("Position", position), ("Pegs", pegs)):
            integer(what, number)
    if combination < 0:
        raise ValueError("A code is never negative")
    pegs = pegs or max(4, len(str(combination)))
    if not 1 <= position <= pegs:
        raise ValueError(f"A position is 1 to {pegs}, not {position}")
    value: int = 10 ** (pegs - position)
    return value
