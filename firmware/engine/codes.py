"""For programs that work on codes. A code is the integer that a player types: 0123 is 123."""

from .arguments import as_number, integer
from .score import marks_for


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
    answer, guess = as_number("answer", answer, pegs), as_number("guess", guess, pegs)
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
    """Scores a guess with a mark for each of its digits, such as `○●●○`."""
    pegs = integer("Pegs", pegs) or len(str(answer))
    answer, guess = as_number("answer", answer, pegs), as_number("guess", guess, pegs)
    return marks_for(str(10**pegs + answer)[1:], str(10**pegs + guess)[1:])  # with leading zeros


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
