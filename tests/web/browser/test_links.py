import re

import pytest
from playwright.sync_api import expect

from firmware.engine.game_number import game_number
from firmware.engine.rules import Rules, preset
from firmware.state.journal.reading import open_journal
from firmware.state.saved_game import SavedGame
from firmware.state.session import Session
from host_sim.parts import Flash
from tests.saves.opening import without_time
from tests.web.browser.rig import PHONE, bench_after

GAME = "D4123#"


def shared_text(player):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.choose("Share", "Copy")
    expect(player.page.locator("#share-said")).to_have_text("Copied.")
    return player.page.evaluate("navigator.clipboard.readText()")


def test_a_result_is_a_grid_of_pegs_and_a_link(player, address):
    player.type("1122#")
    player.choose("Share")
    expect(player.page.locator("#share-copy")).to_be_hidden()
    player.choose("Close")
    player.type("6615#5616##")  # the last key begins another game
    assert re.sub(r", 0:\d\d", ", TIME", shared_text(player)).split("\n") == [
        "Mastermind 3/12, TIME",
        "⚪⚫⚫⚫",
        "🔴🔴⚪⚪",
        "🔴🔴🔴🔴",
        f"{address}#challenge={game_number(Rules(), 123)}",
    ]


def test_a_friend_gets_the_same_secret_and_rules(tab, address):
    rules = preset("super")
    number, secret = game_number(rules, 77), SavedGame.secret_for(rules, 77)
    player = tab().open(f"{address}#challenge={number}")
    player.type("C")
    player.type(f"#{secret}#")
    title, *_, link = shared_text(player).split("\n")
    assert re.fullmatch(r"Mastermind 2/12, 0:\d\d, super, assisted", title)

    friend = tab(PHONE).open(link)
    friend.touch(f"{secret}#")
    expect(friend.page.locator("#lights-text")).to_contain_text("red red red")
    assert without_time(friend.screen) == without_time(bench_after(f"D4{number}#{secret}#").screen)


def test_a_link_over_a_game_in_progress_asks_first(player, address):
    player.type("1122#D7")  # it works from any screen
    asked = bench_after(GAME + "1122#D4456#")
    screen = player.page.locator("#screen-text")
    for answer, keys in (("*", GAME + "1122#"), ("#", "D4456#")):
        player.page.goto(address + "#challenge=456")
        expect(screen).to_have_text(asked.screen)
        player.type(answer)
        assert player.screen == bench_after(keys).screen
        assert player.page.url == address


def test_a_malformed_link_gets_a_message_and_changes_nothing(player, address):
    player.type("1122#3")
    before = player.screen
    mistyped = str(int(game_number(Rules(), 123)) + 1)
    for link, words in [
        ("challenge=<img src=x>", "<img src=x>"),
        ("challenge=", "=” opens no challenge"),
        ("challenge=12D1", "12D1"),
        ("challenge=%E0%A4", "%E0%A4"),
        (f"challenge={mistyped}", "mistyped"),
        ("challenge=" + "7" * 5000, "5000"),
        ("chalenge=123", "#chalenge"),
    ]:
        player.page.goto(f"{address}#{link}")
        expect(player.notice).to_contain_text(words)
        assert player.notice.locator("*").count() == 0
        assert player.settle().screen == before
    player.page.get_by_role("button", name="Dismiss").click()
    expect(player.notice).to_be_hidden()


