import json
import re
import shutil
from pathlib import Path

from firmware.console.classic import ClassicGame
from firmware.engine.dice import Dice, mix
from firmware.engine.rules import Rules, preset
from firmware.engine.search.candidates import Candidates
from firmware.engine.search.hints import finish, suggest
from firmware.engine.search.own_game import solve
from firmware.state.journal.records import Row
from firmware.state.modes.reverse import Reverse
from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from tests.engine.positions import told
from tests.flows.test_play import play
from tests.reference import all_codes, fitting, rows_against
from tests.saves.opening import opened


def slow_hint(device):
    device.press("D56DD4123#12344#56178#")
    device.press("C", hold=20, gap=20)
    assert "Thinking" in device.screen


def test_c_fills_in_the_same_hint_as_the_laptop_and_hash_plays_it(game, mastermind):
    game.press("1111#C")
    game.wait(1000)
    hint = json.loads(mastermind("hint", "1111=10", "--json").out)
    assert f"2 {hint['guess']} #" in game.screen
    assert "500 codes" in game.screen
    game.press("#")
    assert " 3/12" in game.screen


def test_progress_shows_and_star_cancels_unassisted(device):
    slow_hint(device)
    device.press("*")
    device.wait(3000)
    assert "3 _____" in device.screen
    assert "✚" not in device.screen


def test_keys_stay_live_while_it_thinks(device):
    slow_hint(device)
    device.press("8", hold=20, gap=0)
    assert "3 8____" in device.screen


def test_hash_while_it_thinks_plays_the_hint_when_it_comes(device):
    slow_hint(device)
    device.press("#")
    device.wait(3000)
    assert " 4/12" in device.screen


def test_the_assisted_mark_survives_a_power_cut(game):
    game.press("1122#C")
    game.wait(1000)
    game.powercut()
    assert "✚" in game.screen
    play(game, 5616)
    assert "Assisted win: 2" in game.screen


def test_the_coach_counts_and_doubts_but_never_blocks(game):
    game.press("D73D1122#3345#")
    left = fitting(all_codes(), rows_against(5616, 1122, 3345))
    assert f"{len(left)} codes" in game.screen
    game.press("5616")
    assert "does not fit" not in game.screen
    game.press("****2333")
    assert "Does not fit row 2" in game.screen
    assert re.search(r"(?s)If it were the.*secret, row 2.*would score.*●○··", game.screen)
    game.press("#5616#")
    assert "Assisted win: 4" in game.screen


def test_the_coach_knows_that_a_unique_secret_has_no_repeats(device):
    device.press("D73DD52D#1123")
    assert "no repeats" in device.screen


def test_a_coach_that_was_never_heard_is_no_assistance(game):
    game.press("D73DD73D5616#")
    assert "You win in 1!" in game.screen


def test_the_review_of_the_second_classic_game(device):
    number = next(n for n in range(10**6) if Rules().deal(Dice(mix(n))) == 6511)
    device.press(f"D4{number}#")
    play(device, 1234, 2556, 6365, 6664, 1114, 1256, 6566, 6555, 6533, 6511)
    device.press("C")
    device.wait(5000)
    assert "won in 10 tries" in device.screen
    assert "Row 6 left just one code" in device.screen
    pages = []
    for _ in range(10):
        device.press("#")
        pages.append(" ".join(device.screen.split()))
    device.press("#")
    counts = (1296, 152, 30, 5, 2, 2, 1)
    for at in range(6):
        assert f"It left {counts[at + 1]} of {counts[at]} codes." in pages[at]
    assert "Row 2 had ruled it out." in pages[2]
    assert "as my own choice, 1123." in pages[0]
    assert "Wasted: it told you nothing." in pages[6]
    assert ["Only one code" in page for page in pages] == [False] * 6 + [True] * 4
    assert "You win in 10!" in device.screen


def test_choosing_the_same_rules_again_keeps_the_mark(game):
    game.press("CD51D****5616#")
    assert "Assisted win" in game.screen


def test_a_costly_hint_settles_for_what_the_chip_can_afford(device):
    rows = rows_against(56183, 12344)
    affordable, best = (
        finish(suggest(Candidates(preset("super")), told(rows, 5), limited))
        for limited in (True, False)
    )
    assert affordable != best
    device.press("D56DD4123#12344#C")
    device.wait(4000)
    assert f"2 {affordable} #" in device.screen


def test_in_the_review_a_goes_back_a_row_and_b_goes_on(game):
    game.press("1122#3345#5616#C2")
    for key, title in [("A", "Row 1/3"), ("A", "Review"), ("A", "Row 3/3"), ("B", "Review")]:
        game.press(key)
        assert game.screen.startswith(title)


def test_the_review_judges_a_guess_by_the_rows_before_it_alone(game):
    game.press("1122#3345#5616#C1")
    assert "This was the first guess" in game.screen
    game.press("2")
    assert "Row 1 had ruled it out." in game.screen


def test_the_computers_own_game_keeps_to_what_the_chip_can_afford(monkeypatch, tmp_path):
    """The books hold its costly moves, so the limit shows only without them."""
    monkeypatch.setattr("firmware.engine.search.book.book_move", lambda rules, rows: None)
    affordable, best = (finish(solve(preset("super"), 56183, limited)) for limited in (True, False))
    assert affordable != best
    reader = "firmware/engine/search/book.py"
    far_from_the_books = Path(shutil.copy(drive_files()[reader], tmp_path))
    device = Bench(seed=1, files={**drive_files(), reader: far_from_the_books})
    assert len(affordable) != len(best)
    device.press("D56DD4123#56183#")
    device.wait(20_000)
    assert f"I'd win in {len(affordable)}" in device.screen
    device.press("C0")
    device.wait(20_000)
    assert list(map(int, re.findall(r"\d{5}", device.screen))) == affordable


def test_the_devices_guesses_and_a_text_games_hints_keep_to_that_too(device):
    rows = rows_against(56183, 12344)
    affordable = finish(suggest(Candidates(preset("super")), told(rows, 5), True))
    session = opened(device.kit.flash)
    session.start(Reverse, rules=preset("super"))
    session.move(Row, *rows[0])
    device.powercut()
    device.wait(4000)
    assert f"2 {affordable} ◂" in device.screen
    lines, said = iter(["12344", "hint", "quit"]), []
    ClassicGame(lambda _: next(lines), said.append, preset("super"), Dice(mix(123))).main()
    assert f"Play {affordable}," in said[1]


def test_a_coach_that_is_heard_between_two_guesses_is_assistance(game):
    game.press("1122#D73DD73D5616#")
    assert "Assisted win" in game.screen
