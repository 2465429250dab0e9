import pytest

from host_sim.bench import Bench
from host_sim.links.challenge import daily_number
from host_sim.links.pasting import read_paste
from host_sim.views.live import Live

TODAY, NUMBER = "2028-03-09", "57900000244"
SHARED = f"Mastermind, Dec 1, 2026: 2/12\n⚪⚫⚫⚫\n🔴🔴🔴🔴\nhttps://a.example/#challenge={NUMBER}"


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (SHARED, NUMBER),
        ("Try it (https://a.example/#challenge=123). Bye", "123"),
        ("https://a.example/#day=2028-02-29.", daily_number(2028, 2, 29)),
        (f"#day={TODAY}", daily_number(2028, 3, 9)),
        (f"{NUMBER}\n", NUMBER),
        (f"#{NUMBER}", NUMBER),
        ("579 000002 44", NUMBER),
        (f"Call 01234567890, or play No.{NUMBER}!", NUMBER),
    ],
)
def test_a_link_or_a_games_number_is_a_challenge(text, number):
    assert read_paste(text, TODAY) == (number, "")


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("", ""),
        ("d7 1\r\n", "D71#"),
        ("1122 3344 556", "11223344556"),
        (f"D4 {NUMBER}#\n2152\n", f"D4{NUMBER}#2152#"),
    ],
)
def test_keys_spaces_and_line_ends_are_keys(text, keys):
    assert read_paste(text, TODAY) == ("", keys)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Mastermind 3/12\n🔴🔴⚪⚪", "neither"),
        ("1-2-3-4", "neither"),
        ("57900000245", "mistyped"),
        ("#challenge=57900000245", "mistyped"),
        ("#challenge=12D1", "NUMBER"),
        ("#challenge=", "NUMBER"),
        ("#day=2028-03-10", "not come yet"),
        ("#day=2025-12-31", "begin on 2026-01-01"),
        ("#day=2027-02-29", "no such date"),
        ("#day=2027-13-01", "no such date"),
        ("#day=2027-1-1", "written as"),
        pytest.param("1" * 100_000, "too long", id="long"),
    ],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_paste(text, TODAY)


@pytest.mark.parametrize("settings", ["", 'MASTERMIND_COLUMNS = "10 11 12"'], ids=["4x4", "3x4"])
def test_shared_text_asks_before_it_leaves_a_game(wall, settings):
    bench = Bench(seed=1, settings=settings)
    live = Live(bench, now=wall)
    for answer, score in (("*", (1, 0)), ("#", None)):
        live.paste("#1122#" if answer == "*" else "")
        live.paste(SHARED)
        live.advance()
        assert "Leave this game?" in bench.screen
        live.tap(answer)
        live.advance()
        assert bench.score == score


def test_other_text_presses_nothing(live, bench):
    bench.press("#1122#3")
    before = bench.screen
    live.paste("Dad, 1 bad call\n")
    live.advance()
    assert bench.screen == before
    assert "neither keys nor a link" in live.complaint
