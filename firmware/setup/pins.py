"""Reads pins as people write them. A pin is its GP number."""

from collections import namedtuple

PinSetting = namedtuple("PinSetting", "name counts part")

# Where two clash, the later one is given up: the game can better do without it.
PIN_SETTINGS = (
    PinSetting("keys", (12, 16), "keypad"),
    PinSetting("rows", (4,), "keypad"),
    PinSetting("columns", (3, 4), "keypad"),
    PinSetting("oled_spi", (5,), "screen"),
    PinSetting("sda", (1,), "screen"),
    PinSetting("scl", (1,), "screen"),
    PinSetting("pixels", (1,), "NeoPixel chain"),
    PinSetting("piezo", (1,), "piezo"),
    PinSetting("knob", (3,), "knob"),
)


def pico_names() -> dict[str, int]:
    """What a Pico calls the pins of its chip."""
    names = {f"GP{pin}": pin for pin in range(30)}
    for channel in range(3):
        names[f"A{channel}"] = names[f"GP{26 + channel}_A{channel}"] = 26 + channel
    return names


def read_pins(text: str, counts: tuple[int, ...], names: dict[str, int]) -> tuple[int, ...]:
    """The pins in a setting's value, on a board with those `names`. Raises ValueError."""
    for filler in ("MICROCONTROLLER.PIN.", "BOARD.", ",", ";", "[", "]", "(", ")"):
        text = text.replace(filler, " ")
    words = text.replace("GPIO ", "GP").replace("GP ", "GP").split()
    pins = tuple([names.get(word, _number(word)) for word in words])
    there = list(names.values())
    wrong = [word for word, pin in zip(words, pins) if pin not in there]
    if len(pins) in counts and not wrong:
        return pins
    wanted = "a pin" if counts == (1,) else " or ".join([str(one) for one in counts]) + " pins"
    if wrong or not pins:
        raise ValueError(f"{wanted} of {_spans(there)}", wrong[0] if wrong else "")
    raise ValueError(wanted, f"{len(pins)} pins" if pins[1:] else "one")


def _number(word: str) -> int:
    digits = word[4:] if word.startswith("GPIO") else word[2:] if word.startswith("GP") else word
    return int(digits) if digits.isdigit() and len(digits) < 5 else -1


def _spans(pins: list[int]) -> str:
    """Such as `GP0-22 or GP26-28`."""
    firsts = sorted({pin for pin in pins if pin - 1 not in pins})
    lasts = sorted({pin for pin in pins if pin + 1 not in pins})
    return " or ".join([f"GP{a}-{b}" if a < b else f"GP{a}" for a, b in zip(firsts, lasts)])
