"""Failures that a user is told of in one line."""


class Failure(Exception):
    """The command was right, but could not be carried out."""

    status = 1


class WrongCall(Failure):
    status = 2


def printable(text: str) -> str:
    """Without anything that a terminal would obey or hide."""
    return "".join(
        " " if one.isspace() else one for one in text if one.isprintable() or one == "\t"
    )


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
