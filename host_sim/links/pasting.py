"""What pasted text, or a link, asks for. The browser page runs this too, on MicroPython.

`today` is always a date such as "2026-12-01". Text that asks for nothing raises ValueError.
"""

from firmware.engine.game_number import LENGTH, LONGEST, read_game_number
from firmware.engine.rules import VARIANTS
from firmware.setup.wiring import KEYS
from host_sim.links.challenge import number_of_day

_CHALLENGE, _DAY = "#challenge=", "#day="
_PUNCTUATION = ".,;:!?)]>\"'"  # which a sentence may put right after a link
_DIGITS = "0123456789"
_LONGEST = 20_000


def read_link(link: str, today: str) -> str:
    """The number of the challenge that a link opens, given the link's part from `#` on."""
    link = link.strip().rstrip(_PUNCTUATION)
    if link.startswith(_DAY):
        return number_of_day(link[len(_DAY) :].strip(), today)
    number = link[len(_CHALLENGE) :].strip()
    if not (link.startswith(_CHALLENGE) and number and not number.strip(_DIGITS)):
        raise ValueError(f"A link ends in {_CHALLENGE}NUMBER or {_DAY}DATE")
    read_game_number(number)
    return number


def read_paste(text: str, today: str) -> tuple[str, str]:
    """The number of a challenge to offer, and the keys to press. One of the two is empty."""
    if len(text) > _LONGEST:
        raise ValueError("That is too long to be keys or a link")
    for marker in (_CHALLENGE, _DAY):
        if marker in text:
            return read_link(text[text.find(marker) :].split()[0], today), ""

    keys = _as_keys(text)
    only_keys = all(key in KEYS for key in keys)
    numbers = _long_numbers(text)
    # Keys that go to the menu's Challenge item type the number themselves.
    if numbers and not (only_keys and any(menu + "4" + numbers[0] in keys for menu in "D*")):
        return _first_game(numbers), ""
    if not only_keys:
        raise ValueError("That is neither keys nor a link")
    return "", keys


def _as_keys(text: str) -> str:
    """Without spaces. A line ends with one `#`, written or not."""
    lines = text.upper().replace("\r\n", "\n").replace("\r", "\n").split("\n")
    unspaced = "\n".join("".join(line.split()) for line in lines)
    return unspaced.replace("#\n", "#").replace("\n", "#")


def _long_numbers(text: str) -> list[str]:
    """Those with as many digits as a game's. One that stands alone may be written in groups."""
    words = "".join(one if one in _DIGITS else " " for one in text).split()
    alone = "".join(text.split())
    if not alone.strip(_DIGITS) and _is_long(alone) and _is_game(alone):
        return [alone]
    return [word for word in words if _is_long(word)]


def _is_long(digits: str) -> bool:
    """A twelfth digit is a variant's number. So a menu's 4 before eleven digits is none."""
    return len(digits) == LENGTH or (len(digits) == LONGEST and 0 < int(digits[0]) < len(VARIANTS))


def _first_game(numbers: list[str]) -> str:
    for number in numbers:
        if _is_game(number):
            return number
    raise ValueError("That game's number is mistyped")


def _is_game(number: str) -> bool:
    try:
        read_game_number(number)
    except ValueError:
        return False
    return True
