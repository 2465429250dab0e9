"""Free memory, as a probe around the shipped firmware's loop reports it."""

import re
from pathlib import Path

from firmware.engine.rules import Rules, preset
from host_sim.onchip import ChipFailed, Samples, histories
from host_sim.onchip.handheld import Handheld
from host_sim.onchip.saves import Row, Save, compacted, secret_in, wrong_guesses
from host_sim.onchip.trials import program, tour
from host_sim.onchip.trials.thinking import play_challenge

_CLASSIC, _EXPERT, _SUPER = map(preset, ("classic", "expert", "super"))
# A nudge, giving up, the review, and the computer's own game.
_AFTER_THE_HINT = (("D01", "follows"), ("DD04#", "I'd win"), ("C2", "Skill"), ("0", "●●●●●"))
_AT_REST, _TAIL = re.compile(r"idle \d+\n\Z"), 20  # the probe's last word, and its most letters
_LONG_MS = 20_000
_TOKEN_BALLAST = 1000  # with any, the probe does not help by collecting
_BALLASTS = (45_000, 36_000)  # from the target down to what a Pico W lacks


def worst_moment(uf2: Path) -> Samples:
    """Visits every screen, since each leaves its names behind, then does the largest work."""
    handheld = _toured(uf2, ballast=0)
    at_rest = _readings(handheld, "idle")
    _do_the_largest_work(handheld)
    return {"heap": _readings(handheld, "busy|idle"), "heap at rest": at_rest}


def tour_from_source(uf2: Path) -> Samples:
    """It has only to finish, in the memory that the chip's compiler leaves."""
    _toured(uf2, _TOKEN_BALLAST, source=True)
    return {}


def work_from_source(uf2: Path) -> Samples:
    """Likewise."""
    image = Save(_CLASSIC).brimful()
    _do_the_largest_work(Handheld(uf2, nvm=image, files=_probe(_TOKEN_BALLAST), source=True))
    return {}


def starved(uf2: Path, ballasts: tuple[int, ...] = _BALLASTS) -> Samples:
    """The first of those amounts that can be taken away, with no fault in the tour or a hint."""
    for ballast in ballasts:
        try:
            _take_hint(_toured(uf2, ballast), _CLASSIC, histories.POOR_OPENING)
        except ChipFailed:
            if ballast == ballasts[-1]:
                raise
        else:
            break
    return {"ballast": [ballast]}


def game_to_game(uf2: Path, games: int) -> Samples:
    """Plays games of a guess and a win. Reads the heap as each next one starts."""
    handheld = Handheld(uf2, files=_probe(0))
    handheld.hurry("#")
    handheld.wait_for("Try 1/")
    free = []
    for _ in range(games + 1):
        secret = secret_in(handheld.nvm)
        handheld.hurry(f"{wrong_guesses(_CLASSIC, secret, 1)[0]}#{secret}#")
        handheld.wait_for("I'd win in")
        free.append(_press_and_read(handheld, "#", "Try 1/"))
    return {"heap by game": free[1:]}  # the first game loads names that stay


def _probe(ballast: int) -> dict[str, bytes]:
    return program("heap_probe") | {"ballast.txt": str(ballast).encode()}


def _toured(uf2: Path, ballast: int, source: bool = False) -> Handheld:
    image = Save(_CLASSIC).brimful()
    handheld = Handheld(uf2, nvm=image, files=_probe(ballast), source=source)
    for keys, text in tour.MENUS + tour.GAMES:
        handheld.hurry(keys)
        handheld.wait_for(text)
        handheld.wait_until(lambda: _AT_REST.search(handheld.serial[-_TAIL:]) is not None)
    if not compacted(image, handheld.nvm):
        raise ChipFailed("The tour did not compact the journal")
    return handheld


def _do_the_largest_work(handheld: Handheld) -> None:
    _take_hint(handheld, _CLASSIC, histories.POOR_OPENING)
    _converse(handheld, "D84", ("1111", "You earn"), ("hint", "625 codes"))
    handheld.hurry("D73DD54D")  # the coach, and expert rules
    _take_hint(handheld, _EXPERT, histories.rank(_EXPERT).costliest[0])
    handheld.hurry("D56D")
    _take_hint(handheld, _SUPER, histories.HARDEST["super"])
    for keys, text in _AFTER_THE_HINT:
        handheld.hurry(keys)
        handheld.wait_for(text, _LONG_MS)
    _converse(handheld, "DD86", ("1 1", "Guess 2"), ("0 2", "Guess 3"))


def _take_hint(handheld: Handheld, rules: Rules, rows: list[Row]) -> None:
    play_challenge(handheld, rules, rows)
    handheld.hurry("C")
    handheld.wait_for("Hint ready", _LONG_MS)


def _converse(handheld: Handheld, keys: str, *turns: tuple[str, str]) -> None:
    """Opens a text game, types each line and waits for its answer, and leaves."""
    handheld.hurry(keys)
    handheld.wait_for("Text game on USB")
    for line, answer in turns:
        handheld.ask(line, answer)
    handheld.hurry("*")


def _press_and_read(handheld: Handheld, key: str, text: str) -> float:
    """The free heap once the key has led to `text`, and the loop has come to rest."""
    before = len(_readings(handheld, "idle"))
    handheld.hurry(key)
    handheld.wait_for(text)
    handheld.wait_until(lambda: len(_readings(handheld, "idle")) > before)
    return _readings(handheld, "idle")[-1]


def _readings(handheld: Handheld, moments: str) -> list[float]:
    return [int(free) for free in re.findall(rf"(?:{moments}) (\d+)\n", handheld.serial)]
