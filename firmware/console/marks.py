"""Reads and writes a score that has a mark for each place, as under `starter`."""

from firmware.console import typed
from firmware.engine.codes import BLACK, NEITHER, WHITE, places_of

# In each way of writing: its black, its white, and what else it has for neither. Beside green
# and yellow, as in Wordle, black and white are the colors of an empty square.
_WAYS = ("xo", "●○", "•◦", "⚫⚪", "🔴⚪", "bw", "rw", "kw", "gybwx", "🟩🟨", "🟢🟡⚫⚪", "🟧🟦")
_NEITHER = "._-·⬛⬜"
_COLORS = ("black", "white", "red", "green", "yellow")
_NO_COLOR = ("gray", "grey", "blank", "empty", "none")
_IGNORED = " ,;/|=:'\"()[]"


def in_letters(marks: str) -> str:
    """With X and O, which any terminal shows, and shows the same on a dark background."""
    return marks.replace(BLACK, "X").replace(WHITE, "O").replace(NEITHER, ".")


def read_marks(line: str, pegs: int) -> tuple[int, int]:
    """Gives the places of the blacks and of the whites, a bit for each."""
    signs = _signs(line)
    for way in _WAYS:
        neither = signs.replace(way[0], "").replace(way[1], "")
        # With two signs for neither, as in `XY..`, one of them must mean something else.
        if len(signs) == pegs and len(set(neither)) <= 1 and neither[:1] in way + _NEITHER:
            return places_of(signs, way[0]), places_of(signs, way[1])
    if signs in ("0", "00", "nothing") or typed.keyword(line) == "none":
        return 0, 0
    if signs in ("win", "won", str(pegs), f"{pegs}0"):
        return (1 << pegs) - 1, 0
    example = "X" + "." * (pegs - 2) + "O"
    raise ValueError(f"Type {pegs} marks such as {example}, in the order of the guess")


def _signs(line: str) -> str:
    """The line's marks, with one character for each that is a word."""
    text = typed.plain(line).lower().replace("…", "...")
    words = "".join([" " if one in _IGNORED else one for one in text]).split()
    return "".join(
        [one[0] if one in _COLORS else "." if one in _NO_COLOR else one for one in words]
    )
