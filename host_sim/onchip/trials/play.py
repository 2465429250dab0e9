"""Power-on, typing, and each key that leads to another screen."""

from pathlib import Path

from firmware.engine.codes import evaluate
from firmware.engine.game import Game
from firmware.engine.rules import Rules, preset
from host_sim.gallery.tour import tour
from host_sim.onchip import ChipFailed, Samples
from host_sim.onchip.handheld import Handheld
from host_sim.onchip.saves import Save, scored, secret_in, wrong_guesses
from host_sim.onchip.stopwatch import Stopwatch
from host_sim.onchip.trials import SETTINGS
from host_sim.onchip.uf2 import NVM_AT
from host_sim.parts.flash import SIZE

_RULES = preset("classic")
_SECRET = 3632
_IDLE_MS = 400
_BEFORE_A_GAME = 1860  # bytes, which eleven rows bring to half of the save


def new_game(uf2: Path) -> Samples:
    """From the welcome screen to a win, at six keys a second."""
    handheld = Handheld(uf2, nvm=Save(_RULES).with_every_table().fill().image, files=SETTINGS)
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
    watch.note("screen", "win")
    return watch.samples


def last_try(uf2: Path) -> Samples:
    """Resumes at the last try with the coach on, types at once, and wins."""
    *guesses, mistake = wrong_guesses(_RULES, _SECRET, _RULES.tries)
    save = Save(_RULES, coach=True).fill(_BEFORE_A_GAME).play(scored(_RULES, _SECRET, guesses))
    handheld = Handheld(uf2, nvm=save.image, files=SETTINGS)
    watch = Stopwatch(handheld)
    watch.note("resumed", "Try 12/12")
    _type(watch, str(mistake)[:2], then_delete=True)
    secret = secret_in(handheld.nvm)
    _play(watch, secret, secret)
    watch.tap("#")
    watch.note("screen", "Try 1/")
    return watch.samples


def tidies(uf2: Path) -> Samples:
    """A power-on with a full save, and a restart from the key that starts a game."""
    handheld = Handheld(
        uf2, nvm=Save(_RULES).with_every_table().fill(SIZE - 350).image, files=SETTINGS
    )
    watch = Stopwatch(handheld)
    watch.note("tidied", "Start")
    handheld.chip.mcu.flash[NVM_AT : NVM_AT + SIZE] = Save(_RULES).fill(SIZE - 800).image
    handheld.reload()
    handheld.wait(1500)
    for _ in range(2):  # a reload may follow a computer's write, so it waits for two minutes
        handheld.chip.mcu.clock.tick(61e9)
        handheld.press("D*")
    watch.tap("#")
    watch.note("restart", "Try 1/")
    if handheld.resets != 3:
        raise ChipFailed("The game has not restarted to tidy its save")
    return watch.samples


def again_at_once(uf2: Path, rules: Rules) -> Samples:
    """Wins, and starts the next game while the computer's tries may still be sought."""
    secret = 76453
    save = Save(rules).play(scored(rules, secret, wrong_guesses(rules, secret, 5)))
    handheld = Handheld(uf2, nvm=save.image)
    watch = Stopwatch(handheld)
    handheld.press(rules.text(secret_in(handheld.nvm)) + "#")
    watch.tap("#")
    watch.note("screen", "Try 1/")
    return watch.samples


def dodged(uf2: Path) -> Samples:
    """The first guesses are the slowest: the most codes are left to choose a score among."""
    rules = preset("dodge")
    handheld = Handheld(uf2, nvm=Save(rules).image)
    watch = Stopwatch(handheld)
    handheld.press("#")
    game = Game(rules)
    for guess in (1234, 5566, 1122):
        game.play(guess)
        watch.tap(f"{guess}#")
        watch.note("dodged score", f"{guess} {game.marks[-1]}")
    return watch.samples


def every_screen(uf2: Path) -> Samples:
    """Times the key that first opens each, from just after power-on."""
    save = Save(_RULES).with_every_table().image
    return timed_tour(Handheld(uf2, nvm=save), save, "screen")


def timed_tour(handheld: Handheld, save: bytes, name: str, only: tuple[str, ...] = ()) -> Samples:
    watch = Stopwatch(handheld)
    for step in tour(save, handheld.board, only):
        if step.screen:
            watch.tap(step.keys)
            watch.note(name, step.title)
        else:
            handheld.hurry(step.keys)
        handheld.wait_for(step.text)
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
