"""Power-on, typing, and each key that leads to another screen."""

from pathlib import Path

from firmware.engine.codes import evaluate
from firmware.engine.rules import Rules, preset
from host_sim.onchip import Samples
from host_sim.onchip.handheld import Handheld
from host_sim.onchip.saves import Save, scored, secret_in, wrong_guesses
from host_sim.onchip.stopwatch import Stopwatch
from host_sim.onchip.trials import SETTINGS

_RULES = preset("classic")
_SECRET = 3632
_IDLE_MS = 400


def new_game(uf2: Path) -> Samples:
    """From the welcome screen to a win, at six keys a second."""
    handheld = Handheld(uf2, nvm=Save(_RULES).fill().image, files=SETTINGS)
    watch = Stopwatch(handheld)
    watch.note("welcome", "Start")
    watch.tap("#")
    watch.note("screen", "Try 1/")
    secret = secret_in(handheld.nvm)
    for guess in wrong_guesses(_RULES, secret, 2):
        _type(watch, str(guess)[:2], then_delete=True)
        _play(watch, secret, guess)

    handheld.wait(_IDLE_MS)
    awake = handheld.chip.awake_ms
    handheld.wait(_IDLE_MS)
    watch.samples["awake"].append(100 * (handheld.chip.awake_ms - awake) / _IDLE_MS)

    _play(watch, secret, secret)
    return watch.samples


def last_try(uf2: Path) -> Samples:
    """Resumes at the last try with the coach on, types at once, and wins."""
    *guesses, mistake = wrong_guesses(_RULES, _SECRET, _RULES.tries)
    save = Save(_RULES, coach=True).fill().play(scored(_RULES, _SECRET, guesses))
    handheld = Handheld(uf2, nvm=save.image, files=SETTINGS)
    watch = Stopwatch(handheld)
    watch.note("resumed", "Try 12/12")
    _type(watch, str(mistake)[:2], then_delete=True)
    secret = secret_in(handheld.nvm)
    _play(watch, secret, secret)
    watch.tap("#")
    watch.note("screen", "Try 1/")
    return watch.samples


def again_at_once(uf2: Path, rules: Rules) -> Samples:
    """Wins, and starts the next game while the computer's tries may still be sought."""
    secret = 76453
    save = Save(rules).play(scored(rules, secret, wrong_guesses(rules, secret, 5)))
    handheld = Handheld(uf2, nvm=save.image)
    watch = Stopwatch(handheld)
    handheld.press(rules.text(secret_in(handheld.nvm)) + "#")
    watch.tap("#")
    watch.note("again", "Try 1/")
    return watch.samples


def tour(uf2: Path, steps: tuple[tuple[str, str], ...]) -> Samples:
    """Times the last key of each step, from just after power-on and with the journal full."""
    handheld = Handheld(uf2, nvm=Save(_RULES).brimful())
    watch = Stopwatch(handheld)
    for keys, text in steps:
        if keys:
            handheld.hurry(keys[:-1])
            handheld.settle()
            watch.tap(keys[-1])
            watch.note("records" if text == "Streak" else "screen", text)
        else:
            handheld.wait_for(text)
    return watch.samples


def _type(watch: Stopwatch, digits: str, then_delete: bool = False) -> None:
    steps = [(digit, digits[: at + 1]) for at, digit in enumerate(digits)]
    if then_delete:
        steps += [("*", digits[:at]) for at in reversed(range(len(digits)))]
    for key, draft in steps:
        watch.tap(key)
        watch.note("digit", " " + draft.ljust(_RULES.pegs, "_"))


def _play(watch: Stopwatch, secret: int, guess: int) -> None:
    _type(watch, str(guess))
    black, white = evaluate(secret, guess)
    watch.tap("#")
    watch.note("score", f"{guess} " + ("●" * black + "○" * white).ljust(_RULES.pegs, "·"))
