"""The review's grades, in sentences. They speak of "my" guesses where the device made them."""

from firmware.engine.coach.grades import LUCK_WORDS, SKILL_WORDS, summarize, weakest
from firmware.state.modes.reverse import Reverse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.engine.coach.grades import Grade
    from firmware.engine.game import Game

_EXCELLENT = len(SKILL_WORDS) - 1
_EVEN = len(LUCK_WORDS) // 2


def summary(game: "Game", grades: "list[Grade]") -> list[str]:
    """Up to six lines."""
    skill, luck = summarize(grades)
    mine = isinstance(game, Reverse)
    lines = [f"{'My' if mine else 'Your'} play was {SKILL_WORDS[skill].lower()}."]
    if grades[0].dodged:
        lines.append("Luck had no part: I dodged.")
    else:
        lines.append(f"{_guesser(game)} {_fortune(game, luck)}.")
    if not mine:
        best = len([grade for grade in grades if grade.skill == _EXCELLENT])
        lines.append(f"Excellent guesses: {best} of {len(grades)}.")
    number = weakest(grades)
    if number:
        lines.append(f"Row {number} was the weakest.")
    known = [at for at, grade in enumerate(grades) if grade.before == 1]
    if known:
        lines += [f"After row {known[0]}, only the", "secret was left."]
    return lines


def skill_lines(game: "Game", guess: int, grade: "Grade") -> list[str]:
    """Two lines, or none for a win, which speaks for itself."""
    if grade.won:
        return []
    word, hint = SKILL_WORDS[grade.skill], game.rules.text(grade.hint)
    instead = f"I would have played {hint}."
    if isinstance(game, Reverse):
        if grade.hint == guess:
            return ["It was the best guess", "that I could find."]
        return ["Looking back, I should", f"have played {hint}."]
    if grade.hint == guess:
        return [word + ": I would have", "played the same."]
    if grade.percent == 100:
        return [word + ": it was as good", f"as my own choice, {hint}."]
    if grade.percent:
        return [f"{word}: {grade.percent}% as useful", f"as my own choice, {hint}."]
    return [word + (": it had to win." if grade.last_try else ": it told you nothing."), instead]


def luck_lines(game: "Game", grade: "Grade") -> list[str]:
    """Up to three lines."""
    if grade.before == 1:
        return ["Only one code was possible."]
    who = _guesser(game)
    so = f"so {who if who == 'I' else 'you'} {_fortune(game, grade.luck)}."
    if grade.won:
        return [f"Its chance was 1 in {grade.before},", so]
    left = f"It left {grade.after} of {grade.before} codes."
    if grade.dodged or grade.after == grade.before == grade.usual:  # luck had no part
        return [left]
    return [left, f"On average it leaves {grade.usual},", so]


def _guesser(game: "Game") -> str:
    return "I" if isinstance(game, Reverse) else "You"


def _fortune(game: "Game", luck: int) -> str:
    """The end of a sentence about the guesser."""
    if luck == _EVEN:
        return "had average luck"
    return ("was " if isinstance(game, Reverse) else "were ") + LUCK_WORDS[luck].lower()
