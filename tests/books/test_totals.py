"""Every secret of every size, played through the committed books by the handheld's reader."""

from collections import defaultdict
from itertools import product
from pathlib import Path

import pytest

from firmware.engine.dice import Dice
from firmware.engine.rules import PRESET_NAMES, Rules, preset
from firmware.engine.search import book
from firmware.engine.search.book import book_move
from firmware.engine.search.hints import finish
from firmware.engine.search.own_game import computers_tries, solve
from host_sim.books.recipes import all_recipes
from host_sim.deploy.payload import payload
from tests.deploy.drives import put
from tests.engine.positions import counted, scored

ROOT = Path(__file__).parents[2]
DOCS = (ROOT / "docs" / "books.md").read_text(encoding="utf-8")
# Total and worst case, from 2 colors up. docs/books.md gives the sources.
PUBLISHED = {
    2: "8/3 21/3 45/4 81/4 132/5 198/5 284/6 388/6 517/7",
    3: "18/3 73/4 206/4 451/5 859/5 1487/6 2395/6 3596/7 5309/7",
    4: "44/4 246/4 905/4 2463/5 5626/5 11228/6 20695/7 34940/7 56225/8",
    5: "97/4 816/4 3973/5 13598/6 37104/7 86412/7 179751/7",
    6: "224/5 2667/5 17444/6 74506/7",
}
# Other strategies, which take more guesses in all but one fewer at worst.
PUBLISHED_SHORTER = {(4, 8): "21230/6", (4, 10): "56940/7", (5, 6): "37137/6", (6, 5): "74716/6"}
PUBLISHED_WITHOUT_REPEATS = {(4, 8): "7880/7", (4, 10): "26274/7"}
PLAIN_RECIPES = [recipe for recipe in all_recipes() if not recipe.rules.variant.name]


def tries_by_secret(rules):
    """Scores by counting bits, which shares nothing with the engine and is quick enough."""
    placed, held = {}, {}
    for digits in product(map(int, rules.digits), repeat=rules.pegs):
        code = int("".join(map(str, digits)))
        placed[code] = sum(1 << 10 * at + digit for at, digit in enumerate(digits))
        held[code] = sum((1 << digits.count(digit)) - 1 << 6 * digit for digit in set(digits))
    secrets = [c for c in placed if rules.repeats or len(set(rules.text(c))) == rules.pegs]
    tries, waiting = {}, [([], secrets)]
    while waiting:
        rows, codes = waiting.pop()
        if len(codes) <= 2:  # the computer plays the lower, then the other
            tries.update((code, len(rows) + nth) for nth, code in enumerate(codes, 1))
            continue
        guess = rules.check_guess(book_move(rules, rows))
        assert guess in codes or not rules.variant.must_fit
        parts = defaultdict(list)
        for code in codes:
            if code == guess:
                tries[code] = len(rows) + 1
            elif rules.variant.by_place:
                parts[scored(rules, code, guess)].append(code)
            else:
                black = (placed[code] & placed[guess]).bit_count()
                white = (held[code] & held[guess]).bit_count() - black
                parts[counted(black, white, rules.pegs)].append(code)
        waiting += [([*rows, (guess, score)], part) for score, part in parts.items()]
    return tries


@pytest.mark.parametrize("recipe", PLAIN_RECIPES, ids=lambda recipe: repr(recipe.rules))
def test_the_total_is_the_documented_one_and_no_worse_than_the_published(recipe):
    rules = recipe.rules
    tries = tries_by_secret(rules).values()
    total, worst = sum(tries), max(tries)
    if rules.repeats:
        published = PUBLISHED[rules.pegs].split()[rules.colors - 2]
    else:
        published = PUBLISHED_WITHOUT_REPEATS.get((rules.pegs, rules.colors))
    if published and (rules.repeats or rules.colors == 8 or not rules.guess_repeats):
        most, longest = map(int, published.split("/"))
        assert total <= most
        assert worst <= longest
    if rules.repeats and (shorter := PUBLISHED_SHORTER.get((rules.pegs, rules.colors))):
        most, longest = map(int, shorter.split("/"))
        assert total <= most
        assert worst <= longest
    table = [line for line in DOCS.splitlines() if line.startswith(f"| {rules.colors} |")]
    row = table[2 - rules.repeats - rules.guess_repeats].split("|")
    assert row[rules.pegs].strip() == f"{total:,}/{worst}" + ("*" if recipe.margin is None else "")


