"""Codes in the player's own symbols, which `--symbols` gives."""

from firmware.console import typed
from firmware.console.notation import Notation
from firmware.engine.rules import Rules

# A color's name stands for its first letter. Where B is blue, people give these their last.
_COLORS = (
    " red green blue yellow orange purple pink white black brown gray grey violet cyan magenta"
    " teal turquoise lime silver gold "
)
_BY_LAST_LETTER = ("black", "brown")
_RESERVED = typed.SEPARATORS + "=:?*>"


class Digits(Notation):
    """The rules' own digits, with a word about `--symbols` for whoever seems to want others."""

    def digits_in(self, line: str) -> str:
        colors, text = self.rules.colors, "".join(typed.words(line))
        try:
            digits = super().digits_in(line)
        except ValueError as reason:
            if any("0" <= one <= "9" for one in text):
                raise
            example = "RGBYOPWKCM"[:colors]
            raise ValueError(f"{reason}. For colors, give --symbols, such as {example}") from None
        from_0 = "0123456789"[:colors]
        counts_from_0 = "0" in digits and not digits.strip(from_0) and colors < 10
        if counts_from_0 and len(digits) == self.rules.pegs:
            advice = "To count from 0, give --symbols " + from_0
            raise ValueError(f"Use digits {self.rules.span}, not 0. {advice}")
        return digits


class Symbols(Notation):
    """`symbols` has a character for each color."""

    def __init__(self, rules: Rules, symbols: str) -> None:
        super().__init__(rules)
        self._symbols = symbols = check_symbols(symbols)
        if len(symbols) != rules.colors:
            raise ValueError(f"There are {rules.colors} colors, and {len(symbols)} symbols")
        self._table = str.maketrans(rules.digits, symbols)
        self._any_case = len(set(symbols.lower())) == rules.colors
        self.noun = "digits" if symbols.isdigit() else "colors"
        self.choices = f"{symbols[0]} to {symbols[-1]}" if symbols in "0123456789" else symbols

    def show(self, code: int) -> str:
        return self.rules.text(code).translate(self._table)

    def digits_in(self, line: str) -> str:
        if self._symbols == self.rules.digits:
            return super().digits_in(line)
        digits = ""
        for character in self._characters(line):
            at = self._find(character)
            if at < 0:
                raise ValueError(f"Use {self.choices}, not {typed.quoted(character)}")
            digits += self.rules.digits[at]
        if len(digits) != self.rules.pegs:
            wanted = f"Type {self.rules.pegs} {self.noun}"
            raise ValueError(wanted + (digits and f", not {len(digits)}"))
        return digits

    def _characters(self, line: str) -> str:
        """The line's symbols, with the names of colors turned into theirs."""
        characters = ""
        names: dict[str, str] = {}
        for word in typed.words(line):
            name = word.lower()
            if f" {name} " in _COLORS:
                last = name in _BY_LAST_LETTER and self._find(name[-1].upper()) >= 0
                word = name[-1 if last else 0].upper()
                if self._find(word) < 0:
                    raise ValueError(f"Use {self.choices}, not {name}")
                if names.setdefault(word, name) != name:
                    raise ValueError(f"{word} cannot be both {names[word]} and {name}")
            characters += word
        return characters

    def _find(self, character: str) -> int:
        if self._any_case:
            return self._symbols.lower().find(character.lower())
        return self._symbols.find(character)


def check_symbols(symbols: str) -> str:
    """The symbols, without any spaces or commas between them, if each can be typed in a row."""
    symbols = typed.plain(symbols).replace(" ", "").replace(",", "")
    for one in symbols:
        if one in _RESERVED or one < " " or "\x7f" <= one <= "\xa0":
            raise ValueError(f"A color cannot be {typed.quoted(one)}")
        if symbols.count(one) > 1:
            raise ValueError(f"Two colors cannot both be {one}")
    return symbols
