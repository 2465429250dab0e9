"""Reads what people type. Bad input raises ValueError, which never quotes a control character."""

from firmware.setup.plain_text import fold

LINE_LIMIT = 1000
UNDECODED = "\ufffd"  # stands for bytes that are not UTF-8
SEPARATORS = " ,-./;|'\"`()[]{}"


def plain(line: str) -> str:
    """The line in plain characters, if it can be read at all."""
    if len(line) > LINE_LIMIT:
        raise ValueError("That line is over 1,000 characters long")
    if UNDECODED in line:
        raise ValueError("That line is not UTF-8")
    return fold(line)


def words(line: str) -> list[str]:
    """The pieces between the separators."""
    spaced = "".join([" " if one in SEPARATORS else one for one in plain(line)])
    return [word for word in spaced.split(" ") if word]


def keyword(line: str) -> str:
    """A one-word answer, in lower case."""
    return "".join(words(line)).lower().rstrip("!")


def quoted(character: str) -> str:
    """For a message: the character itself, if it is safe to show."""
    return character if " " < character <= "~" else "that character"


def digits(line: str) -> str:
    text = "".join(words(line))
    for one in text:
        if not "0" <= one <= "9":
            raise ValueError(f"Use digits only, not {quoted(one)}")
    return text


def yes_or_no(line: str) -> bool:
    answer = keyword(line)
    if answer not in ("y", "yes", "n", "no"):
        raise ValueError("Please answer y or n")
    return answer[0] == "y"
