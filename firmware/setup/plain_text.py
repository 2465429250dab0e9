"""Folds what word processors, phones and East Asian keyboards write into plain characters."""

_TWINS = (
    (" ", "\t\r\n\xa0\u2002\u2003\u2007\u2009\u202f\u3000"),
    ("-", "\u2010\u2011\u2012\u2013\u2014\u2212\u30fc"),
    (",", "\u3001"),
    (".", "\u3002"),
    ("'", "\xb4\u2018\u2019\u201a"),
    ('"', "\xab\xbb\u201c\u201d\u201e\u2033\u300c\u300d"),
    ("", "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"),  # invisible
)


def fold(text: str) -> str:
    """A character that has no plain twin stays as it is."""
    return "".join([one if " " <= one <= "~" else _twin(one) for one in text])


def _twin(character: str) -> str:
    if "\uff01" <= character <= "\uff5e":  # the full-width forms of ! to ~
        return chr(ord(character) - 0xFF01 + ord("!"))
    for twin, characters in _TWINS:
        if character in characters:
            return twin
    return character
