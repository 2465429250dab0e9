"""While it thinks, on a chip as slow as a real one; and when the thinking comes to nothing."""

import re
from itertools import groupby, pairwise

import pytest

from firmware.engine.rules import Rules
from firmware.state.journal.records import Ask, Row
from firmware.state.modes.reverse import Reverse
from host_sim.bench import Bench
from host_sim.circuitpython.loader import Loader
from host_sim.common.sources import drive_files
from host_sim.onchip.saves import Save
from host_sim.parts import Flash, Kit
from tests.deploy.drives import put
from tests.reference import all_codes, fitting, rows_against
from tests.saves.images import header, image, old_row, old_start
from tests.spies import ms_until, watch


def slow_down(device, ms):
    """A step of work, which the bench counts as a millisecond, now takes that many."""
    advance = device.clock.advance
    device.clock.advance = lambda by: advance(ms if by == 1 else by)


def with_file(tmp_path, name, more):
    put(tmp_path, {name: drive_files()[name].read_bytes() + more.encode()})
    return Bench(seed=1, files=drive_files() | {name: tmp_path / name})


STEADY_SEARCH = """
def suggest(candidates, rows, limited):
    for percent in range(100):
        yield from [percent, 0] * 6
    return 1234
"""


def test_the_bar_fills_cell_by_cell_and_is_redrawn_every_400_ms(tmp_path):
    device = with_file(tmp_path, "firmware/engine/search/hints.py", STEADY_SEARCH)
    device.press("D4123#1122#")
    slow_down(device, 50)
    device.press("C")
    seen = []
    while bar := re.search("Thinking (▮*)(▯*)", device.screen):
        assert (len(bar[1] + bar[2]), "1 1122 ○" in device.screen) == (8, True)
        seen.append((len(bar[1]), device.clock.ms))
        device.wait(10)
    cells, times = zip(*[next(run) for _, run in groupby(seen, lambda one: one[0])], strict=True)
    assert cells == tuple(range(8))
    assert all(400 <= b - a <= 900 for a, b in pairwise(times[1:]))
    assert len({round((b - a) / 400) for a, b in pairwise(times[1:])}) == 2
    assert "2 1234 #" in device.screen


def test_a_hint_clicks_when_it_is_there_and_not_before(tmp_path):
    device = with_file(tmp_path, "firmware/engine/search/hints.py", STEADY_SEARCH)
    device.press("D4123#1122#", gap=300)
    tones = watch(device, device.kit.piezo, "sound")
    device.press("C", hold=40, gap=0)
    assert ("Thinking" in device.screen, tones) == (True, [])
    device.wait(1000)
    assert [hertz for _, hertz in tones] == [2093, 0]


def test_a_score_may_be_typed_but_not_entered_before_the_guess_is_there(tmp_path):
    slow = STEADY_SEARCH.replace("1234", "1415")
    device = with_file(tmp_path, "firmware/engine/search/hints.py", slow)
    device.kit.flash = Flash(image(header(1), old_start(0, 3, 0), old_row(0, 1111, 2, 0)))
    slow_down(device, 50)
    device.powercut()
    device.wait(1000)
    assert re.search("2 ____ ◂.*Thinking", device.screen, re.DOTALL)
    device.press("12#")
    assert "Still thinking" in device.screen
    ms_until(device, lambda: "2 1415 ●○○·" in device.screen, 10_000, 100)


def test_the_guess_that_was_asked_is_back_after_a_power_cut_with_no_new_search():
    save = Save(Rules())
    save.session.start(Reverse)
    save.session.move(Row, 1111, 2, 0)
    save.session.move(Ask, 6543)  # which no search would choose
    device = Bench(Kit(flash=Flash(save.image)))
    device.wait(1000)
    assert "2 6543 " in device.screen


def test_the_review_shows_each_grade_as_soon_as_it_has_it(game):
    game.press("1122#3345#6155#5616#", gap=300)
    game.hold("C")
    seen = []
    while "Your play" not in game.screen:
        seen += re.findall(r"Grading row (\d) of 4", game.screen)
        game.wait(1)
    assert len(set(seen)) > 2
    assert seen == sorted(seen)


def test_a_review_that_does_not_fit_in_memory_says_so(tmp_path):
    no_room = "\ndef grade_row(*_):\n    raise MemoryError\n"
    device = with_file(tmp_path, "firmware/engine/coach/grades.py", no_room)
    device.press("D4123#1122#5616#C")
    assert "You win in 2!" in device.screen
    assert "Too little memory for that" in device.screen


