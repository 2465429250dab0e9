import random
from collections import Counter
from fractions import Fraction

import pytest

from firmware.engine.coach.grades import LUCK_WORDS, SKILL_WORDS, grade_row, summarize, weakest
from firmware.engine.game import Game
from firmware.engine.rules import Rules, preset
from firmware.engine.search.candidates import Candidates
from firmware.engine.search.hints import finish, suggest
from firmware.engine.search.own_game import solve
from tests.engine.positions import codes_left, parts_of, rows_of, told
from tests.reference import all_codes, fitting, rows_against, score

CLASSIC = Rules()
RULES = [CLASSIC, preset("unique"), preset("bulls"), preset("super"), Rules(3, 10), Rules(4, 7)]


def graded(secret, *guesses, rules=CLASSIC):
    rows, candidates = rows_of(rules, secret, *guesses), Candidates(rules)
    return [finish(grade_row(candidates, rows, number + 1)) for number in range(len(rows))]


def words(skill, luck):
    return SKILL_WORDS[skill], LUCK_WORDS[luck]


def last(secret, *guesses):
    grade = graded(secret, *guesses)[-1]
    return words(grade.skill, grade.luck)


def average_left(guess, codes, pegs):
    """With none left after a win."""
    sizes = Counter(score(code, guess, pegs) for code in codes if code != guess).values()
    return Fraction(sum(size * size for size in sizes), len(codes))


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_the_figures_are_exact(rules):
    pegs, pick = rules.pegs, random.Random(3).choice
    codes = all_codes(pegs, rules.colors, rules.repeats)
    secret, guesses = pick(codes), [pick(codes) for _ in range(3)]
    rows = rows_against(secret, *guesses, pegs=pegs)
    for at, grade in enumerate(graded(secret, *guesses, rules=rules)):
        guess, before, after = guesses[at], len(codes), fitting(codes, [rows[at]], pegs)
        assert (grade.before, grade.after) == (before, len(after))
        assert grade.hint == finish(suggest(Candidates(rules), told(rows[:at], pegs), limited=True))
        mine, hints = (average_left(one, codes, pegs) for one in (guess, grade.hint))
        assert abs(grade.usual - mine - Fraction(guess in codes, before)) <= Fraction(1, 2)
        assert grade.percent == min(100, int(100 * (before / mine - 1) / (before / hints - 1)))
        codes = after


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_the_hint_gets_full_marks_in_the_book_and_out_of_it(rules):
    pick = random.Random(4).choice
    secret = pick(all_codes(rules.pegs, rules.colors, rules.repeats))
    off_book = [int(rules.digits[::-1][: rules.pegs])]
    while off_book[-1] != secret:
        rows = rows_of(rules, secret, *off_book)
        off_book.append(finish(suggest(Candidates(rules), rows, limited=True)))
    by_book = graded(secret, *finish(solve(rules, secret, limited=True)), rules=rules)
    for grade in by_book + graded(secret, *off_book, rules=rules)[1:]:
        assert (grade.percent, SKILL_WORDS[grade.skill]) == (100, "Excellent")


def test_a_guess_that_beats_the_hint_only_equals_it():
    codes = fitting(all_codes(), rows_against(3632, 1123))
    best = min(codes, key=lambda guess: average_left(guess, codes, 4))
    grade = graded(3632, 1123, best)[-1]
    assert average_left(best, codes, 4) < average_left(grade.hint, codes, 4)
    assert grade.percent == 100


def test_openings_are_graded_by_their_pattern():
    percents = [graded(5616, guess)[0].percent for guess in (1123, 6546, 1234, 1122, 1112, 1111)]
    assert percents == [100, 100, 98, 89, 74, 25]
    assert [last(5616, guess)[0] for guess in (1234, 1122, 1111)] == ["Excellent", "Good", "Weak"]


def test_a_guess_that_cannot_win_can_be_skillful_but_not_one_that_tells_nothing():
    assert 3345 not in fitting(all_codes(), rows_against(5616, 1122))
    assert last(5616, 1122, 3345)[0] in ("Good", "Excellent")
    assert last(5616, 1122, 1122) == ("Wasted", "Even luck")


def test_with_one_code_left_only_that_code_will_do():
    known = (1122, 3344, 5555, 6655, 5661, 6561)
    assert fitting(all_codes(), rows_against(5616, *known)) == [5616]
    assert last(5616, *known, 5616) == ("Excellent", "Even luck")
    assert last(5616, *known, 5615) == ("Wasted", "Even luck")