@pytest.mark.parametrize(
    ("name", "guesses", "grid"),
    [
        ("starter", "6615#1166#5616#", "⚪🔴🔴⚪ ⚪⚫⚪🔴 🔴🔴🔴🔴"),
        ("hard", "6615#1122#****5616#", "🔴🔴⚪⚪ 🔴🔴🔴🔴"),  # 1122 does not fit the first row
    ],
)
def test_a_preset_is_shared_with_its_name_and_its_own_marks(tab, address, name, guesses, grid):
    rules = preset(name)
    number = game_number(rules, 123)
    player = tab().open(f"{address}#challenge={number}")
    player.type(guesses)
    rows = grid.split()
    title = f"Mastermind {len(rows)}/{rules.tries}, {name}"
    assert player.shared_text().split("\n") == [title, *rows, f"{address}#challenge={number}"]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(3, 4, 8, variant="starter"), "starter (3 pegs of 4 colors)"),
        (Rules(5, 7, 8, repeats=False), "custom (5 pegs of 7 colors, no repeats)"),
    ],
)
def test_custom_rules_are_shared_with_their_size_and_variant(tab, address, rules, words):
    player = tab().open(f"{address}#challenge={game_number(rules, 123)}")
    player.type(f"{SavedGame.secret_for(rules, 123)}#")
    assert player.shared_text().split("\n")[0] == f"Mastermind 1/8, {words}"


def test_dodge_is_played_and_shared(tab, address):
    number = game_number(preset("dodge"), 0)
    player = tab().open(f"{address}#challenge={number}")
    guesses = ["1122#", "3345#", "6636#"] + [f"{a}{b}11#" for a in "123" for b in "123"]
    for guess in guesses:
        player.type(guess)
    assert player.screen == bench_after(f"D4{number}#" + "".join(guesses)).screen
    title, *rows, link = player.reload().shared_text().split("\n")
    assert (title, link) == ("Mastermind X/12, dodge", f"{address}#challenge={number}")
    assert rows[:3] == ["⚫⚫⚫⚫", "🔴⚪⚫⚫", "🔴⚫⚫⚫"]


def test_a_result_and_its_shared_text_survive_a_reload(player):
    player.type("1122#5616#")
    text = player.shared_text()
    assert "2/12" in text
    assert "5616 ●●●●" in player.reload().screen
    assert player.shared_text() == text
    player.type("D4456#1111#")
    assert player.reload().screen == bench_after(GAME + "1122#5616#D4456#1111#").screen
    assert player.shared_text() == text


def test_a_link_still_works_after_a_reload_and_after_a_no(player):
    player.type("1122#")
    game = player.screen
    question = player.follow("#challenge=456").screen
    assert "Leave this game?" in question
    assert player.reload().screen == question
    player.type("*")
    assert player.reload().screen == game
    player.choose("Open it")
    assert player.settle().screen == question
    player.type("#")
    assert player.reload().screen == bench_after(GAME + "1122#D4456##").screen
    expect(player.notice).to_be_hidden()


def test_a_link_that_is_dismissed_is_forgotten(player):
    player.type("1122#")
    player.follow("#challenge=456").type("*")
    expect(player.notice).to_contain_text("waiting")
    player.page.get_by_role("button", name="Dismiss").click()
    expect(player.reload().notice).to_be_hidden()


def test_a_links_challenge_waits_through_the_lesson(player):
    player.choose("Lesson")
    player.type("DD1")
    player.choose("Open it")
    player.type("5616#")
    assert "5616 ●●●●" in player.screen


def test_a_key_from_before_the_question_does_not_answer_it(player, tab, address):
    player.type("1122#")
    other, held = tab(beside=player), []
    other.page.route("**/drive.bin", lambda route: held.append(route))
    with other.page.expect_request("**/drive.bin"):
        other.page.goto(address + "#challenge=456", wait_until="commit")
    expect(other.page.locator("#open-help")).to_be_enabled()
    other.page.keyboard.type("3456#")
    held[0].continue_()
    assert "Leave this game?" in other.settle().screen


@pytest.mark.parametrize("ending", [".", ").", "%20"])
def test_a_full_stop_after_a_link_does_no_harm(tab, address, ending):
    player = tab().open(f"{address}#challenge={game_number(Rules(), 123)}{ending}")
    player.type("5616#")
    assert "5616 ●●●●" in player.screen


