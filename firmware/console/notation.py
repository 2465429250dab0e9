"""How the player writes a code."""

from firmware.console import typed
from firmware.engine.rules import Rules


class Notation:
    """In the digits of the rules. On the laptop, a subclass takes the player's own symbols."""

    noun = "digits"

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.choices = f"{rules.digits[0]} to {rules.digits[-1]}"

    def show(self, code: int) -> str:
        return self.rules.text(code)

    def guess(self, line: str) -> int:
        return self.rules.check_guess(self.digits_in(line))

    def secret(self, line: str) -> int:
        return self.rules.check_secret(self.digits_in(line))

    def digits_in(self, line: str) -> str:
        return typed.digits(line)
