"""Finds the game's lines in `settings.toml`, however they have been typed or saved.

CircuitPython's own reader is not used: it minds case and quotes, differs between 9 and 10, and
cannot point out a misspelled name. Other programs' lines may hold passwords, and are never shown.
"""

from firmware.setup.config import LIMIT
from firmware.setup.plain_text import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Iterator

_PREFIX = "MASTERMIND"
_RUN_TOGETHER = "two settings have run together. Give it a line of its own."
_NOT_UTF_8 = "settings.toml is not UTF-8: save it as UTF-8."
_NOT_PLAIN = "\x7f"  # stands for any character that has no ASCII twin


def entries(settings: bytes, names: list[str]) -> "Iterator[tuple[str, str, str]]":
    """For each line that is meant for the game: one of the `names` and its value, or a problem.

    The value is in upper case, with no quotes. With a problem, the name is empty.
    """
    data = settings[:LIMIT]
    if data.startswith(b"{\\rtf") or data.startswith(b"PK\3\4"):  # noqa: PIE810
        yield "", "", "settings.toml is rich text: save it as plain text."
        return
    if b"\0" in data:  # as in UTF-16, of which no line can be read
        yield "", "", _NOT_UTF_8
        return
    if len(settings) > LIMIT:
        yield "", "", "settings.toml is too long: only its first 8,192 bytes are read."
        data = data[: data.rfind(b"\n") + 1]
    texts = []
    for raw in data.replace(b"\r", b"\n").split(b"\n"):
        try:
            texts.append(raw.decode())
        except UnicodeError:  # the other lines may be what makes the screen show this
            yield "", "", _NOT_UTF_8
    in_our_section = False
    for line in _lines(texts):
        key, equals, value = [part.strip() for part in line.partition("=")]
        if line.startswith("["):
            section, _, key = key[1:].partition("]")
            in_our_section = _is_like_prefix(section.strip("[ "))
        elif not equals:
            key = _our_word(line) or key.replace(":", " ").split(" ")[0]
        name, fault = _name(key.strip(), names, in_our_section and key != "")
        is_ours = bool(name or fault)

        hidden = _our_word(value[: value.rfind("=") + 1])  # in the value of another setting
        if hidden or (is_ours and ("=" in value or line.startswith("[") or "#" in key)):
            key, fault = hidden or _our_word(key) or key, _RUN_TOGETHER
        elif is_ours and _NOT_PLAIN in line:
            fault = "it has characters that are not plain. Type the line again."
        elif is_ours and not equals:
            fault = "write it as NAME = value."

        if fault:
            yield "", "", f"{key.strip()[:26].replace(_NOT_PLAIN, '?')}: {fault}"
        elif name:
            yield name, value, ""


def _lines(texts: list[str]) -> "Iterator[str]":
    """In plain upper case, without comments and quotes. The lines of a list are joined."""
    line = ""
    for text in texts:
        more = _uncommented(_plain(text).upper().replace('"', "").replace("'", "")).strip()
        if line and ("=" in more or more.startswith("[")):  # the list was never finished
            yield line
            line = ""
        line = (line + " " + more).strip()
        goes_on = "=" in line and (line.endswith(",") or line.count("[") > line.count("]"))
        if line and not goes_on:
            yield line
            line = ""
    if line:
        yield line


def _plain(text: str) -> str:
    if not text or " " <= min(text) <= max(text) <= "~":  # most lines, and power-on waits for this
        return text
    return "".join([min(one, _NOT_PLAIN) for one in fold(text) if one >= " " and one != "\x7f"])


def _uncommented(line: str) -> str:
    """A setting that has been added to a comment's last word was not meant as a comment."""
    kept, _, comment = line.partition("#")
    before, prefix, after = comment.partition(_PREFIX + "_")
    if "=" in after and (before[-1:].isalpha() or before[-1:].isdigit() or before[-1:] == "."):
        return kept + "#" + prefix + after
    return kept


def _our_word(text: str) -> str:
    """The first thing in it that begins as the game's settings do, up to its end."""
    _, prefix, after = text.partition(_PREFIX + "_")
    return prefix + after.replace("=", " ").replace(":", " ").split(" ")[0]


def _name(key: str, names: list[str], in_our_section: bool) -> tuple[str, str]:
    """The setting that a key names, or what is wrong with it. Neither if it is not the game's."""
    for separator in " .-":
        key = key.replace(separator, "_")
    first, _, rest = key.partition("_")
    if first == _PREFIX or (in_our_section and not _is_like_prefix(first)):
        name = (rest if first == _PREFIX else key).lower()
        return (name, "") if name in names else ("", "there is no such setting.")
    if _is_like_prefix(first) or _PREFIX in key or key.lower() in names or first == "MASTER":
        return "", f"the name must begin with {_PREFIX}_."
    return "", ""


def _is_like_prefix(word: str) -> bool:
    """Allows for a few slips of the fingers."""
    if word == _PREFIX or not 7 <= len(word) <= 12:
        return word == _PREFIX
    pairs = [_PREFIX[at : at + 2] for at in range(len(_PREFIX) - 1)]
    return len([pair for pair in pairs if pair in word]) >= 5
