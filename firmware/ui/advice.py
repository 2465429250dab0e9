"""What to tell the player after a fault, in three lines for the screen and the serial port."""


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
    if isinstance(error, ImportError) or ".mpy" in text:
        return "A file is damaged.", "Copy the game to the", "board again."
    return "If it recurs, copy the game", "to the board again. The", "serial port has the details."


def _short(path: str) -> str:
    """Its last folder and its name."""
    return "/".join(path.replace("\\", "/").split("/")[-2:])