def test_pasted_keys_are_typed_with_no_time_between_them(player):
    assert player.paste("1122\r\n3 4 5 6#\n66").screen == bench_after(GAME + "1122#3456#66").screen


def test_pasted_shared_text_or_a_number_offers_that_challenge(player):
    player.type("5616#")
    text = player.shared_text()
    player.type("D4456#1122#")
    game, save = player.screen, player.download()
    for pasted in (text, game_number(Rules(), 123) + "\n"):
        assert "Leave this game?" in player.paste(pasted).screen
        player.type("*")
        assert (player.screen, player.download()) == (game, save)
    player.paste(text).type("#5616#")
    assert "5616 ●●●●" in player.screen


def test_any_other_paste_presses_nothing(player):
    player.type("1122#3")
    before = player.screen
    for text, cause in [
        ("Mastermind, Dec 1, 2026: 3/12\n🔴🔴⚪⚪\n", "neither keys nor a link"),
        ("57900000245", "mistyped"),
        ("1" * 1_000_000, "too long"),
    ]:
        assert player.paste(text).screen == before
        expect(player.notice).to_contain_text(cause)


def test_a_friends_challenge_waits_through_todays_game_and_a_second_link(visit):
    player = visit(link="#challenge=123")
    player.choose("Play today")
    expect(player.notice).to_have_text("A challenge is waiting.")
    player.type("1122#")
    player.follow("#challenge=456").type("*")
    expect(player.reload().notice).to_have_text("2 challenges are waiting.")
    player.page.get_by_role("button", name="Dismiss").click()
    player.choose("Open it")
    player.type("#")
    expect(player.notice).to_be_hidden()
    player.type("5616#D1")
    expect(player.reload().notice).to_be_hidden()


def test_a_challenge_waits_when_a_link_in_a_new_tab_takes_its_place(tab, address):
    player = tab().open(address)
    player.type(GAME)
    other = tab(beside=player).open(address + "#challenge=456")
    other.choose("Open it")
    other.type("5616#")
    assert "5616 ●●●●" in other.screen
    expect(other.notice).to_have_text("A challenge is waiting.")


def test_the_notice_goes_when_the_challenge_is_typed_in(player):
    player.type("D1")
    expect(player.notice).to_contain_text("waiting")
    player.type(f"D4{game_number(Rules(), 123)}#")
    expect(player.notice).to_be_hidden()


def puzzle_solved():
    """The keys that solve the first puzzle."""
    bench = bench_after("D9")
    return f"D9{Session(*open_journal(Flash(bytes(bench.kit.flash.data)))).game.secret}#"


def play(player, keys):
    """A key at a time, for a game in which the handheld has to think."""
    for key in keys:
        player.type(key)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (lambda: "D31234##1234#", "between two players"),
        (puzzle_solved, "a puzzle"),
        (lambda: "D240#", "played by the device"),
    ],
    ids=["match", "puzzle", "device"],
)
def test_share_says_why_the_last_game_cannot_be_shared(player, keys, reason):
    player.type("5616#")
    play(player, keys())
    assert player.shared_text() == ""
    player.choose("Share")
    expect(player.page.locator("#share-why")).to_be_visible()
    assert reason in player.text("share-why")


def test_share_forgets_a_game_that_an_undo_has_taken_away(player):
    player.load(bytes(bench_after(GAME + "5616#").kit.flash.data))
    assert "1/12" in player.shared_text()
    player.choose("Undo")
    assert player.shared_text() == ""


@pytest.mark.parametrize("keys", [puzzle_solved, lambda: "D240#"], ids=["puzzle", "device"])
def test_after_a_reload_enter_gives_one_more_of_the_same(player, keys):
    play(player, keys())
    player.reload().type("#")
    bench = bench_after(GAME + keys())
    bench.wait(1000)  # so that the result has been seen
    bench.press("#")
    assert player.screen == bench.screen
