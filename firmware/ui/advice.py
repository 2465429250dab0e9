"""What to tell the player after a fault, in three lines for the screen and the serial port."""

_LIBRARIES = ("adafruit_ssd1306", "neopixel")
_LISTING = "/firmware/sizes.txt"  # of the bytecode, on a drive that has any


def advice(error: Exception, traceback: str) -> tuple[str, ...]:
    text = str(error)
    if isinstance(error, EOFError):  # from `cut_files`, with the file's path
        return _short(text), "is cut short. Copy the game", "to the board again."
    if isinstance(error, MemoryError):
        return "It ran out of memory.", "Switch it off and on, or", "run: mastermind deploy"
    if isinstance(error, SyntaxError):  # the last place is the one that the compiler has stopped at
        path, _, rest = traceback.rpartition('File "')[2].partition('", line ')
        return f"Syntax error in line {rest.split()[0]} of", _short(path), "Correct it and save it."
    if isinstance(error, ValueError) and ("in use" in text or " pin" in f" {text.lower()}"):
        return "A pin cannot be used.", "Set other pins in", "settings.toml."
    for name in _LIBRARIES:  # a checkout that is copied to the drive has neither
        path = "/firmware/lib/" + name
        if (
            isinstance(error, ImportError)
            and name in text
            and not (_exists(path + ".py") or _exists(path + ".mpy"))
        ):
            return name, "is a missing library. Run:", "mastermind deploy"
    stray = _stray_source()
    if stray:
        return _short(stray), "is a stray file. Delete it,", "or run: mastermind deploy"
    if isinstance(error, ImportError) or ".mpy" in text:
        return "A file is damaged.", "Copy the game to the", "board again."
    return "If it recurs, copy the game", "to the board again. The", "serial port has the details."


def _stray_source() -> str:
    """A .py file wins over the .mpy beside it, but lacks the other modules that are in that."""
    if _exists(_LISTING):
        with open(_LISTING, "rb") as listing:
            for word in listing.read().split():
                stem = word[:-4].decode() if word.endswith(b".mpy") else ""
                if stem and _exists(stem + ".py") and _exists(stem + ".mpy"):
                    return stem + ".py"
    return ""


def _exists(path: str) -> bool:
    try:
        open(path, "rb").close()
    except OSError:
        return False
    return True


def _short(path: str) -> str:
    """Its last folder and its name."""
    return "/".join(path.replace("\\", "/").split("/")[-2:])
