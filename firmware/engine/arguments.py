"""Checks of what a program passes in, so that a mistake is named where it is made."""

from .plural import counted


def integer(what: str, value: object) -> int:
    """`value` as an int. It goes by the digits, so NumPy's integers pass, and 2.5 and True fail."""
    if type(value) is int:
        return value
    if isinstance(value, str) or not str(value).lstrip("-").isdigit():
        raise ValueError(f"{what}: int, not {type(value).__name__}")
    return int(str(value))


def digits_of(code: object) -> str:
    """A code that is given as an integer or as a string, as a string."""
    digits = str(code)
    if not isinstance(code, str) and not digits.lstrip("-").isdigit():
        raise ValueError(f"Use int or str, not {type(code).__name__}")
    return digits


def as_number(what: str, code: int | str, pegs: int) -> int:
    """A code that is given as an integer or as a string, as an integer."""
    digits = digits_of(code)
    if not digits or digits.strip("0123456789"):
        raise ValueError(f"The {what} must be digits, not {digits[:20] or 'empty'}")
    if len(digits) > pegs or (len(digits) < pegs and isinstance(code, str)):
        raise ValueError(f"The {what} has {counted(len(digits), 'digit')}, not {pegs}")
    return int(digits)
