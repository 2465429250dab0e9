"""The review's grades, in sentences. They speak of "my" guesses where the device made them."""

from firmware.engine.coach.grades import LUCK_WORDS, SKILL_WORDS, summarize, weakest
from firmware.engine.game import Game
from firmware.engine.plural import counted
from firmware.state.modes.reverse import Reverse
from firmware.state.saved_game import SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.engine.coach.grades import Grade

_EXCELLENT = len(SKILL_WORDS) - 1
_EVEN = len(LUCK_WORDS) // 2


def summary(game: SavedGame, grades: "list[Grade]") -> list[str]:
    """Up to six lines. Hints count for luck, but not for skill."""
    own = [grade for at, grade in enumerate(grades) if not _is_hint(game, at, grade)]
    hints, mine = len(grades) - len(own), isinstance(game, Reverse)
    lines = []
    if game.assisted:
        lines.append(
            "Assisted, with " + counted(hints, "hint.", "hints.")
            if hints
            else "The game was assisted."
        )
    if game.given_up:
        lines.append("Unfinished, so not graded.")
    elif hints and (not own or own[0].won):  # a winning guess shows no skill
        lines.append("Hints are not graded.")
    else:
        skill = SKILL_WORDS[summarize(own)[0]].lower()
        lines.append(f"{'My' if mine else 'Your'} play was {skill}.")
        skills = [grade.skill for grade in own if not grade.won]
        if skills and not mine:
            lines.append(f"Excellent guesses: {skills.count(_EXCELLENT)} of {len(skills)}.")
    if grades[0].dodged:
        lines.append("Luck had no part: I dodged.")
    else:
        lines.append(f"{_guesser(game)} {_fortune(game, summarize(grades)[1])}.")
    number = weakest(grades)
    if number:
        lines.append(f"Row {number} was the weakest.")
    known = [at for at, grade in enumerate(grades) if grade.before == 1]
    if known:
        lines.append(f"Row {known[0]} left just one code.")
    return lines


def skill_lines(game: SavedGame, at: int, grade: "Grade") -> list[str]:
    """Up to two lines on a row, counted from 0. A win speaks for itself."""
    guess = game.played[at][0]
    if _is_hint(game, at, grade):
        return ["✚ A hint, so not graded."]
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
    return [word + (" your last try." if grade.last_try else ": it told you nothing."), instead]


def luck_lines(game: Game, grade: "Grade") -> list[str]:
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


def _is_hint(game: SavedGame, at: int, grade: "Grade") -> bool:
    """A player who was shown the hint, and then played another guess, is graded on that."""
    return bool(game.hinted >> at & 1) and game.played[at][0] == grade.hint


def _guesser(game: Game) -> str:
    return "I" if isinstance(game, Reverse) else "You"


def _fortune(game: Game, luck: int) -> str:
    """The end of a sentence about the guesser."""
    if luck == _EVEN:
        return "had average luck"
    return ("was " if isinstance(game, Reverse) else "were ") + LUCK_WORDS[luck].lower()
