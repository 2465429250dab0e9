"""Hints, the device's own guesses, nudges and puzzles. Each must be what the laptop finds."""

from pathlib import Path

from firmware.engine.coach.nudges import find_nudge
from firmware.engine.coach.puzzles import make_puzzle
from firmware.engine.rules import Rules, preset
from firmware.engine.search import hints, own_game
from firmware.engine.solver import checked_rows
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from host_sim.onchip import Samples, histories
from host_sim.onchip.handheld import Handheld
from host_sim.onchip.saves import Row, Save, challenge_for, scored
from host_sim.onchip.stopwatch import Stopwatch
from host_sim.onchip.trials import SETTINGS

_CLASSIC = preset("classic")
_MOMENTS = range(110, 350, 10)  # ms into a hint
_SLOWEST_PUZZLE = 39602  # of those that count the most work


def classic_hints(uf2: Path) -> Samples:
    costliest, middle = histories.rank(_CLASSIC)
    handheld, watch = _resume(uf2, _CLASSIC, costliest[0])
    _hint(watch, "classic hint", _CLASSIC, costliest[0])
    for name, rows in (
        ("classic hint", costliest[1]),
        ("classic hint", histories.POOR_OPENING),
        ("classic hint", histories.PACKED_OPENING),
        ("median hint", middle[1]),
    ):
        play_challenge(handheld, _CLASSIC, rows)
        _hint(watch, name, _CLASSIC, rows)
    nudge = hints.finish(find_nudge(_CLASSIC, checked_rows(_CLASSIC, middle[1]), []))
    assert nudge
    watch.tap("D01")
    watch.note("nudge", nudge.text)
    return watch.samples


def large_hint(uf2: Path, rules: Rules) -> Samples:
    """The coach's count of the codes left, and then a hint."""
    rows = histories.HARDEST.get(rules) or histories.rank(rules).costliest[0]
    handheld, watch = _resume(uf2, rules, rows[:-1], rows, coach=True)
    handheld.hurry(rules.text(rows[-1][0]))
    watch.tap("#")
    watch.note("count", f"{histories.candidates_after(rules, rows).count} codes")
    _hint(watch, "large hint", rules, rows)
    return watch.samples


def digits_in_a_hint(uf2: Path) -> Samples:
    """At one moment after another, so that some fall on a garbage collection."""
    handheld, watch = _resume(uf2, _CLASSIC, histories.rank(_CLASSIC).costliest[0])
    for ms in _MOMENTS:
        handheld.press("C", gap=ms)
        watch.tap("1")
        watch.note("digit in a hint", " 1___")
        handheld.press("*")
    return watch.samples


def book_answers(uf2: Path) -> Samples:
    """The device breaks a code of five pegs."""
    rules, secret = preset("super"), 81827
    save = Save(rules).fill(2010)
    save.session.start(Reverse)
    handheld = Handheld(uf2, nvm=save.image, files=SETTINGS)
    watch = Stopwatch(handheld)
    watch.note("resumed reverse", "My try 1/")
    guesses = hints.finish(own_game.solve(rules, secret, limited=True))
    for (_, black, white), answer in zip(scored(rules, secret, guesses), guesses[1:], strict=False):
        handheld.press(f"{black}{white}")
        watch.tap("#")
        watch.note("answer", f"{answer} ◂")
    return watch.samples


def slowest_puzzle(uf2: Path) -> Samples:
    save = Save(_CLASSIC)
    save.session.start(PuzzleGame, 1, Rules(tries=1), 1234)
    handheld = Handheld(uf2, nvm=save.image)
    watch = Stopwatch(handheld)
    watch.tap(f"D08{_SLOWEST_PUZZLE}#")
    watch.note("puzzle", f"1 {hints.finish(make_puzzle(_SLOWEST_PUZZLE)).rows[0][0]}")
    return watch.samples


def play_challenge(handheld: Handheld, rules: Rules, rows: list[Row]) -> None:
    """Leaves the game in progress for one with these rows."""
    handheld.hurry(f"D4{challenge_for(rules, rows)}##")
    handheld.hurry("".join(f"{rules.text(guess)}#" for guess, *_ in rows))
    handheld.wait_for(f"Try {len(rows) + 1}/")
    handheld.settle()


def _resume(
    uf2: Path, rules: Rules, rows: list[Row], to_come: list[Row] | None = None, coach: bool = False
) -> tuple[Handheld, Stopwatch]:
    handheld = Handheld(uf2, nvm=Save(rules, coach=coach).play(rows, to_come).image)
    return handheld, Stopwatch(handheld)


def _hint(watch: Stopwatch, name: str, rules: Rules, rows: list[Row]) -> None:
    hint = histories.hint_after(rules, rows)
    assert hint is not None
    watch.tap("C")
    watch.note(name, f"{len(rows) + 1} {rules.text(hint)} #")