@pytest.mark.parametrize(
    ("name", "total", "worst"), [("starter", 4211, 4), ("hard", 5660, 6), ("dodge", 5626, 5)]
)
def test_the_total_of_a_variant(name, total, worst):
    tries = tries_by_secret(preset(name)).values()
    assert (sum(tries), max(tries)) == (total, worst)


def told_at_once(rules, secret):
    """The computer's tries, or None if they take more than a step."""
    try:
        next(computers_tries(rules, secret))
    except StopIteration as stop:
        return stop.value
    return None


@pytest.mark.parametrize("name", [name for name in PRESET_NAMES if not preset(name).variant.dodges])
def test_a_presets_book_tells_the_computers_tries_at_once(name):
    rules = preset(name)
    wanted = sorted(tries_by_secret(rules).items())
    step = len(wanted) // 4000 * 2 + 1  # odd, so that it meets every bit of a byte
    for secret, tries in [*wanted[::step], wanted[-1]]:
        assert told_at_once(rules, secret) == tries, secret
    for secret, tries in wanted[:: len(wanted) // 20]:
        assert len(finish(solve(rules, secret, limited=True))) == tries


def test_under_other_rules_the_tries_are_found_by_playing():
    rules = Rules(3, 5)
    wanted = tries_by_secret(rules)
    assert not all(told_at_once(rules, secret) for secret in wanted)
    assert {secret: finish(computers_tries(rules, secret)) for secret in wanted} == wanted


def test_there_is_a_recipe_for_all_rules_that_the_solver_takes():
    sizes = [(p, c) for p, c in product(range(2, 7), range(2, 11)) if c**p <= 32768]
    kinds = [(True, True), (False, True), (False, False)]
    wanted = [(p, c, *kind) for p, c in sizes for kind in kinds if kind[0] or c >= p]
    fields = [recipe.rules.fields for recipe in PLAIN_RECIPES]
    assert [one[:2] + one[3:5] for one in fields] == wanted


def test_the_books_fit_in_160_kb_of_the_drive():
    files = list((ROOT / "firmware" / "engine" / "search" / "books").glob("*.book"))
    clusters = sum(-(-file.stat().st_size // 512) for file in files)
    assert 0 < 512 * clusters + 4096 * len(files) <= 160_000  # a Mac adds 4 kB a file


def test_the_one_book_on_a_board_has_the_moves_of_all(tmp_path, monkeypatch):
    def games():
        every = [*map(preset, PRESET_NAMES), Rules(3, 2), Rules(3, 10), Rules(5, 7)]
        dealt = [(one, one.deal(Dice(7))) for one in every]
        return [(book_move(one[0], []), told_at_once(*one), finish(solve(*one))) for one in dealt]

    wanted = games()
    put(tmp_path, {name: data for name, data in payload().items() if name.endswith(".book")})
    monkeypatch.setattr(book, "_FOLDER", f"{tmp_path}/firmware/engine/search/books/")
    assert len(list(tmp_path.rglob("*.book"))) == 1
    assert games() == wanted


@pytest.mark.parametrize("contents", [None, b"", b"MMBK\x01\x04\x06\x01\x63\x04\xff\x1b\x01\x00"])
def test_the_live_search_stands_in_for_a_missing_or_older_book(contents, tmp_path, monkeypatch):
    if contents is not None:
        (tmp_path / "classic.book").write_bytes(contents)
    monkeypatch.setattr(book, "_FOLDER", f"{tmp_path}/")
    assert book_move(Rules(), []) is None
    guesses = finish(solve(Rules(), 3632, limited=True))
    assert guesses[-1] == 3632
    assert finish(computers_tries(Rules(), 3632)) == len(guesses)