NO_ROOM_TO_COUNT = "\ndef _fail(*_):\n    raise MemoryError\n    yield\nCandidates.follow = _fail\n"


@pytest.mark.parametrize("keys", ["C", "D02"])
def test_other_work_that_does_not_fit_in_memory_says_so_and_costs_nothing(tmp_path, keys):
    device = with_file(tmp_path, "firmware/engine/search/candidates.py", NO_ROOM_TO_COUNT)
    device.press("D4123#1122#33" + keys, gap=300)
    assert "Too little memory for that" in device.screen
    assert "2 33__" in device.screen


def test_the_games_own_screen_plays_on_without_work_that_does_not_fit(tmp_path):
    device = with_file(tmp_path, "firmware/engine/search/candidates.py", NO_ROOM_TO_COUNT)
    device.press("D73DD4123#1122#", gap=300)  # with the coach, which counts the codes
    assert "Too little memory for that" in device.screen
    assert "firmware.engine.search.candidates" not in device.modules
    device.press("5616#")
    assert "5616 ●●●●" in device.screen


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("C", "No code fits these rows"),
        ("D02", "0 codes left"),
        ("D04#C", "Secret was 5616"),
    ],
)
def test_rows_that_no_code_fits_are_no_fault(keys, shown):
    rows = old_row(0, 1111, 1, 0), old_row(0, 1111, 2, 0), old_row(0, 2222, 0, 0)
    device = Bench(Kit(flash=Flash(image(header(1), old_start(0), *rows))))
    device.press(keys, gap=300)
    assert shown in " ".join(device.screen.split())


def test_a_row_that_is_not_graded_yet_says_so(tmp_path):
    endless = "\ndef grade_row(*_):\n    while True:\n        yield 0\n"
    device = with_file(tmp_path, "firmware/engine/coach/grades.py", endless)
    device.press("D4123#1122#5616#C1")
    assert device.screen.split("\n")[1:5] == [
        "This was the first guess.",
        "",
        "Thinking " + "▯" * 8,
        "",
    ]


def test_a_fault_in_the_middle_of_a_picture_leaves_none_of_it(tmp_path):
    name = "firmware/screens/menus/statistics.py"
    put(tmp_path, {name: drive_files()[name].read_bytes() + b"Records.footer = None\n"})
    device = Bench(files=drive_files() | {name: tmp_path / name}, strict=False)
    device.press("D6")
    assert "Something went wrong" in device.screen
    assert "Wins" not in device.screen


SLOW_NARROWING = """
_narrow = CodeSet.keep
def _keep(*arguments):
    for _ in _narrow(*arguments):
        yield from [0] * 200
CodeSet.keep = _keep
"""


@pytest.mark.parametrize("keys", ["C", "C*"])
def test_a_hint_may_overtake_the_coachs_count(tmp_path, keys):
    device = with_file(tmp_path, "firmware/engine/search/candidates.py", SLOW_NARROWING)
    device.press("D73DD4123#1122#" + keys, hold=20, gap=20)
    device.wait(2000)
    device.press("****3345#")
    device.wait(2000)
    left = fitting(all_codes(4, 6), rows_against(5616, 1122, 3345, pegs=4))
    assert f"{len(left)} codes" in device.screen


def test_grading_goes_on_after_a_look_at_the_computers_game(tmp_path):
    device = with_file(tmp_path, "firmware/engine/search/candidates.py", SLOW_NARROWING)
    device.press("D4123#1122#3345#5616#", gap=1000)
    device.press("C0", hold=20, gap=20)
    assert "How I" in device.screen
    device.press("*", hold=20, gap=0)
    assert "Grading row" in device.screen
    device.wait(3000)
    assert "Your play was" in device.screen


@pytest.mark.parametrize(("name", "says"), [("book", "Hint ready"), ("minimax", "memory to think")])
def test_a_hint_gives_a_guess_though_a_part_of_the_solver_cannot_load(
    game, monkeypatch, name, says
):
    execute = Loader._execute

    def short_of_memory(self, module, *rest):
        if module.__name__ == "firmware.engine.search." + name:
            raise MemoryError
        execute(self, module, *rest)

    monkeypatch.setattr(Loader, "_execute", short_of_memory)
    game.press("4444#C")
    game.wait(1000)
    assert says in game.screen
    game.press("#")
    assert "Try 3/12" in game.screen