def test_luck_compares_what_was_left_with_what_is_usual():
    # 1123 usually leaves 185 codes. These secrets leave 276, 182, 81, 17 and none.
    luck = [last(secret, 1123)[1] for secret in (2444, 1444, 4444, 1124, 1123)]
    assert luck == ["Unlucky", "Even luck", "Lucky", "Very lucky", "Very lucky"]


def test_the_summary():
    assert words(*summarize(graded(1123, 1123))) == ("Excellent", "Very lucky")
    assert words(*summarize(graded(6666, 1111, 1111, 2222))) == ("Weak", "Unlucky")
    assert words(*summarize(graded(2444, 1123, 2444)))[1] == "Very lucky"  # after an unlucky row
    assert words(*summarize(graded(1444, 1123)))[1] == "Even luck"
    assert words(*summarize(graded(2444, 1123)))[1] == "Unlucky"
    known = (1122, 3344, 5555, 6655, 5661, 6561)
    assert summarize(graded(5616, *known, 5616)) == summarize(graded(5616, *known))
    assert summarize(graded(5616, *known, *[5615] * 6))[0] < summarize(graded(5616, *known))[0]


def test_rows_may_be_graded_in_any_order():
    rows, candidates = rows_of(CLASSIC, 5616, 1122, 3344, 5566), Candidates(CLASSIC)
    backward = [vars(finish(grade_row(candidates, rows, number))) for number in (3, 2, 1)]
    assert backward[::-1] == list(map(vars, graded(5616, 1122, 3344, 5566)))


def test_the_words_fit_the_screen():
    assert max(map(len, SKILL_WORDS + LUCK_WORDS)) <= 12


@pytest.mark.parametrize(("number", "cause"), [(0, "no row 0"), (3, "no row 3"), (2, "No code")])
def test_a_row_that_cannot_be_graded(number, cause):
    with pytest.raises(ValueError, match=cause):
        finish(grade_row(Candidates(CLASSIC), told([(1111, 1, 0), (1111, 2, 0)]), number))


LAST_TRY = (2152, 3155, 6155, 2222, 3333, 6666, 2223, 2233, 2333, 2226, 2266)


def test_on_the_last_try_only_a_guess_that_can_win_is_any_good():
    left = fitting(all_codes(), rows_against(1155, *LAST_TRY))
    assert len(left) > 2
    assert 1145 not in left
    for guess, percent in ((1145, 0), (left[-1], 100)):
        *_, before_it, grade = graded(1155, *LAST_TRY, guess)
        assert (grade.percent, grade.last_try, before_it.last_try) == (percent, True, False)
        assert grade.hint in left


def test_the_winning_guess_is_never_the_weakest():
    grades = graded(2535, 3423, 4535, 2535)
    assert grades[-1].percent == 100
    assert summarize(grades)[0] == summarize(grades[:-1])[0]
    assert weakest(grades) == 0
    assert weakest(graded(1111, 1111)) == weakest(graded(5616, 1123)) == 0
    assert weakest(graded(5616, 1122, 1122, 1122)) == 2


@pytest.mark.parametrize(
    ("name", "guesses"), [("starter", (1166, 3345, 5561)), ("hard", (1122, 3345, 5616))]
)
def test_a_variant_is_graded_by_its_own_scores_against_a_hint_that_it_allows(name, guesses):
    rules = preset(name)
    rows = rows_of(rules, 5616, *guesses)
    for at, guess in enumerate(guesses):
        grade = finish(grade_row(Candidates(rules), rows, at + 1))
        codes = codes_left(rules, rows[:at])
        parts = parts_of(rules, codes, guess)
        assert (grade.before, grade.after) == (len(codes), parts[rows[at][1]])
        assert abs(grade.usual - sum(size * size for size in parts.values()) / len(codes)) <= 0.5
        assert grade.hint in codes or not rules.variant.must_fit
        assert grade.won == (guess == 5616)


def test_under_dodge_a_guess_is_graded_by_its_worst_case_and_has_no_luck():
    def opening(guess):
        game = Game(preset("dodge"))
        game.play(guess)
        grade = finish(grade_row(Candidates(game.rules), game.played, 1))
        assert (grade.usual, LUCK_WORDS[grade.luck]) == (grade.after, "Even luck")
        return grade.after, grade.percent

    # The hint, 1123, leaves 276. So 1122 does better here, though it does worse on average.
    assert list(map(opening, (1122, 1234, 1111))) == [(256, 100), (312, 85), (625, 29)]
