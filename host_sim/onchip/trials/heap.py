"""Whether it all fits in the memory of a Pico, and in less."""

import re
from pathlib import Path

from firmware.engine.rules import Rules, preset
from firmware.engine.search import hints, own_game
from host_sim.onchip import ChipFailed, Samples, histories
from host_sim.onchip.handheld import Handheld
from host_sim.onchip.saves import Row, Save, scored, secret_in, wrong_guesses
from host_sim.onchip.trials import program
from host_sim.onchip.trials.play import timed_tour
from host_sim.onchip.trials.thinking import play_challenge

_CLASSIC, _EXPERT, _SUPER = map(preset, ("classic", "expert", "super"))
_SUPER_SECRET = 81827
_SPARE, _PICO_W = 15_000, 36_000  # bytes to take away: for the next feature, and what that lacks
_USUAL_STACK = 2048  # bytes, on CircuitPython 10. 9 has less
_MOST_ON_A_PICO_W = 45_000  # bytes free, where a Pico has 70,000
_EVERY_MODE = ("game.result", "game.scoring", "game.points", "game.solved")
_NO_ROOM = "Too little memory"
_LONG_MS = 30_000


def with_room_to_spare(uf2: Path) -> Samples:
    """Each screen leaves its names behind, so the largest work comes after the whole tour."""
    save = Save(_CLASSIC).with_every_table().image
    handheld = Handheld(uf2, nvm=save, files=_probe(_SPARE))
    timed_tour(handheld, save, "")
    _do_the_largest_work(handheld)
    return {"spare": [_SPARE], "free": _readings(handheld)}


def as_a_pico_w(uf2: Path) -> Samples:
    """Every mode plays. Only the largest work may give way, and must then say so.

    The memory goes to Python's stack. Left in the heap, it would lengthen each garbage collection,
    as memory that a board lacks does not.
    """
    save = Save(_CLASSIC).with_every_table().image
    settings = f"CIRCUITPY_PYSTACK_SIZE = {_USUAL_STACK + _PICO_W}\n"
    handheld = Handheld(uf2, nvm=save, files=_probe(0) | {"settings.toml": settings.encode()})
    samples = timed_tour(handheld, save, "screen on a Pico W", _EVERY_MODE)
    if max(_readings(handheld)) > _MOST_ON_A_PICO_W:
        raise ChipFailed("CircuitPython has not given up the memory")
    _do_the_largest_work(handheld, or_else=_NO_ROOM)
    return samples


def from_source(uf2: Path) -> Samples:
    """Every mode plays in the memory that the chip's compiler leaves, and a hint gives a guess."""
    save = Save(_CLASSIC).with_every_table().image
    handheld = Handheld(uf2, nvm=save, source=True)
    timed_tour(handheld, save, "", _EVERY_MODE)
    play_challenge(handheld, _CLASSIC, histories.POOR_OPENING)
    handheld.hurry("C")
    handheld.wait_until(lambda: bool(re.search(r"2 \d{4} #", handheld.screen)), _LONG_MS)
    return {}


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
        handheld.hurry("#")
        handheld.wait_for("Try 1/")
        handheld.wait(300)
        free.append(_readings(handheld)[-1])
    return {"heap by game": free[1:]}  # the first game loads names that stay


def _probe(ballast: int) -> dict[str, bytes]:
    return program("heap_probe") | {"ballast.txt": str(ballast).encode()}


def _do_the_largest_work(handheld: Handheld, or_else: str = "") -> None:
    """`or_else` is what a hint, a nudge, a review or a text game may say instead."""

    def done(keys: str, text: str) -> bool:
        handheld.hurry(keys)
        handheld.settle()  # or the last screen's message would be taken for this one's
        texts = (text, or_else or text)
        handheld.wait_until(lambda: any(one in handheld.screen for one in texts), _LONG_MS)
        return text in handheld.screen

    def hint(rules: Rules, rows: list[Row]) -> None:
        play_challenge(handheld, rules, rows)
        done("C", "Hint ready")

    def converse(keys: str, *turns: tuple[str, str]) -> None:
        done(keys, "Text game on USB")
        try:
            for line, answer in turns:
                handheld.ask(line, answer)
        except ChipFailed:
            if not (or_else and or_else in handheld.screen):
                raise
        else:
            handheld.hurry("*")

    hint(_CLASSIC, histories.POOR_OPENING)
    converse("D84", ("1111", "You earn"), ("hint", "625 codes"))
    handheld.hurry("D73*54**")  # the coach, and expert rules
    hint(_EXPERT, histories.rank(_EXPERT).costliest[0])
    handheld.hurry("D56**")
    hint(_SUPER, histories.HARDEST[_SUPER])
    if done("D01", "Another"):  # a nudge
        handheld.hurry("*")
    done("D04#", "I'd win")
    review = "0" if handheld.kit.knob else "C"
    # A row, and the computer's own game.
    if done(review, "How I play") and done("2", "It left") and done("0", "●●●●●"):
        handheld.hurry("**")
    converse("D86", *_scoring(_SUPER, _SUPER_SECRET))


def _scoring(rules: Rules, secret: int) -> list[tuple[str, str]]:
    """Each line of a whole text game in which the device guesses, with the answer to wait for."""
    guesses = hints.finish(own_game.solve(rules, secret, limited=True))
    scores = [f"{black} {white}" for _, black, white in scored(rules, secret, guesses)]
    answers = [rules.text(guess) + "." for guess in guesses[1:]] + ["I found it"]
    return list(zip(scores, answers, strict=True))


def _readings(handheld: Handheld) -> list[float]:
    return [int(free) for free in re.findall(r"free (\d+)\n", handheld.serial)]
